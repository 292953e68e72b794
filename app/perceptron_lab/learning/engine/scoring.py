"""Judging one set of weights on every token."""

from collections.abc import Callable
from typing import Any

import numpy as np

from perceptron_lab.learning.arrays import Flags, Floats
from perceptron_lab.learning.engine.arithmetic import weighted_sum
from perceptron_lab.learning.engine.compiling import index, inlined
from perceptron_lab.learning.engine.tokens import Tokens, row, tie_guess

# Token i's cost goes into lane i mod 64, and the lanes are then added from the first to the last.
# The processor can fill several lanes at once, and every machine still rounds the same way.
LANES = 64
# A count that can stop early checks whether to, after about this many multiplications.
PRODUCTS_PER_LOOK = 192


@inlined
def is_wrong(tokens: Tokens, total: float, t: float) -> bool:
    lead = (2 * t - 1) * total
    return (lead < 0) | ((lead == 0) & (tie_guess(tokens, t) != t))


def wrong_tokens(tokens: Tokens, sums: Floats) -> Flags:
    pairs = zip(sums.tolist(), tokens.t.tolist(), strict=True)
    return np.array([is_wrong(tokens, total, t) for total, t in pairs])


@inlined
def score(
    output: Callable[[Any, Floats, Floats], float],
    cost: Callable[[Any, float, float], float],
    model: Any,
    w: Floats,
    tokens: Tokens,
    lanes: Floats,
) -> tuple[int, float]:
    """How many tokens `w` gets wrong, and their mean cost. It works in `lanes`, 2 × 64 zeros."""
    count, wrong = len(tokens.t), 0
    sums, costs = lanes[0], lanes[1]
    for first in range(0, count, LANES):
        block = min(LANES, count - first)
        for lane in range(block):
            i = index(first + lane)
            sums[lane] = total = output(model, w, row(tokens.x, i))
            wrong += is_wrong(tokens, total, tokens.t[i])
        # In a loop of its own, a cost that has two formulas works out only the one that it needs.
        for lane in range(block):
            costs[lane] += cost(model, sums[lane], tokens.t[index(first + lane)])
    total = 0.0
    for lane in range(min(LANES, count)):
        total += costs[lane]
        costs[lane] = 0.0
    return wrong, total / count


@inlined
def count_wrong(w: Floats, tokens: Tokens, enough: float) -> int:
    """How many tokens a single neuron gets wrong. It may stop counting once it has `enough`."""
    counted = wrong = 0
    most = max(4, PRODUCTS_PER_LOOK // len(w))
    while counted < len(tokens.t) and wrong < enough:
        block = min(most, len(tokens.t) - counted)
        for lane in range(block):
            i = index(counted + lane)
            wrong += is_wrong(tokens, weighted_sum(w, row(tokens.x, i)), tokens.t[i])
        counted += block
    tokens.recounted[0] += counted * len(w)
    return wrong
