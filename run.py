"""Set Perceptron Lab up in .venv and run it. Needs nothing but Python 3.11 or later.

python3 run.py [options]        open the lab; the options are perceptron-lab's
python3 run.py --test [options] run the tests; the options are pytest's
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str = "") -> None:
    """Once for each version of pyproject.toml, so that later runs need no network."""
    stamp = ENVIRONMENT / f"installed-{extras or 'app'}"
    wanted = f"{ROOT}\n".encode() + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing into .venv. This needs the internet, the first time only.", flush=True)
    if not (PYTHON.exists() and any(PYTHON.parent.glob("pip*"))):
        venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".[{extras}]" if extras else "."], cwd=ROOT):
        sys.exit("The install failed. Check the connection, and run this again.")
    stamp.write_bytes(wanted)


def main(arguments: list[str]) -> int:
    if arguments[:1] != ["--test"]:
        install()
        return subprocess.call([str(PYTHON), "-m", "perceptron_lab", *arguments])
    install("test")
    if subprocess.call([str(PYTHON), "-m", "scripts.browser"], cwd=ROOT):
        return 1
    return subprocess.call([str(PYTHON), "-m", "pytest", "-n", "2", *arguments[1:]], cwd=ROOT)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Perceptron Lab needs Python 3.11 or later.")
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
