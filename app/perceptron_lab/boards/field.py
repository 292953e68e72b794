"""The field that random tokens fall on, and exact shares of its area."""

import numpy as np

from perceptron_lab.learning.arrays import Floats

HALF_WIDTH, HALF_HEIGHT = 6, 5
CORNERS = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) * [float(HALF_WIDTH), HALF_HEIGHT]


def disagreement(line: Floats, target: Floats) -> float:
    """The share of the field that the two lines colour differently."""
    if not line[1:].any():
        line = np.array([1.0 if line[0] >= 0 else -1.0, 0.0, 0.0])
    wedges = (_clip(_clip(CORNERS, side * line), -side * target) for side in (1, -1))
    return sum(_area(wedge) for wedge in wedges) / _area(CORNERS)


def _clip(polygon: Floats, line: Floats) -> Floats:
    """The part of a convex polygon on the line's green side."""
    sums = polygon @ line[1:] + line[0]
    kept = []
    for i, corner in enumerate(polygon):
        if (sums[i - 1] >= 0) != (sums[i] >= 0):
            kept.append(corner + (polygon[i - 1] - corner) * sums[i] / (sums[i] - sums[i - 1]))
        if sums[i] >= 0:
            kept.append(corner)
    return np.array(kept).reshape(-1, 2)


def _area(polygon: Floats) -> float:
    x, y = polygon.T
    return float(abs(x @ np.roll(y, 1) - y @ np.roll(x, 1)) / 2)
