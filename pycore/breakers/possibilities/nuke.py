"""The Nuke, and the rescue of a party that has nobody left awake."""

from collections.abc import Callable

from pycore.book import HOME, INSTANT, YARD, Choice, Possibility, add_ruling
from pycore.engine import Breaker, Game, Party, Procedure
from pycore.tabletop import check_pieces, choose_piece, give_condition, give_to_those_out, leave_pieces
from pycore.text import add_phrases, folded, instruction


def _has_none_waiting(party: Party) -> bool:
    return all(isinstance(piece.at, int) or piece.at == HOME for piece in party.pieces)


_RESCUES: dict[Choice, tuple[Callable[[Party], bool], str]] = {
    "none_waiting": (_has_none_waiting, "rescue_on_table"),
    "all_four": (lambda party: party.on_pathway == party.pieces, "rescue_of_four_on_table"),
    "any": (lambda party: True, "rescue_of_any_on_table"),
}


class Nuke(Breaker):
    possibility = Possibility(
        1,
        "Nuke",
        "nuke",
        INSTANT,
        "All pieces out on the pathway are knocked unconscious.",
        omen="A flash, a roar, and then a great deal of lying down.",
    )

    def start(self, game: Game) -> Procedure:
        is_for, on_table = _RESCUES[game.options.rulings["nuke_rescue"]]
        if not (
            yield from check_pieces(game, "**Where is every piece?** Yards and lanes matter too.", off_pathway=True)
        ):
            game.tell("nuke_on_table")
            game.tell(on_table)
            give_to_those_out(game, "unconscious")
            leave_pieces(game, game.state.playing)
            return
        pieces = [piece for party in game.state.playing for piece in party.on_pathway]
        for piece in pieces:
            give_condition(game, piece, "unconscious")
        if not pieces:
            game.tell("nobody_out")
        for party in game.state.playing:
            if party.on_pathway and is_for(party):
                yield from _rescue(game, party)


def _rescue(game: Game, party: Party) -> Procedure:
    question = "{player}, all your pieces {where} are unconscious. **Send one to your yard?**"
    parts = game.address(party.colour, question, where="in play" if _has_none_waiting(party) else "on the pathway")
    if piece := (yield from choose_piece(game, "rescue", party.on_pathway, parts, declined="Leave them all")):
        game.tell("rescued", who=piece)
        piece.move_to(YARD)
    else:
        game.tell("no_rescue", party=party.colour)


add_phrases(
    nuke_on_table=instruction("Every piece on the pathway falls **unconscious**. Creatures don't."),
    rescue_on_table=instruction(
        "A party with pieces on the pathway, and none in its yard or lane, may send **one** of them to its yard.",
        ruling="nuke-rescue",
        steps=("A party with none left in its yard or lane may send **one** to its yard.",),
    ),
    rescue_of_four_on_table=instruction(
        "A party with all four pieces on the pathway may send **one** of them to its yard.", ruling="nuke-rescue"
    ),
    rescue_of_any_on_table=instruction(
        "Each party with pieces on the pathway may send **one** of them to its yard.", ruling="nuke-rescue"
    ),
    rescued=folded("Send {who:entity} **to its yard**.", "who", "nuke-rescue", sends_to_yard=True),
    no_rescue=folded("{party} leaves its pieces where they lie.", "party"),
)

add_ruling(
    "nuke-rescue",
    "nuke",
    "Pieces already home don't count: the rescue is for a party with some pieces on the pathway and none in its"
    " yard or lane.",
    "Read to the letter, a party with one piece home could be left with nobody awake and no rescue.",
)
