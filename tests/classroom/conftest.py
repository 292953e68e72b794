import pytest

from tests.classroom.members import Member


@pytest.fixture
def teacher(client):
    room = client.post("/api/rooms").json
    return Member(client, room["code"], room["secret"])
