"""Tokens laid out for the training loops, and how a sum is judged against them."""

from typing import NamedTuple

import numpy as np

from perceptron_lab.learning.arrays import Floats, inlined
from perceptron_lab.learning.scaling import Scaling

# Floats hold 0.1 inexactly, so a sum that is zero on paper comes out a hair off. A sum this small
# beside the numbers that made it is a tie. static/js/state/model.js judges the same way.
TIE_TOLERANCE = 1e-12

# The side that a tie falls on. Side 0 matches neither target, so it is always a mistake.
TIE_SIDES = {"green": 1.0, "red": -1.0, "mistake": 0.0}


class Tokens(NamedTuple):
    x: Floats  # One row per token, (1, x₁, x₂, …); without a bias the 1 is a 0.
    t: Floats  # +1 for green, −1 for red.
    slack: Floats  # TIE_TOLERANCE · ‖x‖₁
    tie_side: float


def lay_out(
    inputs: Floats, labels: Floats, scaling: Scaling | None, *, bias: bool, tie: str
) -> Tokens:
    x = np.empty((len(inputs), inputs.shape[1] + 1))
    x[:, 0] = bias
    x[:, 1:] = inputs
    if scaling:
        x[:, 1:] -= scaling.centre
        x[:, 1:] /= scaling.spread
    size = np.zeros(len(x))
    for column in x.T:
        size += np.abs(column)
    return Tokens(x, 2.0 * labels - 1.0, TIE_TOLERANCE * size, TIE_SIDES[tie])


@inlined
def weighted_sum(w: Floats, x: Floats, token: int) -> float:
    # Here and below, the board's two inputs are spelt out: that is much faster than a loop.
    if len(w) == 3:
        return float(w[0] * x[token, 0] + w[1] * x[token, 1] + w[2] * x[token, 2])
    total = 0.0
    for j in range(len(w)):
        total += w[j] * x[token, j]
    return total


@inlined
def add_scaled(w: Floats, factor: float, x: Floats, token: int) -> None:
    """w ← w + factor · x"""
    if len(w) == 3:
        w[0] += factor * x[token, 0]
        w[1] += factor * x[token, 1]
        w[2] += factor * x[token, 2]
    else:
        for j in range(len(w)):
            w[j] += factor * x[token, j]


@inlined
def rounding_scale(w: Floats, rate: float) -> float:
    """η + ‖w‖₁: times a token's slack, the largest sum that counts as a tie."""
    if len(w) == 3:
        return float(rate + abs(w[0]) + abs(w[1]) + abs(w[2]))
    scale = rate
    for j in range(len(w)):
        scale += abs(w[j])
    return scale


@inlined
def is_mistake(total: float, target: float, tolerance: float, tie_side: float) -> bool:
    lead = target * total
    return (lead < -tolerance) | ((lead <= tolerance) & (target != tie_side))
