"""Possibilities that bring creatures, and last for as long as one is left."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from pycore.breakers import lasting
from pycore.engine import Breaker, Creature, Game, State


class Summoning(Breaker):
    stats_line: ClassVar[str]
    facing: ClassVar[str | None] = None

    @property
    def _kind(self) -> str:
        return self.possibility.creature.lower()

    def named_for(self, state: State) -> Sequence[str | None]:
        """One entry for each creature that it brings."""
        return [None]

    def summon(self, game: Game, at: int | None, named_for: str | None = None) -> Creature:
        hp = game.row("creatures", self._kind)["hp"]
        creature = Creature(self._kind, at, hp, source=self.id, named_for=named_for, facing=self.facing)
        game.state.add_creature(creature)
        return creature

    def describe(self, state: State, creature: Creature) -> None:
        ours, colours = self.creatures_in(state), self.named_for(state)
        creature.facing = self.facing
        creature.named_for = colours[ours.index(creature)] if len(ours) == len(colours) else None

    def tell_stats(self, game: Game) -> None:
        game.tell(self.stats_line, hp=game.look_up("creatures", self._kind)["hp"])

    def summon_unplaced(self, game: Game) -> None:
        """The creatures stand on the table, so that their HP and their end can still be kept here."""
        for colour in self.named_for(game.state):
            self.summon(game, None, colour)
        self.tell_stats(game)

    def take_up(self, game: Game, given: Mapping[str, Any]) -> None:
        if not self.creatures_in(game.state):
            self.summon_unplaced(game)

    def at_creature_gone(self, game: Game) -> None:
        if not self.creatures_in(game.state):
            lasting.end(game, self)
