"""Time Haste."""

from pycore.book import NIGHT, Possibility
from pycore.engine import Breaker, Game
from pycore.text import Phrase, add_phrases


class TimeHaste(Breaker):
    possibility = Possibility(
        6,
        "Time Haste",
        "time-haste",
        NIGHT,
        "Each turn has two actions, and movement rolls count double.",
        ("Two actions", "Movement doubled"),
        omen="Every clock bolts.",
    )
    extra_actions = 1
    on_a_turn = ("movement doubled",)

    def start(self, game: Game) -> None:
        game.tell("time_haste")


add_phrases(
    time_haste=Phrase(
        "Each turn has **two actions**, and movement rolls are **doubled**.",
        steps=("Each turn has **two actions**.", "Movement rolls are **doubled**."),
    )
)
