"""The SQLite file that rooms live in."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from perceptron_lab.classroom.errors import RoomError

# Entry n takes a file from schema version n to n + 1. Add entries; never edit a released one.
MIGRATIONS = [
    """
    CREATE TABLE rooms (
        code TEXT PRIMARY KEY,
        secret_hash TEXT NOT NULL,
        opened_by TEXT NOT NULL,
        opened_at REAL NOT NULL,
        revision INTEGER NOT NULL DEFAULT 0,
        frozen INTEGER NOT NULL DEFAULT 0,
        tokens_each INTEGER NOT NULL,
        vote_id TEXT,
        vote_x REAL,
        vote_y REAL,
        vote_revealed INTEGER NOT NULL DEFAULT 0,
        kraken_says INTEGER
    );
    CREATE TABLE students (
        id INTEGER PRIMARY KEY,
        room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
        number INTEGER NOT NULL,
        key_hash TEXT NOT NULL,
        removed INTEGER NOT NULL DEFAULT 0,
        ballot INTEGER,
        UNIQUE (room, key_hash)
    );
    CREATE TABLE tokens (
        id INTEGER PRIMARY KEY,
        student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
        name TEXT NOT NULL,
        x REAL NOT NULL,
        y REAL NOT NULL,
        label INTEGER NOT NULL,
        removed INTEGER NOT NULL DEFAULT 0,
        UNIQUE (student, name)
    );
    """
]


class Storage:
    """Opens its file on first use, so a lab that holds no class writes nothing."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self._lock = threading.Lock()

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Committed before the block is left, so whatever is acknowledged survives a kill."""
        with self._lock:
            self._connection = self._connection or self._open()
            with self._connection:
                yield self._connection

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
                self._connection = None

    def _open(self) -> sqlite3.Connection:
        self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        connection = sqlite3.connect(self._path, check_same_thread=False)
        connection.row_factory = sqlite3.Row
        version = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > len(MIGRATIONS):
            connection.close()
            raise RoomError(503, "These rooms were saved by a newer Perceptron Lab. Upgrade it.")
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;"
        )
        for reached, script in enumerate(MIGRATIONS[version:], version + 1):
            connection.executescript(f"BEGIN; {script} PRAGMA user_version = {reached}; COMMIT;")
        return connection
