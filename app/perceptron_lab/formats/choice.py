"""Which columns are the label and the inputs: as named, or as guessed."""

import re

from perceptron_lab.formats.classes import has_few_classes, listed
from perceptron_lab.formats.errors import TableError, quoted
from perceptron_lab.formats.table import LABEL_NAMES, Column, Table

COUNTER_NAME = re.compile(
    r"(.*[\W_])?(id|no\.?|nr\.?)|index|row(id)?|student|sample|unnamed: 0", re.IGNORECASE
)


def find_column(table: Table, name_or_number: str) -> int:
    names = [column.name for column in table.columns]
    wanted = name_or_number.strip()
    for spell in (str, str.casefold):
        matches = [j for j, name in enumerate(names) if spell(name) == spell(wanted)]
        if len(matches) > 1:
            raise TableError(f"Several columns are named {quoted(wanted)}; give its number.")
        if matches:
            return matches[0]
    if wanted.isdecimal() and 1 <= int(wanted) <= len(names):
        return int(wanted) - 1
    raise TableError(f"There is no column {quoted(wanted)}; the columns are {listed(names)}.")


def guess_label(table: Table, inputs: list[int]) -> int | None:
    free = [(j, column) for j, column in enumerate(table.columns) if j not in inputs]
    named = (j for j, column in free if _is_named_like_a_label(column))
    worded = (j for j, column in free if not column.numeric and has_few_classes(column))
    outer = (j for j, column in free[-1:] + free[:1] if has_few_classes(column))
    return next((j for guesses in (named, worded, outer) for j in guesses), None)


def guess_inputs(table: Table, label: int | None) -> list[int]:
    numeric = [j for j, column in enumerate(table.columns) if column.numeric and j != label]
    measured = [j for j in numeric if not _counts_rows(table, j)]
    return measured or numeric


def _is_named_like_a_label(column: Column) -> bool:
    name = column.name.casefold()
    partly = bool(LABEL_NAMES & set(re.split(r"[\W_]+", name))) and has_few_classes(column)
    return name in LABEL_NAMES or partly


def _counts_rows(table: Table, j: int) -> bool:
    """Row numbers would separate any file that is sorted by class."""
    column = table.columns[j]
    unnamed = column.name == "Column 1" and table.columns[-1].name != f"Column {len(table.columns)}"
    return bool(unnamed or COUNTER_NAME.fullmatch(column.name)) and (
        len(set(column.cells)) == len(column.cells) and all(map(str.isdecimal, column.cells))
    )
