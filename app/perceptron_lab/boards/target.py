"""The target line, held as weights [b, w1, w2], and the random tokens that it colours."""

import numpy as np

from perceptron_lab.boards.field import CORNERS, HALF_HEIGHT, HALF_WIDTH
from perceptron_lab.learning.arrays import Floats

TOKENS_DROPPED = 30
# Clear of the line by this much, nearly every board converges, yet not in one pass.
GAP = 0.12
# Tokens keep this far apart while the field has room, so that each can be seen and picked up.
ELBOW_ROOM = 0.6


def random_target(random: np.random.Generator, *, bias: bool = True) -> Floats:
    """Green is above. Off the origin, the kraken has to learn b as well as a direction."""
    slope = round(random.uniform(-1.2, 1.2), 1)
    intercept = round(random.choice([-1, 1]) * random.uniform(1.0, 2.6), 1) if bias else 0.0
    return np.array([-intercept, 0.0 - slope, 1.0])


def distances(line: Floats, spots: Floats) -> Floats:
    """Positive on the green side."""
    return np.asarray((spots @ line[1:] + line[0]) / np.hypot(*line[1:]))


def suits(line: Floats, tokens: Floats) -> bool:
    return bool(np.all((2 * tokens[:, 2] - 1) * distances(line, tokens[:, :2]) > 1e-9))


def field_spots(*, snap: bool) -> Floats:
    """Every place where a random token can land, clear of the field's very edge."""
    per_unit, edge = (1, 0) if snap else (10, 3)
    across, up = (
        np.arange(edge - half * per_unit, half * per_unit - edge + 1) / per_unit
        for half in (HALF_WIDTH, HALF_HEIGHT)
    )
    return np.stack(np.meshgrid(across, up), axis=-1).reshape(-1, 2)


def has_room(line: Floats, spots: Floats) -> bool:
    """Whether both colours can land."""
    if np.hypot(*line[1:]) < 1e-12:
        return False
    away = distances(line, spots)
    return bool(away.min() <= -GAP and away.max() >= GAP)


def scatter(random: np.random.Generator, line: Floats, spots: Floats, *, taken: Floats) -> Floats:
    spots = random.permutation(spots[np.abs(distances(line, spots)) >= GAP])
    green = distances(line, spots) > 0
    crowding = np.zeros(len(spots))
    for spot in taken[-300:]:
        crowding += np.hypot(*(spots - spot).T) < ELBOW_ROOM

    chosen: list[int] = []
    for colour in [True, False, True, False, *[None] * (TOKENS_DROPPED - 4)]:
        pick = int(np.argmin(crowding + 1e6 * (colour is not None and green != colour)))
        chosen.append(pick)
        crowding += np.hypot(*(spots - spots[pick]).T) < ELBOW_ROOM
    return random.permutation(np.column_stack([spots[chosen], green[chosen]]))


def line_beside(tokens: Floats) -> Floats:
    """For tokens of one colour: a line that suits them and leaves most room for the other."""
    side = 2 * tokens[0, 2] - 1
    lines = []
    for angle in np.radians(np.arange(-87.5, 270, 5)):
        toward = np.array([np.cos(angle), np.sin(angle)])
        nearest = (tokens[:, :2] @ toward).min()
        far_corner = (CORNERS @ toward).min()
        offset = min(nearest - min(0.5, abs(nearest - far_corner) / 10 + 1e-3), -1.0)
        # Other things being equal, green belongs above.
        appeal = 1 - offset / far_corner + 0.3 * side * toward[1] * (offset > far_corner + 1)
        lines.append((appeal, side * np.append(-offset, toward)))
    return tidied(max(lines, key=lambda scored: scored[0])[1], tokens)


def tidied(line: Floats, tokens: Floats) -> Floats:
    """Nearly the same line, with as few decimals in its slope and intercept as suit the tokens."""
    line = line / (abs(line[2]) if abs(line[2]) > 1e-6 * abs(line[1]) else abs(line[1]))
    rounded = (np.round(line, decimals) for decimals in range(1, 7))
    return np.asarray(next((tidy for tidy in rounded if suits(tidy, tokens)), line))
