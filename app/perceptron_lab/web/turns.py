"""Heavy requests take turns, so that they hold one core and never every thread."""

import threading
import time

from flask import Flask, abort, current_app, g, request

THREADS = 16
MOST_WAITING = 8
# A request is heavy if it brings or returns a lot, or once it has computed for this long.
HEAVY_BYTES = 500_000
HEAVY_NUMBERS = 500_000
HEAVY_SECONDS = 0.1


class Turns:
    def __init__(self) -> None:
        self.places = threading.BoundedSemaphore(1 + MOST_WAITING)
        self.turn = threading.Lock()


def install(app: Flask) -> None:
    app.extensions["turns"] = Turns()
    app.before_request(_begin)
    app.teardown_request(_end)


def take_turn() -> None:
    """Wait for the heavy lane, and hold it until this request ends."""
    if g.has_turn:
        return
    turns: Turns = current_app.extensions["turns"]
    if not turns.places.acquire(blocking=False):
        abort(429, "The server is busy with other long runs. Try again in a moment.")
    turns.turn.acquire()
    g.has_turn = True
    _stop_if_abandoned()


def checkpoint(_iteration: int = 0) -> None:
    """For long work to call now and then."""
    _stop_if_abandoned()
    if time.thread_time() - g.began > HEAVY_SECONDS:
        take_turn()


def _stop_if_abandoned() -> None:
    if request.environ.get("waitress.client_disconnected", bool)():
        abort(408, "The client stopped waiting.")


def _begin() -> None:
    g.began, g.has_turn = time.thread_time(), False
    size = request.content_length or 0
    if size > current_app.config["MAX_CONTENT_LENGTH"]:
        abort(413)
    if size > HEAVY_BYTES:
        take_turn()


def _end(_error: BaseException | None) -> None:
    if g.pop("has_turn", False):
        turns: Turns = current_app.extensions["turns"]
        turns.turn.release()
        turns.places.release()
