"""Compiling the loops ahead of the first request. Numba keeps the result on disk."""

import gc

from perceptron_lab.experiment.errors import validated
from perceptron_lab.experiment.rule_table import RULES
from perceptron_lab.experiment.steps import StepsRequest, replay_steps
from perceptron_lab.experiment.verdict import verdict_on

SAMPLE = {"tokens": [[1, 0, 1], [0, 1, 0]], "order": "shuffled", "iteration": 1}


def warm_up(rule: str, **settings: object) -> None:
    replay_steps(validated(StepsRequest, {**SAMPLE, "rule": rule, **settings}))


def warm_up_every_rule() -> None:
    for rule in RULES:
        warm_up(rule)
        # A single neuron has a second set of loops, for any other number of inputs than two.
        warm_up(rule, features=["x1"])


def warm_up_the_rest() -> None:
    """Compile what the next clicks are likely to need. Anything else compiles on first use."""
    verdict_on(validated(StepsRequest, SAMPLE))
    warm_up("perceptron", standardize=True)
    # What the ready-made boards and pictures use comes first. The network takes longest.
    warm_up("network")
    warm_up("sigmoid")
    warm_up("perceptron", features=["x1"])
    warm_up("averaged", classes=3)
    for rule in RULES:
        warm_up(rule)
    # Numba leaves a vast heap. Unless frozen, it would stall all requests at each full collection.
    gc.collect()
    gc.freeze()
