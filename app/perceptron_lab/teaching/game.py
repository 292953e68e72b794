"""The game that a seed stands for: a secret line, the first hints, and every round's token."""

import math
import random
from collections.abc import Callable

from typing_extensions import TypedDict

from perceptron_lab.boards.field import HALF_HEIGHT, HALF_WIDTH

FIRST_HINTS = 10
ROUNDS = 50
# Each round lands this much closer to the line than the one before, down to the closest.
FIRST_DISTANCE, CLOSING, CLOSEST = 2.2, 0.88, 0.03
ELBOW_ROOM = 0.55


class Game(TypedDict):
    line: list[float]
    hints: list[list[float]]
    rounds: list[list[float]]


def make_game(seed: int) -> Game:
    # Only `random()` is promised to give the same stream in every Python, and links rely on it.
    draw = random.Random(seed).random
    line = [round(3 * draw() - 1.5, 2), round(1.8 * draw() - 0.9, 2), 1.0]
    tokens: list[list[float]] = []
    for hint in range(FIRST_HINTS):
        # Spread along the line, the hints make the first rounds a matter of skill.
        green = hint % 2 == 0
        tries = [_token(draw, line, tokens, green=green, nearest=0.5, farthest=2) for _ in range(8)]
        tokens.append(max(tries, key=lambda token: _room_among(token, tokens[hint % 2 :: 2])))
    for turn in range(ROUNDS):
        away = max(FIRST_DISTANCE * CLOSING**turn, CLOSEST)
        green = draw() < 0.5
        tokens.append(_token(draw, line, tokens, green=green, nearest=0.8 * away, farthest=away))
    return Game(line=line, hints=tokens[:FIRST_HINTS], rounds=tokens[FIRST_HINTS:])


def _room_among(token: list[float], others: list[list[float]]) -> float:
    return min((math.dist(token[:2], other[:2]) for other in others), default=math.inf)


def _token(
    draw: Callable[[], float],
    line: list[float],
    taken: list[list[float]],
    *,
    green: bool,
    nearest: float,
    farthest: float,
) -> list[float]:
    b, w1, _ = line
    room = ELBOW_ROOM
    while True:
        x = round((2 * draw() - 1) * (HALF_WIDTH - 0.4), 1)
        rise = (nearest + draw() * (farthest - nearest)) * math.hypot(w1, 1)
        # Onto tenths, away from the line, so that no token ever lands on it.
        tenths = 10 * (-b - w1 * x + (rise if green else -rise))
        y = (math.ceil(tenths) if green else math.floor(tenths)) / 10
        if abs(y) <= HALF_HEIGHT - 0.4:
            if _room_among([x, y], taken) >= room:
                return [x, y, int(green)]
            room -= 0.02
