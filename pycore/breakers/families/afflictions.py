"""Possibilities that give those on the pathway a condition until nightfall."""

from collections.abc import Iterable
from typing import ClassVar

from pycore.engine import Breaker, Game, Procedure, State, afflict
from pycore.tabletop import WHO_IS_OUT, check_pieces, give_condition, give_to_those_out, leave_pieces
from pycore.text import Phrase, add_phrases, clearing, instruction


class Affliction(Breaker):
    gives_conditions = True

    def turn_notes(self, state: State) -> Iterable[str]:
        """Only where the app can't name the party's conditions."""
        held = [each for party in state.playing for piece in party.pieces for each in piece.conditions]
        held += (each for party in state.playing for each in party.conditions)
        return () if any(each.source == self.id for each in held) else self.on_a_turn

    def at_end(self, game: Game) -> None:
        game.tell("conditions_end")


class BlanketAffliction(Affliction):
    """The same condition for everyone."""

    condition: ClassVar[str]

    def start(self, game: Game) -> Procedure:
        if not (yield from check_pieces(game, WHO_IS_OUT)):
            game.tell("all_afflicted", condition=self.condition)
            for creature in game.state.creatures:
                afflict(creature, self.condition, self.id)
            give_to_those_out(game, self.condition, self.id)
            leave_pieces(game, game.state.playing)
        elif entities := game.state.entities():
            for entity in entities:
                give_condition(game, entity, self.condition, self.id)
        else:
            game.tell("nobody_out")
            return
        game.tell("until_nightfall")


add_phrases(
    all_afflicted=instruction(
        "Every piece and creature now on the pathway is **{condition}**.",
        "condition",
    ),
    until_nightfall=Phrase(
        "That holds until nightfall, whoever's turn it is.", holds=("It doesn't end with a party's own turn.",)
    ),
    conditions_end=clearing(
        "Clear the conditions that it brought.", ruling="what-ends", clearing="Clear its conditions."
    ),
)
