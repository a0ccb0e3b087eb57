"""A party's conditions by name, whether they are on the party or on its pieces."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from pycore.engine import DEFINITIONS, NIGHT, TURN, Condition, Party, State, Step


class Held(NamedTuple):
    name: str
    pieces: int
    """How many have it. 0: it is on the party, with no count."""
    until: str
    """Such as "until nightfall". Empty: until the players clear it."""

    @property
    def is_unsure(self) -> bool:
        return False

    @property
    def counted(self) -> str:
        return f"{self.name} ×{self.pieces}" if self.pieces else self.name

    @property
    def words(self) -> str:
        return f"{self.counted}, {self.until}" if self.until else self.counted


class _OnThePathway(Held):
    """It is on whichever pieces were there, so it may not apply."""

    __slots__ = ()

    @property
    def is_unsure(self) -> bool:
        return True

    @property
    def counted(self) -> str:
        return f"{self.name}, on the pathway"


def _until(state: State, party: Party, condition: Condition) -> str:
    if condition.lasts == TURN:
        return "this turn" if state.turn == party.colour else "next turn"
    breaker = DEFINITIONS[condition.source].find(state) if condition.source else None
    if condition.lasts == NIGHT or (breaker and breaker.nights == 1):
        return "until nightfall"
    return f"until {breaker.possibility.name} ends" if breaker else ""


def _lasting(conditions: list[Condition]) -> list[Condition]:
    """One that is held twice counts as the one that outlasts its Breaker."""
    return [each for each in conditions if each.source is None or Condition(each.name) not in conditions]


def held_by(party: Party, state: State) -> list[Held]:
    on_pieces = [each for piece in party.pieces if piece.conditions for each in _lasting(piece.conditions)]
    held = [*((each, each.pieces) for each in party.conditions), *(Counter(on_pieces).items() if on_pieces else ())]
    return [
        (_OnThePathway if each.is_unsure else Held)(each.name, pieces, _until(state, party, each))
        for each, pieces in held
    ]


def names_given_in(steps: Iterable[Step]) -> list[str]:
    kinds = ("condition", "condition_by_hand", "party_condition", "piece_rolls")
    return [
        *dict.fromkeys(str(line[1]["condition"]).lower() for step in steps for line in step.lines if line[0] in kinds)
    ]
