"""The one list of learning rules. Imports no NumPy, so `--help` can read it."""

from typing import Literal, NamedTuple

# A step neuron learns from its mistakes. A smooth neuron and a network walk down a cost.
Family = Literal["step", "smooth", "network"]


class Rule(NamedTuple):
    name: str
    title: str
    family: Family
    settings: tuple[str, ...]  # Those that it uses. It ignores the others.
    usual_rate: float = 0.01
    wanders: bool = False  # Whether it reports other weights than it trains.
    updates_once: bool = False  # Whether it always saves its one update for the iteration's end.


COMMON = (
    "rule", "tie", "rate", "iterations", "stop_early", "start", "order", "seed", "bias",
    "standardize", "features",
)  # fmt: skip
STEP = (*COMMON, "formula")
DESCENT = (*COMMON, "batch")
LAYERS = (*DESCENT, "cost", "hidden", "activation")

RULES = {
    rule.name: rule
    for rule in (
        Rule("perceptron", "Perceptron", "step", STEP),
        Rule("pocket", "Pocket: best line so far", "step", STEP, wanders=True),
        Rule("averaged", "Averaged perceptron", "step", STEP, wanders=True),
        Rule("batch-perceptron", "Batch perceptron", "step", STEP, updates_once=True),
        Rule("adaline", "Adaline", "smooth", DESCENT),
        Rule("sigmoid", "Sigmoid neuron", "smooth", (*DESCENT, "cost"), usual_rate=0.1),
        Rule("network", "Network: the mob", "network", LAYERS, usual_rate=0.03),
    )
}
