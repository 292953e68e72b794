"""Heavy requests run one at a time, so that they hold one core and never every thread."""

import threading
import time

from flask import Flask, abort, current_app, g, request

THREADS = 16
MOST_WAITING = 8
# A request is heavy if it brings or returns a lot, or once it has computed for this long.
HEAVY_BYTES = 500_000
HEAVY_NUMBERS = 500_000
HEAVY_SECONDS = 0.1


class HeavyQueue:
    def __init__(self) -> None:
        self.places = threading.BoundedSemaphore(1 + MOST_WAITING)
        self.running = threading.Lock()


def install(app: Flask) -> None:
    app.extensions["heavy_queue"] = HeavyQueue()
    app.before_request(_begin)
    app.teardown_request(_leave)


def join() -> None:
    """Wait for the heavy requests ahead, and keep the others waiting until this one ends."""
    if g.is_heavy:
        return
    queue: HeavyQueue = current_app.extensions["heavy_queue"]
    if not queue.places.acquire(blocking=False):
        abort(429, "The server is busy with other long runs. Try again in a moment.")
    queue.running.acquire()
    g.is_heavy = True
    _stop_if_abandoned()


def checkpoint(_iteration: int = 0) -> None:
    """For long work to call now and then."""
    _stop_if_abandoned()
    if time.thread_time() - g.began > HEAVY_SECONDS:
        join()


def _stop_if_abandoned() -> None:
    if request.environ.get("waitress.client_disconnected", bool)():
        abort(408, "The client stopped waiting.")


def _begin() -> None:
    g.began, g.is_heavy = time.thread_time(), False
    size = request.content_length or 0
    if size > current_app.config["MAX_CONTENT_LENGTH"]:
        abort(413)
    if size > HEAVY_BYTES:
        join()


def _leave(_error: BaseException | None) -> None:
    if g.pop("is_heavy", False):
        queue: HeavyQueue = current_app.extensions["heavy_queue"]
        queue.running.release()
        queue.places.release()
