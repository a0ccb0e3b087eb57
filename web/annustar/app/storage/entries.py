"""A line in the list of matches."""

from typing import Literal, NamedTuple

from annustar.app.rendering import say
from annustar.app.storage.labels import Label
from annustar.app.storage.reader import Reader
from annustar.app.storage.records import Summary
from pycore import checks

Status = Literal["saved", "unsaved", "damaged", "newer"]


class Entry(NamedTuple):
    id: str
    label: Label
    status: Status
    summary: Summary | None
    """None when the save is too damaged, or too new, to tell."""
    played: int | None
    """When it last changed, in seconds since 1970."""
    tables: str | None
    """As they are stored."""

    @classmethod
    def of(cls, found: Reader, label: Label) -> "Entry":
        status: Status = "newer" if found.is_newer else "saved" if found.is_whole and not label.damaged else "damaged"
        summary, played = (found.best.summary, found.best.played) if found.best else (None, None)
        return cls(found.id, label, status, summary, played, found.whole.get(found.best.tables) if found.best else None)

    @property
    def name(self) -> str:
        if self.label.name:
            return self.label.name
        return checks.listed(self.summary.parties.values()) if self.summary else say("matches.unknown")

    @property
    def deleted(self) -> bool:
        return self.label.deleted

    @property
    def is_in_use(self) -> bool:
        return not (self.label.deleted or self.label.set_aside)

    @property
    def is_readable(self) -> bool:
        return self.status in ("saved", "unsaved")
