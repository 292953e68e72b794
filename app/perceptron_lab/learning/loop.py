"""The loop that every rule shares: show each token, then take a snapshot."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from perceptron_lab.learning.arrays import Flags, Floats, Ints, template
from perceptron_lab.learning.order import shuffle
from perceptron_lab.learning.tokens import Tokens

# What a sweep returns in place of its count of updates when its allowance of work is spent.
OUT_OF_WORK = -1

GOING, SETTLED, DIVERGED, EXHAUSTED = range(4)


class Schedule(NamedTuple):
    order: Ints
    updated: Flags  # Which steps of the latest iteration made an update.
    shuffled: bool
    seed: int
    stop_early: bool


class History(NamedTuple):
    weights: Floats
    wandering: Floats  # No columns unless the rule reports other weights than it trains.
    updates: Ints
    wrong: Ints
    cost: Floats

    def through(self, iteration: int) -> "History":
        columns: list[Any] = [column[: iteration + 1] for column in self]
        return History(*columns)


def blank_history(iterations: int, weights: int, *, wanders: bool) -> History:
    rows = iterations + 1
    return History(
        np.empty((rows, weights)),
        np.empty((rows, weights * wanders)),
        np.zeros(rows, np.int64),
        np.zeros(rows, np.int64),
        np.zeros(rows),
    )


class Rule(NamedTuple):
    """A rule's compiled loops. Its model has `w`, which it trains, and `answer`, which it reports.

    `sweep` shows steps `first` to `last` of one iteration. Training and replay both go through it,
    so a replay ends on its snapshot to the last bit.
    """

    sweep: Callable[[Any, Tokens, Schedule, int, int], int]
    train: Callable[[Any, Tokens, Schedule, History, int, int], tuple[int, int]]


@template
def iterate(
    sweep: Callable[[Any, Tokens, Schedule, int, int], int],
    judge: Callable[[Any, Tokens], tuple[int, float]],
    model: Any,
    tokens: Tokens,
    schedule: Schedule,
    history: History,
    first: int,
    last: int,
) -> tuple[int, int]:
    """Record snapshots `first` to `last`. Returns the last one recorded, and why it stopped."""
    for k in range(first, last + 1):
        if k > 0:
            if schedule.shuffled:
                shuffle(schedule.order, schedule.seed, k)
            history.updates[k] = sweep(model, tokens, schedule, 0, len(tokens.t))
            if history.updates[k] == OUT_OF_WORK:
                return k - 1, EXHAUSTED
        history.wrong[k], history.cost[k] = judge(model, tokens)

        finite = math.isfinite(history.cost[k])
        for j in range(len(model.w)):
            history.weights[k, j] = model.answer[j]
            finite &= math.isfinite(model.w[j])
        for j in range(history.wandering.shape[1]):
            history.wandering[k, j] = model.w[j]

        if not finite:
            return k - 1, DIVERGED
        if k > 0 and schedule.stop_early and history.updates[k] == 0:
            return k, SETTLED
    return last, GOING
