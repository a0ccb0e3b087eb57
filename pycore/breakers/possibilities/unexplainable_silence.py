"""The Unexplainable Silence."""

from collections.abc import Iterable

from pycore.book import NIGHT, Possibility
from pycore.breakers.families.conduct import Conduct
from pycore.engine import Button, Game, State
from pycore.text import Phrase, add_phrases


class Silence(Conduct):
    possibility = Possibility(
        18,
        "Unexplainable Silence",
        "unexplainable-silence",
        NIGHT,
        "No talking, except to play or to call a foul. An offender takes a penalty roll.",
        ("No talking",),
        omen="A hush falls, and nobody can say why.",
    )
    on_a_turn = ("no talking",)
    who_offended = "Who talked?"

    def start(self, game: Game) -> None:
        game.tell("silence")

    def punish(self, game: Game, offender: str) -> None:
        game.tell("talked", party=offender)

    def effects(self, state: State) -> tuple[str, ...]:
        return ("Silence suspended",) if state.paused else self.possibility.effects

    def buttons(self, state: State) -> Iterable[Button]:
        return [*super().buttons(state), Button("Pause", "pause")]


add_phrases(
    silence=Phrase(
        "**No talking**, except to take an action, bonus action, reaction or other phase of your turn, or to call a"
        " foul. An offender takes a penalty roll. For an emergency, pause the match.",
        steps=(
            "**No talking**, except to play your turn, react, or call a foul.",
            "Whoever talks takes a **penalty roll**.",
        ),
        holds=("In an emergency, pause the match.",),
    ),
    talked=Phrase("{party} broke the silence, and takes a **penalty roll**.", "party"),
)
