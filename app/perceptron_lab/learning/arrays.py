"""Array types, and going through a large table in parts."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

# Few enough to stay in the processor's cache from one pass over them to the next.
NUMBERS_PER_BLOCK = 64_000


def blocks(rows: int, width: int, numbers: int = NUMBERS_PER_BLOCK) -> list[slice]:
    """A table's rows, in parts of at most this many numbers. An empty table has one part."""
    step = max(1, numbers // width)
    return [slice(first, first + step) for first in range(0, max(rows, 1), step)]


def plain_table(table: NDArray[Any]) -> Floats:
    """Read-only floats, row by row, so that one compiled version serves whatever came."""
    plain = np.require(table, np.float64, ["C", "ALIGNED"]).view()
    plain.flags.writeable = False
    return plain
