"""The Descent of Angels: one behind each party's leader."""

from collections.abc import Sequence

from pycore.book import Duration, Possibility, add_ruling
from pycore.breakers.families.summonings import Summoning
from pycore.engine import Game, Procedure, State
from pycore.tabletop import check_pieces
from pycore.text import AS_TOLD, Cell, Phrase, Strip, add_phrases, instruction


class DescentOfAngels(Summoning):
    possibility = Possibility(
        9,
        "Descent of Angels",
        "descent-of-angels",
        Duration("Until every angel is eliminated, or the next Breaker"),
        "An angel lands behind each party's leading piece.",
        ("Angels on the pathway",),
        other_names=("Decent of Angels",),
        creature="angel",
        omen="The clouds part. They have not come to sing.",
    )
    stats_line = "angel_stats"

    def named_for(self, state: State) -> Sequence[str | None]:
        return state.playing_colours

    def start(self, game: Game) -> Procedure:
        geometry, question = game.geometry, "An angel lands behind each leader. **Who is on the pathway**, and where?"
        if not (yield from check_pieces(game, question)):
            game.tell("angels_on_table")
            self.summon_unplaced(game)
            return
        for party in game.state.playing:
            furthest = max((geometry.progress(piece.at, party.colour) for piece in party.on_pathway), default=0)
            leader = geometry.start_of(party.colour) + furthest
            behind = [geometry.step(leader, -distance) for distance in range(1, geometry.ring + 1)]
            taken = {entity.at for entity in game.state.entities()}
            spot = next((space for space in behind if space not in taken), behind[0])
            self.summon(game, spot, party.colour)
            game.tell("angel" if party.on_pathway else "angel_at_start", party=party.colour, spot=spot)
        self.tell_stats(game)


_EXAMPLE = Strip(
    "Its furthest piece on the pathway leads",
    (
        Cell("first empty space", look="angel", is_main=True),
        Cell("taken: skip it", look="piece"),
        Cell("its leader", look="piece"),
    ),
)

add_phrases(
    angel=Phrase(
        "Put an angel **{spot:on}**, behind {party}'s furthest piece.",
        "spot party",
        "angel-spaces",
        card="Put {party:colour}'s angel **{spot:on}**.",
    ),
    angel_at_start=Phrase(
        "{party} has no piece out, so put an angel **{spot:on}**.",
        "party spot",
        "angel-spaces",
        card="Put {party:colour}'s angel **{spot:on}**.",
    ),
    angels_on_table=instruction(
        "In turn order, put **one angel per party** on the nearest empty space behind its furthest piece on the"
        " pathway. For a party with no piece there, begin at the space before its start.",
        ruling="angel-spaces",
        steps=(
            "In turn order, put **one angel** on the first empty space behind each party's leader.",
            "No piece out? Count back from its **start**.",
        ),
        aids=lambda _: [_EXAMPLE],
    ),
    angel_stats=Phrase(
        "Each angel has **{hp} HP**. You move them, by their own rules.", "hp", holds=(AS_TOLD,), is_sourced=True
    ),
)

add_ruling(
    "angels-end",
    "descent-of-angels",
    "The angels stay until they are all eliminated or the next Breaker comes.",
    "The book says when they leave early, but gives no usual end.",
)
add_ruling(
    "angel-spaces",
    "descent-of-angels",
    "Angels are placed in turn order, each filling its space. For a party with no piece on the pathway, the angel"
    " takes the space before its start, or the nearest empty one behind that. On a full ring it shares the first"
    " space that it tried.",
    "The book prints “one” where it must mean “none”, and gives no order.",
)
