"""What a board takes from a table besides its tokens: names, scaling and the test set's share."""

import numpy as np

from perceptron_lab.formats import exported
from perceptron_lab.formats.classes import THE_REST, Colouring, class_key
from perceptron_lab.formats.names import Names, shortened
from perceptron_lab.formats.table import Table
from perceptron_lab.formats.tokens import Imported
from perceptron_lab.learning.arrays import Floats

# A column is hand-sized if its largest value is within these, and it varies by a fair share of it.
SMALLEST, LARGEST, FAIR_SHARE = 0.1, 20, 0.05
PLAIN_CLASSES = {class_key(name) for name in ("red", "green", "0", "1", "-1", "+", "-", THE_REST)}


def names_for(table: Table, inputs: list[int], label: int | None, colours: Colouring) -> Names:
    x, y = [*(table.columns[j].name for j in inputs), ""][:2]
    red, green = (name or THE_REST for name in colours)
    if label is None:
        red, green = "red", "green"
    elif exported.is_export(table):
        x, y = exported.unescaped(x), exported.unescaped(y)
        if label == exported.COLOUR:
            red = exported.class_name(table, colours.red or "red")
            green = exported.class_name(table, colours.green or "green")
    return Names(x=shortened(x), y=shortened(y), red=shortened(red), green=shortened(green))


def suits_the_plain_board(table: Table, names: Names, inputs: Floats) -> bool:
    """Whether the names would add nothing, as with a textbook's points or a drawn board's."""
    if not {class_key(names.red), class_key(names.green)} <= PLAIN_CLASSES:
        return False
    as_drawn = (names.x, names.y) == ("x1", "x2")
    if as_drawn and exported.is_export(table):
        return True
    return (as_drawn or not table.has_header) and not calls_for_standardising(inputs)


def calls_for_standardising(inputs: Floats) -> bool:
    """Hand-sized inputs learn well as they are, and then give the weights that a book prints."""
    size, extent = np.abs(inputs).max(axis=0), np.ptp(inputs, axis=0)
    narrow = (extent > 0) & (extent < FAIR_SHARE * size)
    return bool(((size > LARGEST) | ((size > 0) & (size < SMALLEST)) | narrow).any())


def share_held(imported: Imported) -> float:
    """The nearest share that the page offers, from 0.1 to 0.5; 0 with no test set."""
    if imported.held is None or not imported.held.any():
        return 0
    share = imported.held.sum() / max(len(imported.tokens) - imported.grey.sum(), 1)
    return min(max(round(float(share), 1), 0.1), 0.5)
