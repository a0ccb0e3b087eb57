"""Possibilities that shut structures and hacking down."""

from typing import Any

from pycore.engine.breaker import Breaker
from pycore.engine.game import Game
from pycore.text.phrases import Phrase, add_phrases

SHUTDOWN = ("No structures", "Hacks fail", "No remote rizz with an empty yard")


class Shutdown(Breaker):
    on_a_turn = ("no structures", "hacks fail")

    def start(self, game: Game) -> None:
        game.tell("shutdown")

    def in_snapshot(self) -> dict[str, Any]:
        return {"shutdown": True}


add_phrases(
    shutdown=Phrase(
        "**Shutdown.** No structure can be used, every hack fails, and a player with an empty yard can't rizz remotely."
        " Anything whose own rule mentions solar flares or Y7K follows that rule."
    ),
)
