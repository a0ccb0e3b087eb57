"""The Dating Website, which finds every single party a partner."""

from pycore.book import INSTANT, Possibility
from pycore.engine import Breaker, Game, Procedure
from pycore.tabletop import check_sheets
from pycore.text import Phrase, add_phrases, instruction

NEW_PARTNER_VALUE = 12


class DatingWebsite(Breaker):
    possibility = Possibility(
        8,
        "Dating Website",
        "dating-website",
        INSTANT,
        f"Each single party gains a catgirl or catboy partner, at value {NEW_PARTNER_VALUE}.",
        omen="It went live overnight, and everyone has a match.",
    )

    def start(self, game: Game) -> Procedure:
        if not (yield from check_sheets(game, dict.fromkeys(game.state.playing_colours, ("partner",)))):
            game.tell("dating_on_paper")
            return
        for party in game.state.playing:
            if party.partner is None:
                party.partner = NEW_PARTNER_VALUE
                game.tell("new_partner", party=party.colour, value=party.partner)
            else:
                game.tell("keeps_partner", party=party.colour)


add_phrases(
    new_partner=Phrase(
        "{party} gains a catgirl or catboy partner, at **value {value}**.",
        "party value",
        "partner-value",
        changes="partner",
        card="Gain a catgirl or catboy partner, at **value {value}**.",
    ),
    keeps_partner=Phrase(
        "{party} has a partner already, so nothing changes.", "party", card="Keep the partner: nothing changes."
    ),
    dating_on_paper=instruction(
        f"Each party with no catgirl or catboy partner gains one, at **value {NEW_PARTNER_VALUE}**.",
        ruling="partner-value",
    ),
)
