"""What a run's weights say about tokens, seen or unseen."""

import numpy as np

from perceptron_lab.experiment.learner import training_tokens
from perceptron_lab.experiment.run import Run
from perceptron_lab.learning.arrays import Floats, Ints
from perceptron_lab.learning.engine.loop import sums_of
from perceptron_lab.learning.features import features_of
from perceptron_lab.learning.rules import rule_named


def predict_labels(run: Run, inputs: Floats, iteration: int = -1) -> Ints:
    """1 for green and 0 for red. A tie is green only under `tie="green"`."""
    experiment, weights = run.experiment, run.trained[iteration].copy()
    features = features_of(inputs, experiment.features)
    tokens = training_tokens(experiment, features, np.zeros(len(features)), run.scaling)
    rule = rule_named(experiment.rule)
    sums = sums_of(rule, rule.begin(weights, experiment), weights, tokens)
    return (sums >= 0 if experiment.tie == "green" else sums > 0).astype(np.int64)
