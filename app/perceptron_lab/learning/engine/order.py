"""The order in which an iteration shows the tokens."""

import numpy as np

from perceptron_lab.learning.arrays import Ints
from perceptron_lab.learning.engine.compiling import compiled


@compiled()
def shuffle(order: Ints, seed: int, iteration: int) -> None:
    """Fisher–Yates driven by SplitMix64, which gives a seed the same order in every release."""
    state = (np.uint64(seed) << np.uint64(32)) + np.uint64(iteration)
    for i in range(len(order)):
        state += np.uint64(0x9E3779B97F4A7C15)
        bits = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
        bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
        j = np.int64(((bits >> np.uint64(32)) * np.uint64(i + 1)) >> np.uint64(32))
        order[i] = order[j]
        order[j] = i
