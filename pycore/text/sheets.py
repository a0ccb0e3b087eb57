"""The figures of a party's sheet, in words."""

from collections.abc import Mapping
from typing import Any

from pycore import checks
from pycore.book import MODIFIERS
from pycore.text.parts import signed

FIELD_NAMES = {
    "hp": "HP",
    "max_hp": "maximum HP",
    **{name: name for name in MODIFIERS},
    "weight": "weight",
    "partner": "partner's value",
    "looted": "looted weapons",
}


def _figure_words(field: str, value: Any) -> str:
    if value is None or value == []:
        return f"{FIELD_NAMES[field]} not entered"
    shown = signed(value) if field in MODIFIERS else checks.listed(value) if field == "looted" else value
    return f"{FIELD_NAMES[field]} {shown}"


def sheet_words(figures: Mapping[str, Any]) -> str:
    return ", ".join(_figure_words(field, figures[field]) for field in FIELD_NAMES if field in figures)


def modifier_words(modifiers: Mapping[str, int | None]) -> str:
    """Those that go into a roll."""
    entered = [_figure_words(name, value) for name, value in modifiers.items() if value is not None]
    blank = checks.listed(FIELD_NAMES[name] for name, value in modifiers.items() if value is None)
    return ", ".join([*entered, f"{blank} never entered, so 0"] if blank else entered)
