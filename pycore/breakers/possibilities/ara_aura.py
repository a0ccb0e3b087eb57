"""Ara Aura."""

from pycore.book.catalogue import INSTANT, Possibility
from pycore.engine.breaker import Breaker
from pycore.engine.game import Game
from pycore.engine.prompts import Procedure
from pycore.tabletop.sheets import heal_fully


class AraAura(Breaker):
    possibility = Possibility(19, "Ara Aura", "ara-aura", INSTANT, "All parties heal completely.")

    def start(self, game: Game) -> Procedure:
        yield from heal_fully(game, game.state.playing)
