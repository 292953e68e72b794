"""Array types, and the one way that loops are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

# An unsigned index spares a compiled loop Python's check for negative ones.
index = cast(Callable[[int], int], np.uint64)

Function = TypeVar("Function", bound=Callable[..., Any])


# No fastmath: reordering a sum would change the last digit from one machine to the next.
OPTIONS = {"nogil": True, "error_model": "numpy"}


def compiled(function: Function) -> Function:
    """Compile a loop. It cannot make arrays: counting references to them would halve its speed."""
    return cast(Function, numba.njit(cache=True, _nrt=False, **OPTIONS)(function))


def inlined(function: Function) -> Function:
    """Compile a helper into each loop that calls it."""
    return cast(Function, numba.njit(forceinline=True, _nrt=False, **OPTIONS)(function))


def template(function: Function) -> Function:
    """Paste a function into its caller, so that it can take compiled functions and be cached."""
    return cast(Function, numba.njit(inline="always")(function))
