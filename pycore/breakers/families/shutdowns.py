"""Possibilities that shut structures and hacking down."""

from collections.abc import Iterable
from typing import Any

from pycore import checks
from pycore.book import ASK, YARD
from pycore.engine import Breaker, Game, State
from pycore.text import AS_TOLD, Phrase, add_phrases

SHUTDOWN = ("No structures", "Hacks fail", "No remote rizz with an empty yard")


def _with_empty_yards(state: State) -> list[str]:
    parties = state.playing if state.options.pieces == ASK else []
    return [party.colour for party in parties if all(piece.at != YARD for piece in party.pieces)]


class Shutdown(Breaker):
    def start(self, game: Game) -> None:
        game.tell("shutdown")
        if parties := _with_empty_yards(game.state):
            game.tell("no_remote_rizz", parties=parties)

    def effects(self, state: State) -> tuple[str, ...]:
        names = checks.listed(map(state.options.name_of, _with_empty_yards(state)))
        return (*SHUTDOWN, f"Empty yard: {names}") if names else SHUTDOWN

    def turn_notes(self, state: State) -> Iterable[str]:
        return ["no structures", "hacks fail", *["no remote rizz"] * (state.turn in _with_empty_yards(state))]

    def in_snapshot(self) -> dict[str, Any]:
        return {"shutdown": True}


add_phrases(
    shutdown=Phrase(
        "**Shutdown.** No structure can be used, every hack fails, and a player with an empty yard can't rizz remotely."
        " Anything whose own rule mentions solar flares or Y7K follows that rule.",
        steps=(
            "**Shutdown:** no structure can be used.",
            "**Every hack fails.**",
            "**No remote rizz** with an empty yard.",
        ),
        holds=("Anything whose own rule mentions solar flares or Y7K follows that rule.",),
    ),
    no_remote_rizz=Phrase(
        "By the pieces entered, that leaves {parties} with **no remote rizz**.", "parties", holds=(AS_TOLD,)
    ),
)
