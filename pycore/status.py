"""What is in force now, in words, so that no screen has to work it out again."""

from fractions import Fraction
from typing import NamedTuple

from pycore import catalogue, odds
from pycore.breakers.lasting import possibility_of
from pycore.breakers.true import actions_of
from pycore.catalogue import Possibility
from pycore.figures import BREAKING_DAMAGE
from pycore.options import Options
from pycore.state import Breaker, State
from pycore.wording import counted, whereabouts

_NUMBER_WORDS = {2: "two", 3: "three"}
_ON_A_TURN = {
    catalogue.SOLAR_FLARE.id: ("no structures", "hacks fail"),
    catalogue.Y7K.id: ("no structures", "hacks fail"),
    catalogue.TIME_SLOW.id: ("no bonus actions", "no reactions", "movement halved"),
    catalogue.TIME_HASTE.id: ("movement doubled",),
    catalogue.SHACKLES.id: ("shackled pieces restrained",),
    catalogue.GIFT.id: ("winged pieces airborne",),
    catalogue.EPIDEMIC.id: ("epidemic conditions hold",),
    catalogue.BODY_SWAP.id: ("no spells", "no reactions"),
    catalogue.SILENCE.id: ("no talking",),
}


class InForce(NamedTuple):
    possibility: Possibility
    effects: tuple[str, ...]
    ends: str
    nights: int | None


class Status(NamedTuple):
    in_force: tuple[InForce, ...]
    controller: str | None
    """Whose player has the turn."""
    turn_notes: tuple[str, ...]
    """What is in force, as it bears on the party on turn."""
    later_turns: tuple[str, ...]
    breaker_tonight: bool
    chance_of_ending: Fraction
    """That the next Breaker ends the match."""


def status_of(state: State, options: Options) -> Status:
    return Status(
        tuple(
            InForce(possibility_of(each), _effects(each, state, options), _ends(each, state), each.nights)
            for each in state.breakers
        ),
        state.controller(state.turn, options.seats) if state.turn else None,
        _turn_notes(state, state.turn, options) if state.turn else (),
        tuple(state.later_turns),
        state.damage == BREAKING_DAMAGE and not state.over,
        odds.chance_of_ending(state.breaker_count),
    )


def _effects(breaker: Breaker, state: State, options: Options) -> tuple[str, ...]:
    effects = possibility_of(breaker).effects
    if breaker.chosen:
        return (f"Chosen ones: {options.name_of(breaker.chosen)}",)
    if breaker.space is not None:
        return (f"Stands {whereabouts(breaker.space, options.seats)}",)
    return ("Silence suspended",) if breaker.id == catalogue.SILENCE.id and state.paused else effects


def _ends(breaker: Breaker, state: State) -> str:
    if breaker.nights is None:
        return possibility_of(breaker).lasts.words
    if breaker.nights > 1:
        return "Ends at the nightfall after next"
    if state.turn is None:
        return "Ends at the next nightfall"
    return f"Ends at nightfall, {counted(len(state.later_turns) + 1, 'turn')} from now"


def _turn_notes(state: State, colour: str, options: Options) -> tuple[str, ...]:
    if state.paused:
        return ("the match is paused",)
    notes = []
    if (controller := state.controller(colour, options.seats)) != colour:
        notes.append(f"played by {options.name_of(controller)}")
    if (actions := actions_of(state, colour)) > 1:
        notes.append(f"{_NUMBER_WORDS[actions]} actions")
    for breaker in state.breakers:
        notes += _ON_A_TURN.get(breaker.id, ())
        if breaker.chosen == colour and not breaker.taken_down:
            notes.append("Take-Down first")
        if breaker.space is not None:
            notes.append(f"tornado {whereabouts(breaker.space, options.seats)}")
    return tuple(notes)
