"""Balls of Sun Power, in place of every looted weapon."""

from pycore.book.catalogue import INSTANT, Possibility
from pycore.engine.breaker import Breaker
from pycore.engine.game import Game
from pycore.text.phrases import Phrase, add_phrases

SUN_BALL = "ball of sun power"


class BallsOfSunPower(Breaker):
    possibility = Possibility(
        4,
        "Balls of Sun Power",
        "balls-of-sun-power",
        INSTANT,
        f"Each party's looted weapons give way to one {SUN_BALL}.",
    )

    def start(self, game: Game) -> None:
        for party in game.state.playing:
            party.looted = [SUN_BALL]
        game.tell("sun_balls")
        game.tell("sun_ball_use")


add_phrases(
    sun_balls=Phrase(f"Each party empties its looted weapon slot, and puts **one {SUN_BALL}** in it."),
    sun_ball_use=Phrase("Consume it as an action for a punch, if one is possible, that is a **sure critical hit**."),
)
