"""The Python API."""

from dataclasses import dataclass
from html import escape

import numpy as np
from numpy.typing import ArrayLike

from perceptron_lab.experiment import run as runs
from perceptron_lab.experiment.errors import ExperimentError, validated
from perceptron_lab.experiment.predict import predict_labels
from perceptron_lab.experiment.spec import Experiment
from perceptron_lab.formats.names import Names
from perceptron_lab.formats.replay import replay_html
from perceptron_lab.learning.arrays import Floats, Ints

__all__ = ["ExperimentError", "Run", "train"]


@dataclass(frozen=True, eq=False)
class Run(runs.Run):
    """A finished run. Index k of each array is the state after k iterations; 0 is the start."""

    names: Names | None = None  # A data frame's own names for the axes.

    def predict(self, inputs: ArrayLike, *, iteration: int = -1) -> Ints:
        """A label for each row of inputs, 1 for green and 0 for red."""
        table = _numbers("inputs", inputs)
        width = self.experiment.inputs.shape[1]
        if table.ndim != 2 or table.shape[1] != width or not np.isfinite(table).all():
            raise ExperimentError(f"inputs must be rows of {width} finite numbers, as in training.")
        return predict_labels(self, table, iteration)

    def _repr_html_(self) -> str:
        """What Jupyter displays: the replay, in a frame of its own."""
        page = escape(replay_html(self, self.names).decode())
        return (
            f'<iframe title="Replay of the run" sandbox="allow-scripts" width="100%" height="620" '
            f'style="border: 0; max-width: 900px" srcdoc="{page}">'
            "</iframe>"
        )


def train(inputs: ArrayLike, labels: ArrayLike, **settings: object) -> Run:
    """Train on n × d `inputs` and n `labels` (1 for green, 0 for red), keeping every snapshot.

    The keywords are the experiment's fields: `rule`, `rate`, `iterations`, `start` and the rest.
    """
    table, column = _numbers("inputs", inputs), _numbers("labels", labels)
    if table.ndim != 2:
        raise ExperimentError("inputs must be a table, with a row of numbers for each token.")
    if column.shape not in {(len(table),), (len(table), 1)}:
        raise ExperimentError(f"labels must hold one label for each of the {len(table)} tokens.")
    if "tokens" in settings:
        raise ExperimentError("tokens is not a keyword here; pass inputs and labels.")
    fields = {name: _plain(value) for name, value in settings.items()}
    experiment = validated(Experiment, {**fields, "tokens": np.column_stack([table, column])})
    columns = [str(name)[:200] for name in getattr(inputs, "columns", [])]
    names = Names(x=columns[0], y=columns[1], red="Red", green="Green") if columns[1:] else None
    return Run(**vars(runs.run_experiment(experiment)), names=names)


def _numbers(name: str, values: ArrayLike) -> Floats:
    try:
        return np.asarray(values, np.float64)
    except (TypeError, ValueError) as error:
        raise ExperimentError(f"{name} must hold only numbers, in rows of one length.") from error


def _plain(value: object) -> object:
    """NumPy's numbers and arrays, and tuples, as the plain values that JSON would hold."""
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else value
