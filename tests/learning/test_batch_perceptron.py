from fractions import Fraction

import numpy as np
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from perceptron_lab.cli import lab
from tests.examples import ON_PAPER, XOR, hand_boards, run, steps

FOUR = [[2, 1, 0], [-1, 2, 1], [1, 3, 1], [3, 3, 0]]
TEXTBOOK = {"rule": "batch-perceptron", "formula": "label", "tie": "mistake", **ON_PAPER}


def test_four_tokens_by_hand():
    result = run(FOUR, **TEXTBOOK)
    assert result.wrong.tolist() == [4, 1, 1, 1, 0, 0]
    assert result.updates.tolist() == [0, 1, 1, 1, 1, 0]
    assert result.weights[-1].tolist() == [1, -6, 4]


def test_the_last_step_carries_the_update_and_the_wrong_tokens():
    *others, last = steps(FOUR, **TEXTBOOK, iteration=2, order="shuffled")
    assert [(step["updated"], "batch" in step) for step in others] == [(False, False)] * 3
    assert (last["before"], last["after"], last["updated"]) == ([0, -5, 1], [1, -4, 4], True)
    assert (last["batch"], "gradient" in last) == ([2], False)
    assert steps(FOUR, **TEXTBOOK, iteration=5)[-1]["batch"] == []


def test_updates_that_cancel_are_no_update():
    result = run(XOR, **TEXTBOOK)
    assert (result.updates.tolist(), result.wrong.tolist()) == ([0, 0], [4, 4])


@given(
    tokens=hand_boards,
    formula=st.sampled_from(["zero-one", "plus-minus", "label"]),
    tie=st.sampled_from(["green", "red", "mistake"]),
    rate=st.sampled_from([1, 0.1, 0.3]),
)
def test_runs_equal_exact_arithmetic(tokens, formula, tie, rate):
    chosen = {"formula": formula, "tie": tie, "rate": rate, "iterations": 8, "stop_early": False}
    result = run(tokens, rule="batch-perceptron", start="zeros", **chosen)
    x = np.array([[1, *(Fraction(str(value)) for value in row[:2])] for row in tokens])
    t, w = np.array([2 * row[2] - 1 for row in tokens]), np.array([Fraction(0)] * 3)
    for k in range(8):
        leads = t * (x @ w)
        wrong = (leads < 0) | ((leads == 0) & (t != {"green": 1, "red": -1, "mistake": 0}[tie]))
        change = Fraction(str(rate)) * (2 if formula == "plus-minus" else 1) * ((t * wrong) @ x)
        w = w + change
        assert (result.wrong[k], result.updates[k + 1]) == (wrong.sum(), any(change))
        np.testing.assert_allclose(result.weights[k + 1], w.astype(float), rtol=1e-11)


def test_the_command_line_counts_wrong_rows_and_not_updates(tmp_path):
    table = tmp_path / "four.csv"
    table.write_text("\n".join(",".join(map(str, row)) for row in FOUR))
    options = [f"--{name}={value}" for name, value in TEXTBOOK.items()]
    printed = CliRunner().invoke(lab, ["train", str(table), "--no-standardize", *options]).output
    assert "w1 = -6" in printed
    assert "wrong 1" in printed
    assert "mistakes" not in printed
