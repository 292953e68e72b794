"""Replaying one iteration of a run, step by step."""

import copy
import math
from typing import Annotated, NotRequired

import numpy as np
from pydantic import Field
from typing_extensions import TypedDict

from perceptron_lab.experiment import limits
from perceptron_lab.experiment.errors import ExperimentError
from perceptron_lab.experiment.learner import Learner, Progress
from perceptron_lab.experiment.settings import CAPPED_AT_ALL_TOKENS, Switch
from perceptron_lab.experiment.spec import Experiment
from perceptron_lab.learning import loop
from perceptron_lab.learning.arrays import Floats
from perceptron_lab.learning.network import Network
from perceptron_lab.learning.order import shuffle
from perceptron_lab.learning.perceptron import StepNeuron

# Steps are objects, so a reply at the full limit of numbers would take too much memory.
NUMBERS_PER_WINDOW = limits.REPLY_NUMBERS // 4


class StepsRequest(Experiment):
    iteration: int = Field(ge=1, description="an iteration of the run, from 1")
    offset: Annotated[int, CAPPED_AT_ALL_TOKENS] = Field(
        0, ge=0, description="how many steps to skip, from 0"
    )
    count: Annotated[int, Field(ge=1)] | None = Field(None, description="a whole number from 1")
    only_updates: Switch = False


class Training(TypedDict):
    """The numbers that the rule itself worked with."""

    inputs: list[float]
    before: list[float]
    after: list[float]


class Step(TypedDict):
    token: int
    index: int
    updated: bool
    updates: int
    before: list[float]
    after: list[float]
    training: NotRequired[Training]
    batch: NotRequired[list[int]]
    gradient: NotRequired[list[float]]
    values: NotRequired[list[list[float]]]
    slopes: NotRequired[list[list[float]]]


class Window(TypedDict):
    steps: list[Step]
    offset: int
    total: int
    next: int | None


def replay_steps(
    request: StepsRequest, *, work: float = math.inf, progress: Progress | None = None
) -> Window:
    learner = _learner_before(request, work, progress)
    updated = learner.schedule.updated.copy()
    places = np.flatnonzero(updated) if request.only_updates else np.arange(len(updated))
    room = _steps_that_fit(request)
    wanted = places[request.offset :][: min(request.count or room, room)].tolist()
    updates_so_far = np.cumsum(updated)

    steps: list[Step] = []
    shown = 0
    for index in wanted:
        learner.rule.sweep(learner.model, learner.tokens, learner.schedule, shown, index)
        steps.append(_take_step(learner, index, int(updates_so_far[index])))
        shown = index + 1
    end = request.offset + len(steps)
    following = end if end < len(places) else None
    return Window(steps=steps, offset=request.offset, total=len(places), next=following)


def _learner_before(request: StepsRequest, work: float, progress: Progress | None) -> Learner:
    """The learner as the iteration begins, its schedule marked with the steps that will update."""
    learner = Learner(request, work)
    k = request.iteration
    history, ending = learner.train(min(k - 1, request.iterations), progress)
    if ending == loop.GOING and k <= request.iterations:
        if learner.schedule.shuffled:
            shuffle(learner.schedule.order, request.seed, k)
        # A rehearsal on a copy: with the order now fixed, it is iteration 1 of a run of its own.
        reached, _ = learner.rule.train(
            copy.deepcopy(learner.model),
            learner.tokens,
            learner.schedule._replace(shuffled=False),
            loop.blank_history(1, request.weight_count, wanders=False),
            1,
            1,
        )
        if reached == 1:
            return learner
    raise ExperimentError(f"iteration must be at most {len(history.cost) - 1}, the run's last.")


def _steps_that_fit(request: StepsRequest) -> int:
    numbers = 5 * request.weight_count + 2 * sum(request.sizes)
    return max(1, NUMBERS_PER_WINDOW // (numbers + request.only_updates * request.batch_size))


def _take_step(learner: Learner, index: int, updates: int) -> Step:
    model, order, experiment = learner.model, learner.schedule.order, learner.experiment
    token = int(order[index])
    before, trained_before = learner.own_units(model.answer).tolist(), model.w.tolist()
    updated = learner.rule.sweep(model, learner.tokens, learner.schedule, index, index + 1) > 0
    after = learner.own_units(model.answer).tolist()
    step = Step(
        token=token, index=index, updated=updated, updates=updates, before=before, after=after
    )
    if experiment.standardize or experiment.features or experiment.traits.wanders:
        inputs = learner.tokens.x[token, 1:].tolist()
        step["training"] = Training(inputs=inputs, before=trained_before, after=model.w.tolist())
    if isinstance(model, StepNeuron):
        return step
    if (index + 1) % model.batch == 0 or index + 1 == len(order):
        step["batch"] = order[index - index % model.batch : index + 1].tolist()
        step["gradient"] = model.gradient.tolist()
    if isinstance(model, Network):
        step["values"] = _by_layer(model, model.values)
        step["slopes"] = _by_layer(model, model.slopes)
    return step


def _by_layer(network: Network, table: Floats) -> list[list[float]]:
    return [table[layer, 1 : size + 1].tolist() for layer, size in enumerate(network.sizes)][1:]
