"""Read and write the JSON of our files, within limits that keep a browser's Python alive."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pycore import checks
from pycore.book import typed_number
from pycore.errors import NewerSaveError, RuleError, SaveError, UnknownNameError

APP = "annustar"
FORMAT = 3
MAX_CHARACTERS = 50_000_000
MAX_NESTING = 32
_MAX_LISTS = MAX_CHARACTERS // 8
"""A real match has a list or a set of entries for every 13 characters or more."""
KINDS = {"match": "a match", "tables": "tables", "backup": "a backup", "link": "a link's contents"}

_ALL_BUT_STRUCTURE = bytes(set(range(128)) - set(b'"[]{}'))
_HALF_A_WORD = re.compile(r"[-\\a-z0-9]{0,6}")
compact = checks.compact


def envelope(kind: str) -> dict[str, Any]:
    """The keys that every file of ours begins with."""
    return {"app": APP, "kind": kind, "format": FORMAT}


def _is_too_deep(text: str) -> bool:
    unescaped = text.encode("ascii", "ignore").replace(b"\\\\", b"").replace(b'\\"', b"")
    structure = unescaped.translate(bytes.maketrans(b"{}", b"[]"), _ALL_BUT_STRUCTURE).replace(b'""', b"")
    brackets = re.sub(b'"[^"]*"?', b"", structure)
    for _ in range(MAX_NESTING):
        brackets = brackets.replace(b"[]", b"")
    return b"[]" in brackets or brackets.count(b"[") > MAX_NESTING


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Left to itself, `json` would keep the last of them, and drop a table unseen."""
    if len(entries := dict(pairs)) < len(pairs):
        counts = Counter(key for key, _ in pairs)
        repeated = max(counts, key=counts.__getitem__)  # `most_common` imports `heapq`, which the page doesn't have
        raise SaveError(f"{checks.shown(repeated)} stands twice in this. Keep one of them.")
    return entries


def parse(text: object) -> Any:
    if not isinstance(text, str):
        raise SaveError("A save must be given as text.")
    if len(text) > MAX_CHARACTERS:
        raise SaveError(f"This is too large to be from Annustar: the limit is {MAX_CHARACTERS:,} characters.")
    if len(text) > _MAX_LISTS and text.count("[") + text.count("{") > _MAX_LISTS:
        raise SaveError(f"This is too large to be from Annustar: the limit is {_MAX_LISTS:,} lists.")
    text = text.lstrip("\ufeff").strip().lstrip("\ufeff")
    if not text:
        raise SaveError("This is empty.")
    if not text.startswith(("{", "[")):
        raise SaveError("This isn't from Annustar: its files are JSON, and begin with “{”.")
    if _is_too_deep(text):
        raise SaveError(f"This is nested too deeply to be from Annustar: the limit is {MAX_NESTING} levels.")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        is_in_last_word = _HALF_A_WORD.fullmatch(text, error.pos)
        if is_in_last_word or error.msg.startswith("Unterminated"):
            raise SaveError("This is cut short: its end is missing.") from None
        raise SaveError(f"This is damaged: it isn't valid JSON at line {error.lineno}, column {error.colno}.") from None
    except ValueError:
        raise SaveError("This is damaged: it holds a number that is far too long.") from None


def checked_format(version: object) -> int:
    if type(version) is not int or version < 1:
        raise SaveError("This is damaged: it has no format version.")
    if version > FORMAT:
        raise NewerSaveError("This comes from a newer release of Annustar. Update the app, then open it again.")
    return version


def checked_envelope(data: object, *kinds: str) -> dict[str, Any]:
    """Make sure that parsed data is ours, of a wanted kind, and of a format that this release reads."""
    if not isinstance(data, dict) or data.get("app") != APP:
        raise SaveError("This isn't from Annustar.")
    checked_format(data.get("format"))
    if (kind := data.get("kind")) not in kinds:
        found = KINDS.get(kind, "something else") if isinstance(kind, str) else "something else"
        raise SaveError(f"This holds {found}, not {checks.listed((KINDS[wanted] for wanted in kinds), 'or')}.")
    return data


def loose_keys(data: object) -> dict[str, Any]:
    return {checks.bare(key): value for key, value in data.items()} if isinstance(data, dict) else {}


def loose_envelope(data: object) -> object:
    """A file's first keys, in whatever case and spacing an editor left them."""
    found = loose_keys(data)
    names = {key: checks.bare(found[key]) for key in ("app", "kind") if isinstance(found.get(key), str)}
    return names | {"format": typed_number(found.get("format"))}


@contextmanager
def reading(damaged: str) -> Iterator[None]:
    """Turn a check's refusal into a `SaveError` that begins with these words, unless a later release may explain it."""
    try:
        yield
    except UnknownNameError as error:
        raise NewerSaveError(
            f"This may come from a newer release of Annustar. {error} Update the app, then open it again."
        ) from None
    except RuleError as error:
        raise SaveError(f"{damaged} {error}") from None
