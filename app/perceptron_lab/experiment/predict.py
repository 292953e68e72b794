"""What a run's weights say about tokens, seen or unseen."""

import numpy as np

from perceptron_lab.experiment.run import Run
from perceptron_lab.learning import network
from perceptron_lab.learning.arrays import Floats, Ints
from perceptron_lab.learning.features import features_of
from perceptron_lab.learning.tokens import TIE_TOLERANCE, lay_out


def predict_labels(run: Run, inputs: Floats, iteration: int = -1) -> Ints:
    """1 for green and 0 for red. A tie is green only under `tie="green"`."""
    experiment, weights = run.experiment, run.weights[iteration].copy()
    features = features_of(inputs, experiment.features)
    if run.scaling:
        # Ties are judged in training units, as they were during the run.
        neurons = weights[: experiment.sizes[1] * (features.shape[1] + 1)]
        neurons = neurons.reshape(experiment.sizes[1], -1)
        neurons[:, 0] += neurons[:, 1:] @ run.scaling.centre
        neurons[:, 1:] *= run.scaling.spread
    tokens = lay_out(
        features, np.zeros(len(features)), run.scaling, bias=experiment.bias, tie=experiment.tie
    )

    if experiment.rule == "network":
        mob = network.network(
            weights, experiment.sizes, activation=experiment.activation, rate=0.0, batch=1, cost=0
        )
        sums = np.empty(len(features))
        network.fill_sums(mob, tokens.x, sums)
        tolerance = np.full(len(sums), TIE_TOLERANCE)
    else:
        sums = tokens.x @ weights
        tolerance = tokens.slack * (experiment.rate + np.abs(weights).sum())
    green = sums >= -tolerance if experiment.tie == "green" else sums > tolerance
    return green.astype(np.int64)
