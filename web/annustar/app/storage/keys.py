"""The keys that we use. The origin is shared with other projects, whose keys are never read or written."""

import os

from annustar.app.storage.key_value import KeyValue

CURRENT = "annustar:current"
SCREEN = "annustar:screen"
VIEW = "annustar:view"
TABLES = "annustar:tables"
REMOVED = "annustar:removed"
RESERVE = "annustar:reserve"
BACKUP = "annustar:backup"
SEATS = "annustar:seats"
SETTINGS = {name: f"annustar:{name}" for name in ("theme", "shortcuts", "sound")}
DAMAGED_TABLES = "annustar:damaged-tables:"
BOOK_VERSION = "annustar:book:"
DRAFT = "annustar:draft:"
_MATCH = "annustar:match:"

HEADS = ("a", "b")
ORIGIN = "origin"
OF_A_MATCH = (*HEADS, ORIGIN)
"""Without any of these, records are only the leavings of a first save that failed."""
LABEL = "label"
PAGE_PREFIX = "p"
TABLES_PREFIX = "t"


def new_id() -> str:
    # Not `random`, whose numbers repeat after every start from a memory snapshot.
    return os.urandom(5).hex()


def key_of(match_id: str, record: str) -> str:
    return f"{_MATCH}{match_id}:{record}"


def records_by_match(storage: KeyValue) -> dict[str, list[str]]:
    """The names of each match's records. There is no index, so there is none for two tabs to race on."""
    found: dict[str, list[str]] = {}
    every_key = storage.keys()
    for key in every_key:
        if key.startswith(_MATCH):
            match_id, _, record = key.removeprefix(_MATCH).partition(":")
            found.setdefault(match_id, []).append(record)
    return found
