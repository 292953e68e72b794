"""The verdict on an experiment's tokens: does any line separate them?"""

import sys
from typing import Literal

import numpy as np
from typing_extensions import TypedDict

from perceptron_lab.analysis.margin import mistake_bound, widest_line
from perceptron_lab.analysis.separability import Witness, separate, separates
from perceptron_lab.experiment.errors import ExperimentError
from perceptron_lab.experiment.spec import Experiment
from perceptron_lab.learning.features import features_of
from perceptron_lab.learning.scaling import standard_scaling


class Separable(TypedDict):
    separable: Literal[True]
    weights: list[float]
    margin: float | None
    bound: float


class Inseparable(TypedDict):
    separable: Literal[False]
    witness: list[int]


Verdict = Separable | Inseparable


@np.errstate(all="ignore")  # Whatever overflows fails its check.
def verdict_on(experiment: Experiment) -> Verdict:
    inputs = features_of(experiment.inputs, experiment.features)
    targets, bias = 2 * experiment.labels - 1, experiment.bias
    proof = separate(inputs, targets, bias=bias)
    if proof is None:
        raise ExperimentError("tokens lie too close to a line for 16 digits to settle a verdict.")
    if isinstance(proof, Witness):
        return Inseparable(separable=False, witness=proof.tokens.tolist())

    one_colour = bool(np.all(targets == targets[0]))
    if one_colour and bias:
        line = np.append(targets[0], np.zeros(inputs.shape[1]))
    else:
        widest = widest_line(proof.weights, inputs, targets, bias=bias)
        line = widest if separates(widest, inputs, targets) else proof.weights
    nearest = np.abs(inputs @ line[1:] + line[0]).min()
    margin = None if one_colour else float(nearest / np.hypot.reduce(np.abs(line[1:])))

    # The theorem speaks of the inputs that the rule sees.
    seen_line = line
    if experiment.standardize:
        scaling = standard_scaling(inputs, centred=bias)
        inputs = scaling.apply(inputs)
        seen_line = np.append(line[0] + line[1:] @ scaling.centre, line[1:] * scaling.spread)
    bound = mistake_bound(seen_line, inputs, targets, bias=bias)
    bound = bound if np.isfinite(bound) else sys.float_info.max  # JSON has no infinity.
    return Separable(separable=True, weights=line.tolist(), margin=margin, bound=bound)
