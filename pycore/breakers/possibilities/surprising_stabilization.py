"""The Surprising Stabilization."""

from pycore.book import INSTANT, Possibility
from pycore.engine import Breaker, Game
from pycore.text import Phrase, add_phrases

STABILIZED_DAMAGE = 10


class Stabilization(Breaker):
    possibility = Possibility(
        13,
        "Surprising Stabilization",
        "surprising-stabilization",
        INSTANT,
        f"The Annustar's damage becomes {STABILIZED_DAMAGE}, and that is all.",
        omen="Reality wobbles, thinks again, and holds.",
    )

    def start(self, game: Game) -> None:
        game.state.damage = STABILIZED_DAMAGE
        game.tell("stabilized", total=game.state.damage)


add_phrases(stabilized=Phrase("The Annustar's damage becomes **{total}**.", "total"))
