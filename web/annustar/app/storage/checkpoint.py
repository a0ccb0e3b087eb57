"""A match's last good state, kept in memory and cut into records."""

from annustar.app.storage.keys import PAGE_PREFIX, TABLES_PREFIX
from annustar.app.storage.records import Head, Summary, name_for, seal
from pycore import Match

STEPS_PER_PAGE = 50


class Checkpoint:
    """Bringing it up to date costs as much as the steps that changed, however long the match is."""

    def __init__(self, match: Match, played: int) -> None:
        self.state = self.tables = self._tables_name = ""
        self.steps: list[str] = []
        self._pages: list[str] = []
        self._standing = 0
        self.update(match, played)

    def update(self, match: Match, now: int) -> bool:
        """Take in the match as it is now, and say whether it had changed."""
        state, tables, steps = match.parts()
        # Only the latest standing steps are ever replaced, so the very same object vouches for all before it.
        kept, self._standing = min(match.step_count, self._standing), match.step_count
        while kept and steps[kept - 1] is not self.steps[kept - 1]:
            kept -= 1
        kept = len(steps) if steps[kept:] == self.steps[kept:] else kept
        if state == self.state and tables == self.tables and kept == len(steps) == len(self.steps):
            return False
        self.state = state
        if tables != self.tables:
            self.tables, self._tables_name = tables, name_for(TABLES_PREFIX, seal(tables))
        self.steps[kept:] = steps[kept:]
        del self._pages[kept // STEPS_PER_PAGE :]
        while len(self._pages) < len(self.steps) // STEPS_PER_PAGE:
            self._pages.append(name_for(PAGE_PREFIX, self._page(len(self._pages))))
        tail = self.steps[len(self._pages) * STEPS_PER_PAGE :]
        self.head = Head(now, Summary.of(match), self._tables_name, self._pages, state, tail)
        return True

    def _page(self, index: int) -> str:
        """A page names the one before it, which puts the pages in order even when no head survives."""
        start, previous = index * STEPS_PER_PAGE, self._pages[index - 1] if index else ""
        return seal("\n".join([previous, *self.steps[start : start + STEPS_PER_PAGE]]))

    def record(self, name: str) -> str:
        """The text of the tables, or of a page."""
        return seal(self.tables) if name == self._tables_name else self._page(self._pages.index(name))

    def to_match(self) -> Match:
        return Match.from_parts(self.state, self.tables, list(self.steps))
