import html
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

from perceptron_lab import ExperimentError, train
from tests.examples import RULES, noisy_board

INPUTS, LABELS = [[2, 1], [-1, 2]], [0, 1]


@pytest.mark.parametrize(
    ("inputs", "labels"),
    [
        (INPUTS, LABELS),
        (np.asfortranarray(INPUTS, np.float32), np.array([False, True])),
        (pd.DataFrame(INPUTS, columns=["a", "b"]), pd.Series(LABELS)),
    ],
)
def test_train_takes_lists_arrays_and_data_frames(inputs, labels):
    run = train(inputs, labels, rate=np.int64(1), start=(0, 0, 0))
    assert run.weights.tolist() == [[0, 0, 0], [0, -3, 1], [0, -3, 1]]
    assert run.predict(inputs).tolist() == LABELS
    assert run.predict(inputs, iteration=0).tolist() == [1, 1]


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("extra", [{}, {"standardize": True, "features": ["x2", "x1*x2"]}])
def test_predict_agrees_with_wrong(rule, extra):
    board = noisy_board(50)
    run = train(board[:, :2], board[:, 2], rule=rule, iterations=10, **extra)
    assert np.sum(run.predict(board[:, :2]) != board[:, 2]) == run.wrong[-1]


@pytest.mark.parametrize(
    ("inputs", "labels", "settings", "named"),
    [
        ([1, 2], LABELS, {}, "inputs"),
        ([["a", 1]], [0], {}, "inputs"),
        (INPUTS, [0], {}, "labels"),
        (INPUTS, [-1, 1], {}, "label"),
        ([[np.nan, 1]], [0], {}, "finite"),
        (INPUTS, LABELS, {"epochs": 3}, "epochs"),
    ],
)
def test_bad_input_is_named(inputs, labels, settings, named):
    with pytest.raises(ExperimentError, match=named):
        train(inputs, labels, **settings)


def test_a_run_cannot_be_changed_and_leaves_its_inputs_alone():
    inputs = np.array(INPUTS, float)
    run = train(inputs, LABELS)
    inputs[0, 0] = 9
    assert run.experiment.tokens[0, 0] == 2
    with pytest.raises(ValueError, match="read-only"):
        run.weights[0, 0] = 1


def test_jupyter_gets_the_replay_in_a_frame():
    shown = train(pd.DataFrame(INPUTS, columns=['"><b>', "y"]), LABELS)._repr_html_()
    assert shown.count("<") == 2
    assert 'id="slider"' in html.unescape(shown)


def test_the_api_imports_no_flask():
    code = "import sys; from perceptron_lab import train; sys.exit('flask' in sys.modules)"
    assert subprocess.call([sys.executable, "-c", code]) == 0
