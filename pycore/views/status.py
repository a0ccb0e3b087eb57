"""What is in force now, in words, so that no screen has to work it out again."""

from fractions import Fraction
from typing import NamedTuple

from pycore.book import BREAKING_DAMAGE, Possibility
from pycore.engine import DEFINITIONS, Breaker, State, Tag
from pycore.text import counted


class InForce(NamedTuple):
    possibility: Possibility
    effects: tuple[str, ...]
    ends: str
    nights: int | None
    this_turn: tuple[str, ...]


class Status(NamedTuple):
    in_force: tuple[InForce, ...]
    later_turns: tuple[str, ...]
    breaker_tonight: bool
    chance_of_ending: Fraction
    """That the next Breaker ends the match."""
    tags: tuple[Tag, ...]


def status_of(state: State, coming: Possibility | None) -> Status:
    chances = (definition.chance_of_ending(state, coming) for definition in DEFINITIONS.values())
    return Status(
        tuple(
            InForce(
                each.possibility, each.effects(state), _ends(each, state), each.nights, (*each.for_this_turn(state),)
            )
            for each in Breaker.all_in(state)
        ),
        tuple(state.later_turns),
        state.damage == BREAKING_DAMAGE and not state.over,
        sum(filter(None, chances), Fraction()),
        tuple(tag for definition in DEFINITIONS.values() for tag in definition.tags(state)),
    )


def _ends(breaker: Breaker, state: State) -> str:
    if breaker.nights is None:
        return breaker.possibility.lasts.words
    if breaker.nights > 2:
        return f"Ends in {breaker.nights} nightfalls"
    if breaker.nights == 2:
        return "Ends at the nightfall after next"
    if state.turn is None:
        return "Ends at the next nightfall"
    return f"Ends at nightfall, {counted(len(state.later_turns) + 1, 'turn')} from now"
