"""The lab's own Tokens (CSV): two inputs and `colour`, then perhaps `class` and `set`."""

import re

import numpy as np

from perceptron_lab.formats.classes import class_key, holds_colours
from perceptron_lab.formats.table import Column, Table
from perceptron_lab.learning.arrays import Flags

COLOUR = 2
ENDINGS = (["colour"], ["colour", "class"], ["colour", "set"], ["colour", "class", "set"])


def is_export(table: Table) -> bool:
    ending = [column.name for column in table.columns[COLOUR:]]
    return ending in ENDINGS and holds_colours(table.columns[COLOUR])


def held_rows(table: Table) -> Flags | None:
    """Which rows are in the test set, if the file says."""
    column = _column(table, "set")
    return np.array([cell.casefold() == "test" for cell in column.cells]) if column else None


def class_name(table: Table, colour: str) -> str:
    """What the file calls the red or the green class."""
    column = _column(table, "class")
    if not column:
        return colour
    spellings = {
        cell for cell in set(table.columns[COLOUR].cells) if class_key(cell) == class_key(colour)
    }
    pairs = zip(table.columns[COLOUR].cells, column.cells, strict=True)
    names = {name for cell, name in pairs if cell in spellings and name}
    return unescaped(names.pop()) if len(names) == 1 else colour


def unescaped(text: str) -> str:
    """Without the apostrophe that kept a spreadsheet from running it as a formula."""
    return re.sub(r"^'(?='*\s*[-=+@])", "", text)


def _column(table: Table, name: str) -> Column | None:
    found = (column for column in table.columns[COLOUR:] if column.name == name)
    return next(found, None) if is_export(table) else None
