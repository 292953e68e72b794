import json
import subprocess
import sys

import numpy as np
import pytest

from tests.examples import AND, RULES, noisy_board

VARIATIONS = [
    {"tokens": AND, "rate": 0.1, "start": "zeros", "tie": "red"},
    {"order": "shuffled", "seed": 7, "standardize": True, "batch": 4, "formula": "plus-minus"},
    {"features": ["x1*x2", "sin(x1)", "x1^2+x2^2"], "rate": 1e-4, "cost": "cross-entropy"},
    {"bias": False, "standardize": True, "batch": "all", "tie": "mistake", "formula": "label"},
    {"start": "zeros", "tokens": [[1e-8, 0, 1], [-1e-8, 0, 0]]},
    # The first column varies only by rounding, and the second's middle token is at its mean.
    {"standardize": True, "tokens": [[0.3, 0.1, 0], [0.1 + 0.2, 0.4, 1], [0.3, 0.7, 1]]},
    {"rate": 1e3, "iterations": 3},
]
AWKWARD = '"""\nraise SystemExit(3)\r# \\ {{ 7 }} é'


@pytest.mark.parametrize("rule", [name for name in RULES if name != "network"])
@pytest.mark.parametrize("variation", VARIATIONS, ids=lambda fields: next(iter(fields)))
def test_the_program_repeats_the_run(client, tmp_path, rule, variation):
    experiment = {"tokens": noisy_board(15).tolist(), "rule": rule, "iterations": 20, **variation}
    names = dict.fromkeys(("x", "y", "red", "green"), AWKWARD)
    program = tmp_path / "run.py"
    program.write_bytes(client.post("/api/program", json={**experiment, "names": names}).data)
    printed = subprocess.check_output([sys.executable, "-I", "-S", program])
    expected = client.post("/api/train", json=experiment).json["weights"][-1]
    np.testing.assert_allclose(json.loads(printed), expected, atol=1e-9)
    if not experiment.get("standardize"):
        assert json.loads(printed) == expected


def test_a_network_has_no_program(client):
    response = client.post("/api/program", json={"tokens": AND, "rule": "network"})
    assert response.status_code == 400
    assert "rule" in response.json["error"]
