"""Where the page's files lie in a checkout. A wheel gets scripts/installed_assets.py instead."""

from pathlib import Path

STATIC = Path(__file__).parents[2] / "static"
TEMPLATES = Path(__file__).parents[2] / "templates"
