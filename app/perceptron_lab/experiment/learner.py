"""Setting up the rule that an experiment names, and taking it through its iterations."""

import math
from collections.abc import Callable

import numpy as np

from perceptron_lab.experiment.settings import STEP_RULES
from perceptron_lab.experiment.spec import Experiment
from perceptron_lab.learning import costs, loop, network, perceptron, smooth
from perceptron_lab.learning.arrays import Floats
from perceptron_lab.learning.features import features_of
from perceptron_lab.learning.scaling import Scaling, standard_scaling
from perceptron_lab.learning.start import bias_places, random_start
from perceptron_lab.learning.tokens import lay_out

Model = perceptron.StepNeuron | smooth.SmoothNeuron | network.Network
Progress = Callable[[int], None]

# A few hundredths of a second: how often long work reports progress and can be interrupted.
WORK_PER_STRETCH = 10_000_000


def starting_weights(experiment: Experiment) -> Floats:
    """In training units."""
    if experiment.start == "random":
        start = random_start(experiment.sizes, experiment.activation, experiment.seed)
    elif experiment.start == "zeros":
        start = np.zeros(experiment.weight_count)
    else:
        start = np.array(experiment.start, np.float64)
    if not experiment.bias:
        start[bias_places(experiment.sizes)] = 0.0
    return start


class Learner:
    """A model at its start, with its tokens in training units."""

    def __init__(self, experiment: Experiment, work: float = math.inf) -> None:
        self.experiment = experiment
        inputs = features_of(experiment.inputs, experiment.features)
        self.scaling: Scaling | None = None
        if experiment.standardize:
            self.scaling = standard_scaling(inputs, centred=experiment.bias)
        self.tokens = lay_out(
            inputs, experiment.labels, self.scaling, bias=experiment.bias, tie=experiment.tie
        )
        self.schedule = loop.Schedule(
            order=np.arange(len(inputs), dtype=np.int64),
            updated=np.zeros(len(inputs), np.bool_),
            shuffled=experiment.order == "shuffled",
            seed=experiment.seed,
            stop_early=experiment.stop_early,
        )
        self.rule, self.model = self._rule_and_model(work)

    def train(self, iterations: int, progress: Progress | None) -> tuple[loop.History, int]:
        """The snapshots in training units, and the `loop` constant for why they end."""
        experiment = self.experiment
        history = loop.blank_history(
            iterations, len(self.model.w), wanders=experiment.traits.wanders
        )
        stretch = max(1, WORK_PER_STRETCH // experiment.work_per_iteration)
        reached, ending = -1, loop.GOING
        while ending == loop.GOING and reached < iterations:
            last = min(reached + stretch, iterations)
            reached, ending = self.rule.train(
                self.model, self.tokens, self.schedule, history, reached + 1, last
            )
            if progress and ending == loop.GOING and reached < iterations:
                progress(reached)
        return history.through(reached), ending

    def own_units(self, weights: Floats) -> Floats:
        return self.scaling.restore(weights, self.experiment.sizes[1]) if self.scaling else weights

    def _rule_and_model(self, work: float) -> tuple[loop.Rule, Model]:
        experiment = self.experiment
        start = starting_weights(experiment)
        rule, rate, batch = experiment.rule, experiment.rate, experiment.batch_size
        if rule in STEP_RULES:
            return perceptron.RULE, perceptron.step_neuron(
                start, self.tokens, rule=rule, formula=experiment.formula, rate=rate, work=work
            )
        cost = costs.LINEAR_SQUARED if rule == "adaline" else costs.SIGMOID_COSTS[experiment.cost]
        if rule != "network":
            return smooth.RULE, smooth.smooth_neuron(start, rate=rate, batch=batch, cost=cost)
        return network.RULE, network.network(
            start,
            experiment.sizes,
            activation=experiment.activation,
            rate=rate,
            batch=batch,
            cost=cost,
        )
