"""What is on screen besides the match itself."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from annustar.app.storage import KeyValue, StorageError, keys, records
from pycore import json_text


@dataclass(slots=True)
class Hand:
    """What the next tap on the Main Board places."""

    colour: str | None = None
    selected: str | None = None
    """A piece or creature: "green.2", "creature.0"."""
    is_held: bool = False


@dataclass(slots=True)
class View:
    moment: list[str] = field(default_factory=list)
    """The point of the match that the report and the draft belong to."""
    shows_report: bool = False
    draft: dict[str, Any] = field(default_factory=dict)
    """An answer that takes several taps."""
    quarter_turns: int = 0
    practice: str | None = None
    """The scratch match, as a file."""


class StoredView:
    """A reload comes back to the same screen. If this is lost, the match is not."""

    def __init__(self, storage: KeyValue) -> None:
        self._storage = storage
        self._text = ""

    def load(self) -> View:
        with suppress(StorageError, ValueError, TypeError):
            self._text = records.unseal(self._storage.get(keys.VIEW) or "") or ""
            return View(*json.loads(self._text))
        return View()

    def save(self, view: View) -> None:
        moment = view.moment if view.shows_report or view.draft else []
        text = json_text.compact([moment, view.shows_report, view.draft, view.quarter_turns, view.practice])
        if text != self._text:
            with suppress(StorageError):
                self._storage.set(keys.VIEW, records.seal(text))
                self._text = text
