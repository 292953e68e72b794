"""What a smooth output costs, and the slope of that cost against the sum."""

import math

from perceptron_lab.learning.arrays import inlined

LINEAR_SQUARED, SIGMOID_SQUARED, SIGMOID_CROSS_ENTROPY = range(3)
SIGMOID_COSTS = {"squared": SIGMOID_SQUARED, "cross-entropy": SIGMOID_CROSS_ENTROPY}


@inlined
def sigmoid(total: float) -> float:
    # Compiled, exp overflows quietly to infinity, which makes this the right limit, 0.
    return 1.0 / (1.0 + math.exp(-total))


@inlined
def cost_of(kind: int, total: float, target: float) -> float:
    """One token's cost, for a target of ±1."""
    if kind == LINEAR_SQUARED:
        return 0.5 * (target - total) ** 2
    lead = target * total
    if kind == SIGMOID_SQUARED:
        return 0.5 * sigmoid(-lead) ** 2
    return max(-lead, 0.0) + math.log(1.0 + math.exp(-abs(lead)))


@inlined
def slope_of(kind: int, total: float, target: float) -> float:
    """∂cost/∂sum, for a target of ±1."""
    if kind == LINEAR_SQUARED:
        return total - target
    miss = sigmoid(-target * total)  # |t − y| with t = 0/1, exact even where y rounds to 1
    if kind == SIGMOID_SQUARED:
        return -target * miss * miss * (1.0 - miss)
    return -target * miss
