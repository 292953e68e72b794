import json
import sqlite3
import threading
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path

import pytest

from perceptron_lab.classroom import limits
from perceptron_lab.classroom.errors import RoomError
from perceptron_lab.classroom.rooms import Rooms
from perceptron_lab.classroom.storage import Storage
from scripts.server import running_server

SPOT = {"x": 1.5, "y": -2, "label": 1}


class Member:
    def __init__(self, client, code, key):
        self.client, self.code, self.key = client, code, key

    def __call__(self, method, path="", body=None, **headers):
        headers["Authorization"] = f"Bearer {self.key}"
        url = f"/api/rooms/{self.code}{path}"
        return self.client.open(url, method=method, json=body, headers=headers)

    def does(self, *request):
        return self(*request).status_code

    def view(self):
        return self("GET").json

    def classmate(self, number, code=None):
        student = Member(self.client, code or self.code, f"student-key-{number:010}")
        student.joined = student.does("PUT", "/me")
        return student


@pytest.fixture
def teacher(client):
    room = client.post("/api/rooms").json
    return Member(client, room["code"], room["secret"])


def test_a_retried_join_or_drop_happens_once(teacher):
    for _ in range(2):
        assert teacher.classmate(1, teacher.code.lower()).does("PUT", "/me/tokens/a", SPOT) == 204
    view = teacher.view()
    assert view["students"] == [1]
    assert view["tokens"] == [{**SPOT, "id": 1, "student": 1, "name": None}]
    teacher("DELETE", "/tokens/1")
    teacher.classmate(1)("PUT", "/me/tokens/a", SPOT)
    assert teacher.view()["tokens"] == []


def test_students_change_only_their_own_tokens(teacher):
    first, second = teacher.classmate(1), teacher.classmate(2)
    first("PUT", "/me/tokens/a", SPOT)
    second("DELETE", "/me/tokens/a")
    second("PUT", "/me/tokens/a", {**SPOT, "x": 3})
    assert [(t["x"], t["name"]) for t in first.view()["tokens"]] == [(1.5, "a"), (3, None)]


@pytest.mark.parametrize(
    "order",
    [
        ("PATCH", "", {"frozen": True}),
        ("DELETE", ""),
        ("DELETE", "/tokens"),
        ("DELETE", "/tokens/1"),
        ("DELETE", "/students/1"),
        ("PUT", "/votes/v", {"x": 0, "y": 0}),
        ("PUT", "/votes/v/reveal", {}),
        ("DELETE", "/votes"),
    ],
    ids=str,
)
def test_only_this_rooms_secret_controls_it(client, teacher, order):
    student, other = teacher.classmate(1), client.post("/api/rooms").json
    student("PUT", "/me/tokens/a", SPOT)
    before = teacher.view()
    assert student.does(*order) == 403
    assert Member(client, teacher.code, other["secret"]).does(*order) == 404
    Member(client, other["code"], other["secret"])(*order)
    assert teacher.view() == before
    assert teacher.key not in json.dumps(before)


def test_another_website_cannot_act_on_a_room(client, teacher):
    foreign = {"Origin": "http://elsewhere.example"}
    assert teacher("DELETE", **foreign).status_code == 403
    assert client.post("/api/rooms", headers=foreign).status_code == 403
    assert "Access-Control-Allow-Origin" not in teacher("OPTIONS", **foreign).headers


def test_freezing_the_allowance_and_removal(teacher):
    student = teacher.classmate(1)
    teacher("PATCH", "", {"tokens_each": 1})
    assert [student.does("PUT", f"/me/tokens/{name}", SPOT) for name in "ab"] == [204, 409]
    teacher("PATCH", "", {"frozen": True})
    assert student.does("PUT", "/me/tokens/a", SPOT) == 204  # A retry of what was accepted.
    assert student.does("PUT", "/me/tokens/a", {**SPOT, "x": 0}) == 409
    assert student.does("DELETE", "/me/tokens/a") == 409
    assert student.does("PUT", "/me/tokens/a", {**SPOT, "x": 7}) == 400
    teacher("DELETE", "/students/1")
    assert (student.does("GET"), teacher.classmate(1).joined) == (410, 410)
    assert teacher.view()["tokens"] == []


def test_each_student_has_one_vote_hidden_until_the_reveal(teacher):
    first, second = teacher.classmate(1), teacher.classmate(2)
    teacher("PUT", "/votes/v", {"x": 0, "y": 1})
    for student, label in [(first, 0), (first, 1), (first, 1), (second, 0)]:
        student("PUT", "/me/votes/v", {"label": label})
    teacher("PUT", "/votes/v", {"x": 0, "y": 1})  # A retry keeps the ballots.
    assert [first.view()["vote"][key] for key in ("cast", "mine", "green")] == [2, 1, None]
    teacher("PUT", "/votes/v/reveal", {"kraken": 0})
    assert [second.view()["vote"][key] for key in ("green", "kraken")] == [1, 0]
    assert second.does("PUT", "/me/votes/v", {"label": 1}) == 409
    teacher("PUT", "/votes/w", {"x": 2, "y": 1})
    assert teacher.view()["vote"]["cast"] == 0


def test_a_poll_is_empty_until_something_changes(teacher):
    unchanged = {"If-None-Match": teacher("GET").headers["ETag"]}
    assert teacher("GET", **unchanged).status_code == 304
    teacher.classmate(1)
    assert teacher("GET", **unchanged).status_code == 200


def test_a_room_ends_when_closed_or_after_a_day(client, teacher, clock):
    clock.now += limits.ROOM_SECONDS - 1
    assert teacher.does("GET") == 200
    clock.now += 1
    assert teacher.does("GET") == 404
    room = client.post("/api/rooms").json
    closer = Member(client, room["code"], room["secret"])
    assert (closer.does("DELETE"), closer.does("GET")) == (204, 404)


def test_guessing_codes_meets_a_limit_that_spares_those_inside(teacher, clock):
    inside = teacher.classmate(1)
    guesses = {teacher.classmate(2, f"A{i}").joined for i in range(limits.WRONG_CODES_A_MINUTE)}
    assert guesses == {404}
    assert (teacher.classmate(2, "A").joined, teacher.classmate(2).joined) == (429, 429)
    assert (inside.does("GET"), inside.does("PUT", "/me")) == (200, 204)
    clock.now += 60
    assert teacher.classmate(2).joined == 204


def test_flooding_meets_limits_that_a_class_behind_one_address_does_not(teacher):
    students = [teacher.classmate(number) for number in range(limits.STUDENTS + 1)]
    assert [student.joined for student in students] == [204] * limits.STUDENTS + [409]
    assert {student.does("PUT", "/me/tokens/a", SPOT) for student in students[1:-1]} == {204}
    flood = [students[0].does("PUT", "/me/tokens/a", SPOT) for _ in range(121)]
    assert flood == [204] * limits.CHANGES_A_MINUTE + [429]


def test_opening_endless_rooms_meets_limits(client, clock):
    def opened(count):
        return [client.post("/api/rooms").status_code for _ in range(count)].count(200)

    assert opened(70) == limits.ROOMS_A_MINUTE
    clock.now += 60
    assert opened(60) == limits.OPEN_ROOMS_PER_ADDRESS - limits.ROOMS_A_MINUTE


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
