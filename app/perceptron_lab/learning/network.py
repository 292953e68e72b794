"""The mob: layers of neurons trained by back-propagation, with one sigmoid output.

Weights are one flat list: layer by layer, neuron by neuron, bias first. Row 0 of `values` holds the
inputs and row l the outputs of layer l, each behind the bias's constant 1.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from perceptron_lab.learning.arrays import Floats, Ints, compiled, index, inlined
from perceptron_lab.learning.costs import cost_of, sigmoid, slope_of
from perceptron_lab.learning.descent import descend
from perceptron_lab.learning.loop import History, Rule, Schedule, iterate
from perceptron_lab.learning.tokens import TIE_TOLERANCE, Tokens, is_mistake

TANH, SIGMOID, RELU = range(3)
ACTIVATIONS = {"tanh": TANH, "sigmoid": SIGMOID, "relu": RELU}


class Network(NamedTuple):
    w: Floats
    answer: Floats
    rate: float
    batch: int
    cost: int
    activation: int
    sizes: Ints  # Inputs, each hidden layer, then 1.
    values: Floats  # The last row holds the output's sum, before its sigmoid.
    slopes: Floats  # ∂cost/∂sum of each neuron, laid out as `values`.
    pending: Floats
    gradient: Floats


def network(
    start: Floats, sizes: Sequence[int], *, activation: str, rate: float, batch: int, cost: int
) -> Network:
    w = start.copy()
    values = np.zeros((len(sizes), max(sizes) + 1))
    return Network(
        w=w,
        answer=w,
        rate=rate,
        batch=batch,
        cost=cost,
        activation=ACTIVATIONS[activation],
        sizes=np.array(sizes, np.int64),
        values=values,
        slopes=np.zeros_like(values),
        pending=np.zeros_like(w),
        gradient=np.zeros_like(w),
    )


@inlined
def activate(activation: int, total: float) -> float:
    if activation == TANH:
        return 2.0 / (1.0 + math.exp(-2.0 * total)) - 1.0  # Much faster than math.tanh.
    return sigmoid(total) if activation == SIGMOID else max(total, 0.0)


@inlined
def steepness(activation: int, output: float) -> float:
    """The activation's derivative, from its output."""
    if activation == TANH:
        return 1.0 - output * output
    return output * (1.0 - output) if activation == SIGMOID else 1.0 * (output > 0.0)


@inlined
def forward(w: Floats, sizes: Ints, activation: int, values: Floats, x: Floats, i: int) -> float:
    """Fill `values` for token i, and return the output's sum."""
    for j in range(x.shape[1]):
        values[0, j] = x[i, j]
    at, output = 0, len(sizes) - 1
    for layer in range(1, output + 1):
        values[layer, 0] = x[i, 0]
        fan_in = sizes[layer - 1] + 1
        for neuron in range(1, sizes[layer] + 1):
            total = 0.0
            for j in range(fan_in):
                total += w[index(at + j)] * values[index(layer - 1), index(j)]
            values[layer, neuron] = total
            at += fan_in
        if layer < output:
            for neuron in range(1, sizes[layer] + 1):
                values[layer, neuron] = activate(activation, values[layer, neuron])
    return float(values[output, 1])


@inlined
def backward(
    w: Floats, sizes: Ints, activation: int, values: Floats, slopes: Floats, pending: Floats
) -> None:
    """Pass the output's slope back through the layers, adding each weight's gradient."""
    at = len(w)
    for layer in range(len(sizes) - 1, 0, -1):
        below, fan_in = index(layer - 1), sizes[layer - 1] + 1
        for j in range(fan_in):
            slopes[below, j] = 0.0
        for neuron in range(sizes[layer], 0, -1):
            at -= fan_in
            slope = slopes[layer, neuron]
            for j in range(fan_in):
                pending[index(at + j)] += slope * values[below, index(j)]
                slopes[below, index(j)] += slope * w[index(at + j)]
        for j in range(1, fan_in):
            slopes[below, j] *= steepness(activation, values[below, j])


@compiled
def sweep(net: Network, tokens: Tokens, schedule: Schedule, first: int, last: int) -> int:
    w, sizes, values, slopes, pending = net.w, net.sizes, net.values, net.slopes, net.pending
    x, t = tokens.x, tokens.t
    updates, gathered = 0, first % net.batch
    for step in range(first, last):
        i = schedule.order[step]
        total = forward(w, sizes, net.activation, values, x, i)
        slopes[-1, 1] = slope_of(net.cost, total, t[i])
        backward(w, sizes, net.activation, values, slopes, pending)

        gathered += 1
        moved = False
        if gathered == net.batch or step + 1 == len(t):
            moved = descend(w, pending, net.gradient, net.rate, gathered)
            gathered = 0
        schedule.updated[step] = moved
        updates += moved
    return updates


@compiled
def fill_sums(net: Network, x: Floats, sums: Floats) -> None:
    for i in range(len(x)):
        sums[i] = forward(net.w, net.sizes, net.activation, net.values, x, i)


@compiled
def judge(net: Network, tokens: Tokens) -> tuple[int, float]:
    x, t = tokens.x, tokens.t
    wrong, cost = 0, 0.0
    for i in range(len(t)):
        total = forward(net.w, net.sizes, net.activation, net.values, x, i)
        if not math.isfinite(total):
            return 0, math.inf
        wrong += is_mistake(total, t[i], TIE_TOLERANCE, tokens.tie_side)
        cost += cost_of(net.cost, total, t[i])
    return wrong, cost / len(t)


@compiled
def train(
    net: Network, tokens: Tokens, schedule: Schedule, history: History, first: int, last: int
) -> tuple[int, int]:
    return iterate(sweep, judge, net, tokens, schedule, history, first, last)


RULE = Rule(sweep, train)
