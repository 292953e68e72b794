"""Writing JSON that holds NumPy's arrays and numbers."""

from typing import Any

import numpy as np
import pydantic_core


def to_json(value: object) -> bytes:
    return pydantic_core.to_json(value, inf_nan_mode="null", fallback=_as_python)


def _as_python(array: Any) -> object:
    # A row at a time: as Python floats, a whole table would take four times its array's memory.
    return map(np.ndarray.tolist, array) if array.ndim > 1 else array.tolist()
