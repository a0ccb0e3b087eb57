"""Read one value of a row, as people type it."""

import re
from collections.abc import Callable, Collection
from typing import Any

from pycore import checks
from pycore.book.catalogue import possibility_called
from pycore.book.constants import COLOURS
from pycore.book.geometry import checked_seats
from pycore.book.limits import MAX_NOTE
from pycore.book.readings import SWITCHES
from pycore.book.tables.dice import DASH
from pycore.book.tables.layouts import Column
from pycore.checks import bare
from pycore.errors import RuleError

_WHOLE_NUMBER = re.compile(r"(?:1?d)?([+-]?[0-9]{1,9})(?:\.0*)?")
_YES_OR_NO = dict.fromkeys(("true", "yes", "y", "1"), True) | dict.fromkeys(("false", "no", "n", "0"), False)


def squeezed(value: object) -> str:
    return "".join(str(value).lower().replace("\u2212", "-").split())


def typed_number(value: object) -> object:
    """The whole number that a value spells, or the value itself, for the caller to refuse."""
    spelled = _WHOLE_NUMBER.fullmatch(re.sub(DASH, "-", squeezed(value)))
    return int(spelled[1]) if spelled else value


def loose_fields(value: object, what: str, allowed: Collection[str], required: Collection[str]) -> dict[str, Any]:
    """`checks.fields`, for keys in any case and spacing."""
    if isinstance(value, dict) and value.keys() - allowed:
        known, tidied = {bare(key): key for key in allowed}, {}
        for key, item in value.items():
            if (name := known.get(bare(key), key)) in tidied:
                raise RuleError(f"{what} has {checks.shown(name)} twice.")
            tidied[name] = item
        value = tidied
    return checks.fields(value, what, allowed, required)


def read_flag(value: object, what: str) -> bool:
    return checks.flag(_YES_OR_NO.get(squeezed(value), value), what)


def read_name(value: object, what: str) -> str:
    # Lower case can be the longer spelling ("İ"), so the length is checked after it.
    return checks.text(str(value).lower() if type(value) is int or isinstance(value, str) else value, what)


def _text(value: object, what: str) -> str:
    spelled = str(value) if type(value) is int else value
    return "" if spelled is None or not str(spelled).strip() else checks.text(spelled, what, MAX_NOTE)


def _seats(value: object, _: str) -> str:
    colours = re.findall(r"\w+", value.lower()) if isinstance(value, str) else value
    return ", ".join(checked_seats(colours))


def _one_of(options: Collection[str]) -> Callable[[object, str], str]:
    known = {bare(option): option for option in options}
    return lambda value, what: checks.one_of(known.get(bare(value), value), what, options)


def _switch(value: object, what: str) -> str:
    """By its key or its question."""
    asked = {bare(switch.question): key for key, switch in SWITCHES.items()}
    return _one_of(SWITCHES)(asked.get(bare(value), value), what)


def _reading(value: object, _: str) -> object:
    """Its row says which of these it may be."""
    readings = (each for switch in SWITCHES.values() for each in switch.readings)
    named = {bare(words): each.value for each in readings for words in (each.value, each.label)}
    return (named | _YES_OR_NO).get(bare(value), value)


_READERS: dict[str, Callable[[object, str], object]] = {
    "flag": read_flag,
    "text": _text,
    "mark": _text,
    "possibility": lambda value, _: possibility_called(typed_number(value)).id,
    "colour": _one_of(COLOURS),
    "seats": _seats,
    "switch": _switch,
    "reading": _reading,
}


def read_cell(column: Column, value: object) -> object:
    """A name from a list is read as any name: `links` holds it against the list."""
    what = f"“{column.label}”"
    if column.kind == "number":
        return checks.number(typed_number(value), what, column.low, column.high)
    return _READERS.get(column.kind, read_name)(value, what)
