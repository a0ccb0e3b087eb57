"""Cuts a running step's lines into the results that the table is shown, and knows which lines are news."""

from typing import Any

from pycore.engine.step import About, Episode, RawLine


class Episodes:
    def __init__(self, lines: list[RawLine]) -> None:
        self._lines = lines
        self.latest: list[Episode] = []
        """Those that have ended since the last answer, and the one that is running."""
        self._unseen = 0
        self._earlier_news = 0
        self.last_ended = 0
        self.mended_from: int | None = None

    @property
    def running(self) -> Episode | None:
        return self.latest[-1] if self.latest and self.latest[-1].end_line is None else None

    @property
    def first_of_the_news(self) -> int:
        """The lines since the last answer or, if it brought none, those before it."""
        return max(self._unseen if len(self._lines) > self._unseen else self._earlier_news, self.last_ended)

    def note_answer(self) -> None:
        self._earlier_news, self._unseen = self.first_of_the_news, len(self._lines)
        self.latest = [self.running._replace(is_under_way=True)] if self.running else []
        self.mended_from = None

    def note_mend(self, first_line: int) -> None:
        self.mended_from = first_line if self.mended_from is None else self.mended_from

    def begin(self, about: About, scope: int) -> None:
        """It takes in the lines that no screen has shown yet."""
        self.end()
        first = max(self._unseen, self.last_ended)
        self.latest.append(Episode(first, None, about.topic, about.possibility, about.brought_by, scope))

    def end(self) -> None:
        if running := self.running:
            self.last_ended = len(self._lines)
            self.latest[-1] = running._replace(end_line=self.last_ended)

    def drop(self) -> None:
        """The running one has no result of its own after all."""
        if self.running:
            self.latest.pop()

    def mark(self, **flags: Any) -> None:
        if running := self.running:
            self.latest[-1] = running._replace(**flags)
