"""The Ophanim, which lands on a rolled space."""

from pycore.book import YARD, Duration, Possibility, add_ruling
from pycore.breakers.families.summonings import Summoning
from pycore.engine import Creature, Game, Party, Procedure
from pycore.tabletop import check_spot, dismiss, heal_fully, leave_everyone, spot_roll
from pycore.text import AS_TOLD, Phrase, add_phrases, instruction


class Ophanim(Summoning):
    possibility = Possibility(
        2,
        "Ophanim",
        "ophanim",
        Duration("Until it has 0 HP, or the next Breaker"),
        "The Ophanim appears on a rolled space, and stays until it is defeated or replaced.",
        ("Ophanim on the pathway",),
        omen="Wheels within wheels, all of them covered in eyes.",
        creature="Ophanim",
    )
    stats_line = "creature_stats"
    facing = "forward"

    def start(self, game: Game) -> Procedure:
        state = game.state
        question = "{player}, roll **{dice}** for the quadrant where the Ophanim lands."
        spot = yield from spot_roll(game, state.god_token, question)
        game.tell("ophanim", spot=spot)
        self.tell_stats(game)
        is_checked = yield from check_spot(game, spot)
        victims = state.standing_on(spot) if is_checked else []
        ophanim = self.summon(game, spot)
        if not is_checked:
            game.tell("ophanim_on_table")
            for creature in state.creatures:
                if creature.at == spot and creature is not ophanim:
                    creature.at = None  # Either it had moved on, or it is eliminated.
                    game.tell("stood_under_ophanim", who=creature)
            leave_everyone(game, but=ophanim)
        elif not victims:
            game.tell("nobody_there", at=spot)
        losers: dict[str, Party] = {}
        for victim in victims:
            if isinstance(victim, Creature):
                dismiss(game, victim)
            else:
                game.tell("eliminated", who=victim)
                victim.move_to(YARD)
                losers[victim.party] = state.parties[victim.party]
        yield from heal_fully(game, list(losers.values()))


add_phrases(
    ophanim=Phrase("Put the Ophanim **{spot:on}**, facing forward.", "spot", "spot-roll"),
    creature_stats=Phrase(
        "It has **{hp} HP**. You move it, by its own rules.", "hp", holds=(AS_TOLD,), is_sourced=True
    ),
    eliminated=Phrase(
        "{who:entity} is **eliminated**: send it to its yard.",
        "who",
        "ophanim-eliminates",
        sends_to_yard=True,
        card="**Eliminated.**",
    ),
    stood_under_ophanim=instruction(
        "The app had {who} on that space. If it was still there, **remove it**.",
        "who",
        "ophanim-eliminates",
        holds=(AS_TOLD,),
    ),
    ophanim_on_table=instruction(
        "Whatever stood there is **eliminated**. A piece goes to its yard, and its party's HP goes to its maximum.",
        ruling="ophanim-eliminates",
        steps=("Whatever stood there is **eliminated**: a piece goes to its yard, at **full HP**.",),
    ),
)

add_ruling(
    "ophanim-eliminates",
    "ophanim",
    "Whatever stood on the Ophanim's space is eliminated: a piece goes to its yard, and a creature leaves.",
    "The book eliminates the space itself, then resets a party's HP.",
)
