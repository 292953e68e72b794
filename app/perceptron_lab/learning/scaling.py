"""Standardising inputs, and carrying weights back to the tokens' own units."""

from typing import NamedTuple

import numpy as np

from perceptron_lab.learning.arrays import Floats

# A column that varies by less than this share of its size varies only by rounding.
CONSTANT = 1e-14


class Scaling(NamedTuple):
    centre: Floats
    spread: Floats

    def apply(self, inputs: Floats) -> Floats:
        scaled = inputs - self.centre
        scaled /= self.spread
        return scaled

    def restore(self, weights: Floats, neurons: int) -> Floats:
        """Rows of weights in own units. Only the first layer's `neurons` see the inputs."""
        restored = weights.copy()
        width = len(self.centre) + 1
        with np.errstate(over="ignore", invalid="ignore"):
            for bias in range(0, neurons * width, width):
                # Column by column, so that one row rounds the same alone as among many.
                for j in range(width - 1):
                    restored[..., bias + 1 + j] /= self.spread[j]
                    restored[..., bias] -= restored[..., bias + 1 + j] * self.centre[j]
        return restored


def standard_scaling(inputs: Floats, *, centred: bool) -> Scaling:
    centre = np.array([column.mean() if centred else 0.0 for column in inputs.T])
    spread = np.array([_spread(column) for column in inputs.T])
    return Scaling(centre, spread)


def _spread(column: Floats) -> float:
    spread = float(column.std())
    return spread if spread > CONSTANT * np.abs(column).max() else 1.0
