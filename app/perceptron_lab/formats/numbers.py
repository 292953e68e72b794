"""Numbers as people write them: decimal points or commas, grouped digits, exponents."""

import re
from collections.abc import Iterable

MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "?"}
MISSING_NUMBER = MISSING | {"-", "–", "—", ".", "none"}


def _spelling(decimal: str, group: str) -> re.Pattern[str]:
    whole = rf"(?:\d+|[1-9]\d{{0,2}}(?:[{group} \u00a0\u202f'’]\d{{3}})+)"
    digits = rf"(?:{whole}(?:[{decimal}]\d*)?|[{decimal}]\d+)"
    return re.compile(rf"[-+−]?{digits}(?:[eE][-+−]?\d+)?", re.ASCII)


SPELLINGS = {".": _spelling(".", ","), ",": _spelling(",", ".")}
_GROUPING = dict.fromkeys(" \u00a0\u202f'’")
_TO_PLAIN = {
    ".": str.maketrans({**_GROUPING, ",": None, "−": "-"}),
    ",": str.maketrans({**_GROUPING, ".": None, ",": ".", "−": "-"}),
}


def is_number(cell: str) -> bool:
    return any(spelling.fullmatch(cell) for spelling in SPELLINGS.values())


def is_missing_number(cell: str) -> bool:
    return cell.lower() in MISSING_NUMBER


def number_in(cell: str, decimal: str) -> float | None:
    return float(cell.translate(_TO_PLAIN[decimal])) if SPELLINGS[decimal].fullmatch(cell) else None


def decimal_mark(cells: Iterable[str]) -> str | None:
    """The decimal mark, if a cell proves it: 2,5 does, but 2,500 could be read either way."""
    point, comma = SPELLINGS["."].fullmatch, SPELLINGS[","].fullmatch
    for cell in cells:
        if ("." in cell or "," in cell) and bool(point(cell)) != bool(comma(cell)):
            return "." if point(cell) else ","
    return None
