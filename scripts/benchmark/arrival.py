"""A full room arriving at once on loopback, with as few open files as macOS allows at first."""

import json
import tempfile
import threading
import time
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import psutil

from perceptron_lab import bundle
from scripts.benchmark.tools import JSON, Figure, post
from scripts.server import Server, running_server, with_open_files

PHONES = 300
ARRIVING_SECONDS = 20
SECONDS = 30
OPEN_FILES = 256
FIRST_LOAD = ["/join/{code}", *(f"/static/{name}" for name in bundle.files_for("main.ts"))]


class Phone:
    """Holds three connections, as Chromium does, and notes how long each request takes."""

    def __init__(self, server: Server, code: str, key: str) -> None:
        self.seconds: list[float] = []
        self.failures = 0
        self._code = code
        self._headers = {**JSON, "Authorization": f"Bearer {key}"}
        self._connections = [HTTPConnection("127.0.0.1", server.port, 20) for _ in FIRST_LOAD]

    def attend(self, arrives: float, leaves: float, number: int | None) -> None:
        """A student, who has a `number`, joins and drops a token. The teacher only polls."""
        room, interval = f"/api/rooms/{self._code}", 0.4 if number is None else 1
        time.sleep(max(0, arrives - time.monotonic()))
        with ExitStack() as stack:
            for connection, path in zip(self._connections, FIRST_LOAD, strict=True):
                stack.enter_context(closing(connection))
                self._call(connection, "GET", path.format(code=self._code))
            if number is not None:
                self._call(connection, "PUT", f"{room}/me")
                drop = {"x": number % 20 / 2 - 5, "y": number // 20 / 2 - 4, "label": number % 2}
                self._call(connection, "PUT", f"{room}/me/tokens/a", json.dumps(drop))
            while time.monotonic() < leaves:
                self._call(connection, "GET", room)
                time.sleep(interval)

    def _call(self, via: HTTPConnection, method: str, path: str, body: str | None = None) -> None:
        began = time.perf_counter()
        # A browser tries again when it finds that a connection that it kept has been closed.
        for _ in range(2 if via.sock else 1):
            try:
                via.request(method, path, body, self._headers)
                response = via.getresponse()
                response.read()
            except (OSError, HTTPException):
                via.close()
                continue
            self.failures += response.status >= 400
            if path.startswith("/api") and (tag := response.getheader("ETag")):
                self._headers["If-None-Match"] = tag
            break
        else:
            self.failures += 1
        self.seconds.append(time.perf_counter() - began)


def arrive(server: Server) -> list[Phone]:
    room = json.loads(post(server, "rooms", b""))
    began = time.monotonic() + 1
    phones = [Phone(server, room["code"], room["secret"])]
    threads = [threading.Thread(target=phones[0].attend, args=(began, began + SECONDS, None))]
    for number in range(PHONES):
        phones.append(Phone(server, room["code"], f"benchmark-student-{number:05}"))
        times = began + number * ARRIVING_SECONDS / PHONES, began + SECONDS
        threads.append(threading.Thread(target=phones[-1].attend, args=(*times, number)))
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    return phones


def arrival() -> Figure:
    with (
        tempfile.TemporaryDirectory() as data,
        running_server(Path(data), launcher=with_open_files(OPEN_FILES)) as server,
    ):
        # A lab compiles its other rules as it starts, while the teacher opens the room.
        process = psutil.Process(server.process.pid)
        while process.cpu_percent(interval=1) > 3:
            pass
        phones = arrive(server)
    seconds = [each for phone in phones for each in phone.seconds]
    failures = sum(phone.failures for phone in phones)
    return Figure(
        f"{PHONES} phones arriving within {ARRIVING_SECONDS} s",
        f"All {len(seconds):,} requests within {1000 * max(seconds):.0f} ms; {failures} failed",
        "1,000 ms; 0",
        max(seconds) <= 1 and not failures,
    )
