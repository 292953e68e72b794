from types import SimpleNamespace

import pytest

from scripts import browser


@pytest.mark.parametrize(
    ("works_after", "root", "answer", "ran", "found"),
    [
        (0, False, "", [], True),
        (1, False, "", ["playwright"], True),
        (3, True, "", ["playwright", "apt-get", "apt-get"], True),
        (3, False, "y", ["playwright", "sudo", "sudo"], True),
        (3, False, "", ["playwright"], False),
    ],
)
def test_a_browser_is_obtained_in_order_and_with_consent(
    monkeypatch, works_after, root, answer, ran, found
):
    commands = []
    monkeypatch.setattr(browser.subprocess, "call", commands.append)
    monkeypatch.setattr(browser.shutil, "which", lambda name: name == "apt-get")
    monkeypatch.setattr(browser.sys, "stdin", SimpleNamespace(isatty=lambda: True))
    monkeypatch.setattr(browser, "can_launch", lambda: len(commands) >= works_after)
    monkeypatch.setattr(browser, "is_root", lambda: root)
    monkeypatch.setattr("builtins.input", lambda _: answer)
    assert browser.obtain() == found
    assert ["playwright" if "playwright" in line else line[0] for line in commands] == ran
