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
    return {path.stem: path for folder in folders for path in sorted(folder.glob("*.toml"))}


def read_lesson(path: Path) -> Lesson:
    try:
        return Lesson.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig")))
    except UnicodeDecodeError:
        raise ExperimentError(f"{path.name} must be saved as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise ExperimentError(f"{path.name}: {error}.") from None
    except ValidationError as error:
        fault = error.errors()[0]
        where = " ".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"])
        raise ExperimentError(f"{path.name}, {where}: {fault['msg']}") from None
