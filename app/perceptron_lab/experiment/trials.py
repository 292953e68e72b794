"""A thousand runs on random lines: what more tokens cost, and what they buy."""

import numpy as np
from typing_extensions import TypedDict

from perceptron_lab.boards.field import CORNERS, disagreement
from perceptron_lab.boards.target import random_target
from perceptron_lab.experiment.run import run_experiment
from perceptron_lab.experiment.settings import Seed, Strict
from perceptron_lab.experiment.spec import Experiment

TOKEN_COUNTS = (2, 5, 10, 20, 50, 100, 200, 500)
RUNS_EACH = 125
ITERATION_LIMIT = 20_000


class TrialsRequest(Strict):
    seed: Seed = 0


class Trials(TypedDict):
    """The runs with one number of tokens."""

    tokens: int
    updates: list[int]
    unseen_error: list[float]
    unfinished: int


def run_trials(seed: int) -> list[Trials]:
    random = np.random.default_rng(seed)
    groups = []
    for count in TOKEN_COUNTS:
        group = Trials(tokens=count, updates=[], unseen_error=[], unfinished=0)
        for _ in range(RUNS_EACH):
            target = random_target(random)
            spots = random.uniform(CORNERS[0], CORNERS[2], (count, 2))
            tokens = np.column_stack([spots, spots @ target[1:] + target[0] > 0])
            run = run_experiment(
                Experiment(tokens=tokens, rate=1, start="zeros", iterations=ITERATION_LIMIT)
            )
            group["updates"].append(int(run.updates.sum()))
            group["unseen_error"].append(disagreement(run.weights[-1], target))
            group["unfinished"] += run.outcome != "converged"
        groups.append(group)
    return groups
