"""What players say about a match, apart from its save: its name, their note, and whether it is deleted."""

import json
from contextlib import suppress
from typing import Any, NamedTuple

from annustar.app.storage import keys
from annustar.app.storage.key_value import KeyValue, StorageError
from pycore import RuleError, checks, json_text, limits

COPY, RESCUED, IMPORTED, SENT, SCANNED = _SOURCES = "copy", "rescued", "imported", "sent", "scanned"
"""A match that was scanned came without its history."""


class Label(NamedTuple):
    name: str | None = None
    """None: the match goes by its parties' names."""
    source: str | None = None
    """How it came to be, if it wasn't started here."""
    deleted: bool = False
    damaged: bool = False
    note: str | None = None
    arrived_as: str | None = None
    """For one that came by link in format 2, which had no identity: that link's fingerprint."""
    follows: bool = False
    """It is known to play by the device's book, however that has changed since."""
    set_aside: bool = False
    """The match was played on in two places, and the players go on with the other copy."""

    @property
    def has_arrived(self) -> bool:
        return self.source in (IMPORTED, SENT, SCANNED)

    def to_text(self) -> str:
        # Flags are 0 or 1, of equal length, so that deleting needs no room in a full store.
        data = self._asdict() | {
            "deleted": int(self.deleted),
            "damaged": int(self.damaged),
            "follows": self.follows or None,
            "set_aside": self.set_aside or None,
        }
        return json_text.compact({key: data[key] for key in data if data[key] is not None or key in ("name", "source")})

    @classmethod
    def from_text(cls, text: str) -> "Label":
        try:
            data: dict[str, Any] = json.loads(text)
            source = data["source"] if data["source"] in _SOURCES else None
            return cls(
                checked_name(data["name"]),
                source,
                deleted=data["deleted"] == 1,
                damaged=data["damaged"] == 1,
                note=checked_note(data.get("note")),
                arrived_as=data.get("arrived_as"),
                follows=data.get("follows") is True,
                set_aside=data.get("set_aside") is True,
            )
        except (ValueError, TypeError, KeyError, RecursionError, RuleError):
            return cls()


def checked_name(name: object) -> str | None:
    if name is None or (isinstance(name, str) and not name.strip()):
        return None
    return checks.text(name, "A match's name")


def checked_note(note: object) -> str | None:
    """Unlike a name, it keeps its lines."""
    lines = [line for line in note.splitlines() if line.strip()] if isinstance(note, str) else [note]
    if note is None or not lines:
        return None
    kept = "\n".join(checks.text(line, "A match's note", limits.MAX_NOTE) for line in lines)
    checks.text(kept, "A match's note", limits.MAX_NOTE)
    return kept


def joined_notes(ours: str | None, theirs: str | None) -> str | None:
    """Ours, and then each line of theirs that it lacks, as far as they fit."""
    note = ours or ""
    for line in (theirs or "").splitlines():
        if line not in note.splitlines() and len(note) + len(line) < limits.MAX_NOTE:
            note += f"\n{line}"
    return checked_note(note) if ours else theirs


class Labels:
    """A change holds at once, and is written when storage allows."""

    def __init__(self, storage: KeyValue) -> None:
        self._storage = storage
        self._known: dict[str, Label] = {}
        self.unwritten: set[str] = set()

    def get(self, match_id: str) -> Label:
        if match_id not in self.unwritten:
            with suppress(StorageError):
                if (text := self._storage.get(keys.key_of(match_id, keys.LABEL))) is not None:
                    self._known[match_id] = Label.from_text(text)
        return self._known.get(match_id, Label())

    def put(self, match_id: str, label: Label) -> None:
        self._known[match_id] = label
        self.unwritten.add(match_id)

    def change(self, match_id: str, **changes: Any) -> None:
        self.put(match_id, self.get(match_id)._replace(**changes))

    def write(self, match_id: str) -> None:
        self._storage.set(keys.key_of(match_id, keys.LABEL), self._known[match_id].to_text())
        self.unwritten.discard(match_id)

    def forget(self, match_id: str) -> None:
        self._known.pop(match_id, None)
        self.unwritten.discard(match_id)
