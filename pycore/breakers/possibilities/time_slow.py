"""Time Slow."""

from pycore.book import NIGHT, Possibility, add_ruling
from pycore.engine import Breaker, Game
from pycore.text import Phrase, add_phrases


class TimeSlow(Breaker):
    possibility = Possibility(
        5,
        "Time Slow",
        "time-slow",
        NIGHT,
        "No bonus actions, no reactions, and movement rolls are halved.",
        ("No bonus actions", "No reactions", "Movement halved"),
        omen="The seconds turn to treacle.",
    )
    on_a_turn = ("no bonus actions", "no reactions", "movement halved")

    def start(self, game: Game) -> None:
        game.tell("time_slow")
        game.tell("halved")


add_phrases(
    time_slow=Phrase("**No bonus actions** and **no reactions**."),
    halved=Phrase("Movement rolls are **halved**, rounded down.", ruling="halved-down"),
)

add_ruling("halved-down", "time-slow", "A halved movement roll is rounded down.", "The book doesn't say how to round.")
