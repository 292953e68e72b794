"""The pages that need nothing from the server but their template."""

from flask import Blueprint, Response, current_app, render_template, request

blueprint = Blueprint("pages", __name__)


@blueprint.get("/")
def board() -> str:
    return render_template("board.html", embed="embed" in request.args)


@blueprint.get("/game")
def game() -> str:
    return render_template("game.html")


@blueprint.get("/class")
def class_door() -> str:
    return render_template("class.html")


@blueprint.get("/class/<code>")
def teacher_room(code: str) -> str:
    return render_template("room.html", code=code.upper())


@blueprint.get("/join")
def join_door() -> str:
    return render_template("join.html")


@blueprint.get("/join/<code>")
def student_room(code: str) -> str:
    return render_template("seat.html", code=code.upper())


@blueprint.get("/favicon.ico")
def icon() -> Response:
    return current_app.send_static_file("kraken.svg")
