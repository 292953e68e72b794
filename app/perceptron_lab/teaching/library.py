"""Finding and reading lesson files: the built-in ones, then a teacher's own."""

import tomllib
from pathlib import Path

from pydantic import ValidationError

from perceptron_lab.experiment.errors import ExperimentError
from perceptron_lab.teaching.lesson import Lesson

BUILT_IN = Path(__file__).parent / "lessons"


def lesson_files(own_folder: Path | None) -> dict[str, Path]:
    """By name. A teacher's file replaces the built-in one of the same name."""
    folders = [BUILT_IN, own_folder] if own_folder else [BUILT_IN]
    paths = [path for folder in folders for path in sorted(folder.glob("*.toml"))]
    # Editors and macOS leave hidden files of their own beside a lesson.
    return {path.stem: path for path in paths if not path.name.startswith(".")}


def lesson_bytes(path: Path) -> bytes:
    try:
        if path.is_file():
            return path.read_bytes()
    except OSError as error:
        raise ExperimentError(f"{path.name} cannot be opened: {error.strerror}.") from None
    if path.is_dir():
        raise ExperimentError(f"{path.name} is a folder, and a lesson must be a file.")
    raise ExperimentError(f"{path.name} does not lead to a file. It may be a broken link.")


def read_lesson(path: Path) -> Lesson:
    try:
        return Lesson.model_validate(tomllib.loads(lesson_bytes(path).decode("utf-8-sig")))
    except UnicodeDecodeError:
        raise ExperimentError(f"{path.name} must be saved as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise ExperimentError(f"{path.name}: {error}.") from None
    except ValidationError as error:
        raise ExperimentError(f"{path.name}, {_first_fault(error)}") from None


def _first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    where = " ".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"])
    return f"{where}: {fault['msg']}"
