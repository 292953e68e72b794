import numpy as np
import pytest
from hypothesis import assume, given

from perceptron_lab.boards.catalogue import board_ids, make_board
from perceptron_lab.boards.field import disagreement
from perceptron_lab.experiment.add_random import RandomRequest, add_random
from perceptron_lab.experiment.trials import run_trials
from perceptron_lab.experiment.verdict import verdict_on
from tests.examples import XOR, experiment, hand_boards, run


def added(**fields):
    return add_random(RandomRequest(**fields))


def test_nearly_every_random_board_converges_with_something_to_scrub():
    runs = [run(added(seed=seed)["tokens"]) for seed in range(300)]
    assert np.mean([each.outcome == "converged" for each in runs]) >= 0.99
    assert np.median([len(each.wrong) - 1 for each in runs]) >= 5


@pytest.mark.parametrize("snap", [False, True])
@pytest.mark.parametrize("target", [None, [-4.4, 0, 1], [-100, 0, 1], [0, 0, 0]])
def test_random_tokens_land_in_the_field_in_both_colours(snap, target):
    reply = added(snap=snap, target=target)
    tokens, (b, *w) = np.array(reply["tokens"]), reply["target"]
    assert len(tokens) == 30
    assert set(tokens[:, 2]) == {0, 1}
    assert (np.abs(tokens[:, :2]) <= [6, 5]).all()
    assert (tokens == np.round(tokens, 0 if snap else 1)).all()
    assert ((tokens[:, :2] @ w + b > 0) == tokens[:, 2]).all()


@given(hand_boards)
def test_a_separable_board_stays_separable(placed):
    assume(verdict_on(experiment(placed))["separable"])
    reply = added(placed=placed, target=[-1, -0.5, 1])
    assert verdict_on(experiment(placed + reply["tokens"]))["separable"]
    assert {row[2] for row in placed + reply["tokens"]} == {0, 1}


def test_the_target_stays_where_it_suits_or_nothing_would():
    assert added(placed=[[0, 4, 1]], target=[-1, -0.5, 1])["target"] == [-1, -0.5, 1]
    assert added(placed=XOR, target=[-1, -0.5, 1])["target"] == [-1, -0.5, 1]


@pytest.mark.parametrize("name", board_ids())
def test_every_board_runs_with_its_settings(name):
    board = make_board(name)
    assert run(board["tokens"], **board["settings"]).outcome != "diverged"


def test_size_and_noise_shape_a_board():
    ring = np.array(make_board("ring", size=50, noise=0)["tokens"])
    assert len(ring) == 50
    assert ((np.hypot(ring[:, 0], ring[:, 1]) < 2.5) == ring[:, 2]).all()
    assert make_board("ring", size=50, noise=1)["tokens"] != ring.tolist()


@pytest.mark.parametrize(
    ("line", "share"), [([-1, 0, 1], 0.1), ([0, 1, 0], 0.5), ([0, 0, -1], 1), ([-2, 0, 0], 0.5)]
)
def test_disagreement_is_an_exact_share_of_the_field(line, share):
    assert disagreement(np.array(line, float), np.array([0.0, 0, 1])) == pytest.approx(share)


def test_more_tokens_cost_more_updates_and_buy_less_error():
    groups = run_trials(0)
    assert sum(len(group["updates"]) for group in groups) == 1000
    assert np.all(np.diff([np.median(group["updates"]) for group in groups]) > 0)
    assert np.all(np.diff([np.median(group["unseen_error"]) for group in groups]) < 0)
