"""A run as one HTML file, which draws with the page's own code and needs no server."""

from jinja2 import Environment, FileSystemLoader

from perceptron_lab import assets, bundle
from perceptron_lab.experiment.run import Run
from perceptron_lab.experiment.settings import Settings
from perceptron_lab.formats.json_text import to_json
from perceptron_lab.formats.names import Names

# The recording can be 40 MB, so it joins the page as bytes, without passing through the template.
PLACEHOLDER = b"@@recording@@"


def replay_html(run: Run, names: Names | None = None) -> bytes:
    recording = {
        "tokens": run.experiment.tokens,
        "settings": run.experiment.model_dump(include=set(Settings.model_fields)),
        "names": names and names.model_dump(),
        "run": run.reply(),
    }
    text = to_json(recording)
    templates = Environment(loader=FileSystemLoader(assets.TEMPLATES), autoescape=True)
    page = templates.get_template("export/replay.html").render(
        recording=PLACEHOLDER.decode(),
        styles=bundle.inlined("replay.css"),
        script=bundle.inlined("replay.js"),
    )
    # With no "<" in it, no name can end the script element that holds the recording.
    return page.encode().replace(PLACEHOLDER, text.replace(b"<", b"\\u003c"))
