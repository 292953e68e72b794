"""Gradient descent in batches, shared by the smooth neuron and the network."""

from perceptron_lab.learning.arrays import Floats, inlined


@inlined
def step_down(w: Floats, gradient: Floats, rate: float, j: int, slope: float) -> bool:
    """wⱼ ← wⱼ − η · ∂cost/∂wⱼ. Returns whether the weight moved."""
    before = w[j]
    after = before - rate * slope
    w[j], gradient[j] = after, slope
    return bool(after != before)


@inlined
def descend(w: Floats, pending: Floats, gradient: Floats, rate: float, batch: int) -> bool:
    """Step down the mean of the batch's `pending` gradients. Returns whether any weight moved."""
    moved = False
    share = 1.0 / batch
    for j in range(len(w)):
        moved |= step_down(w, gradient, rate, j, pending[j] * share)
        pending[j] = 0.0
    return moved
