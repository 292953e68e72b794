import re

from playwright.sync_api import expect

from scripts.server import running_server
from tests.browser.lab import PHONE


def open_room(visit, address=""):
    teacher = visit(f"{address}/class", refusals=True)
    teacher.press("Open a room")
    expect(teacher["qr"]).to_be_visible()
    return teacher, teacher["room-code"].inner_text()


def join(visit, code, address=""):
    student = visit(f"{address}/join", PHONE, refusals=True)
    student.enter("Room code", f" {code.lower()}")
    expect(student["allowance"]).to_contain_text("3 tokens left")
    return student


def test_a_class_drops_tokens_learns_and_votes(visit):
    teacher, code = open_room(visit)
    first, second = join(visit, code), join(visit, code)
    first.drop([[-3, 3, 1], [1, 4, 1], [2, 2, 1], [5, 4, 1]])
    expect(first.notice).to_contain_text("used all your tokens")
    second.drop([[2, -3, 0]])
    first.drag((2, 2), (-2, 1))
    teacher.says("4 tokens")
    second.says("4 tokens")
    second.drag((1, 4), (1, 4.4))  # Not its own: this drops a red token there.
    teacher.says("5 tokens")
    second.choose("Erase")
    second.click(1, 4.4)
    second.click(1, 4)
    teacher.says("4 tokens")
    teacher.learn()
    teacher.says("Learned: 0 of 4")
    assert (teacher.colour(-2, 1), teacher.colour(1, 4)) == ("green", "green")
    secret = teacher.page.evaluate(
        "Object.values(JSON.parse(localStorage['perceptron-lab:teacher-keys']))[0].key"
    )
    assert secret not in teacher.page.content() + teacher.page.url

    teacher.click(-4, 4)
    teacher.press("Call a vote")
    first.press("Vote red", "Vote green")
    second.page.reload()
    second.press("Vote green")
    expect(second["allowance"]).to_have_text("Student 2: 2 tokens left")
    expect(teacher["vote-text"]).to_contain_text("2 votes")
    assert (teacher.colour(-4, 4), teacher.colour(-4.5, 3.5)) == ("grey", "blank")
    teacher.press("Reveal")
    expect(first["vote-result"]).to_have_text(
        re.compile("class says.*2 green, 0 red.*kraken saysgreen")
    )
    assert teacher.violations() == first.violations() == []

    teacher.click(3, 0)  # A stray click leaves the result up.
    expect(teacher["vote-result"]).to_be_visible()
    teacher.choose("Erase")
    teacher.click(-3, 3)
    expect(first["allowance"]).to_contain_text("1 token left")
    teacher.press("Freeze")
    expect(first["allowance"]).to_contain_text("frozen")
    teacher.unfold("Manage the room")
    teacher.press("Remove student 2")
    expect(second["gone-text"]).to_contain_text("removed you")
    teacher.press("Clear")
    teacher.says("Nothing to learn")
    teacher.press("Close the room")
    expect(first["gone-text"]).to_contain_text("no such room")


def test_a_token_dropped_while_the_server_is_down_arrives_once(visit, tmp_path):
    with running_server(tmp_path) as server:
        teacher, code = open_room(visit, server.url)
        student = join(visit, code, server.url)
        expect(teacher["link-note"]).to_contain_text("--share")
    student.click(1, 1)
    expect(student.notice).to_contain_text("nothing is lost")
    with running_server(tmp_path, server.port):
        teacher.says("1 token on the board")
        student.page.reload()
        expect(student["allowance"]).to_have_text("Student 1: 2 tokens left")
