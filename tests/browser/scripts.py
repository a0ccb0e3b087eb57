"""The JavaScript files that tests give to a page."""

from pathlib import Path


def script(name):
    return Path(__file__).with_name(f"{name}.js").read_text(encoding="utf-8")
