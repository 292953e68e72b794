"""What the page shows before an import: the table, the choices, and the tokens that they give."""

from typing import Annotated

import numpy as np
from pydantic import Field, GetPydanticSchema
from typing_extensions import TypedDict

from perceptron_lab.experiment.settings import Strict
from perceptron_lab.formats.choice import guess_inputs, guess_label
from perceptron_lab.formats.classes import MOST_CLASSES, choose_colours, classes_in
from perceptron_lab.formats.errors import TableError
from perceptron_lab.formats.table import Table, read_table
from perceptron_lab.formats.tokens import tokens_from
from perceptron_lab.learning.arrays import Floats

ROWS_SHOWN = 5
Place = Annotated[int | None, Field(ge=0, strict=False, description="a column's place, from 0")]


class Choices(Strict):
    x: Place = None
    y: Place = None
    label: Place = None
    red: str | None = Field(None, description="a value of the label column")
    green: str | None = Field(None, description="a value of the label column")


class Preview(TypedDict):
    columns: list[str]
    rows: list[list[str]]
    x: int | None
    y: int | None
    label: int | None
    classes: list[str]
    red: str | None
    green: str | None
    tokens: Annotated[Floats, GetPydanticSchema(lambda _, schema_of: schema_of(list[list[float]]))]
    skipped: int
    left_out: int
    problem: str | None  # Why these choices give no tokens; others still may.


def preview_table(data: bytes, choices: Choices) -> Preview:
    table = read_table(data)
    chosen = [j for j in (choices.x, choices.y) if j is not None]
    if max([*chosen, choices.label or 0]) >= len(table.columns):
        raise TableError(f"x, y and label must each be below {len(table.columns)}.")
    label = guess_label(table, chosen) if choices.label is None else choices.label
    spare = (j for j in guess_inputs(table, label) if j not in chosen)
    x, y = (next(spare, None) if j is None else j for j in (choices.x, choices.y))
    shown = zip(*(column.cells[:ROWS_SHOWN] for column in table.columns), strict=True)
    preview = Preview(
        columns=[column.name for column in table.columns],
        rows=[list(row) for row in shown],
        x=x,
        y=y,
        label=label,
        classes=[],
        red=None,
        green=None,
        tokens=np.empty((0, 3)),
        skipped=0,
        left_out=0,
        problem=None,
    )
    try:
        _fill_tokens(preview, table, choices)
    except TableError as error:
        preview["problem"] = str(error)
    return preview


def _fill_tokens(preview: Preview, table: Table, choices: Choices) -> None:
    x, y, label = preview["x"], preview["y"], preview["label"]
    if label is None:
        raise TableError("No column looks like a label. Choose the one that holds the classes.")
    preview["classes"] = classes_in(table.columns[label])[:MOST_CLASSES]
    colours = choose_colours(table.columns[label], choices.red, choices.green)
    preview["red"], preview["green"] = colours
    if x is None or y is None:
        raise TableError("The board needs two columns of numbers besides the label.")
    tokens, preview["skipped"], preview["left_out"] = tokens_from(table, [x, y], label, colours)
    # As Python lists, 100,000 rows would take longer to build than to send.
    preview["tokens"] = np.ascontiguousarray(tokens)
