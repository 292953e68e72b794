"""Finding the table among a file's rows: its header, its columns and what they hold."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from perceptron_lab.formats.cells import Cells, read_cells
from perceptron_lab.formats.errors import TableError
from perceptron_lab.formats.numbers import is_missing_number, is_number

ROWS_SAMPLED = 200
ROWS_ABOVE_HEADER = 30
WIDEST_TABLE = 1000
LABEL_NAMES = {"label", "labels", "class", "target", "species", "colour", "color"}


@dataclass(frozen=True)
class Column:
    name: str
    cells: tuple[str, ...]

    @cached_property
    def numeric(self) -> bool:
        return _mostly_numbers(self.cells[:: len(self.cells) // ROWS_SAMPLED + 1])


@dataclass(frozen=True)
class Table:
    columns: list[Column]
    row_numbers: list[int]
    delimiter: str


def read_table(data: bytes) -> Table:
    cells = read_cells(data)
    sample = cells.rows[-ROWS_SAMPLED:]
    if max(map(len, cells.rows)) > WIDEST_TABLE:
        raise TableError(f"The file has more than {WIDEST_TABLE:,} columns.")
    numeric = [
        j for j, column in enumerate(zip_longest(*sample, fillvalue="")) if _mostly_numbers(column)
    ]
    if not numeric:
        raise TableError("The file has no column of numbers, or no rows under its header.")
    widths = Counter(len(row) for row in sample if _numbers_in(row, numeric))
    width = widths.most_common(1)[0][0]
    # Spreadsheets pad rows with empty columns, which say nothing of what a full row is.
    used = sum(any(row[j] for row in sample if len(row) == width) for j in range(width))
    header, first = _header_and_first_row(cells.rows, numeric, used)

    if first == len(cells.rows):
        raise TableError("The file has no rows under its header.")
    body = Cells(cells.rows[first:], cells.row_numbers[first:], cells.delimiter)
    while len(body.rows) > 1 and _is_note(body.rows[-1], cells.spaced):
        body.rows.pop()
        body.row_numbers.pop()
    return _table(header, body, width)


def _mostly_numbers(cells: tuple[str, ...]) -> bool:
    filled = [cell for cell in cells if not is_missing_number(cell)]
    return bool(filled) and 2 * sum(map(is_number, filled)) >= len(filled)


def _numbers_in(row: list[str], numeric: list[int]) -> int:
    return sum(is_number(row[j]) for j in numeric if j < len(row))


def _words_in(row: list[str], numeric: list[int]) -> int:
    return sum(
        not (is_number(row[j]) or is_missing_number(row[j])) for j in numeric if j < len(row)
    )


def _filled(row: list[str]) -> int:
    return len(row) - row.count("")


def _is_note(row: list[str], spaced: bool) -> bool:
    """Such as a line naming the source, under the table."""
    return (spaced or _filled(row) == 1) and not any(map(is_number, row))


def _header_and_first_row(
    rows: list[list[str]], numeric: list[int], width: int
) -> tuple[list[str], int]:
    def is_data(row: list[str]) -> bool:
        words = _words_in(row, numeric)
        fits = _filled(row) <= width and 2 * _filled(row) > width
        return fits and _numbers_in(row, numeric) >= max(words + (_filled(row) < width), 1)

    first = next((i for i, row in enumerate(rows[:ROWS_ABOVE_HEADER]) if is_data(row)), 0)
    # A faulty first row of data is no header: its class, at least, comes again below.
    below = rows[first : first + ROWS_SAMPLED]
    while first and _filled(rows[first - 1]) == width and _recurs(rows[first - 1], below):
        first -= 1
    if _is_header_of_numbers(rows[first], rows[first + 1 : first + ROWS_SAMPLED]):
        return rows[first], first + 1
    worded = [i for i in range(first) if _words_in(rows[i], numeric) and _filled(rows[i]) > 1]
    if not worded:
        # Rows that only lack values are data; a lone cell is a title.
        return [], next((i for i in range(first) if _filled(rows[i]) > 1), first)
    # Of a title, a header and a row of units, the header fits the table's width best.
    best = min(reversed(worded), key=lambda i: abs(_filled(rows[i]) - width))
    return rows[best], worded[-1] + 1


def _recurs(row: list[str], below: list[list[str]]) -> bool:
    has_digits = any(cell[:1].isdigit() for cell in row)
    return has_digits and any(
        a == b != "" for other in below for a, b in zip(row, other, strict=False)
    )


def _is_header_of_numbers(row: list[str], below: list[list[str]]) -> bool:
    """Such as `2023,2024,label`, or the `0,1,2` that pandas writes above two classes."""
    if any(
        cell.lower() in LABEL_NAMES and all(cell not in other for other in below) for cell in row
    ):
        return True
    classes = {other[-1] for other in below}
    counts_up = row == [str(j) for j in range(len(row))]
    return counts_up and len(row) > 2 and len(classes) == 2 and row[-1] not in classes


def _table(header: list[str], body: Cells, width: int) -> Table:
    if header[:1] == ["#"] and len(header) > width:
        header = header[1:]
    if not body.spaced:
        width = max(width, len(header))
    elif len(header) == width - 1 and body.rows[0][0] == "1":
        header = ["", *header]  # R leaves its column of row numbers unnamed.
    elif len(header) != width:
        header = []  # Names with spaces in them cannot be matched to their columns.
    for number, row in zip(body.row_numbers, body.rows, strict=True):
        if len(row) != width and (any(row[width:]) or body.spaced):
            raise TableError(f"Row {number} has {len(row)} cells, but the table has {width}.")

    found = list(zip_longest(*body.rows, fillvalue=""))[:width]
    while not any(found[-1]):
        found.pop()
    columns = [
        Column(" ".join(name.removeprefix("#").split()) or f"Column {j}", cells)
        for j, (cells, name) in enumerate(zip(found, header + [""] * width, strict=False), 1)
    ]
    if len(columns) < 2:
        raise TableError("The file needs at least two columns: an input and a label.")
    return Table(columns, body.row_numbers, body.delimiter)
