"""What is open on one phone. The tablet's handlers and screens serve a seat with this in place of the tablet's own."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from annustar.app.screens import Wanted
from annustar.app.session import Panel, Refusal, Run, Session
from annustar.app.view import Hand

_OF_THE_SESSION = ("panel", "hand", "toast", "run", "refused")


@dataclass(slots=True)
class Desk:
    panel: Panel | None = None
    hand: Hand = field(default_factory=Hand)
    toast: str = ""
    run: Run | None = None
    refused: dict[str, dict[str, Refusal]] = field(default_factory=dict)
    quarter_turns: int = 0
    was_freed: bool = False
    shown: Wanted = field(default_factory=dict)

    def _swap(self, session: Session) -> None:
        for name in _OF_THE_SESSION:
            theirs = getattr(session, name)
            setattr(session, name, getattr(self, name))
            setattr(self, name, theirs)
        session.view.quarter_turns, self.quarter_turns = self.quarter_turns, session.view.quarter_turns

    @contextmanager
    def in_use(self, session: Session) -> Iterator[None]:
        self._swap(session)
        try:
            yield
        finally:
            self._swap(session)
