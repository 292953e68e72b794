import numpy as np
import pytest

from perceptron_lab.boards.catalogue import make_board
from tests.examples import AND, ON_PAPER, PLATEAU, TEN_ROWS, TWO, run, steps


def test_brownlees_ten_rows():
    result = run(TEN_ROWS, rate=0.1, iterations=5, stop_early=False, start="zeros")
    assert result.updates.tolist() == [0, 2, 1, 0, 0, 0]
    assert result.weights[-1] == pytest.approx(
        [-0.1, 0.20653640140000007, -0.23418117710000003], abs=1e-15
    )
    assert result.outcome == "converged"


def test_ten_rows_when_a_tie_is_red():
    result = run(TEN_ROWS, rate=0.1, tie="red", start="zeros")
    assert result.weights[-1] == pytest.approx([-0.2, 0.4830844168, -0.6344968141], abs=1e-12)


def test_li_hangs_three_points_update_by_update():
    tokens, settings = [[3, 3, 1], [4, 3, 1], [1, 1, 0]], {"formula": "label", "tie": "mistake"}
    result = run(tokens, **ON_PAPER, **settings)
    updates = [
        step["after"]
        for k in range(1, len(result.wrong))
        for step in steps(tokens, **ON_PAPER, **settings, iteration=k, only_updates=True)
    ]
    assert updates == [
        [1, 3, 3], [0, 2, 2], [-1, 1, 1], [-2, 0, 0], [-1, 3, 3], [-2, 2, 2], [-3, 1, 1],
    ]  # fmt: skip
    assert result.weights[-1].tolist() == [-3, 1, 1]


def test_rounding_does_not_break_a_tie():
    result = run(AND, rate=0.1, start="zeros")
    assert result.updates.tolist() == [0, 2, 3, 3, 2, 1, 0]
    assert result.weights[-1] == pytest.approx([-0.3, 0.2, 0.1], abs=1e-12)


def test_raschkas_irises():
    result = run(make_board("irises")["tokens"], rate=0.1, formula="plus-minus", start="zeros")
    assert result.updates.tolist() == [0, 2, 2, 3, 2, 1, 0]
    assert result.weights[-1] == pytest.approx([-0.4, -0.68, 1.82], abs=1e-12)


def test_brownlees_sigmoid():
    result = run(TEN_ROWS, rule="sigmoid", rate=0.3, iterations=100, start="zeros")
    expected = [-0.8596443546618897, 1.5223825112460005, -2.218700210565016]
    assert result.weights[-1] == pytest.approx(expected, abs=1e-10)


def test_averaged():
    settings = {"rule": "averaged", "tie": "mistake", "iterations": 2, "stop_early": False}
    result = run([*TWO, [1, 3, 1]], **ON_PAPER, **settings)
    assert result.weights[-1] == pytest.approx([0, -19 / 6, 13 / 6], abs=1e-12)


def run_board(name, **changes):
    board = make_board(name)
    return run(board["tokens"], **{**board["settings"], **changes})


@pytest.mark.parametrize(
    ("name", "changes", "weights", "cost"),
    [
        ("shallow-minimum", {}, [0.9938, 0.4936, -0.4813], 0.0692),
        ("deep-minimum", {}, [-1.1648, 1.0498, -1.6205], 0.1932),
        ("deep-minimum", {"start": "zeros"}, [0.5897, 0.1013, 0.3901], 0.1053),
    ],
)
def test_batch_descent_settles_in_a_local_minimum(name, changes, weights, cost):
    result = run_board(name, **changes)
    assert result.weights[-1] == pytest.approx(weights, abs=1e-3)
    assert result.cost[-1] == pytest.approx(cost, abs=1e-3)


@pytest.mark.parametrize("seed", range(20))
def test_stochastic_descent_leaves_the_shallow_minimum_but_not_the_deep_one(seed):
    assert run_board("shallow-minimum", batch=1, seed=seed, iterations=1000).cost.min() < 0.06
    assert run_board("deep-minimum", batch=1, seed=seed).cost.min() > 0.19


def test_a_plateau_does_not_stop_the_run():
    result = run(PLATEAU, **ON_PAPER)
    assert (result.outcome, len(result.wrong) - 1) == ("converged", 123)
    assert result.weights[-1].tolist() == [-11, 1, 0]


def test_the_limit_is_not_success():
    result = run(PLATEAU, **ON_PAPER, iterations=100)
    assert (result.outcome, result.wrong[-1]) == ("limit", 1)


def test_penguins_converge_standardised_and_not_raw():
    assert len(run_board("penguins").wrong) <= 10
    assert run_board("penguins", standardize=False, iterations=2000).outcome == "limit"


def test_a_high_rate_diverges_cleanly():
    result = run([[10, 0, 1], [-10, 0, 0]], rule="adaline", batch="all", **ON_PAPER)
    assert result.outcome == "diverged"
    assert np.isfinite(result.weights).all()
    assert np.isfinite(result.cost).all()


def test_the_sigmoid_and_its_log_do_not_overflow():
    result = run([[-1000, 0, 1]], rule="sigmoid", cost="cross-entropy", start=[0, 1, 0])
    assert result.cost[0] == 1000
