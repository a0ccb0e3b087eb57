"""The spot roll: a colour's quadrant, then the spaces past its start."""

from typing import Any

from pycore.book import SPOT_DIE
from pycore.engine import Asking, Game


def spot_roll(game: Game, party: str, question: str, **facts: Any) -> Asking[int]:
    """The question is that of the first die."""
    start = game.geometry.start_of((yield from game.result_on("quadrant", party, question, **facts)))
    question = "{player}, roll **{dice}**, counting from {start:space}."
    spaces = tuple(game.geometry.step(start, past) for past in range(1, SPOT_DIE + 1))
    return spaces[(yield from game.roll_for("spot", party, SPOT_DIE, question, spaces=spaces, start=start)) - 1]
