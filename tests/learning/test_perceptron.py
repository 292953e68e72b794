from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import Perceptron, SGDClassifier

from perceptron_lab.experiment.run import run_experiment
from tests.examples import TWO, experiment, hand_boards, noisy_board, run


def on_paper(tokens, rule, formula, tie, rate, start, bias, iterations):
    """The rule in exact fractions. Returns (weights, updates, wrong) for each snapshot."""
    rows = [([int(bias), *(Fraction(str(v)) for v in row[:-1])], row[-1]) for row in tokens]
    step = Fraction(str(rate)) * (2 if formula == "plus-minus" else 1)

    def is_wrong(w, x, label):
        total = sum(wj * xj for wj, xj in zip(w, x, strict=True))
        return label != (total > 0 if total else {"green": 1, "red": 0, "mistake": None}[tie])

    def count_wrong(w):
        return sum(is_wrong(w, *row) for row in rows)

    w = pocket = [Fraction(str(v)) for v in start]
    path, snapshots = [], [(w, 0, count_wrong(w))]
    for _ in range(iterations):
        updates = 0
        for x, label in rows:
            if is_wrong(w, x, label):
                w = [wj + step * (2 * label - 1) * xj for wj, xj in zip(w, x, strict=True)]
                pocket = min(pocket, w, key=count_wrong)
                updates += 1
            path.append(w)
        mean = [sum(column) / len(path) for column in zip(*path, strict=True)]
        answer = {"perceptron": w, "pocket": pocket, "averaged": mean}[rule]
        snapshots.append((answer, updates, count_wrong(answer)))
    return snapshots


@settings(max_examples=300)
@given(
    tokens=hand_boards,
    rule=st.sampled_from(["perceptron", "pocket", "averaged"]),
    formula=st.sampled_from(["zero-one", "plus-minus", "label"]),
    tie=st.sampled_from(["green", "red", "mistake"]),
    rate=st.sampled_from([1, 0.1, 0.01, 0.3]),
    start=st.sampled_from([[0, 0, 0], [0, 0.2, -0.1]]),
    bias=st.booleans(),
)
def test_runs_equal_exact_arithmetic(tokens, **chosen):
    result = run(tokens, **chosen, iterations=10, stop_early=False)
    weights, updates, wrong = zip(*on_paper(tokens, **chosen, iterations=10), strict=True)
    assert result.updates.tolist() == list(updates)
    assert result.wrong.tolist() == list(wrong)
    np.testing.assert_allclose(result.weights, np.array(weights, float), atol=1e-11)


@pytest.mark.parametrize("inputs", [1, 2, 5, 30])
@pytest.mark.parametrize("rule", ["perceptron", "averaged"])
def test_agrees_with_scikit_learn(rule, inputs):
    board = noisy_board(60, inputs, seed=inputs)
    common = {"eta0": 0.1, "tol": None, "shuffle": False, "max_iter": 20}
    peer = (
        Perceptron(**common)
        if rule == "perceptron"
        else SGDClassifier(
            "perceptron", penalty=None, learning_rate="constant", average=True, **common
        )
    ).fit(board[:, :-1], board[:, -1])
    result = run(
        board, rule=rule, rate=0.1, tie="mistake", start="zeros", iterations=20, stop_early=False
    )
    np.testing.assert_allclose(result.weights[-1], [*peer.intercept_, *peer.coef_[0]], atol=1e-9)


def test_one_far_token_does_not_turn_near_sums_into_ties():
    result = run([[0.1, 0, 0], [1e12, 0, 0]], start=[0, -0.1, 0], iterations=1)
    assert result.wrong[0] == 0


def test_the_cost_is_the_mean_shortfall():
    assert run(TWO, start=[1, 1, 0], iterations=1).cost[0] == (3 + 0) / 2


def test_from_zeros_the_rate_only_rescales():
    slow, fast = (run(noisy_board(30), start="zeros", rate=r, iterations=30) for r in (0.001, 1))
    np.testing.assert_allclose(1000 * slow.weights, fast.weights, atol=1e-9)


def test_a_random_start_depends_only_on_the_seed_and_the_shape():
    start = run(TWO).weights[0].tolist()
    assert start == [0.35, 0.26, -0.08]  # Saved links rely on it.
    assert (
        run(noisy_board(9), rate=5, rule="sigmoid", order="shuffled").weights[0].tolist() == start
    )
    assert run(TWO, seed=1).weights[0].tolist() != start
    assert all(run(TWO, seed=seed).weights[0].all() for seed in range(200))


def test_the_pockets_recounts_end_the_run_at_the_limit():
    capped = run_experiment(experiment(noisy_board(500), rule="pocket"), work=200_000)
    whole = run(noisy_board(500), rule="pocket")
    assert capped.outcome == "limit"
    assert 1 < len(capped.wrong) < 200_000 / 1500
    np.testing.assert_array_equal(capped.weights, whole.weights[: len(capped.wrong)])


@pytest.mark.parametrize("order", ["given", "shuffled"])
@pytest.mark.parametrize("tie", ["green", "red", "mistake"])
def test_looking_ahead_changes_no_bit(order, tie):
    chosen = {"order": order, "tie": tie, "formula": "plus-minus", "rate": 0.3, "start": "zeros"}
    board = noisy_board(500).round()
    ahead, plain = run(board, **chosen), run(board, **chosen, rule="averaged")
    np.testing.assert_array_equal(ahead.weights, plain.wandering)
    np.testing.assert_array_equal(ahead.updates, plain.updates)
