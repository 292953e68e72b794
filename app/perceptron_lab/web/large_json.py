"""Reading a large body's tokens straight into an array, a few rows at a time.

As Python's lists and numbers, 16 MB of tokens take up to 200 MB, much of which the process keeps.
"""

import json
import re
import secrets
from contextlib import suppress

import numpy as np
from pydantic_core import from_json

from perceptron_lab.learning.arrays import Floats

PIECE_BYTES = 100_000
# With no quotes and no words, such as true or NaN, the rows can hold only numbers.
TOKENS = re.compile(rb'"tokens"\s*:\s*\[((?:\s*+,?\s*+\[[-+.,\deE\s]++\])++)\s*\]')


def read_json(data: bytes) -> object:
    """As `json.loads`, but a large object's `tokens` come as an array if they form a table."""
    if len(data) > PIECE_BYTES and (found := TOKENS.search(data)):
        start, end = found.span(1)
        # What was found may be nested, repeated or part of a text. A mark in its place will tell.
        mark = secrets.token_hex()
        with suppress(ValueError, OverflowError):
            fields = json.loads(b'%b"%b"%b' % (data[:start], mark.encode(), data[end:]))
            if isinstance(fields, dict) and fields.get("tokens") == [mark]:
                return {**fields, "tokens": _table(data, start, end)}
    return json.loads(data)


def _table(data: bytes, start: int, end: int) -> Floats:
    """Raises a ValueError unless the span is rows of one length, with commas between them."""
    count = data.count(b"[", start, end)
    width, rest = divmod(data.count(b",", start, end) + 1, count)
    if rest:
        raise ValueError("The rows differ in length.")
    table, filled = np.empty((count, width)), 0
    while start < end:
        stop = data.find(b"]", min(start + PIECE_BYTES, end - 1)) + 1
        # Each later piece begins with a comma, which needs something before it.
        rows = from_json(b"[%b%b]" % (b"0" if filled else b"", data[start:stop]))[bool(filled) :]
        if set(map(len, rows)) != {width}:
            raise ValueError("The rows differ in length.")
        table[filled : filled + len(rows)] = rows
        start, filled = stop, filled + len(rows)
    return table
