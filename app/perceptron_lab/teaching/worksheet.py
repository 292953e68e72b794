"""A small whole-number board to train by hand, with its answers."""

import random
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import ConfigDict, Field

from perceptron_lab.experiment.run import run_experiment
from perceptron_lab.experiment.settings import Formula, Seed, Strict, Tie, one_of
from perceptron_lab.experiment.spec import Experiment
from perceptron_lab.experiment.steps import StepsRequest, replay_steps

REACH = 4
LABELS = (1, 0, 1, 0)
ITERATIONS = 3  # The last of them finds nothing to change.
UPDATES = range(3, 6)


class WorksheetRequest(Strict):
    # Mail programs and learning platforms add parameters of their own to a link.
    model_config = ConfigDict(extra="ignore")

    seed: Annotated[Seed, Field(strict=False)] = 1
    formula: Formula = one_of(Formula, "zero-one")
    tie: Tie = one_of(Tie, "green")


class Row(NamedTuple):
    iteration: int
    token: int
    total: int
    guess: int | None  # 1 for green, 0 for red, None for a tie that counts as a mistake.
    error: int
    after: list[int]


class Worksheet(NamedTuple):
    tokens: list[list[int]]
    rows: list[Row]


def make_worksheet(request: WorksheetRequest) -> Worksheet:
    draw = random.Random(request.seed).random
    while True:
        tokens = [[int(draw() * (2 * REACH + 1)) - REACH for _ in "xy"] + [t] for t in LABELS]
        experiment = Experiment(
            tokens=np.array(tokens, np.float64),
            rate=1,
            start="zeros",
            iterations=ITERATIONS,
            formula=request.formula,
            tie=request.tie,
        )
        run = run_experiment(experiment)
        last = run.weights[-1]
        if (
            run.outcome == "converged"
            and len(run.updates) == ITERATIONS + 1
            and run.updates.sum() in UPDATES
            and len({(x, y) for x, y, _ in tokens}) == len(tokens)
            and np.all(experiment.inputs @ last[1:] + last[0] != 0)
        ):
            return Worksheet(tokens, _rows(experiment))


def _rows(experiment: Experiment) -> list[Row]:
    rows = []
    error_size = 2 if experiment.formula == "plus-minus" else 1
    for iteration in range(1, ITERATIONS + 1):
        for step in replay_steps(StepsRequest(**vars(experiment), iteration=iteration))["steps"]:
            x1, x2, label = experiment.tokens[step["token"]]
            total = int(np.dot(step["before"], [1, x1, x2]))
            guess = int(total > 0) if total else {"green": 1, "red": 0}.get(experiment.tie)
            error = step["updated"] * error_size * (1 if label else -1)
            after = [int(weight) for weight in step["after"]]
            rows.append(Row(iteration, step["token"], total, guess, error, after))
    return rows
