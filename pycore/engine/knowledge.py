"""What one step knows of the table: what is confirmed, and what the players do without the app."""

from dataclasses import dataclass, field


@dataclass(slots=True)
class Knowledge:
    worked_out: frozenset[int]
    """The scopes in which the players want every question, whatever their standing choice."""
    scope: int = 0
    checked: set[tuple[str | None, object]] = field(default_factory=set)
    """Each party (None for creatures) with a place or a sheet field that the players have confirmed."""
    given_up: set[str] = field(default_factory=set)
    """Holds "pieces" or "sheets" once those are done without the app for the rest of the step."""
    by_hand: set[tuple[str, str | None]] = field(default_factory=set)
    """The same, each with a party, for this scope only."""
    is_first_of_one_off: bool = False
    """The open question is the first that only `worked_out` brought."""
    _has_asked_once: bool = False

    def next_scope(self) -> None:
        """Another Breaker or action begins."""
        self.scope += 1
        self.by_hand.clear()
        self._has_asked_once = False

    @property
    def is_one_off(self) -> bool:
        return self.scope in self.worked_out

    def asks_this_once(self) -> bool:
        """For a question that the players' standing choice leaves out."""
        self.is_first_of_one_off = self.is_one_off and not self._has_asked_once
        self._has_asked_once = True
        return self.is_one_off

    def leave_to_players(self, what: str, answer: object, parties: tuple[str | None, ...]) -> None:
        if answer is None:
            self.given_up.add(what)
        else:
            self.by_hand.update((what, party) for party in parties)
