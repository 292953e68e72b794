import pytest

from perceptron_lab.teaching.worksheet import WorksheetRequest, make_worksheet


@pytest.mark.parametrize("formula", ["zero-one", "plus-minus", "label"])
@pytest.mark.parametrize("tie", ["green", "red", "mistake"])
@pytest.mark.parametrize("seed", range(3))
def test_the_key_is_what_the_printed_instructions_give(formula, tie, seed):
    sheet = make_worksheet(WorksheetRequest(seed=seed, formula=formula, tie=tie))
    red = 0 if formula == "zero-one" else -1
    weights = [0, 0, 0]
    for row in sheet.rows:
        x1, x2, label = sheet.tokens[row.token]
        total, t = weights[0] + weights[1] * x1 + weights[2] * x2, 1 if label else red
        on_a_tie = {"green": 1, "red": red, "mistake": red if label else 1}[tie]
        y = on_a_tie if total == 0 else 1 if total > 0 else red
        factor = t * (t != y) if formula == "label" else t - y
        weights = [w + factor * x for w, x in zip(weights, (1, x1, x2), strict=True)]
        assert (row.total, row.error, row.after) == (total, factor, weights)
    assert 3 <= sum(row.error != 0 for row in sheet.rows) <= 5
    assert not any(row.error for row in sheet.rows[-4:])
