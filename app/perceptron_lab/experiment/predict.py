"""What a run's weights say about tokens, seen or unseen."""

from collections.abc import Iterator
from functools import reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from perceptron_lab.experiment.errors import ExperimentError
from perceptron_lab.experiment.learner import training_tokens
from perceptron_lab.experiment.run import Run
from perceptron_lab.experiment.settings import rules_with
from perceptron_lab.learning.arrays import Floats, Ints, blocks
from perceptron_lab.learning.engine.lanes import neuron_sums
from perceptron_lab.learning.engine.loop import sums_of
from perceptron_lab.learning.engine.many_classes import guessed_classes
from perceptron_lab.learning.engine.tokens import Tokens
from perceptron_lab.learning.rules import rule_named
from perceptron_lab.learning.rules.many_class_network import last_layer

# Floats or whole numbers of any size, in any layout. They are converted a block at a time.
Inputs = NDArray[Any]

# Each block takes a while to set up, but a small one stays in the processor's cache.
NUMBERS_PER_BLOCK = 250_000
# A kernel or a polynomial makes each row far longer, and takes longer still to set up.
FEATURES_PER_BLOCK = 2_000_000


def predict_labels(run: Run, inputs: Inputs, iteration: int = -1) -> Ints:
    """A class's number for each row. Of two classes, a tie is green only under `tie="green"`."""
    if run.experiment.by_class:
        return np.concatenate([_guesses(run, block, iteration) for block in _blocks(run, inputs)])
    sums = predict_sums(run, inputs, iteration)
    return (sums >= 0 if run.experiment.tie == "green" else sums > 0).astype(np.int64)


def predict_sums(run: Run, inputs: Inputs, iteration: int = -1) -> Floats:
    """Each row's sum, or a column of sums for each class if each has its own."""
    experiment = run.experiment
    if _is_one_neuron(run) and not (experiment.features or run.scaling):
        sums = neuron_sums(run.trained[iteration].copy(), inputs, bool(experiment.bias))
        # Finite sums have finite inputs, which spares a pass over them.
        if np.isfinite(sums).all():
            return sums
    # A matrix product's last digit depends on how many rows it is given.
    parts = _blocks(run, inputs, whole=experiment.by_class)
    return np.concatenate([_sums(run, block, iteration) for block in parts])


def predict_probabilities(run: Run, inputs: Inputs, iteration: int = -1) -> Floats:
    """A column for each class."""
    if not run.experiment.traits.gives_probabilities:
        raise ExperimentError(
            f"rule must be {rules_with('gives_probabilities')} for probabilities; "
            f"{run.experiment.rule} gives only a class."
        )
    sums = predict_sums(run, inputs, iteration)
    if sums.ndim == 1:  # The sigmoid is a softmax in which red's sum is 0.
        red, green = np.exp(np.minimum(-sums, 0)), np.exp(np.minimum(sums, 0))
        return np.column_stack([red / (red + green), green / (red + green)])
    shares = np.exp(sums - reduce(np.maximum, sums.T)[:, None])
    return np.asarray(shares / shares.sum(axis=1, keepdims=True))


def unusable_inputs(run: Run) -> ExperimentError:
    width = run.experiment.inputs.shape[1]
    return ExperimentError(f"inputs must be rows of {width} finite numbers, as in training.")


def _is_one_neuron(run: Run) -> bool:
    """Whether a row's sum is a plain weighted sum of its features."""
    return run.experiment.sizes[1:] == [1] and not run.experiment.traits.dual


def _sums(run: Run, inputs: Floats, iteration: int) -> Floats:
    experiment = run.experiment
    if experiment.by_class:
        weights, rows = _class_layer(run, inputs, iteration)
        return np.asarray(rows @ weights.reshape(experiment.classes, -1).T)
    weights = run.trained[iteration].copy()
    if not _is_one_neuron(run):
        rule = rule_named(experiment.rule)
        return sums_of(rule, rule.begin(weights, experiment), weights, _laid_out(run, inputs))
    return neuron_sums(weights, _features(run, inputs), bool(experiment.bias))


def _guesses(run: Run, inputs: Floats, iteration: int) -> Ints:
    if run.experiment.traits.has_hidden_layers:
        return guessed_classes(*_class_layer(run, inputs, iteration))
    return guessed_classes(
        run.trained[iteration], _features(run, inputs), bool(run.experiment.bias)
    )


def _features(run: Run, inputs: Floats) -> Floats:
    """In training units."""
    features = run.experiment.features_of(inputs)
    return run.scaling.apply(features) if run.scaling else features


def _class_layer(run: Run, inputs: Floats, iteration: int) -> tuple[Floats, Floats]:
    """The weights of the classes' neurons, and what those neurons take in for each row."""
    weights, rows = run.trained[iteration].copy(), np.asarray(_laid_out(run, inputs).x)
    if run.experiment.traits.has_hidden_layers:
        return last_layer(weights, run.experiment, rows)
    return weights, rows


def _blocks(run: Run, inputs: Inputs, *, whole: bool = False) -> Iterator[Floats]:
    """Each block is checked just before it is used, so that it comes from memory only once."""
    experiment, (rows, width) = run.experiment, inputs.shape
    if experiment.traits.dual or experiment.polynomial:
        parts = blocks(rows, max(experiment.sizes[0], experiment.width), FEATURES_PER_BLOCK)
    else:
        parts = [slice(None)] if whole else blocks(rows, width, NUMBERS_PER_BLOCK)
    for part in parts:
        block = np.asarray(inputs[part], np.float64)
        if not np.isfinite(block).all():
            raise unusable_inputs(run)
        yield block


def _laid_out(run: Run, inputs: Floats) -> Tokens:
    features = run.experiment.features_of(inputs)
    return training_tokens(run.experiment, features, np.zeros(len(features)), run.scaling)
