"""The turn in progress: who must act, and all that bears on it."""

from typing import NamedTuple

from pycore import checks
from pycore.engine import Breaker, State
from pycore.text import creature_name, number_word
from pycore.views.conditions import Held, held_by

_MOST_NAMED = 2


class Turn(NamedTuple):
    party: str
    player: str
    """The party whose player must act."""
    effects: tuple[str, ...]
    conditions: tuple[Held, ...]
    reminders: tuple[str, ...]


def _reminders(state: State) -> tuple[str, ...]:
    """The book leaves a creature's time to its own rules, so each round opens with the reminder."""
    if not state.creatures or state.turn != state.playing_colours[0]:
        return ()
    names = [creature_name(each.kind, each.named_for, each.number) for each in state.creatures]
    who = checks.listed(names) if len(names) <= _MOST_NAMED else f"{number_word(len(names))} creatures"
    return (f"{who} to move this round",)


def turn_of(state: State) -> Turn | None:
    if (colour := state.turn) is None:
        return None
    if state.paused:
        return Turn(colour, state.controller(colour), ("the match is paused",), (), ())
    actions = state.actions_of(colour)
    effects = [f"{number_word(actions)} actions"] * (actions > 1)
    effects += (note for breaker in Breaker.all_in(state) for note in breaker.turn_notes(state))
    conditions = held_by(state.parties[colour], state)
    return Turn(colour, state.controller(colour), tuple(effects), tuple(conditions), _reminders(state))
