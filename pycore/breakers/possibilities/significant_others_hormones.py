"""Significant Other's Hormones, which cool every partner."""

from pycore.book import INSTANT, Possibility
from pycore.engine import Breaker, Game, Procedure
from pycore.tabletop import check_sheets, leave_partners
from pycore.text import Phrase, add_phrases, instruction

HORMONES_LOSS = 5


class Hormones(Breaker):
    possibility = Possibility(
        14,
        "Significant Other's Hormones",
        "significant-others-hormones",
        INSTANT,
        f"Each partner's value falls by {HORMONES_LOSS}, to no less than 1.",
        omen="It is nothing that you said. Or is it?",
    )

    def start(self, game: Game) -> Procedure:
        if not (yield from check_sheets(game, dict.fromkeys(game.state.playing_colours, ("partner",)))):
            game.tell("hormones_on_paper")
            leave_partners(game, game.state.playing)
            return
        for party in game.state.playing:
            if (before := party.partner) is not None:
                party.partner = max(1, before - HORMONES_LOSS)
                game.tell("partner_cools", party=party.colour, before=before, value=party.partner)
        if all(party.partner is None for party in game.state.playing):
            game.tell("no_partners")


add_phrases(
    partner_cools=Phrase(
        "{party}'s partner goes from {before} to **value {value}**.",
        "party before value",
        "partner-value",
        changes="partner",
        card="The partner goes from {before} to **value {value}**.",
    ),
    no_partners=Phrase("Nobody has a partner, so nothing changes."),
    hormones_on_paper=instruction(
        f"Each partner's value **falls by {HORMONES_LOSS}**, to no less than 1.", ruling="partner-value"
    ),
)
