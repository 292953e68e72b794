"""From chosen columns to tokens."""

from typing import NamedTuple

import numpy as np

from perceptron_lab.experiment import limits
from perceptron_lab.formats.classes import Colouring, class_key
from perceptron_lab.formats.errors import TableError, quoted
from perceptron_lab.formats.numbers import decimal_mark, is_missing_number, is_number, number_in
from perceptron_lab.formats.table import Column, Table
from perceptron_lab.learning.arrays import Flags, Floats

OTHER_CLASS = -1.0


class Imported(NamedTuple):
    tokens: Floats
    skipped: int  # Rows that lack a chosen value.
    left_out: int  # Rows of classes that are neither red nor green.


def tokens_from(table: Table, inputs: list[int], label: int, colours: Colouring) -> Imported:
    if not inputs:
        raise TableError("The file has no column of numbers besides its label.")
    if label in inputs:
        raise TableError(f"{quoted(table.columns[label].name)} cannot be both input and label.")
    labels = _labels(table.columns[label], colours)
    wanted = labels != OTHER_CLASS
    numbers = [_numbers(table, table.columns[j], wanted) for j in inputs]
    rows = np.column_stack([*numbers, labels])[wanted]
    tokens = rows[~np.isnan(rows).any(axis=1)]
    if not len(tokens):
        raise TableError("No row has a value in every chosen column.")
    if len(tokens) > limits.TOKENS:
        raise TableError(f"The file has {len(tokens):,} rows; at most {limits.TOKENS:,} fit.")
    return Imported(tokens, len(rows) - len(tokens), len(labels) - len(rows))


def _labels(column: Column, colours: Colouring) -> Floats:
    chosen = {class_key(name): float(label) for label, name in enumerate(colours) if name}
    rest = colours.index(None) if None in colours else OTHER_CLASS
    keys = {cell: class_key(cell) for cell in set(column.cells)}
    by_cell = {cell: chosen.get(key, rest) if key else np.nan for cell, key in keys.items()}
    return np.array([by_cell[cell] for cell in column.cells], np.float64)


def _numbers(table: Table, column: Column, wanted: Flags) -> Floats:
    """NaN where a value is missing."""
    decimal = decimal_mark(column.cells) or decimal_mark(
        cell for other in table.columns if other.numeric for cell in other.cells
    )
    # Files with semicolons come from where 1.200 is often a thousand and two hundred.
    doubtful = "" if decimal else ".," if table.delimiter == ";" else ","
    values = np.full(len(column.cells), np.nan)
    for i in np.flatnonzero(wanted).tolist():
        cell = column.cells[i]
        value = number_in(cell, decimal or ".")
        certain = not doubtful or not any(mark in cell for mark in doubtful)
        if value is not None and abs(value) <= limits.MAGNITUDE and certain:
            values[i] = value
        elif not is_missing_number(cell):
            where = f"Row {table.row_numbers[i]}: {quoted(cell)} in {quoted(column.name)}"
            raise TableError(f"{where} {_fault(cell, value)}.")
    return values


def _fault(cell: str, value: float | None) -> str:
    if value is None:
        return "mixes decimal points and commas" if is_number(cell) else "is not a number"
    if abs(value) > limits.MAGNITUDE:
        return "is larger than 1e12"
    readings = " or ".join(f"{n:g}" for n in sorted([number_in(cell, ",") or 0, value]))
    return f"could be {readings}; save it without thousands separators, or as XLSX"
