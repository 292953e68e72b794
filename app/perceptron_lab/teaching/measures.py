"""What a lesson can ask the engine about an experiment."""

from collections.abc import Callable

import numpy as np

from perceptron_lab.boards.field import disagreement
from perceptron_lab.experiment.learner import starting_weights
from perceptron_lab.experiment.predict import predict_labels
from perceptron_lab.experiment.run import Run, run_experiment
from perceptron_lab.experiment.steps import Step, StepsRequest, replay_steps
from perceptron_lab.experiment.verdict import verdict_on

Measure = Callable[[Run, list[float]], float]


def _step(run: Run, number: float) -> Step:
    """Step `number` of the first iteration, from 1."""
    request = StepsRequest(**vars(run.experiment), iteration=1, offset=int(number) - 1, count=1)
    return replay_steps(request)["steps"][0]


def _sum_in_step(run: Run, at: list[float]) -> float:
    step = _step(run, at[0])
    return float(np.dot(step["before"], [1, *run.experiment.inputs[step["token"]]]))


def _same_line_shuffled(run: Run, _: list[float]) -> float:
    shuffled = run_experiment(run.experiment.model_copy(update={"order": "shuffled"}))
    return int(disagreement(run.weights[-1], shuffled.weights[-1]) < 1e-9)


def _unseen_percent(run: Run, at: list[float]) -> float:
    return 100 * disagreement(run.weights[-1], np.array(at[:3]))


def _witnesses(run: Run, _: list[float]) -> float:
    verdict = verdict_on(run.experiment)
    return 0 if verdict["separable"] is True else len(verdict["witness"])


# Each takes the run and the numbers in the lesson's `at`. Yes is 1 and no is 0.
MEASURES: dict[str, Measure] = {
    "iterations": lambda run, _: len(run.wrong) - 1,
    "updates": lambda run, _: int(run.updates.sum()),
    "updates_in": lambda run, at: int(run.updates[int(at[0])]),
    "wrong": lambda run, _: int(run.wrong[-1]),
    "wrong_at_start": lambda run, _: int(run.wrong[0]),
    "at_most_wrong_at_start": lambda run, at: int(run.wrong[0] <= at[0]),
    "learned": lambda run, _: int(run.wrong[-1] == 0),
    "cost": lambda run, _: float(run.cost[-1]),
    "cost_under": lambda run, at: int(run.cost[-1] < at[0]),
    "weight": lambda run, at: float(run.weights[-1][int(at[0])]),
    "same_line_shuffled": _same_line_shuffled,
    "sum_at_start": lambda run, at: float(starting_weights(run.experiment) @ [1, *at]),
    "sum_in_step": _sum_in_step,
    "weight_after_step": lambda run, at: _step(run, at[0])["after"][int(at[1])],
    "says_at_start": lambda run, at: int(predict_labels(run, np.array([at]), 0)[0]),
    "says": lambda run, at: int(predict_labels(run, np.array([at]))[0]),
    "separable": lambda run, _: int(verdict_on(run.experiment)["separable"]),
    "witnesses": _witnesses,
    "unseen_percent": _unseen_percent,
    "unseen_under": lambda run, at: int(_unseen_percent(run, at) < at[3]),
    "never_wrong": lambda run, at: int(_unseen_percent(run, at) < 1e-9),
}
