"""Possibilities that bring creatures, and last for as long as one is left."""

from collections.abc import Mapping
from typing import Any, ClassVar

from pycore.breakers import lasting
from pycore.engine.breaker import Breaker
from pycore.engine.game import Game
from pycore.engine.state import Creature, State


class Summoning(Breaker):
    stats_line: ClassVar[str]

    @property
    def _kind(self) -> str:
        return self.possibility.creature.lower()

    def how_many(self, state: State) -> int:
        return 1

    def summon(self, game: Game, at: int | None) -> None:
        hp = game.tables.row("creatures", self._kind)["hp"]
        game.state.creatures.append(Creature(self._kind, at, hp, source=self.id))

    def tell_stats(self, game: Game) -> None:
        game.tell(self.stats_line, hp=game.look_up("creatures", self._kind)["hp"])

    def summon_unplaced(self, game: Game) -> None:
        """The creatures stand on the table, so that their HP and their end can still be kept here."""
        for _ in range(self.how_many(game.state)):
            self.summon(game, None)
        self.tell_stats(game)

    def take_up(self, game: Game, given: Mapping[str, Any], *, is_new: bool) -> None:
        if is_new:
            self.summon_unplaced(game)

    def at_creature_gone(self, game: Game) -> None:
        if all(creature.source != self.id for creature in game.state.creatures):
            lasting.end(game, self)
