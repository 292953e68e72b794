"""Standardising inputs, and converting weights back to the tokens' own units."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from perceptron_lab.learning.arrays import Floats, blocks
from perceptron_lab.learning.engine.compiling import compiled, inlined

# Values that differ by no more than this share of their size differ only by rounding.
ROUNDING = 1e-14
COLUMNS_PER_COPY = 8  # The processor reads this many neighbouring numbers in any case.


def is_constant(spread: float, largest: float) -> bool:
    """Whether a column varies only by rounding, given the largest of its values in size."""
    return spread <= ROUNDING * largest


@inlined
def standardised(value: float, centre: float, spread: float) -> float:
    """(value − centre) / spread, or exactly 0 if only rounding keeps it from the centre."""
    # The mean is rounded, so a token that is at the mean on paper can differ from it slightly.
    noise = ROUNDING * (abs(centre) + spread) * (centre != 0)
    apart = value - centre
    # Adding 0 turns −0 into 0.
    return apart * (abs(apart) > noise) / spread + 0.0


@compiled()
def standardise_in_place(table: Floats, centre: Floats, spread: Floats) -> None:
    for i in range(len(table)):
        for j in range(len(centre)):
            table[i, j] = standardised(table[i, j], centre[j], spread[j])


class Scaling(NamedTuple):
    centre: Floats
    spread: Floats

    def apply(self, inputs: Floats, out: Floats | None = None) -> Floats:
        scaled = np.empty(inputs.shape) if out is None else out
        for rows in blocks(*inputs.shape):
            # A copy has one layout, so one compiled version serves whatever came.
            block = np.array(inputs[rows], np.float64, order="C")
            standardise_in_place(block, self.centre, self.spread)
            scaled[rows] = block
        return scaled

    def restore(self, weights: Floats, neurons: int) -> Floats:
        """Convert weights to the tokens' own units. Only the first layer's `neurons` change."""
        restored = weights.copy()
        width = len(self.centre) + 1
        biases = restored[..., : neurons * width : width]
        with np.errstate(over="ignore", invalid="ignore"):
            # Input by input, so that one row rounds the same alone as among many.
            for j in range(width - 1):
                own = restored[..., 1 + j : neurons * width : width]
                own /= self.spread[j]
                biases -= own * self.centre[j]
        return restored


def standard_scaling(inputs: Floats, *, centred: bool) -> Scaling:
    centre, spread = np.zeros((2, inputs.shape[1]))
    for j, column in enumerate(_columns(inputs)):
        mean = column.sum() / len(column)
        apart = column - mean
        deviation = math.sqrt(np.square(apart, out=apart).sum() / len(column))
        largest = max(column.max(), -column.min())
        centre[j] = mean if centred else 0.0
        spread[j] = 1.0 if is_constant(deviation, largest) else deviation
    return Scaling(centre, spread)


def _columns(inputs: Floats) -> Iterator[Floats]:
    """Each column with its numbers side by side, where they are several times quicker to read."""
    room = np.empty((min(COLUMNS_PER_COPY, inputs.shape[1]), len(inputs)))
    for first in range(0, inputs.shape[1], len(room)):
        some = inputs[:, first : first + len(room)].T
        for rows in blocks(*some.T.shape):
            room[: len(some), rows] = some[:, rows]
        yield from room[: len(some)]
