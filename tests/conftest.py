import pytest
from hypothesis import settings

from perceptron_lab.classroom.rooms import Rooms
from perceptron_lab.classroom.storage import Storage
from perceptron_lab.web import create_app

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=80)
settings.load_profile("seeded")


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def app(tmp_path, clock):
    storage = Storage(tmp_path / "rooms.sqlite3")
    (tmp_path / "lessons").mkdir()
    yield create_app(rooms=Rooms(storage, clock), lessons=tmp_path / "lessons")
    storage.close()


@pytest.fixture
def client(app):
    return app.test_client()
