"""What divides a text's cells. Our tables are numbers, so it is whatever reveals most numbers."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from itertools import zip_longest
from typing import TYPE_CHECKING

from perceptron_lab.formats.numbers import is_missing_number, is_number

if TYPE_CHECKING:
    from _csv import Reader

SPACES = " "
# A tie goes to the earlier, since commas and spaces also occur within numbers.
SEPARATORS = ["\t", ";", "|", ",", SPACES]
SAMPLE_LINES = 40
SAMPLE_WIDTH = 2000


def split_lines(lines: Iterable[str], separator: str) -> "Reader":
    if separator == SPACES:
        lines = (line.replace("\t", " ").strip() for line in lines)
    return csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)


def sample_of(lines: list[str]) -> list[str]:
    """The end of a file is data whatever stands above it, but for a note or two."""
    return [line for line in lines[-2000:] if re.search(r"\d", line)][-SAMPLE_LINES:]


def find_separator(sample: list[str]) -> str:
    sample = [line[:SAMPLE_WIDTH] for line in sample]
    tabs = Counter(line.count("\t") for line in sample)
    # Between regular tabs, a space is part of a cell such as "Lot 12".
    tabbed = any(count and 2 * lines > len(sample) for count, lines in tabs.items())
    candidates = SEPARATORS[:-1] if tabbed else SEPARATORS
    found = {separator: _numbers_revealed(sample, separator) for separator in candidates}
    return max(found, key=found.__getitem__) if any(found.values()) else ","


def _numbers_revealed(sample: list[str], separator: str) -> int:
    rows = (next(split_lines([line], separator)) for line in sample)
    cells = (cell.strip() for row in rows if len(row) > 1 for cell in row)
    return sum(_are_numbers(cell, separator) for cell in cells if not cell.endswith(","))


def _are_numbers(cell: str, separator: str) -> int:
    """How many numbers a cell is. Only between tabs can it be several."""
    if is_number(cell):
        return 1
    return len(cell.split()) if separator == "\t" and _is_run(cell) else 0


def _is_run(cell: str) -> bool:
    parts = cell.split()
    return len(parts) > 1 and all(
        (is_number(part) and not part.endswith(",")) or is_missing_number(part) for part in parts
    )


def spaced_columns(sample: list[str]) -> set[int]:
    """The columns between tabs that hold several numbers each, as in `0.5 0.25<tab>1`."""
    columns = zip_longest(*(line.split("\t") for line in sample), fillvalue="")
    return {
        j
        for j, cells in enumerate(columns)
        if 2 * len(runs := [cell.strip() for cell in cells if _is_run(cell)]) >= len(cells)
        # "1 200" alone is twelve hundred.
        and not all(map(is_number, runs))
    }
