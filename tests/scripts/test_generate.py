from typing import get_args

import pytest

from perceptron_lab.experiment.form import FORM
from perceptron_lab.experiment.settings import Settings
from scripts.generate.files import SOURCE, generated_files


@pytest.mark.parametrize(("name", "text"), generated_files().items(), ids=lambda value: value[:30])
def test_the_pages_generated_files_are_current(name, text):
    assert (SOURCE / name).read_text(encoding="utf-8") == text, "Run python -m scripts.generate"


def test_the_form_has_every_setting_and_every_choice():
    # Features are chosen by their pictures, in the Neuron tab.
    assert {*FORM, "features"} == set(Settings.model_fields)
    for name, row in FORM.items():
        if row.choices and "typed" not in row.choices:
            assert tuple(row.choices) == get_args(Settings.model_fields[name].annotation)
