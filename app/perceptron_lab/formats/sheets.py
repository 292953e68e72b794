"""Which of a workbook's sheets hold the table: as named, or as guessed."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from perceptron_lab.experiment import limits
from perceptron_lab.formats.cells import sheet_cells
from perceptron_lab.formats.choice import find_name, has_label
from perceptron_lab.formats.errors import TableError, quoted
from perceptron_lab.formats.numbers import is_number
from perceptron_lab.formats.table import Column, Table, read_table, table_in
from perceptron_lab.formats.workbook import is_workbook, workbook_sheets


class Source(NamedTuple):
    """A file's table. The lists are empty for a text file."""

    table: Table
    sheets: list[str]
    chosen: list[str]  # The sheets that the table comes from.
    alike: list[str]  # Sheets with the same columns, which can be read as one.


def open_table(data: bytes, sheets: Sequence[str] = (), header: bool | None = None) -> Source:
    if len(data) > limits.BODY_BYTES:
        raise TableError("The file is larger than 16 MB.")
    if not is_workbook(data):
        if sheets:
            raise TableError("The file has no sheets, as it is not an XLSX workbook.")
        return Source(read_table(data, header), [], [], [])

    rows = workbook_sheets(data)
    names = list(rows)
    if not names:
        raise TableError("The file is empty.")
    tables = {}
    for name in names:
        with suppress(TableError):
            tables[name] = table_in(sheet_cells(rows[name]), header)
    alike = _alike(tables)

    chosen = list(dict.fromkeys(names[find_name(names, name, "sheet")] for name in sheets))
    chosen = chosen or _guess(tables, alike) or [max(names, key=lambda name: _numbers(rows[name]))]
    for name in chosen:
        if name not in tables:
            try:
                table_in(sheet_cells(rows[name]), header)
            except TableError as error:
                raise TableError(f"Sheet {quoted(name)}: {error}") from None
    table = _stacked({name: tables[name] for name in chosen}) if chosen[1:] else tables[chosen[0]]
    return Source(table, names, chosen, alike)


def _numbers(rows: list[list[str]]) -> int:
    return sum(map(is_number, chain.from_iterable(rows)))


def _heading(table: Table) -> tuple[str, ...]:
    return tuple(column.name.casefold() for column in table.columns)


def _alike(tables: dict[str, Table]) -> list[str]:
    groups: dict[tuple[str, ...], list[str]] = {}
    for name, table in tables.items():
        groups.setdefault(_heading(table), []).append(name)
    return max((group for group in groups.values() if len(group) > 1), key=len, default=[])


def _guess(tables: dict[str, Table], alike: list[str]) -> list[str]:
    """The first sheet with classes of its own; else each of the alike sheets is a class."""
    return next(([name] for name, table in tables.items() if has_label(table)), alike)


def _stacked(tables: dict[str, Table]) -> Table:
    """One under another, with a last column that names each row's sheet."""
    (first_name, first), *others = tables.items()
    for name, table in others:
        if _heading(table) != _heading(first):
            raise TableError(
                f"The sheets {quoted(first_name)} and {quoted(name)} have different columns."
            )
    columns = [
        Column(parts[0].name, tuple(chain.from_iterable(part.cells for part in parts)))
        for parts in zip(*(table.columns for table in tables.values()), strict=True)
    ]
    sheets = tuple(name for name, table in tables.items() for _ in table.row_numbers)
    numbers = [number for table in tables.values() for number in table.row_numbers]
    return Table([*columns, Column("Sheet", sheets)], numbers, "", first.has_header, sheets)
