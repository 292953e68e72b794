"""Parsing a JSON body. A large one's tokens go into their array a block at a time.

As Python lists, 16 MB of tokens would take several times the array's memory, and parsing them in
one call would hold up every other request until it ended.
"""

import json
import re
from collections.abc import Iterator

from perceptron_lab.experiment.rows import table_from_blocks

BLOCK_BYTES = 30_000
TOKEN_ROWS = re.compile(rb'"tokens"\s*:\s*\[\s*(\[[^"{}]*\])\s*\]')
GAP = re.compile(rb"\s*,\s*(?=\[)")


def parse_body(data: bytes) -> object:
    found = TOKEN_ROWS.search(data) if len(data) > BLOCK_BYTES else None
    if found:
        first, last = found.span(1)
        fields = json.loads(data[:first] + data[last:])
        if isinstance(fields, dict) and fields.get("tokens") == []:
            count = data.count(b"[", first, last)
            return {**fields, "tokens": table_from_blocks(_blocks(data, first, last), count)}
    return json.loads(data)


def _blocks(data: bytes, first: int, last: int) -> Iterator[object]:
    while first < last:
        gap = GAP.search(data, first + BLOCK_BYTES, last)
        end, following = gap.span() if gap else (last, last)
        yield json.loads(b"[" + data[first:end] + b"]")
        first = following
