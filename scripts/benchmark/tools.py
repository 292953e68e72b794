"""What the benchmark's parts share."""

import json
import statistics
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
import psutil

from perceptron_lab.experiment.rule_table import RULES
from perceptron_lab.experiment.warm_up import SAMPLE
from perceptron_lab.learning.arrays import Floats
from scripts.server import Server, running_server

JSON = {"Content-Type": "application/json"}


class Figure(NamedTuple):
    name: str
    result: str
    aim: str = ""
    met: bool = True


def noisy_board(count: int, flipped: float = 0.1) -> Floats:
    """Tokens on tenths, coloured by a line, with a share of the colours flipped."""
    random = np.random.default_rng(0)
    spots = random.uniform([-6, -5], [6, 5], (count, 2)).round(1)
    return np.column_stack([spots, (spots @ [1, 2] + 1.05 > 0) ^ (random.random(count) < flipped)])


def median_seconds(*functions: Callable[[], object], rounds: int = 9) -> list[float]:
    """Each function's median time. The functions take turns, after a round to warm up."""
    times: list[list[float]] = [[] for _ in functions]
    for _ in range(rounds + 1):
        for function, own in zip(functions, times, strict=True):
            began = time.perf_counter()
            function()
            own.append(time.perf_counter() - began)
    return [statistics.median(own[1:]) for own in times]


def post(server: Server, path: str, body: bytes, headers: dict[str, str] = JSON) -> bytes:
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=120)) as connection:
        connection.request("POST", f"/api/{path}", body, headers)
        response = connection.getresponse()
        reply = response.read()
    if response.status != 200:
        raise RuntimeError(f"{path} answered {response.status}: {reply[:200]!r}")
    return reply


@contextmanager
def warm_server() -> Iterator[Server]:
    """A server with each rule's loops compiled, so that no timing includes a compile."""
    with tempfile.TemporaryDirectory() as data, running_server(Path(data)) as server:
        for rule, features in product(RULES, [None, ["x1"]]):
            fields = {**SAMPLE, "rule": rule, "features": features}
            post(server, "steps", json.dumps(fields).encode())
        yield server


def wait_until_idle(server: Server) -> None:
    lab = psutil.Process(server.process.pid)
    while lab.cpu_percent(interval=1) > 3 or lab.children():
        pass


@contextmanager
def peak_megabytes(server: Server) -> Iterator[Callable[[], float]]:
    """The server's resident memory, sampled every 2 ms."""
    process, peak, stop = psutil.Process(server.process.pid), 0, threading.Event()

    def sample() -> None:
        nonlocal peak
        while not stop.wait(0.002):
            peak = max(peak, process.memory_info().rss)

    sampler = threading.Thread(target=sample)
    sampler.start()
    try:
        yield lambda: peak / 1e6
    finally:
        stop.set()
        sampler.join()
