"""Generators of two-colour shapes."""

from collections.abc import Callable

import numpy as np

from perceptron_lab.boards.field import CORNERS
from perceptron_lab.learning.arrays import Floats

# A shape takes the random source and each token's side: +1 for green, −1 for red.
Shape = Callable[[np.random.Generator, Floats], Floats]


def _polar(radius: Floats, angle: Floats) -> Floats:
    return np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])


def _evenly(side: Floats) -> Floats:
    """From 0 to 1 along each colour, whose tokens alternate."""
    return np.arange(len(side)) // 2 / max(1, (len(side) - 1) // 2)


def clusters(random: np.random.Generator, side: Floats) -> Floats:
    blob = _polar(2 * np.sqrt(random.random(len(side))), random.uniform(0, 7, len(side)))
    return np.outer(side, [-2.0, 1.5]) + blob + [1.2, 1.0]


def narrow_gap(random: np.random.Generator, side: Floats) -> Floats:
    across = np.round(10.4 * _evenly(side) - 5.2, 1)
    away = 0.2 + 3 * random.random(len(side)) ** 3
    return np.column_stack([across, 0.3 * across + 0.5 + side * away])


def overlap(random: np.random.Generator, side: Floats) -> Floats:
    return np.outer(side, [-1.0, 1.0]) + random.normal(0, 1.6, (len(side), 2))


def ring(random: np.random.Generator, side: Floats) -> Floats:
    depth = random.random(len(side))
    radius = np.where(side > 0, 2 * np.sqrt(depth), 3.4 + depth)
    return _polar(radius, 2 * np.pi * (_evenly(side) + random.random(len(side)) / len(side)))


def moons(_: np.random.Generator, side: Floats) -> Floats:
    arc = _polar(np.full(len(side), 3.4), np.pi * _evenly(side))
    return np.asarray(side[:, None] * (arc - [1.7, 0.85]))


def quadrants(random: np.random.Generator, side: Floats) -> Floats:
    flip = np.where(np.arange(len(side)) // 2 % 2, 1.0, -1.0)
    corner = np.column_stack([flip, flip * side])
    return np.asarray(corner * random.uniform([0.7, 0.7], [5.2, 4.4], (len(side), 2)))


def spiral(_: np.random.Generator, side: Floats) -> Floats:
    along = _evenly(side) ** 0.7
    return side[:, None] * _polar(0.6 + 4 * along, 2.6 * np.pi * along)


def generate(shape: Shape, size: int, noise: float, seed: int) -> Floats:
    """Rows of [x1, x2, label] on tenths inside the field, in a random order."""
    random = np.random.default_rng(seed)
    labels = np.arange(size) % 2
    spots = shape(random, 2.0 * labels - 1) + random.normal(0, noise, (size, 2))
    on_tenths = np.round(np.clip(spots, CORNERS[0], CORNERS[2]), 1)
    return random.permutation(np.column_stack([on_tenths, labels]))
