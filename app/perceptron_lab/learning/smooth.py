"""Smooth neurons, Adaline and the sigmoid, trained by gradient descent."""

from typing import NamedTuple

import numpy as np

from perceptron_lab.learning.arrays import Floats, compiled, index
from perceptron_lab.learning.costs import cost_of, slope_of
from perceptron_lab.learning.descent import descend, step_down
from perceptron_lab.learning.loop import History, Rule, Schedule, iterate
from perceptron_lab.learning.tokens import (
    Tokens,
    add_scaled,
    is_mistake,
    rounding_scale,
    weighted_sum,
)


class SmoothNeuron(NamedTuple):
    w: Floats
    answer: Floats
    rate: float
    batch: int
    cost: int
    pending: Floats  # The gradients of the batch so far, summed.
    gradient: Floats  # The mean gradient of the latest finished batch.


def smooth_neuron(start: Floats, *, rate: float, batch: int, cost: int) -> SmoothNeuron:
    w = start.copy()
    return SmoothNeuron(w, w, rate, batch, cost, np.zeros_like(w), np.zeros_like(w))


@compiled
def sweep(neuron: SmoothNeuron, tokens: Tokens, schedule: Schedule, first: int, last: int) -> int:
    w, pending, x, t = neuron.w, neuron.pending, tokens.x, tokens.t
    updates, gathered = 0, first % neuron.batch
    for step in range(first, last):
        i = index(schedule.order[step])
        slope = slope_of(neuron.cost, weighted_sum(w, x, i), t[i])
        moved = False
        if neuron.batch == 1:
            for j in range(len(w)):
                moved |= step_down(w, neuron.gradient, neuron.rate, j, slope * x[i, j])
        else:
            add_scaled(pending, slope, x, i)
            gathered += 1
            if gathered == neuron.batch or step + 1 == len(t):
                moved = descend(w, pending, neuron.gradient, neuron.rate, gathered)
                gathered = 0
        schedule.updated[step] = moved
        updates += moved
    return updates


@compiled
def judge(neuron: SmoothNeuron, tokens: Tokens) -> tuple[int, float]:
    w, x, t = neuron.w, tokens.x, tokens.t
    scale = rounding_scale(w, neuron.rate)
    wrong, cost = 0, 0.0
    for i in range(len(t)):
        total = weighted_sum(w, x, i)
        wrong += is_mistake(total, t[i], tokens.slack[i] * scale, tokens.tie_side)
        cost += cost_of(neuron.cost, total, t[i])
    return wrong, cost / len(t)


@compiled
def train(
    neuron: SmoothNeuron,
    tokens: Tokens,
    schedule: Schedule,
    history: History,
    first: int,
    last: int,
) -> tuple[int, int]:
    return iterate(sweep, judge, neuron, tokens, schedule, history, first, last)


RULE = Rule(sweep, train)
