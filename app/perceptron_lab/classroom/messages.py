"""What teachers and students send to a room, and what they see of it."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from perceptron_lab.boards.field import HALF_HEIGHT, HALF_WIDTH
from perceptron_lab.classroom import limits
from perceptron_lab.experiment.settings import Settings, Strict

Label = Annotated[int, Field(ge=0, le=1, description="1 for green or 0 for red")]


class Spot(Strict):
    x: float = Field(ge=-HALF_WIDTH, le=HALF_WIDTH, description="a number from -6 to 6")
    y: float = Field(ge=-HALF_HEIGHT, le=HALF_HEIGHT, description="a number from -5 to 5")


class Drop(Spot):
    label: Label


class Ballot(Strict):
    label: Label


class Reveal(Strict):
    iterations: int = Field(Settings().iterations, ge=1, description="a whole number of at least 1")


class Rules(Strict):
    frozen: bool | None = Field(None, description="true or false")
    tokens_each: int | None = Field(
        None, ge=1, le=limits.TOKENS_EACH, description="a whole number from 1 to 20"
    )


class OpenedRoom(TypedDict):
    code: str
    secret: str


class RoomToken(TypedDict):
    id: int
    student: int
    x: float
    y: float
    label: Literal[0, 1]
    name: str | None  # Only its own student sees a token's name.


class Vote(TypedDict):
    id: str
    x: float
    y: float
    cast: int
    mine: Literal[0, 1] | None
    revealed: bool
    green: int | None  # Hidden until the reveal, so that nobody follows the crowd.
    kraken: Literal[0, 1] | None
    tokens: list[RoomToken] | None  # The board as it was at the reveal.


class RoomView(TypedDict):
    code: str
    revision: int
    frozen: bool
    tokens_each: int
    you: int | None  # A student's number; null for the teacher.
    students: list[int]
    tokens: list[RoomToken]
    vote: Vote | None
    last_action: int  # The highest Action-Number that the room has taken from this member.
    fault: str | None  # For the teacher: why the room cannot save anybody's changes just now.
