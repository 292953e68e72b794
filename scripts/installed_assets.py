"""Where the page's files lie once installed. The wheel ships this as perceptron_lab/assets.py."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"
TEMPLATES = Path(__file__).parent / "templates"
