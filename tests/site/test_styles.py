"""Our CSS holds nothing that Safari 16.4 would get wrong. The versions are those of MDN's compatibility data."""

import re

import pytest

from annustar.app.rendering import TEMPLATES
from annustar.builder.folders import STATIC

SOURCES = [*STATIC.rglob("*.css"), TEMPLATES / "app/story_file.html"]
NEED_A_PREFIX = {"user-select", "text-size-adjust", "backdrop-filter", "hyphens", "box-decoration-break"}
LINES = {"none", "underline", "overline", "line-through"}


def is_wrong(name, value, block):
    match name:
        case "text-decoration":  # A style, colour or thickness in the shorthand: 26.2.
            return not set(value.split()) <= LINES
        case "align-content" | "place-content":  # On a block: 17.4. "safe": 17.6.
            return ("display", "block") in block or ("safe" in value and ("display", "grid") not in block)
        case "content":  # With a text for screen readers: 17.4. One without must come first.
            return " / " in value and ("content", value.partition(" / ")[0]) not in block
    return name in NEED_A_PREFIX and (f"-webkit-{name}", value) not in block


def faults_of(css):
    bodies = re.findall(r"\{([^{}]*)\}", re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL))
    blocks = [re.findall(r"([\w-]+)\s*:\s*([^;]*[^;\s])", body) for body in bodies]
    return [f"{name}: {value}" for block in blocks for name, value in block if is_wrong(name, value, block)]


def test_no_style_sheet_has_any():
    assert len(SOURCES) > 20
    assert [(path.name, fault) for path in SOURCES for fault in faults_of(path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize(
    "declaration",
    [
        "text-decoration: underline dotted",
        "text-decoration: underline var(--edge)",
        "user-select: none",
        "align-content: center",
        'content: "!" / ""',
    ],
)
def test_each_kind_is_found(declaration):
    assert faults_of(f"@media print {{ a {{ display: block; {declaration} }} }}") == [declaration]
