"""Possibilities that bind the players themselves, and the penalty for breaking them."""

from collections.abc import Iterable
from typing import ClassVar

from pycore import checks
from pycore.engine import DEFINITIONS, Breaker, Button, Choice, Form, Game, Procedure, State, command, not_paused
from pycore.errors import RuleError


class Conduct(Breaker):
    who_offended: ClassVar[str]
    """The question that names the offender."""

    def punish(self, game: Game, offender: str) -> Procedure | None:
        raise NotImplementedError

    def buttons(self, state: State) -> Iterable[Button]:
        players = (Choice(state.options.name_of(each), {"party": each}, each) for each in state.playing_colours)
        return [Button("Log a penalty", "penalty", form=Form(self.who_offended, tuple(players)))]


def _binding(state: State) -> Conduct:
    if binding := Conduct.find(state):
        return binding
    names = checks.listed(each.possibility.name for each in DEFINITIONS.values() if issubclass(each, Conduct))
    raise RuleError(f"Only {names} bring penalties, and none of them is in effect.")


@command("penalty", "penalty", _binding, not_paused)
def penalty(game: Game, *, party: object) -> Procedure:
    """`party` is the offending player's own."""
    offender = game.party(party)
    offender.penalties += 1
    yield from _binding(game.state).punish(game, offender.colour) or ()
