"""Change the optional rules or the turn order in mid-match."""

from dataclasses import replace
from typing import Any

from pycore import checks
from pycore.breakers import lasting
from pycore.engine import Game, command
from pycore.errors import RuleError

OPTIONAL_RULES = ("ceasefire", "fouls", "multiplayer")


@command("set_rules", "optional rules", more=OPTIONAL_RULES)
def set_rules(game: Game, **given: object) -> None:
    state = game.state
    if not given:
        raise RuleError("Name at least one optional rule.")
    wanted = {rule: checks.flag(is_on, "Whether a rule is played") for rule, is_on in given.items()}
    changed: dict[str, Any] = {rule: is_on for rule, is_on in wanted.items() if is_on != getattr(state.options, rule)}
    state.options = replace(state.options, **changed)
    if "ceasefire" in changed:
        state.ceasefire = state.options.ceasefire_start if state.options.ceasefire else None
    for rule, is_on in changed.items():
        game.tell(f"{rule}_{'on' if is_on else 'off'}")


@command("set_order", "turn order")
def set_order(game: Game, *, parties: object) -> None:
    """The round keeps as many turns as it has left, so the turn goes to whoever now has that place."""
    state, before = game.state, game.state.playing_colours
    order = checks.distinct(parties, "the parties", before)
    if len(order) != len(before):
        raise RuleError("The turn order must name every party that still plays.")
    if order == before:
        return
    turn = order[-1 - len(state.later_turns)]
    with lasting.reordering_turns(game):
        state.parties = {colour: state.parties[colour] for colour in (*order, *state.parties)}
        state.options = replace(state.options, parties=tuple(state.parties))
        game.tell("turn_order", parties=order)
        if turn != state.turn:
            state.turn = turn
            game.tell("turn_moves", party=turn)
