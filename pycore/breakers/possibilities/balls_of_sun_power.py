"""Balls of Sun Power, in place of every looted weapon."""

from collections.abc import Iterable

from pycore.book import INSTANT, Possibility
from pycore.engine import Breaker, Button, Game, Owed, State, Tag, command
from pycore.errors import RuleError
from pycore.text import Phrase, add_phrases

SUN_BALL = "ball of sun power"


def _owed_by(state: State, colour: str) -> Owed | None:
    return next(filter(None, (each.owed_by(state, colour) for each in Breaker.all_in(state))), None)


class BallsOfSunPower(Breaker):
    possibility = Possibility(
        4,
        "Balls of Sun Power",
        "balls-of-sun-power",
        INSTANT,
        f"Each party's looted weapons give way to one {SUN_BALL}.",
        omen="Small suns drop into everyone's pockets.",
    )

    def start(self, game: Game) -> None:
        for party in game.state.playing:
            party.looted = [SUN_BALL]
        game.tell("sun_balls")
        game.tell("sun_ball_use")

    @classmethod
    def tags(cls, state: State) -> Iterable[Tag]:
        return [Tag(each.colour, "sun ball", cls.possibility.page) for each in state.playing if SUN_BALL in each.looted]

    @classmethod
    def lasting_buttons(cls, state: State) -> Iterable[Button]:
        if state.turn and SUN_BALL in state.parties[state.turn].looted and not _owed_by(state, state.turn):
            yield Button(f"Use the {SUN_BALL}", "use_sun_ball", {"party": state.turn})


@command("use_sun_ball", SUN_BALL, scope="turn")
def use_sun_ball(game: Game, *, party: object) -> None:
    user = game.party(party)
    if SUN_BALL not in user.looted:
        raise RuleError(f"{game.name(user.colour)} has no {SUN_BALL}.")
    if (owed := _owed_by(game.state, user.colour)) and owed.is_certain:
        raise RuleError(f"{game.name(user.colour)}'s first action is the {owed.action}.")
    user.looted.remove(SUN_BALL)
    game.tell("sun_ball_used", party=user.colour)


add_phrases(
    sun_balls=Phrase(
        f"Each party empties its looted weapon slot, and puts **one {SUN_BALL}** in it.",
        steps=(f"Each party swaps all its looted weapons for **one {SUN_BALL}**.",),
    ),
    sun_ball_used=Phrase(
        f"{{party}} uses up its {SUN_BALL}, as an action: a punch, if possible, is a **sure critical hit**.", "party"
    ),
    sun_ball_use=Phrase(
        "Consume it as an action for a punch, if one is possible, that is a **sure critical hit**.",
        steps=("Spend an action and the ball: a punch, if possible, is a **sure critical hit**.",),
    ),
)
