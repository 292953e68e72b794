"""A real `perceptron-lab` on a free loopback port, for tests, benchmarks and recordings."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple


class Server(NamedTuple):
    url: str
    port: int
    process: subprocess.Popen[str]


def with_open_files(soft_limit: int) -> list[str]:
    """A launcher that lowers the limit on open files. Windows has no such limit."""
    return [] if os.name == "nt" else ["sh", "-c", f'ulimit -Sn {soft_limit} && exec "$@"', "sh"]


@contextmanager
def running_server(
    data: Path, port: int = 0, *, launcher: Sequence[str] = (), options: Sequence[str] = ()
) -> Iterator[Server]:
    """`data` stands in for the user's data folder. A `launcher` goes in front of the command."""
    command = [sys.executable, "-m", "perceptron_lab", "--no-browser", "--port", str(port)]
    with subprocess.Popen(
        [*launcher, *command, *options],
        stdout=subprocess.PIPE,
        text=True,
        env={**os.environ, "PERCEPTRON_LAB_DATA": str(data)},
    ) as process:
        try:
            printed = process.stdout.readline() if process.stdout else ""
            address = re.search(r"http://127\.0\.0\.1:(\d+)", printed)
            if address is None:
                raise RuntimeError("The server did not start.")
            yield Server(address[0], int(address[1]), process)
        finally:
            process.kill()
