"""run.py, with a small program standing in for pip."""

import sys

import pytest

import run

PIP = """
import pathlib, sys
online, complaint, log, *arguments = sys.argv[1:]
if arguments[0] == "index":
    sys.exit(online != "True")
with pathlib.Path(log).open("a") as file:
    print(*arguments, file=file)
print("Downloading numba")
sys.exit(complaint or 0)
"""
NO_WHEEL = "ERROR: No matching distribution found for numba"


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Returns the arguments of each install that pip has been asked for."""
    log = tmp_path / "log"
    monkeypatch.setattr(run, "ENVIRONMENT", tmp_path / ".venv")
    monkeypatch.setattr(run, "PYTHON", tmp_path / ".venv" / "python")
    monkeypatch.setattr(run, "is_safe_python", lambda: False)

    def create(folder, **_):
        folder.mkdir()
        for name in ("python", "pip"):
            (folder / name).touch()

    def install(extras="", *, online=True, complaint=""):
        monkeypatch.setattr(run, "PIP", [sys.executable, "-c", PIP, str(online), complaint, log])
        run.install(extras)
        return log.read_text().splitlines()

    monkeypatch.setattr(run.venv, "create", create)
    return install


def test_the_first_start_shows_progress_and_takes_only_wheels(install, capfd):
    (arguments,) = install()
    assert "--only-binary :all:" in arguments
    assert "--quiet" not in arguments
    assert "Downloading numba" in capfd.readouterr().out
    assert install(online=False) == [arguments]


@pytest.mark.parametrize(
    ("online", "complaint", "words"),
    [
        (False, NO_WHEEL, "Check the connection"),
        (True, NO_WHEEL, "Python 3.13, and run"),
        (True, "ERROR: ResolutionImpossible", "Python 3.13, and run"),
        (True, "No space left on device", "the reason that pip gives"),
    ],
)
def test_a_failure_names_its_cause_and_leaves_nothing(install, capfd, online, complaint, words):
    with pytest.raises(SystemExit, match=words) as failure:
        install(online=online, complaint=complaint)
    assert ("connection" in str(failure.value)) == (not online)
    assert complaint in capfd.readouterr().err
    assert not run.ENVIRONMENT.exists()


def test_nobody_is_sent_to_the_python_that_they_are_using(install, monkeypatch):
    monkeypatch.setattr(run, "is_safe_python", lambda: True)
    with pytest.raises(SystemExit, match="not made for this system"):
        install(complaint=NO_WHEEL)


def test_a_failure_leaves_an_earlier_install_working(install):
    install()
    with pytest.raises(SystemExit, match=r"delete the folder \.venv"):
        install("test", complaint=NO_WHEEL)
    assert len(install(online=False)) == 2
