"""A match's last good state, kept in memory and cut into records."""

from collections.abc import Sequence

from annustar.app.storage.keys import PAGE_PREFIX, TABLES_PREFIX
from annustar.app.storage.records import STEPS_PER_PAGE, Summary, name_for, page_record, seal
from pycore import Match


class Checkpoint:
    """Bringing it up to date costs as much as the steps that changed, however long the match is."""

    def __init__(self, match: Match, played: int) -> None:
        self.state = ""
        self.tables = ""
        self.tables_name = ""
        self.steps: list[str] = []
        self.pages: list[str] = []
        self.summary = Summary.of(match)
        self.options = match.options
        self.played = played
        self.update(match, played)

    def update(self, match: Match, now: int) -> bool:
        """Take in the match as it is now, and say whether it had changed."""
        state, tables, steps = match.parts()
        kept = self._steps_in_common(steps)
        if state == self.state and tables == self.tables and kept == len(steps) == len(self.steps):
            return False
        self.summary = Summary.of(match)
        self.state, self.played = state, now
        if tables != self.tables:
            self.tables, self.tables_name = tables, name_for(TABLES_PREFIX, seal(tables))
        self.steps[kept:] = steps[kept:]
        del self.pages[kept // STEPS_PER_PAGE :]
        while len(self.pages) < len(self.steps) // STEPS_PER_PAGE:
            self.pages.append(name_for(PAGE_PREFIX, self._page(len(self.pages))))
        return True

    def _steps_in_common(self, steps: Sequence[str]) -> int:
        # History is only ever cut and added to, so the very same object vouches for all before it.
        count = min(len(steps), len(self.steps))
        while count and steps[count - 1] is not self.steps[count - 1]:
            count -= 1
        return count

    def _page(self, index: int) -> str:
        start = index * STEPS_PER_PAGE
        return page_record(self.pages[index - 1] if index else "", self.steps[start : start + STEPS_PER_PAGE])

    @property
    def tail(self) -> list[str]:
        return self.steps[len(self.pages) * STEPS_PER_PAGE :]

    def record(self, name: str) -> str:
        """The text of the tables, or of a page."""
        return seal(self.tables) if name == self.tables_name else self._page(self.pages.index(name))

    def to_match(self) -> Match:
        return Match.from_parts(self.state, self.tables, list(self.steps))
