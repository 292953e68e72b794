"""What a teacher and a student can each see and do, inside one transaction."""

import sqlite3

from perceptron_lab.classroom import limits
from perceptron_lab.classroom.errors import RoomError
from perceptron_lab.classroom.messages import Drop, RoomToken, RoomView, Rules, Spot, Vote

IN_ROOM = "student IN (SELECT id FROM students WHERE room = :room)"
VOTE_OVER = "That vote is over."


class Seat:
    number: int | None = None
    ballot: int | None = None

    def __init__(self, db: sqlite3.Connection, room: sqlite3.Row) -> None:
        self._db, self.room = db, room

    def _run(self, statement: str, **values: object) -> sqlite3.Cursor:
        return self._db.execute(statement, {"room": self.room["code"], **values})

    def changed(self) -> None:
        self._run("UPDATE rooms SET revision = revision + 1 WHERE code = :room")

    def view(self) -> RoomView:
        students = self._run(
            "SELECT number, ballot FROM students WHERE room = :room AND NOT removed ORDER BY number"
        ).fetchall()
        tokens = self._run(
            "SELECT tokens.id, number, x, y, label, name FROM tokens"
            " JOIN students ON students.id = student"
            " WHERE room = :room AND NOT tokens.removed ORDER BY tokens.id"
        )
        return RoomView(
            code=self.room["code"],
            revision=self.room["revision"],
            frozen=bool(self.room["frozen"]),
            tokens_each=self.room["tokens_each"],
            you=self.number,
            students=[number for number, _ in students],
            tokens=[
                RoomToken(
                    id=id_,
                    student=n,
                    x=x,
                    y=y,
                    label=label,
                    name=name if n == self.number else None,
                )
                for id_, n, x, y, label, name in tokens
            ],
            vote=self._vote([ballot for _, ballot in students if ballot is not None]),
        )

    def _vote(self, ballots: list[int]) -> Vote | None:
        room = self.room
        if room["vote_id"] is None:
            return None
        return Vote(
            id=room["vote_id"],
            x=room["vote_x"],
            y=room["vote_y"],
            cast=len(ballots),
            mine=self.ballot,
            revealed=bool(room["vote_revealed"]),
            green=sum(ballots) if room["vote_revealed"] else None,
            kraken=room["kraken_says"],
        )


class Teacher(Seat):
    def set_rules(self, rules: Rules) -> None:
        self._run(
            "UPDATE rooms SET frozen = COALESCE(:frozen, frozen),"
            " tokens_each = COALESCE(:tokens_each, tokens_each) WHERE code = :room",
            **rules.model_dump(),
        )

    def remove_token(self, token: int) -> None:
        self._run(f"UPDATE tokens SET removed = 1 WHERE id = :token AND {IN_ROOM}", token=token)

    def remove_student(self, number: int) -> None:
        self._run("UPDATE students SET removed = 1 WHERE room = :room AND number = :n", n=number)
        self._run(
            "UPDATE tokens SET removed = 1"
            " WHERE student IN (SELECT id FROM students WHERE room = :room AND removed)"
        )

    def clear(self) -> None:
        self._run(f"UPDATE tokens SET removed = 1 WHERE {IN_ROOM}")

    def call_vote(self, vote_id: str, spot: Spot) -> None:
        if vote_id != self.room["vote_id"]:
            self.end_vote()
            self._run(
                "UPDATE rooms SET vote_id = :id, vote_x = :x, vote_y = :y WHERE code = :room",
                id=vote_id,
                **spot.model_dump(),
            )

    def reveal(self, vote_id: str, kraken: int | None) -> None:
        if vote_id != self.room["vote_id"]:
            raise RoomError(409, VOTE_OVER)
        self._run(
            "UPDATE rooms SET vote_revealed = 1, kraken_says = :says WHERE code = :room",
            says=kraken,
        )

    def end_vote(self) -> None:
        self._run("UPDATE students SET ballot = NULL WHERE room = :room")
        self._run(
            "UPDATE rooms SET vote_id = NULL, vote_revealed = 0, kraken_says = NULL"
            " WHERE code = :room"
        )

    def close(self) -> None:
        self._run("DELETE FROM rooms WHERE code = :room")


class Student(Seat):
    def __init__(self, db: sqlite3.Connection, room: sqlite3.Row, student: sqlite3.Row) -> None:
        super().__init__(db, room)
        self._id, self.number, self.ballot = student["id"], student["number"], student["ballot"]

    def put_token(self, name: str, drop: Drop) -> None:
        """The student names the token, so a retried request moves it onto itself."""
        own = self._run("SELECT * FROM tokens WHERE student = :id", id=self._id).fetchall()
        known = next((token for token in own if token["name"] == name), None)
        fields = drop.model_dump()
        if known and (known["removed"] or all(known[key] == fields[key] for key in fields)):
            return
        self._refuse_if_frozen()
        if not known and len(own) >= limits.TOKENS_EVER_EACH:
            raise RoomError(409, f"A student can drop {limits.TOKENS_EVER_EACH} tokens in a room.")
        if not known and sum(not token["removed"] for token in own) >= self.room["tokens_each"]:
            raise RoomError(409, "You have used all your tokens. Move or erase one of them.")
        self._run(
            "INSERT INTO tokens (student, name, x, y, label) VALUES (:id, :name, :x, :y, :label)"
            " ON CONFLICT (student, name) DO UPDATE SET x = :x, y = :y, label = :label",
            id=self._id,
            name=name,
            **fields,
        )

    def erase_token(self, name: str) -> None:
        self._refuse_if_frozen()
        self._run(
            "UPDATE tokens SET removed = 1 WHERE student = :id AND name = :name",
            id=self._id,
            name=name,
        )

    def cast_ballot(self, vote_id: str, label: int) -> None:
        if vote_id != self.room["vote_id"] or self.room["vote_revealed"]:
            raise RoomError(409, VOTE_OVER)
        self._run("UPDATE students SET ballot = :label WHERE id = :id", id=self._id, label=label)

    def _refuse_if_frozen(self) -> None:
        if self.room["frozen"]:
            raise RoomError(409, "The teacher has frozen the board.")
