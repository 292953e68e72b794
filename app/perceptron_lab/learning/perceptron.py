"""The step neuron: the perceptron rule, and its pocket and averaged variants."""

from typing import NamedTuple

import numpy as np

from perceptron_lab.learning.arrays import Floats, compiled, index, inlined
from perceptron_lab.learning.lookahead import run_ahead
from perceptron_lab.learning.loop import OUT_OF_WORK, History, Rule, Schedule, iterate
from perceptron_lab.learning.tokens import (
    Tokens,
    add_scaled,
    is_mistake,
    rounding_scale,
    weighted_sum,
)

PLAIN, POCKET, AVERAGED = range(3)
VARIANTS = {"perceptron": PLAIN, "pocket": POCKET, "averaged": AVERAGED}

# |t − y| on a mistake: 1 − 0, or 1 − (−1), or the label itself.
ERROR_SIZES = {"zero-one": 1.0, "plus-minus": 2.0, "label": 1.0}

STEPS_SHOWN, FEWEST_WRONG, WORK_LEFT = range(3)


class StepNeuron(NamedTuple):
    w: Floats
    answer: Floats
    rate: float
    error_size: float
    variant: int
    weight_total: Floats  # The sum of w over all steps so far, for the average.
    tally: Floats  # STEPS_SHOWN, FEWEST_WRONG, WORK_LEFT


def step_neuron(
    start: Floats, tokens: Tokens, *, rule: str, formula: str, rate: float, work: float
) -> StepNeuron:
    w = start.copy()
    neuron = StepNeuron(
        w=w,
        answer=w if rule == "perceptron" else w.copy(),
        rate=rate,
        error_size=ERROR_SIZES[formula],
        variant=VARIANTS[rule],
        weight_total=np.zeros_like(w),
        tally=np.array([0.0, np.inf, work]),
    )
    if rule == "pocket":
        pocket_if_best(neuron, tokens)
    return neuron


@compiled
def sweep(neuron: StepNeuron, tokens: Tokens, schedule: Schedule, first: int, last: int) -> int:
    w, rate, order, updated = neuron.w, neuron.rate, schedule.order, schedule.updated
    x, t, slack, tie_side = tokens
    mistakes = 0
    if neuron.variant == PLAIN and len(w) == 3:
        first, mistakes = run_ahead(w, rate, neuron.error_size, tokens, schedule, first, last)

    scale = rounding_scale(w, rate)
    for step in range(first, last):
        i = index(order[index(step)])
        mistake = is_mistake(weighted_sum(w, x, i), t[i], slack[i] * scale, tie_side)
        updated[index(step)] = mistake
        if mistake:
            # The perceptron rule: w ← w + η · error · x
            error = neuron.error_size * t[i]
            add_scaled(w, rate * error, x, i)

            scale = rounding_scale(w, rate)
            mistakes += 1
            if neuron.variant == POCKET and not pocket_if_best(neuron, tokens):
                return OUT_OF_WORK
        if neuron.variant == AVERAGED:
            for j in range(len(w)):
                neuron.weight_total[j] += w[j]

    neuron.tally[STEPS_SHOWN] += last - first
    neuron.tally[WORK_LEFT] -= (last - first) * len(w)
    if neuron.variant == AVERAGED and last > first:
        for j in range(len(w)):
            neuron.answer[j] = neuron.weight_total[j] / neuron.tally[STEPS_SHOWN]
    return mistakes


@compiled
def pocket_if_best(neuron: StepNeuron, tokens: Tokens) -> bool:
    """Keep the weights if they beat the pocket's. Returns whether any work is left."""
    w, x, t, fewest = neuron.w, tokens.x, tokens.t, neuron.tally[FEWEST_WRONG]
    scale = rounding_scale(w, neuron.rate)
    wrong = i = 0
    while i < len(t) and wrong < fewest:
        wrong += is_mistake(weighted_sum(w, x, i), t[i], tokens.slack[i] * scale, tokens.tie_side)
        i += 1
    if wrong < fewest:
        neuron.tally[FEWEST_WRONG] = wrong
        for j in range(len(w)):
            neuron.answer[j] = w[j]
    neuron.tally[WORK_LEFT] -= i * len(w)
    return bool(neuron.tally[WORK_LEFT] >= 0)


@inlined
def shortfall(lead: float, tolerance: float) -> float:
    """max(0, −t·sum), with a tie at exactly 0."""
    return -lead * (lead < -tolerance)


@compiled
def judge(neuron: StepNeuron, tokens: Tokens) -> tuple[int, float]:
    w = neuron.answer
    x, t, slack, tie_side = tokens
    scale = rounding_scale(w, neuron.rate)
    wrong, cost = 0, 0.0
    for i in range(len(t)):
        total, tolerance = weighted_sum(w, x, i), slack[i] * scale
        wrong += is_mistake(total, t[i], tolerance, tie_side)
        cost += shortfall(t[i] * total, tolerance)
    return wrong, cost / len(t)


@compiled
def train(
    neuron: StepNeuron, tokens: Tokens, schedule: Schedule, history: History, first: int, last: int
) -> tuple[int, int]:
    return iterate(sweep, judge, neuron, tokens, schedule, history, first, last)


RULE = Rule(sweep, train)
