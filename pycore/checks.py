"""Turn untrusted values into typed ones, or refuse them in a player's words."""

import json
import re
from collections.abc import Collection, Iterable
from typing import Any
from unicodedata import normalize

from pycore.errors import RuleError, UnknownNameError

MAX_TEXT = 40

# Controls, half characters and direction overrides would garble the text around a name.
_UNSHOWABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")

compact = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
canonical = json.JSONEncoder(separators=(",", ":"), sort_keys=True, allow_nan=False, check_circular=False).encode
"""Compact JSON that is the same whatever order the keys came in."""


def shown(value: object) -> str:
    """Quote a refused value, briefly."""
    if value is None:
        return "nothing"
    if isinstance(value, list | dict):
        return "a list"
    words = _UNSHOWABLE.sub(" ", str(value))
    return f"“{words[:MAX_TEXT]}{'…' if len(words) > MAX_TEXT else ''}”"


def listed(names: Iterable[str], last: str = "and") -> str:
    """Join names as a sentence does: "a, b and c"."""
    *most, final = [*names] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def bare(name: object) -> str:
    """A name without the case, spaces and punctuation that make no difference to it."""
    return "".join(filter(str.isalnum, str(name).casefold()))


def as_data(value: object) -> Any:
    """A private copy, exactly as it would come back from a save."""
    try:
        return json.loads(canonical(value))
    except (TypeError, ValueError, RecursionError):
        raise RuleError("Only plain values can be given: text, whole numbers, yes or no, and lists of those.") from None


def number(value: object, what: str, low: int, high: int | None = None) -> int:
    if type(value) is int and value >= low and (high is None or value <= high):
        return value
    span = f"of {low} or more" if high is None else f"from {low} to {high}"
    refused = "" if value is None else f", not {shown(value)}"
    raise RuleError(f"{what} must be a whole number {span}{refused}.")


def optional_number(value: object, what: str, low: int, high: int | None = None) -> int | None:
    return None if value is None else number(value, what, low, high)


def one_of(value: object, what: str, options: Collection[str]) -> str:
    if isinstance(value, str) and value in options:
        return value
    raise RuleError(f"{what} must be {listed(options, 'or')}, not {shown(value)}.")


def flag(value: object, what: str) -> bool:
    if isinstance(value, bool):
        return value
    raise RuleError(f"{what} must be yes or no, not {shown(value)}.")


def text(value: object, what: str, longest: int = MAX_TEXT) -> str:
    """One line of text, with its white space and its accents tidied."""
    if not isinstance(value, str):
        raise RuleError(f"{what} must be text, not {shown(value)}.")
    words = " ".join(normalize("NFC", value).split())
    if not words:
        raise RuleError(f"{what} can't be empty.")
    if len(words) > longest:
        raise RuleError(f"{what} can have {longest} characters at most.")
    if _UNSHOWABLE.search(words):
        raise RuleError(f"{what} has a character that can't be shown.")
    return words


def items(value: object, what: str, most: int | None = None, least: int = 0) -> list[Any]:
    if not isinstance(value, (list, tuple)):
        raise RuleError(f"{what} must be a list, not {shown(value)}.")
    if len(value) < least:
        raise RuleError(f"{what} must list at least {least}.")
    if most is not None and len(value) > most:
        raise RuleError(f"{what} can list {most} at most.")
    return list(value)


def record(value: object, what: str, least: int, most: int | None = None) -> list[Any]:
    """A stored list of fields. Older ones may stop after `least`, and a later release's may go on."""
    found = items(value, what, least=least)
    if len(found) > (most or least):
        raise UnknownNameError(f"{what} has more than {most or least} parts.")
    return found


def distinct(value: object, what: str, options: Collection[str], least: int = 0) -> list[str]:
    """A list of options, none of them twice."""
    chosen = [one_of(item, f"Each of {what}", options) for item in items(value, what.capitalize(), least=least)]
    if len(set(chosen)) < len(chosen):
        raise RuleError(f"{what.capitalize()} can't name the same one twice.")
    return chosen


def fields(
    value: object, what: str, allowed: Collection[str] | None = None, required: Collection[str] = ()
) -> dict[str, Any]:
    """A dict with no unknown key, and none of the required ones missing."""
    if not isinstance(value, dict):
        raise RuleError(f"{what} must be a set of named entries, not {shown(value)}.")
    for key in value:
        if allowed is not None and key not in allowed:
            raise UnknownNameError(f"{what} has no place for {shown(key)}.")
    for key in required:
        if key not in value:
            raise RuleError(f"{what} lacks {shown(key)}.")
    return value
