"""Judging one set of weights on every token."""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from perceptron_lab.learning.arrays import Flags, Floats
from perceptron_lab.learning.engine.arithmetic import weighted_sum
from perceptron_lab.learning.engine.compiling import index, inlined
from perceptron_lab.learning.engine.tokens import Tokens, row, tie_guess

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
    sheet: Floats,
) -> tuple[int, float]:
    """How many tokens `w` gets wrong, and their mean cost. It works on a `blank_sheet`.

    Each job has a short loop of its own, which the processor runs for several tokens at once.
    """
    count, wrong = len(tokens.t), 0
    for i in range(count):
        sheet[i] = total = output(model, w, row(tokens.x, i))
        wrong += is_wrong(tokens, total, tokens.t[i])
    for i in range(count):
        sheet[i] = cost(model, sheet[i], tokens.t[i])
    return wrong, add_in_lanes(sheet) / count


@inlined
def add_in_lanes(costs: Floats) -> float:
    """Four running totals are quicker than one, and still round the same way on every machine."""
    a = b = c = d = 0.0
    for four in range(len(costs) // 4):
        a += costs[4 * four]
        b += costs[4 * four + 1]
        c += costs[4 * four + 2]
        d += costs[4 * four + 3]
    return a + b + c + d


def blank_sheet(tokens: Tokens) -> Floats:
    """A zero for each token, and more to make a multiple of four."""
    return np.zeros(4 * math.ceil(len(tokens.t) / 4))


@inlined
def count_wrong(w: Floats, tokens: Tokens, enough: float) -> int:
    """How many tokens a single neuron gets wrong. It may stop counting once it has `enough`."""
    counted = wrong = 0
    most = max(1, PRODUCTS_PER_LOOK // len(w))
    while counted < len(tokens.t) and wrong < enough:
        block = min(most, len(tokens.t) - counted)
        for lane in range(block):
            i = index(counted + lane)
            wrong += is_wrong(tokens, weighted_sum(w, row(tokens.x, i)), tokens.t[i])
        counted += block
    tokens.recounted[0] += counted * len(w)
    return wrong
