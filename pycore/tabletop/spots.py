"""The spot roll: a colour's quadrant, then the spaces past its start."""

from typing import Any

from pycore.book import SPOT_DIE
from pycore.engine import Asking, Game


def spot_roll(game: Game, party: str, question: str, **facts: Any) -> Asking[int]:
    """The question is that of the first die."""
    start = game.geometry.start_of((yield from game.result_on("quadrant", party, question, **facts)))
    parts = game.address(
        party, "{player}, roll **a d{die}** for the spaces past {start:space}.", die=SPOT_DIE, start=start
    )
    spaces = tuple(game.geometry.step(start, past) for past in range(1, SPOT_DIE + 1))
    return game.geometry.step(start, (yield from game.roll("spot", party, SPOT_DIE, parts, spaces=spaces)))
