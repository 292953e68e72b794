"""Several sums at once, each in a lane.

Each addition in a sum waits for the one before, so independent sums keep the processor busy.
Each sum still rounds exactly as in `weighted_sum`. A sum's size is Σ|term|.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from perceptron_lab.learning.arrays import Floats, blocks, plain_table
from perceptron_lab.learning.engine.arithmetic import TIE, cleaned
from perceptron_lab.learning.engine.compiling import compiled, inlined
from perceptron_lab.learning.engine.vectors import (
    LANES,
    Vector,
    Vectors,
    fetch,
    filled,
    if_at_most_zero,
    load,
    load_rows,
    size_of,
    store,
    transposed,
)

Four = tuple[float, float, float, float]


@inlined
def four_sums(v: Floats, a: Floats, b: Floats, c: Floats, d: Floats) -> tuple[Four, Four]:
    """v · a, v · b, v · c and v · d; then the size of each, which is Σ|term|."""
    a_sum = b_sum = c_sum = d_sum = a_size = b_size = c_size = d_size = 0.0
    for j in range(len(v)):
        a_term, b_term, c_term, d_term = v[j] * a[j], v[j] * b[j], v[j] * c[j], v[j] * d[j]
        a_sum, a_size = a_sum + a_term, a_size + abs(a_term)
        b_sum, b_size = b_sum + b_term, b_size + abs(b_term)
        c_sum, c_size = c_sum + c_term, c_size + abs(c_term)
        d_sum, d_size = d_sum + d_term, d_size + abs(d_term)
    return (a_sum, b_sum, c_sum, d_sum), (a_size, b_size, c_size, d_size)


@inlined
def all_cleaned(sums: Vector, sizes: Vector) -> Vector:
    """`cleaned` in each lane: a sum that is only rounding becomes exactly 0."""
    return if_at_most_zero(size_of(sums) - filled(TIE) * sizes, filled(0.0), sums)


@inlined
def eight_sums(w: Floats, table: Floats, first: int, last: int, start: float) -> Vector:
    """start + w · row, for eight rows from `first`. Spare lanes repeat the row `last`."""
    width, rest = len(w), len(w) % LANES
    sums, sizes = filled(start), filled(abs(start))
    for j in range(0, width - rest, LANES):
        for terms in next_terms(w, table, first, last, j, LANES):
            sums, sizes = sums + terms, sizes + size_of(terms)
    for k, terms in enumerate(next_terms(w, table, first, last, width - rest, rest)):
        if k == rest:
            break
        sums, sizes = sums + terms, sizes + size_of(terms)
    return all_cleaned(sums, sizes)


@inlined
def next_terms(w: Floats, table: Floats, first: int, last: int, j: int, count: int) -> Vectors:
    """The terms j, j + 1 and so on of the eight sums."""
    v, width = load(w, j, count), len(w)
    for k in range(LANES):  # The rows before these come next.
        fetch(table, (first - LANES) * width + LANES * (j + k))
    a, b, c, d, e, f, g, h = load_rows(table, first * width + j, width, last * width + j, count)
    return transposed((v * a, v * b, v * c, v * d, v * e, v * f, v * g, v * h))


@compiled()
def write_sums(w: Floats, table: Floats, first: int, last: int, start: float, out: Floats) -> None:
    """`weighted_sum` for rows `first` to `last`, with `start` as a first term."""
    # Backwards, as the rows that training has just been through are still in the cache.
    for i in range(first + (last - first - 1) // LANES * LANES, first - 1, -LANES):
        store(eight_sums(w, table, i, last - 1, start), out, i, min(LANES, last - i))


@compiled()
def write_sums_by_column(w: Floats, columns: Floats, sizes: Floats, out: Floats) -> None:
    """The same for a table that lies column by column, as a data frame's does.

    `out` holds the first terms. The rows are taken as many at a time as `sizes` has room for.
    """
    for first in range(0, len(out), len(sizes)):
        sums = out[first : first + len(sizes)]
        for i in range(len(sums)):
            sizes[i] = abs(sums[i])
        for j in range(len(w)):
            column, weight = columns[j, first:], w[j]
            for i in range(len(sums)):
                term = weight * column[i]
                sums[i] += term
                sizes[i] += abs(term)
        for i in range(len(sums)):
            sums[i] = cleaned(sums[i], TIE * sizes[i])


def neuron_sums(w: Floats, inputs: NDArray[Any], constant: float) -> Floats:
    """Each row's sum. The rows need no column for the bias's constant, and so no copy."""
    sums = np.full(len(inputs), w[0] * constant)
    if np.isfortran(inputs) and inputs.dtype == np.float64:
        write_sums_by_column(w[1:], plain_table(inputs.T), np.empty(2000), sums)
        return sums
    for rows in blocks(*inputs.shape):
        block = plain_table(inputs[rows])
        write_sums(w[1:], block, 0, len(block), w[0] * constant, sums[rows])
    return sums
