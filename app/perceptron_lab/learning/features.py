"""The features that can stand in for a token's inputs."""

from collections.abc import Callable, Sequence

import numpy as np

from perceptron_lab.learning.arrays import Floats

FEATURES: dict[str, Callable[[Floats], Floats]] = {
    "x1": lambda x: x[:, 0],
    "x2": lambda x: x[:, 1],
    "x1^2": lambda x: x[:, 0] ** 2,
    "x2^2": lambda x: x[:, 1] ** 2,
    "x1*x2": lambda x: x[:, 0] * x[:, 1],
    "x1^2+x2^2": lambda x: x[:, 0] ** 2 + x[:, 1] ** 2,
    "sin(x1)": lambda x: np.sin(x[:, 0]),
    "sin(x2)": lambda x: np.sin(x[:, 1]),
}


def features_of(inputs: Floats, names: Sequence[str] | None) -> Floats:
    if names is None:
        return inputs
    return np.column_stack([FEATURES[name](inputs) for name in names])
