"""Live classes. A room's secret or a student's key travels as a bearer token, never in a cookie."""

from contextlib import AbstractContextManager

from flask import Blueprint, Response, abort, current_app, request

from perceptron_lab.classroom.messages import (
    Ballot,
    Drop,
    OpenedRoom,
    Reveal,
    RoomView,
    Rules,
    Spot,
)
from perceptron_lab.classroom.rooms import Rooms
from perceptron_lab.classroom.seats import Student, Teacher
from perceptron_lab.web.messages import contract, json_reply, read_body

blueprint = Blueprint("classroom", __name__, url_prefix="/api/rooms")

NAME = "string(maxlength=40)"
ROW = "int(max=2147483647)"
Done = tuple[str, int]
DONE: Done = ("", 204)


def _rooms() -> Rooms:
    rooms: Rooms = current_app.extensions["rooms"]
    return rooms


def _key() -> str:
    if request.authorization is None or not request.authorization.token:
        abort(401, "Authorization must be Bearer and the room's secret or a student's key.")
    return request.authorization.token


def _teacher(code: str) -> AbstractContextManager[Teacher]:
    return _rooms().teacher(code, _key())


def _student(code: str) -> AbstractContextManager[Student]:
    return _rooms().student(code, _key())


@blueprint.post("")
@contract(reply=OpenedRoom)
def open_room() -> Response:
    """Open a room, and get its code and the teacher's secret."""
    return json_reply(_rooms().open(str(request.remote_addr)))


@blueprint.get("/<code>")
@contract(reply=RoomView)
def poll(code: str) -> Response:
    """See the room. With If-None-Match, answers 304 while nothing has changed."""
    with _rooms().member(code, _key()) as seat:
        tag = f"{seat.room['revision']}-{seat.number or 0}"
        fresh = request.if_none_match.contains_weak(tag)
        response = Response(status=304) if fresh else json_reply(seat.view())
    response.set_etag(tag)
    response.cache_control.no_store = True
    return response


@blueprint.patch("/<code>")
@contract(body=Rules)
def set_rules(code: str) -> Done:
    """Teacher: freeze the board, or set the tokens for each student."""
    rules = read_body(Rules)
    with _teacher(code) as teacher:
        teacher.set_rules(rules)
    return DONE


@blueprint.delete("/<code>")
@contract()
def close_room(code: str) -> Done:
    """Teacher: close the room and delete all that it holds."""
    with _teacher(code) as teacher:
        teacher.close()
    return DONE


@blueprint.delete("/<code>/tokens")
@contract()
def clear(code: str) -> Done:
    """Teacher: remove every token."""
    with _teacher(code) as teacher:
        teacher.clear()
    return DONE


@blueprint.delete(f"/<code>/tokens/<{ROW}:token>")
@contract()
def remove_token(code: str, token: int) -> Done:
    """Teacher: remove one token."""
    with _teacher(code) as teacher:
        teacher.remove_token(token)
    return DONE


@blueprint.delete(f"/<code>/students/<{ROW}:number>")
@contract()
def remove_student(code: str, number: int) -> Done:
    """Teacher: remove a student and their tokens."""
    with _teacher(code) as teacher:
        teacher.remove_student(number)
    return DONE


@blueprint.put(f"/<code>/votes/<{NAME}:vote>")
@contract(body=Spot)
def call_vote(code: str, vote: str) -> Done:
    """Teacher: call a vote on a grey token, under a name of your choosing."""
    spot = read_body(Spot)
    with _teacher(code) as teacher:
        teacher.call_vote(vote, spot)
    return DONE


@blueprint.put(f"/<code>/votes/<{NAME}:vote>/reveal")
@contract(body=Reveal)
def reveal(code: str, vote: str) -> Done:
    """Teacher: show the class's answer beside the kraken's."""
    kraken = read_body(Reveal).kraken
    with _teacher(code) as teacher:
        teacher.reveal(vote, kraken)
    return DONE


@blueprint.delete("/<code>/votes")
@contract()
def end_vote(code: str) -> Done:
    """Teacher: put the vote away."""
    with _teacher(code) as teacher:
        teacher.end_vote()
    return DONE


@blueprint.put("/<code>/me")
@contract()
def join(code: str) -> Done:
    """Student: join, or rejoin, with a random key of your own making."""
    _rooms().join(code, _key(), str(request.remote_addr))
    return DONE


@blueprint.put(f"/<code>/me/tokens/<{NAME}:name>")
@contract(body=Drop)
def put_token(code: str, name: str) -> Done:
    """Student: drop or change a token, under a name of your choosing."""
    drop = read_body(Drop)
    with _student(code) as student:
        student.put_token(name, drop)
    return DONE


@blueprint.delete(f"/<code>/me/tokens/<{NAME}:name>")
@contract()
def erase_token(code: str, name: str) -> Done:
    """Student: erase one of your tokens."""
    with _student(code) as student:
        student.erase_token(name)
    return DONE


@blueprint.put(f"/<code>/me/votes/<{NAME}:vote>")
@contract(body=Ballot)
def cast_ballot(code: str, vote: str) -> Done:
    """Student: cast or change your one vote."""
    label = read_body(Ballot).label
    with _student(code) as student:
        student.cast_ballot(vote, label)
    return DONE
