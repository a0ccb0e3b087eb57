"""A line in the list of matches."""

from dataclasses import dataclass
from typing import Literal

from annustar.app.storage import keys
from annustar.app.storage.labels import Label
from annustar.app.storage.records import Summary
from annustar.app.storage.saved import Saved, name_of
from annustar.app.storage.stored import StoredMatch

Status = Literal["saved", "unsaved", "damaged", "newer"]


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    label: Label
    status: Status
    summary: Summary | None
    """None when the save is too damaged, or too new, to tell."""
    played: int | None
    """When it last changed, in seconds since 1970."""
    size: int
    """Characters of storage that it takes."""

    @property
    def name(self) -> str:
        return name_of(self.label, self.summary)

    @property
    def deleted(self) -> bool:
        return self.label.deleted

    @property
    def is_readable(self) -> bool:
        return self.status in ("saved", "unsaved")


def stored_entry(match_id: str, label: Label, stored: StoredMatch) -> Entry:
    head = stored.best_head
    status: Status = "newer" if stored.is_newer else "saved" if stored.is_whole and not label.damaged else "damaged"
    size = sum(len(keys.key_of(match_id, name)) + len(text) for name, text in stored.raw.items())
    return Entry(match_id, label, status, head.summary if head else None, head.played if head else None, size)


def memory_entry(saved: Saved, label: Label, size: int) -> Entry:
    status: Status = "saved" if saved.is_stored else "unsaved"
    return Entry(saved.id, label, status, saved.checkpoint.summary, saved.checkpoint.played, size)
