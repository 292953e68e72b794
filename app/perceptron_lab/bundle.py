"""The built page in static/dist, which `npm run build` makes from static/src."""

import json

from markupsafe import Markup

from perceptron_lab import assets

DIST = assets.STATIC / "dist"
SERVED = DIST / "served"


def files_for(source: str) -> list[str]:
    """The file in SERVED that was built from a source, then the files that it needs at once."""
    manifest: dict[str, list[str]] = json.loads((DIST / "manifest.json").read_bytes())
    return manifest[source]


def inlined(name: str) -> Markup:
    """A script or style sheet to write into a page."""
    return Markup((DIST / name).read_text(encoding="utf-8"))
