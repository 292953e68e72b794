"""Every class's sum for a block of eight tokens at once, with a token in each lane.

Each sum rounds exactly as in `lead`. The pocket counts the wrong tokens after every update, and an
update changes only two classes. So its table keeps the sums, and works out only those that changed.
"""

from typing import Any, NamedTuple

import numpy as np

from perceptron_lab.learning.arrays import Flags, Floats
from perceptron_lab.learning.engine.arithmetic import copy
from perceptron_lab.learning.engine.compiling import compiled, index, inlined
from perceptron_lab.learning.engine.lanes import all_cleaned
from perceptron_lab.learning.engine.vectors import (
    LANES,
    Vector,
    empty_vectors,
    fetch,
    filled,
    if_positive,
    load,
    load_rows,
    size_of,
    store,
    transposed,
)

# For tokens × classes beyond this, the sums are worked out afresh each time.
MOST_KEPT = 100_000


class ClassTable(NamedTuple):
    """A slot for each block that is kept. The last slot serves all the other blocks in turn."""

    sums: Floats  # By slot, class and lane.
    sizes: Floats  # Each sum's Σ|term|.
    known: Flags  # By slot and class: whether the sums are those of `weights`.
    weights: Floats
    columns: Floats  # The latest block's inputs, column by column.
    guesses: Floats  # The latest block's guesses.


def class_table(classes: int, width: int, kept_tokens: int = 0) -> ClassTable:
    slots = min(kept_tokens, MOST_KEPT // classes) // LANES + 1
    return ClassTable(
        sums=np.empty((slots, classes, LANES)),
        sizes=np.empty((slots, classes, LANES)),
        known=np.zeros((slots, classes), np.bool_),
        weights=np.zeros(classes * width),
        columns=empty_vectors(width + LANES),
        guesses=np.empty(LANES),
    )


@inlined
def use_weights(table: ClassTable, w: Floats) -> None:
    """Forget the sums of each class whose weights are no longer the same."""
    slots, classes = table.known.shape
    width = len(w) // classes
    for c in range(classes):
        changed = False
        for j in range(c * width, (c + 1) * width):
            changed |= w[index(j)] != table.weights[index(j)]
        for slot in range(slots if changed else 0):
            table.known[slot, c] = False
    copy(w, table.weights)


@compiled()
def guess_block(table: ClassTable, rows: Any, first: int) -> int:
    """Write the sums and guesses for eight rows from `first`, and return their slot.

    Rows may lack the bias's input, if `columns` already begins with it.
    """
    slots, classes = table.known.shape
    slot, width = min(first // LANES, slots - 1), len(table.weights) // classes
    write_columns(rows, first, table.columns[LANES * (width - rows.shape[1]) :])
    waiting = -1  # Two classes are quicker together than one after the other.
    for c in range(classes + 1):
        if c == classes or slot == slots - 1 or not table.known[slot, c]:
            if waiting < 0:
                waiting = c
            else:
                write_two_classes(table, width, slot, waiting, min(c, classes - 1))
                waiting = -1
    best = filled(0.0)
    best_sums, best_sizes = sums_and_sizes(table, slot, 0)
    for c in range(1, classes):
        sums, sizes = sums_and_sizes(table, slot, c)
        ahead = all_cleaned(sums - best_sums, sizes + best_sizes)
        best = if_positive(ahead, filled(float(c)), best)
        best_sums = if_positive(ahead, sums, best_sums)
        best_sizes = if_positive(ahead, sizes, best_sizes)
    store(best, table.guesses, 0, LANES)
    return slot


@inlined
def write_columns(rows: Floats, first: int, columns: Floats) -> None:
    """Spare lanes repeat the last row."""
    last, width = len(rows) - 1, rows.shape[1]
    for j in range(0, width, LANES):
        for k in range(LANES):  # The next block's rows.
            fetch(rows, (first + LANES) * width + LANES * (j + k))
        square = load_rows(rows, first * width + j, width, last * width + j, min(LANES, width - j))
        for k, column in enumerate(transposed(square)):
            store(column, columns, LANES * (j + k), LANES)


@inlined
def write_two_classes(table: ClassTable, width: int, slot: int, a: int, b: int) -> None:
    a_sums = b_sums = a_sizes = b_sizes = filled(0.0)
    for j in range(width):
        inputs = load(table.columns, LANES * j, LANES)
        a_terms = filled(table.weights[index(a * width + j)]) * inputs
        b_terms = filled(table.weights[index(b * width + j)]) * inputs
        a_sums, a_sizes = a_sums + a_terms, a_sizes + size_of(a_terms)
        b_sums, b_sizes = b_sums + b_terms, b_sizes + size_of(b_terms)
    keep(table, slot, a, a_sums, a_sizes)
    keep(table, slot, b, b_sums, b_sizes)


@inlined
def keep(table: ClassTable, slot: int, c: int, sums: Vector, sizes: Vector) -> None:
    place = LANES * (slot * table.known.shape[1] + c)
    store(sums, table.sums, place, LANES)
    store(sizes, table.sizes, place, LANES)
    table.known[index(slot), index(c)] = True


@inlined
def sums_and_sizes(table: ClassTable, slot: int, c: int) -> tuple[Vector, Vector]:
    place = LANES * (slot * table.known.shape[1] + c)
    return load(table.sums, place, LANES), load(table.sizes, place, LANES)
