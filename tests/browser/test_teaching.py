import re

import pytest
from playwright.sync_api import expect

from perceptron_lab.teaching.library import lesson_files, read_lesson
from scripts.server import running_server
from tests.browser.lab import PHONE
from tests.examples import AND, ON_PAPER


def set_weights(lab, *weights):
    for name, weight in zip(("b", "w₁", "w₂"), weights, strict=True):
        lab.enter(f"Weight {name}, typed", str(weight))


def add_feature(lab):
    lab.unfold("New features")
    lab.press("x₁·x₂")


def hug_the_line(lab):
    lab.drop([[-5.5, -0.4, 1], [-5, -0.9, 0], [5, 2.8, 1], [5.5, 2.3, 0]])


TASKS = {
    "1": lambda lab: set_weights(lab, -1, -1, 1),
    "4": lambda lab: lab.enter("Learning rate η", "1"),
    "5": hug_the_line,
    "6-0": lambda lab: set_weights(lab, -0.5, 1, 1),
    "6-2": add_feature,
    "7": lambda lab: lab["set-batch"].select_option("one"),
    "8": lambda lab: lab.enter("Neurons in each hidden layer", "4"),
}


@pytest.mark.parametrize("name", lesson_files(None))
def test_every_lesson_can_be_finished(visit, name):
    lab = visit(f"/lessons/{name}")
    steps = read_lesson(lesson_files(None)[name]).steps
    for place, step in enumerate(steps):
        expect(lab["ask"]).to_have_text(step.ask)
        assert lab.button("Learn").is_visible() == ("learn" in step.controls)
        answer = step.question.answer(step.experiment())
        if step.goal is not None:
            lab.press("Check")
            expect(lab["feedback"]).to_contain_text(step.hint)
            (TASKS.get(name[0]) or TASKS[f"{name[0]}-{place}"])(lab)
            lab.press("Check")
        elif step.choices:
            lab.press(next(choice.text for choice in step.choices if choice.value == answer))
        else:
            lab["answer"].fill(f"{answer:g}".replace("-", "−"))
            lab.press("Check")
        expect(lab["feedback"]).to_contain_text(step.reveal)
        if place == 0:
            assert lab.violations() == []
            lab.page.reload()
        if place + 1 < len(steps):
            lab.press("Next")
    lab.page.goto("/lessons")
    expect(lab.page.locator(f"[data-lesson='{name}']")).to_have_text("✓ Done")


def test_the_worksheet_prints_its_key_on_a_page_of_its_own(visit):
    lab = visit("/worksheet?seed=3&formula=label&tie=mistake")
    blank, key = (
        lab.page.locator("table").nth(i).locator(".answer").all_inner_texts() for i in (0, 1)
    )
    assert not any(blank)
    assert all(key)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", lab.page.pdf(format=paper))) == 2


def test_present_is_larger_and_follows_a_clicker(lab):
    lab.load(AND, settings=ON_PAPER)
    small = lab["headline"].bounding_box()["height"]
    lab.press("Present")
    assert lab["headline"].bounding_box()["height"] > 1.5 * small
    for key in ("PageUp", "PageUp", "PageDown"):
        lab.page.keyboard.press(key)
    expect(lab["place"]).to_have_text("Iteration 5 of 6")
    lab.page.keyboard.press("?")
    expect(lab.page.get_by_role("dialog")).to_contain_text("Page Down")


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
