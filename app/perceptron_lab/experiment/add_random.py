"""Add random: tokens coloured by a target line that suits those already on the board."""

from typing import Annotated

import numpy as np
from pydantic import AfterValidator, Field
from typing_extensions import TypedDict

from perceptron_lab.boards import target as targets
from perceptron_lab.experiment import limits
from perceptron_lab.experiment.errors import validated
from perceptron_lab.experiment.settings import Number, Seed, Strict
from perceptron_lab.experiment.spec import Experiment
from perceptron_lab.experiment.verdict import verdict_on
from perceptron_lab.learning.arrays import Floats

Triple = Annotated[list[Number], Field(min_length=3, max_length=3, fail_fast=True)]


def _labelled(row: list[float]) -> list[float]:
    if row[2] not in (0, 1):
        raise ValueError("placed and coloured tokens must end in a label, 1 or 0.")
    return row


Triples = Annotated[
    list[Annotated[Triple, AfterValidator(_labelled)]],
    Field(max_length=limits.TOKENS, fail_fast=True),
]


class RandomRequest(Strict):
    placed: Triples = Field([], description="rows of [x1, x2, label] for tokens coloured by hand")
    coloured: Triples = Field([], description="rows of [x1, x2, label] that the target coloured")
    target: Triple | None = Field(None, description="the target line's [b, w1, w2], or null")
    snap: bool = Field(False, description="true or false")
    bias: bool = Field(True, description="true or false")
    seed: Seed = 0


class RandomTokens(TypedDict):
    target: list[float]
    tokens: list[list[float]]


def add_random(request: RandomRequest) -> RandomTokens:
    random = np.random.default_rng(request.seed)
    placed = np.array(request.placed).reshape(-1, 3)
    everything = np.array(request.placed + request.coloured).reshape(-1, 3)
    spots = targets.field_spots(snap=request.snap)

    target = np.array(request.target or targets.random_target(random, bias=request.bias))
    if not targets.has_room(target, spots):
        target = targets.random_target(random, bias=request.bias)
    if not targets.suits(target, placed):
        # Suiting the earlier random tokens too, where a line can, spares them a change of colour.
        lines = (_line_suiting(tokens, request.bias) for tokens in (everything, placed))
        target = next((line for line in lines if line is not None), target)
    tokens = targets.scatter(random, target, spots, taken=everything[:, :2])
    return RandomTokens(target=target.tolist(), tokens=tokens.tolist())


def _line_suiting(tokens: Floats, bias: bool) -> Floats | None:
    if bias and len(set(tokens[:, 2])) == 1:
        return targets.line_beside(tokens)
    verdict = verdict_on(validated(Experiment, {"tokens": tokens, "bias": bias}))
    return targets.tidied(np.array(verdict["weights"]), tokens) if verdict["separable"] else None
