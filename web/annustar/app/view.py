"""What is on screen besides the match itself."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, fields
from typing import Any

from annustar.app.storage import KeyValue, StorageError, keys, records
from pycore import Place, json_text

_MOST_SET_ASIDE = 4


@dataclass(slots=True)
class Hand:
    """What the next tap on the Main Board places, and which part of it is looked at."""

    selected: str | None = None
    """The piece or creature that the tools apply to: "green.2", "creature.0"."""
    colour: str | None = None
    is_held: bool = False
    """The colour, or else the selected one, has been picked and not yet put down."""
    is_adding: bool = False
    """Each space that is tapped gets a piece from the colour's yard."""
    bound_for: Place | None = None
    """Where one of the colour's pieces goes, once the player has said which."""
    zoom: str | None = None
    """A colour for its quarter, or "whole". None leaves it to the question."""
    is_followed: bool = False
    """The picture closes in on the selected one."""
    before_clearing: dict[str, Any] | None = None
    """The draft that the last tap cleared."""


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
    page: int = 0
    """Which result is shown, where one tap completed several."""
    rolled: dict[str, list[int]] = field(default_factory=dict)
    """The dice that were rolled on request beside the result, by their purpose."""
    set_aside: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The drafts of the latest other moments, for when Back or Redo leads there again."""
    shows_whole_board: bool = False
    is_dealt_with: bool = False
    """The players have said that they have entered all that the result didn't update."""

    def move_on(self, moment: list[str], previous: object) -> None:
        """`previous` is the answer that was taken back from the new moment's question."""
        if self.draft:
            self.set_aside = dict([*self.set_aside.items(), (" ".join(self.moment), self.draft)][-_MOST_SET_ASIDE:])
        self.draft = self.set_aside.pop(" ".join(moment), previous if isinstance(previous, dict) else {})
        self.moment, self.shows_report, self.page, self.rolled = moment, False, 0, {}
        self.is_dealt_with = False


def _text_of(view: View) -> str:
    moment = view.moment if view.shows_report or view.draft else []
    return json_text.compact([moment, *(getattr(view, each.name) for each in fields(view)[1:])])


class StoredView:
    """A reload comes back to the tab's own screen, and a new tab to the device's last. Losing either loses no match."""

    def __init__(self, device: KeyValue, tab: KeyValue) -> None:
        self._device, self._tab = device, tab
        self._text = _text_of(View())
        """Nothing is stored for the device until there is something to keep."""
        self._of_the_tab: tuple[str, str] | None = None

    def match_id(self) -> str | None:
        with suppress(StorageError):
            return self._tab.get(keys.CURRENT)
        return None

    def load(self, match_id: str | None) -> View:
        own = self._read(self._tab)
        return own if own.practice or (match_id and match_id == self.match_id()) else self._read(self._device)

    def _read(self, storage: KeyValue) -> View:
        with suppress(StorageError, ValueError, TypeError):
            if stored := storage.get(keys.VIEW):
                self._text = records.unseal(stored) or ""
                return View(*json.loads(self._text))
        return View()

    def save(self, view: View, match_id: str) -> None:
        if (text := _text_of(view)) != self._text:
            with suppress(StorageError):
                self._device.set(keys.VIEW, records.seal(text))
                self._text = text
        if (match_id, text) != self._of_the_tab:
            self._of_the_tab = match_id, text
            with suppress(StorageError):
                self._tab.set(keys.CURRENT, match_id)
                self._tab.set(keys.VIEW, records.seal(text))
