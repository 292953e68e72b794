"""The classes in a label column, and which of them are red and green."""

import math
import unicodedata
from collections import Counter
from typing import NamedTuple

from perceptron_lab.formats.errors import TableError, quoted
from perceptron_lab.formats.numbers import MISSING, number_in
from perceptron_lab.formats.table import Column

FEW_CLASSES = 12
MOST_CLASSES = 200
THE_REST = "the rest"
COLOURS = {"red", "green", "grey", "gray"}
# Values that say which side they are on, so that they keep it in any order and even alone.
POSITIVE = {"1", "+", "yes", "y", "true", "t", "positive", "pos", "ja", "oui", "wahr", "vrai"}
NEGATIVE = {
    "0",
    "-1",
    "-",
    "no",
    "n",
    "false",
    "f",
    "negative",
    "neg",
    "nein",
    "non",
    "falsch",
    "faux",
}

# Sorts numbers by value, ahead of words. Spellings of one class share a key.
Key = tuple[float, str]


class Colouring(NamedTuple):
    """None stands for every class but the other colour's."""

    red: str | None
    green: str | None


def class_key(cell: str) -> Key | None:
    word = " ".join(unicodedata.normalize("NFKD", cell).casefold().split())
    word = word.replace("−", "-").replace("–", "-")
    if word in MISSING:
        return None
    for decimal in ".,":
        if (number := number_in(word, decimal)) is not None:
            return number, ""
    return math.inf, word.rstrip(".") or word


def side_of(name: str) -> int | None:
    """1 for a value such as `+` or `yes`, 0 for its opposite, and None for any other."""
    number, word = class_key(name) or (math.inf, "")
    word = word or f"{number + 0:g}"
    return 1 if word in POSITIVE else 0 if word in NEGATIVE else None


def has_sides(classes: list[str]) -> bool:
    return len(classes) == 2 and set(map(side_of, classes)) == {0, 1}


def holds_colours(column: Column) -> bool:
    """Whether its values are the board's own. Then an empty cell is a grey token."""
    words = {name.casefold() for name in classes_in(column)}
    return words <= COLOURS and bool(words & {"red", "green"})


def classes_in(column: Column) -> list[str]:
    """In sorted order, each under its commonest spelling."""
    spellings = Counter(column.cells)
    if len(spellings) > 5 * MOST_CLASSES:
        return list(spellings)
    names: dict[Key, str] = {}
    for spelling, _ in spellings.most_common():
        if key := class_key(spelling):
            names.setdefault(key, " ".join(spelling.split()))
    return [names[key] for key in sorted(names)]


def has_few_classes(column: Column) -> bool:
    count = len(classes_in(column))
    return count == 2 or 2 < count <= min(FEW_CLASSES, max(len(column.cells) / 2, 3))


def listed(classes: list[str]) -> str:
    more = f" and {len(classes) - FEW_CLASSES:,} more" if len(classes) > FEW_CLASSES else ""
    return ", ".join(map(quoted, classes[:FEW_CLASSES])) + more


def choose_colours(column: Column, red: str | None, green: str | None) -> Colouring:
    """With neither given, proposes two classes. With one, sets it against the rest."""
    classes = classes_in(column)
    one_sided = holds_colours(column) or (len(classes) == 1 and side_of(classes[0]) is not None)
    if not (2 <= len(classes) <= MOST_CLASSES or one_sided):
        raise TableError(
            f"A label column needs from 2 to {MOST_CLASSES} different values; "
            f"{quoted(column.name)} has {len(classes):,}."
        )
    by_key = {class_key(name): name for name in classes}
    if red is None and green is None:
        red, green = by_key.get(class_key("red")), by_key.get(class_key("green"))
        if holds_colours(column):
            return Colouring(red, green)
        if one_sided or has_sides(classes):
            by_side = {side_of(name): name for name in classes}
            return Colouring(by_side.get(0), by_side.get(1))
        others = (name for name in classes if name not in (red, green))
        return Colouring(red or next(others), green or next(others))

    for value in (red, green):
        if value is not None and class_key(value) not in by_key:
            raise TableError(
                f"{quoted(column.name)} has no {quoted(value)}; it holds {listed(classes)}."
            )
    red, green = (value and by_key[class_key(value)] for value in (red, green))
    if red == green:
        raise TableError("Red and green must be different values.")
    if len(classes) == 2:
        other = next((name for name in classes if name not in (red, green)), None)
        return Colouring(red or other, green or other)
    return Colouring(red, green)
