"""A short plain Python program that repeats a single neuron's run."""

from typing import Annotated

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from pydantic import Field

from perceptron_lab import assets
from perceptron_lab.experiment.errors import ExperimentError
from perceptron_lab.experiment.learner import starting_weights
from perceptron_lab.experiment.settings import STEP_RULES
from perceptron_lab.experiment.spec import Experiment
from perceptron_lab.formats.names import Names

OptionalNames = Annotated[Names | None, Field(description="the texts x, y, red and green, or null")]


class ExportRequest(Experiment):
    names: OptionalNames = None


def python_program(experiment: ExportRequest, iterations: int) -> str:
    """`iterations` is how many the run made, which a diverged or capped run has fewer of."""
    if experiment.rule == "network":
        raise ExperimentError("rule must be a single neuron's; a network has no short program.")
    templates = Environment(
        loader=FileSystemLoader(assets.TEMPLATES),
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        undefined=StrictUndefined,
    )
    return templates.get_template("export/program.py.jinja").render(
        e=experiment,
        iterations=iterations,
        step_rule=experiment.rule in STEP_RULES,
        # Users' text reaches the program only as Python's own literal for it.
        names=experiment.names and repr(experiment.names.model_dump()),
        tokens=[(row[:-1], int(row[-1])) for row in experiment.tokens.tolist()],
        start=starting_weights(experiment).tolist(),
        features=[
            name.replace("^", " ** ").replace("*x", " * x").replace("+", " + ")
            for name in experiment.features or []
        ],
    )
