"""The server's memory at its stated limits, and large imports."""

import json
import os
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np

from scripts.benchmark.passes import growth
from scripts.benchmark.tools import (
    Figure,
    median_seconds,
    noisy_board,
    peak_megabytes,
    post,
    wait_until_idle,
    warm_server,
)
from scripts.server import Server, running_server


def tenths(count: int, inputs: int) -> list[list[float]]:
    rows = (np.random.default_rng(0).integers(1, 9, (count, inputs)) / 10).tolist()
    return [[*row, i % 2] for i, row in enumerate(rows)]


def requests_at_the_limits() -> Iterator[tuple[str, dict[str, object]]]:
    random = np.random.default_rng(0)
    most_tokens = noisy_board(100_000).tolist()
    yield "train", {"tokens": most_tokens, "iterations": 3333}
    yield "steps", {"tokens": most_tokens, "iterations": 2, "iteration": 2, "rule": "adaline"}
    yield "verdict", {"tokens": most_tokens}
    longest = {
        "tokens": most_tokens[:200],
        "rule": "network",
        "hidden": [8, 8],
        "iterations": 18_517,
    }
    yield "train", longest
    # The two ways to fill 16 MB: with the most numbers, and with the most fractions.
    digits = random.integers(0, 2, (80_000, 101)).tolist()
    for tokens in (digits, tenths(40_000, 100)):
        yield "train", {"tokens": tokens, "iterations": 20, "standardize": True}
        yield "verdict", {"tokens": tokens, "standardize": True}
    for tokens in (random.integers(0, 2, (7900, 1001)).tolist(), tenths(3950, 1000)):
        wide = {"tokens": tokens, "iterations": 2, "standardize": True}
        yield "train", wide
        yield "train", {**wide, "rule": "averaged", "classes": 10}
        yield "train", {**wide, "rule": "network"}
        yield "steps", {**wide, "rule": "adaline", "bias": "fixed", "rate": 1e-4, "iteration": 2}
        yield "program", wide
    yield "train", {"tokens": tenths(1000, 1000), "rule": "kernel"}
    yield "train", {"tokens": tenths(8000, 43), "features": ["polynomial"], "iterations": 2}


def refused_requests() -> Iterator[dict[str, object]]:
    yield {"tokens": [[1, 2, 1]], "start": [0] * 8_000_000}
    yield {"tokens": [[0.5] * 101] * 40_000}
    # Uneven rows are read as lists, and Python shares no integer below −5.
    yield {"tokens": [[-9] * 1000 + [1]] * 5300 + [[1]]}


def compact(body: object) -> bytes:
    return json.dumps(body, separators=(",", ":")).encode()


def post_refused(server: Server, body: object) -> None:
    try:
        post(server, "train", compact(body))
    except RuntimeError:
        return
    raise RuntimeError("The server took a request that it should refuse.")


def table_of(rows: int) -> bytes:
    numbers = np.random.default_rng(0).normal(size=(rows, 2))
    lines = (f"{x:.5f},{y:.5f},{'ab'[int(x > y)]}\n" for x, y in numbers)
    return ("x,y,label\n" + "".join(lines)).encode()


def at_the_limits(data: Path, cache: str) -> Figure:
    with running_server(data) as server, peak_megabytes(server) as peak:
        wait_until_idle(server)
        # Twice over, which is enough for every thread of the server to have had a request.
        for _ in range(2):
            for path, body in requests_at_the_limits():
                post(server, path, compact(body))
            for body in refused_requests():
                post_refused(server, body)
    name = f"Server memory at the limits, with {cache}"
    return Figure(name, f"{peak():.0f} MB", "under 600 MB", peak() < 600)


def measure() -> Iterator[Figure]:
    with (
        tempfile.TemporaryDirectory() as data,
        patch.dict(os.environ, NUMBA_CACHE_DIR=str(Path(data, "cache"))),
    ):
        for cache in ("an empty cache", "a full cache"):
            yield at_the_limits(Path(data), cache)
    yield growth()

    with warm_server() as server, peak_megabytes(server) as peak:
        few, many = median_seconds(
            *(partial(post, server, "table", table_of(rows), {}) for rows in (10_000, 100_000)),
            rounds=5,
        )
    result = f"{many:.2f} s, {peak():.0f} MB"
    yield Figure("Import of 100,000 rows", result, "2 s, 400 MB", many <= 2 and peak() < 400)
    yield Figure("That against 10,000 rows", f"{many / few:.1f}×", "at most 12×", many / few <= 12)
