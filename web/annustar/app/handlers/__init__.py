"""What each tap does. An element names its handler in `data-do`; any other name is a command of the core."""

from functools import partial

from annustar.app.handlers import display, matches, placing, play, tables
from annustar.app.handlers.registry import HANDLERS, MATCH, STEP, TURN, Handler

MODULES = (display, matches, placing, play, tables)
_OF_THE_TURN = ("end_turn", "skip_turn", "end_round", "roll_extra_action", "take_down")
_OF_A_LISTED_CREATURE = ("hurt_creature", "remove_creature")


def handler_for(name: str) -> Handler:
    relies_on = TURN if name in _OF_THE_TURN else STEP if name in _OF_A_LISTED_CREATURE else MATCH
    return HANDLERS.get(name) or Handler(partial(play.run_command, command=name), relies_on)
