import json
import sqlite3
import threading
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import pytest

from perceptron_lab.classroom.errors import RoomError
from perceptron_lab.classroom.rooms import Rooms
from perceptron_lab.classroom.storage import Storage
from scripts.server import running_server
from tests.classroom.members import SPOT


def test_rooms_saved_in_schema_1_still_open(tmp_path, clock):
    with closing(sqlite3.connect(tmp_path / "rooms")) as db:
        db.executescript((Path(__file__).parents[1] / "samples/rooms-v1.sql").read_text())
    rooms = Rooms(Storage(tmp_path / "rooms"), clock)
    with closing(rooms.storage), rooms.member("BCDFGH", "student-key-0000000001") as seat:
        view = seat.view()
    assert view["tokens"] == [{**SPOT, "id": 1, "student": 1, "name": "a"}]
    assert (view["frozen"], view["tokens_each"], view["vote"]["mine"]) == (True, 5, 1)


def test_rooms_from_a_newer_release_are_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "rooms")) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(RoomError, match="newer"):
        Rooms(Storage(tmp_path / "rooms")).open("here")


def call(port, method, path, key="", body=None):
    headers = {"Authorization": f"Bearer {key}", "Content-Type": "application/json"}
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request(method, f"/api/rooms{path}", json.dumps(body), headers)
        response = connection.getresponse()
        return response.status, json.loads(response.read() or "null")


def test_every_acknowledged_token_survives_a_killed_server(tmp_path):
    acknowledged, under_way = set(), threading.Event()

    def drop_tokens(port, code, row):
        with suppress(OSError, HTTPException):
            for column in range(60):
                key, spot = f"student-key-{row:05}{column:05}", (column / 10, row)
                call(port, "PUT", f"/{code}/me", key)
                drop = {"x": spot[0], "y": spot[1], "label": 1}
                if call(port, "PUT", f"/{code}/me/tokens/a", key, drop)[0] == 204:
                    acknowledged.add(spot)
                if len(acknowledged) >= 40:
                    under_way.set()

    with running_server(tmp_path) as server:
        _, room = call(server.port, "POST", "")
        phones = [
            threading.Thread(target=drop_tokens, args=(server.port, room["code"], row))
            for row in range(4)
        ]
        for phone in phones:
            phone.start()
        assert under_way.wait(120)
    for phone in phones:
        phone.join()
    with running_server(tmp_path) as server:
        _, view = call(server.port, "GET", f"/{room['code']}", room["secret"])
    assert acknowledged <= {(token["x"], token["y"]) for token in view["tokens"]}
