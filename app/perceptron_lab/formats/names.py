from typing import Annotated

from pydantic import Field

from perceptron_lab.experiment.settings import Strict

Name = Annotated[str, Field(max_length=200)]


class Names(Strict):
    """What imported data calls its two inputs and its two classes."""

    x: Name
    y: Name
    red: Name
    green: Name
