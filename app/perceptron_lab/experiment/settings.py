"""Everything about an experiment but its tokens. Imports no NumPy, so `--help` can read it."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, field_validator

from perceptron_lab.experiment import limits

Feature = Literal["x1", "x2", "x1^2", "x2^2", "x1*x2", "x1^2+x2^2", "sin(x1)", "sin(x2)"]
Number = Annotated[float, Field(ge=-limits.MAGNITUDE, le=limits.MAGNITUDE, allow_inf_nan=False)]
Weights = Annotated[list[Number], Field(fail_fast=True)]
Seed = Annotated[int, Field(ge=0, le=limits.SEED, description="a whole number from 0 to 2^32 - 1")]

STEP_RULES = ("perceptron", "pocket", "averaged")
WANDERING_RULES = ("pocket", "averaged")


class Strict(BaseModel):
    """Refuses unknown fields, and values of the wrong type in place of converting them."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Settings(Strict):
    rule: Literal["perceptron", "pocket", "averaged", "adaline", "sigmoid", "network"] = Field(
        "perceptron", description="perceptron, pocket, averaged, adaline, sigmoid or network"
    )
    formula: Literal["zero-one", "plus-minus", "label"] = Field(
        "zero-one", description="zero-one, plus-minus or label"
    )
    tie: Literal["green", "red", "mistake"] = Field("green", description="green, red or mistake")
    rate: float = Field(
        0.01, gt=0, le=limits.MAGNITUDE, description="a number above 0 and at most 1e12"
    )
    iterations: int = Field(
        1000, ge=1, le=limits.ITERATIONS, description="a whole number from 1 to 100,000"
    )
    stop_early: bool = Field(True, description="true or false")
    start: Literal["random", "zeros"] | Weights = Field(
        "random", description="random, zeros or a list of weights, each at most 1e12 in size"
    )
    order: Literal["given", "shuffled"] = Field("given", description="given or shuffled")
    seed: Seed = 0
    bias: bool = Field(True, description="true or false")
    standardize: bool = Field(False, description="true or false")
    batch: Annotated[int, Field(ge=1)] | Literal["all"] = Field(
        1, description="a whole number from 1, or all"
    )
    cost: Literal["squared", "cross-entropy"] = Field(
        "squared", description="squared or cross-entropy"
    )
    features: Annotated[list[Feature], Field(min_length=1, fail_fast=True)] | None = Field(
        None,
        description="a list of one or more of x1, x2, x1^2, x2^2, x1*x2, x1^2+x2^2, sin(x1) "
        "and sin(x2)",
    )
    hidden: list[Annotated[int, Field(ge=1, le=8)]] = Field(
        [4],
        min_length=1,
        max_length=3,
        fail_fast=True,
        description="a list of 1 to 3 layer sizes, each 1 to 8",
    )
    activation: Literal["tanh", "sigmoid", "relu"] = Field(
        "tanh", description="tanh, sigmoid or relu"
    )

    @field_validator("features")
    @classmethod
    def _refuse_repeats(cls, features: list[Feature] | None) -> list[Feature] | None:
        if features and len(set(features)) < len(features):
            raise ValueError("features must name each feature once.")
        return features

    def layer_sizes(self, inputs: int) -> list[int]:
        """What the model takes in, each hidden layer, then its one output."""
        hidden = self.hidden if self.rule == "network" else []
        return [len(self.features) if self.features else inputs, *hidden, 1]
