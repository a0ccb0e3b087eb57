"""A party's conditions by name, whether they are on the party or on its pieces."""

from collections import Counter
from typing import NamedTuple

from pycore.engine import DEFINITIONS, Condition, Party, State
from pycore.text import number_word


class Held(NamedTuple):
    name: str
    pieces: int
    """How many have it. 0: it is on the party."""
    until: str
    """Such as "until nightfall". Empty: until the players clear it."""

    @property
    def words(self) -> str:
        who = f"{number_word(self.pieces)} {'piece' if self.pieces == 1 else 'pieces'}" if self.pieces else ""
        return " ".join(filter(None, (who, self.name, self.until)))


def _until(state: State, source: int | None) -> str:
    if source is None or (breaker := DEFINITIONS[source].find(state)) is None:
        return ""
    return "until nightfall" if breaker.nights == 1 else f"until {breaker.possibility.name} ends"


def _lasting(conditions: list[Condition]) -> list[Condition]:
    """One that is held twice counts as the one that outlasts its Breaker."""
    return [each for each in conditions if each.source is None or Condition(each.name) not in conditions]


def held_by(party: Party, state: State) -> list[Held]:
    counts = Counter(each for piece in party.pieces for each in _lasting(piece.conditions))
    held = (*((each, 0) for each in party.conditions), *counts.items())
    return [Held(each.name, pieces, _until(state, each.source)) for each, pieces in held]
