"""Reading a file as the command line's options ask, and training on it."""

import time
from collections.abc import Mapping, Sequence
from typing import BinaryIO, NamedTuple

import click

from perceptron_lab.experiment import limits
from perceptron_lab.experiment.errors import validated
from perceptron_lab.experiment.run import Run, run_experiment
from perceptron_lab.experiment.spec import Experiment
from perceptron_lab.formats.choice import find_column, guess_inputs, guess_label
from perceptron_lab.formats.classes import THE_REST, choose_colours, classes_in, listed
from perceptron_lab.formats.errors import TableError, quoted
from perceptron_lab.formats.names import Names
from perceptron_lab.formats.table import read_table
from perceptron_lab.formats.tokens import Imported, tokens_from

SECONDS_BETWEEN_REPORTS = 1.0


class Data(NamedTuple):
    imported: Imported
    inputs: list[str]
    label: str
    names: Names


def load(
    file: BinaryIO, inputs: Sequence[str], label: str | None, red: str | None, green: str | None
) -> Data:
    table = read_table(file.read(limits.BODY_BYTES + 1))
    chosen = [find_column(table, name) for name in inputs]
    label_at = guess_label(table, chosen) if label is None else find_column(table, label)
    if label_at is None:
        raise TableError("No column looks like a label; name one with --label.")
    chosen = chosen or guess_inputs(table, label_at)

    column = table.columns[label_at]
    colours = choose_colours(column, red, green)
    classes = classes_in(column)
    if len(classes) > 2 and red is None and green is None:
        raise TableError(
            f"{quoted(column.name)} has {len(classes)} values: {listed(classes)}. "
            "Choose two with --red and --green, or give just one to set it against the rest."
        )
    imported = tokens_from(table, chosen, label_at, colours)
    input_names = [table.columns[j].name for j in chosen]
    texts = [*[*input_names, ""][:2], *(name or THE_REST for name in colours)]
    names = Names(**{key: text[:200] for key, text in zip(Names.model_fields, texts, strict=True)})
    return Data(imported, input_names, column.name, names)


def run_with_progress(data: Data, settings: Mapping[str, object]) -> Run:
    experiment = validated(Experiment, {**settings, "tokens": data.imported.tokens})
    reported = time.monotonic()

    def report(iteration: int) -> None:
        nonlocal reported
        if time.monotonic() - reported >= SECONDS_BETWEEN_REPORTS and iteration > 0:
            reported = time.monotonic()
            click.echo(f"Training: {iteration:,} of {experiment.iterations:,} iterations", err=True)

    return run_experiment(experiment, progress=report)
