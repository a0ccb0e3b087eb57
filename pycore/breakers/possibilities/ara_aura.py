"""Ara Aura."""

from pycore.book import INSTANT, Possibility
from pycore.engine import Breaker, Game, Procedure
from pycore.tabletop import heal_fully


class AraAura(Breaker):
    possibility = Possibility(
        19,
        "Ara Aura",
        "ara-aura",
        INSTANT,
        "All parties heal completely.",
        omen="A warm light passes, and takes every bruise with it.",
    )

    def start(self, game: Game) -> Procedure:
        yield from heal_fully(game, game.state.playing)
