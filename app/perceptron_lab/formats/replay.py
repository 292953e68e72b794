"""A run as one HTML file, which draws with the page's own modules and needs no server."""

import base64
import posixpath
import re

import numpy as np
import orjson
from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from perceptron_lab import assets
from perceptron_lab.experiment.run import Run
from perceptron_lab.experiment.settings import Settings
from perceptron_lab.formats.names import Names

ENTRY = "js/pages/replay.js"
STYLES = ("base", "stage", "transport", "summary", "embed", "narrow")
# The recording can be 40 MB, so it joins the page as bytes, without passing through the template.
PLACEHOLDER = b"@@recording@@"
RELATIVE_IMPORT = re.compile(r'(?<=from ")\.[^"]+(?=";)')


def replay_html(run: Run, names: Names | None = None) -> bytes:
    recording = {
        "tokens": np.ascontiguousarray(run.experiment.tokens),
        "settings": run.experiment.model_dump(include=set(Settings.model_fields)),
        "names": names and names.model_dump(),
        "run": run.reply(),
    }
    text = orjson.dumps(recording, option=orjson.OPT_SERIALIZE_NUMPY)
    templates = Environment(loader=FileSystemLoader(assets.TEMPLATES), autoescape=True)
    page = templates.get_template("export/replay.html").render(
        recording=PLACEHOLDER.decode(),
        styles=Markup("".join(_read(f"css/{name}.css") for name in STYLES)),
        imports={"imports": _modules(ENTRY, {})},
        entry=ENTRY,
    )
    # With no "<" in it, no name can end the script element that holds the recording.
    return page.encode().replace(PLACEHOLDER, text.replace(b"<", b"\\u003c"))


def _read(path: str) -> str:
    return (assets.STATIC / path).read_text(encoding="utf-8")


def _modules(path: str, found: dict[str, str]) -> dict[str, str]:
    """An import map of this module and all that it imports, each as a data URL."""

    def by_name(relative: re.Match[str]) -> str:
        name = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative[0]))
        if name not in found:
            _modules(name, found)
        return name

    found[path] = ""
    source = RELATIVE_IMPORT.sub(by_name, _read(path))
    found[path] = f"data:text/javascript;base64,{base64.b64encode(source.encode()).decode()}"
    return found
