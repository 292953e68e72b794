"""Comparing the sums of many classes, whose weights lie in one flat list, class by class."""

from math import inf
from typing import Any

import numpy as np

from perceptron_lab.learning.arrays import Floats, Ints, plain_table
from perceptron_lab.learning.engine.arithmetic import TIE, cleaned
from perceptron_lab.learning.engine.class_table import (
    ClassTable,
    class_table,
    guess_block,
    use_weights,
)
from perceptron_lab.learning.engine.compiling import compiled, index, inlined, rarely
from perceptron_lab.learning.engine.estimates import clear_winner
from perceptron_lab.learning.engine.lanes import four_sums
from perceptron_lab.learning.engine.tokens import Tokens
from perceptron_lab.learning.engine.vectors import LANES


@inlined
def lead(w: Floats, x: Floats, a: int, b: int) -> float:
    """How far class a's sum is above class b's, or exactly 0 if that is only rounding."""
    a_sum = b_sum = a_size = b_size = 0.0
    for j in range(len(x)):
        a_term, b_term = w[index(a * len(x) + j)] * x[j], w[index(b * len(x) + j)] * x[j]
        a_sum, a_size = a_sum + a_term, a_size + abs(a_term)
        b_sum, b_size = b_sum + b_term, b_size + abs(b_term)
    return cleaned(a_sum - b_sum, TIE * (a_size + b_size))


@inlined
def largest_sum(w: Floats, x: Floats) -> int:
    """The class with the largest sum. A tie, as `lead` judges it, goes to the lower class."""
    best = clear_winner(w, x)
    if rarely(best < 0):
        best = 0
        for c in range(1, len(w) // len(x)):
            if lead(w, x, c, best) > 0:
                best = c
    return best


@inlined
def class_sums(w: Floats, x: Floats, sums: Floats) -> int:
    """Write each class's sum in `sums`, and return the class that `largest_sum` would."""
    width, last = len(x), len(w) - len(x)
    best, best_size = 0, 0.0
    for first in range(0, len(sums), 4):
        a = first * width
        b, c, d = min(a + width, last), min(a + 2 * width, last), min(a + 3 * width, last)
        totals, sizes = four_sums(x, w[a:], w[b:], w[c:], w[d:])
        for lane in range(4):
            if first + lane < len(sums):
                sums[index(first + lane)] = totals[lane]
                ahead = cleaned(totals[lane] - sums[best], TIE * (sizes[lane] + best_size)) > 0
                if ahead or first + lane == 0:
                    best, best_size = first + lane, sizes[lane]
    return best


@inlined
def sums_in_turn(w: Floats, tokens: Any, i: int, sums: Floats) -> int:
    """`class_sums` for token i. It is quicker, but must be given every token in turn, from 0."""
    table, k = tokens.classes, i % LANES
    if i == 0:
        use_weights(table, w)
    if k == 0:
        guess_block(table, tokens.x, i)
    for c in range(len(sums)):
        sums[c] = table.sums[min(i // LANES, len(table.sums) - 1), c, k]
    return int(table.guesses[k])


@compiled()
def judge_until(w: Floats, tokens: Any, enough: float) -> tuple[int, int]:
    """Judge tokens until `enough` are wrong. Returns how many were judged, and how many wrong.

    `scratch` gets each guessed class's `lead` over the true class.
    """
    table, wrong = tokens.classes, 0
    use_weights(table, w)
    for first in range(0, len(tokens.t), LANES):
        slot = index(guess_block(table, tokens.x, first))
        sums, sizes = table.sums[slot], table.sizes[slot]
        for k in range(min(LANES, len(tokens.t) - first)):
            if wrong >= enough:
                return first + k, wrong
            i = index(first + k)
            y, t = index(table.guesses[k]), index(tokens.t[i])
            ahead = cleaned(sums[y, k] - sums[t, k], TIE * (sizes[y, k] + sizes[t, k]))
            tokens.scratch[i] = ahead if y != t else 0.0
            wrong += y != t
    return len(tokens.t), wrong


@inlined
def judge(_model: Any, w: Floats, tokens: Tokens) -> int:
    return judge_until(w, tokens, inf)[1]


@inlined
def count_wrong(w: Floats, tokens: Tokens, enough: float) -> int:
    """How many tokens the weights get wrong. Counting stops at `enough`."""
    counted, wrong = judge_until(w, tokens, enough)
    tokens.recounted[0] += counted * len(w)
    return wrong


@compiled()
def write_guesses(table: ClassTable, rows: Floats, guesses: Ints) -> None:
    for first in range(0, len(rows), LANES):
        guess_block(table, rows, first)
        for k in range(min(LANES, len(rows) - first)):
            guesses[index(first + k)] = table.guesses[k]


def guessed_classes(weights: Floats, rows: Floats, constant: float | None = None) -> Ints:
    """The class guessed for each row, in training units.

    Each row begins with the bias's input, unless that is given as `constant`.
    """
    width = rows.shape[1] + (constant is not None)
    table = class_table(len(weights) // width, width)
    table.weights[:], table.columns[:LANES] = weights, constant or 0.0
    guesses = np.empty(len(rows), np.int64)
    write_guesses(table, plain_table(rows), guesses)
    return guesses
