import re

import numpy as np
import pytest

from perceptron_lab.teaching.game import make_game
from perceptron_lab.teaching.library import BUILT_IN, lesson_files, read_lesson

LESSONS = {name: read_lesson(path) for name, path in lesson_files(None).items()}
STEPS = [
    pytest.param(name, place, step, id=f"{name}-{place + 1}")
    for name, lesson in LESSONS.items()
    for place, step in enumerate(lesson.steps)
]


def numbers_in(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list):
        return {number for item in value for number in numbers_in(item)}
    return {float(value)} if isinstance(value, int | float) else set()


def test_there_are_eight():
    assert len(LESSONS) == 8


@pytest.mark.parametrize(("name", "place", "step"), STEPS)
def test_every_number_in_a_step_is_given_or_measured(name, place, step):
    experiment = step.experiment()
    for claim in step.claims:
        assert claim.answer(experiment) == claim.equals, claim

    known = {0.0, 1.0, step.question.answer(experiment)}  # 0 and 1 are the labels.
    known |= numbers_in([step.tokens, step.grey, experiment.hidden, step.settings])
    for question in [step.question, *step.claims]:
        known |= numbers_in([question.at, question.settings, getattr(question, "equals", 0)])
    texts = [step.say, step.ask, step.hint, step.reveal]
    texts += [text for choice in step.choices for text in (choice.text, choice.hint)]
    stated = re.findall(r"−?\d+(?:\.\d+)?", " ".join(texts), re.ASCII)
    assert {float(number.replace("−", "-")) for number in stated} <= known


@pytest.mark.parametrize(("name", "place", "step"), STEPS)
def test_the_engine_marks_each_step(client, name, place, step):
    def mark(**given):
        return client.post(f"/api/lessons/{name}/check", json={"step": place, **given}).json

    right, wrong = {"right": True, "text": step.reveal}, {"right": False, "text": step.hint}
    if step.goal is not None:
        shown = client.get(f"/api/lessons/{name}").json["steps"][place]
        assert mark(experiment={**shown["settings"], "tokens": shown["tokens"]}) == wrong
    elif step.choices:
        marks = [mark(answer=i) for i in range(len(step.choices))]
        assert marks.count(right) == 1
        assert all(each["text"] for each in marks)
    else:
        answer = step.question.answer(step.experiment())
        assert (mark(answer=answer), mark(answer=answer + 1)) == (right, wrong)


def test_a_teachers_copy_is_listed_and_a_broken_one_is_explained(app, client):
    own = (BUILT_IN / "6-xor-and-its-proof.toml").read_text(encoding="utf-8")
    folder = app.config["LESSONS"]
    (folder / "mine.toml").write_text(own.replace("XOR and its", "<b>My"), encoding="utf-8-sig")
    (folder / "broken.toml").write_text(own.replace('"separable"', '"magic"'), encoding="utf-8")
    page = client.get("/lessons").text
    assert "&lt;b&gt;My proof" in page
    assert "broken.toml, steps 2 question measure" in page
    assert client.get("/api/lessons/mine").status_code == 200


@pytest.mark.parametrize("seed", range(5))
def test_a_game_is_fixed_by_its_seed_and_closes_in(client, seed):
    game = client.post("/api/game", json={"seed": seed}).json
    assert game == client.post("/api/game", json={"seed": seed}).json
    tokens, (b, *w) = np.array(game["hints"] + game["rounds"]), game["line"]
    above = (tokens[:, :2] @ w + b) / np.hypot(*w)
    assert w[1] > 0
    assert ((above > 0) == tokens[:, 2]).all()
    assert np.abs(above[10:13]).min() > 4 * np.abs(above[-10:]).max()


def test_every_kind_of_line_has_room_for_all_its_rounds():
    games = [make_game(seed) for seed in range(100)]
    assert any(abs(game["line"][1]) <= 0.01 for game in games)
    assert {len(game["rounds"]) for game in games} == {50}
