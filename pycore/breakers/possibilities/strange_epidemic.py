"""The Strange Epidemic: a rolled condition for everyone on the pathway."""

from pycore.book import NIGHT, NO_CONDITION, Possibility, add_ruling
from pycore.breakers.families.afflictions import Affliction
from pycore.engine import Entity, Game, Procedure, subject_of
from pycore.tabletop import WHO_IS_OUT, check_pieces, give_condition, leave_creatures, leave_pieces
from pycore.text import Cell, Phrase, Strip, add_phrases, instruction, table_chart


class Epidemic(Affliction):
    possibility = Possibility(
        11,
        "Strange Epidemic",
        "strange-epidemic",
        NIGHT,
        "Everyone on the pathway rolls for a condition.",
        ("Each piece has the condition that it rolled",),
    )
    on_a_turn = ("each piece has the condition that it rolled",)

    def start(self, game: Game) -> Procedure:
        state, geometry = game.state, game.geometry
        if not (yield from check_pieces(game, WHO_IS_OUT)):
            count, sides = game.tables.dice("epidemic")
            game.tell("epidemic_on_table", die=sides, holder=state.god_token)
            if count > 1:
                game.tell("several_dice", count=count, die=sides)
            game.tell("epidemic_table", rows=game.rows_of("epidemic"))
            leave_pieces(game, state.playing)
            leave_creatures(game, state.creatures)
            return
        for party in state.playing:
            for piece in sorted(party.on_pathway, key=lambda piece: geometry.progress(piece.at, piece.party)):
                yield from self._infect(game, piece, party.colour)
        for creature in sorted(state.creatures, key=lambda each: geometry.ring if each.at is None else each.at):
            yield from self._infect(game, creature, state.god_token)
        game.tell("until_nightfall" if state.entities() else "nobody_out")

    def _infect(self, game: Game, entity: Entity, roller: str) -> Procedure:
        question = "{player}, roll **a d{die}** for {who:entity}."
        spaces = (entity.at,) if isinstance(entity.at, int) else ()
        with game.concerning(subject_of(entity)):
            condition = yield from game.result_on("epidemic", roller, question, spaces=spaces, who=entity)
        if condition == NO_CONDITION:
            game.tell("spared", who=entity)
        else:
            give_condition(game, entity, condition, self.id)


_ORDER = Strip(
    "The order of a party's rolls",
    (Cell("its start"), Cell("rolls first", look="piece", is_main=True), Cell(""), Cell("rolls next", look="piece")),
)

add_phrases(
    spared=Phrase("{who:entity} is spared.", "who", card="Spared", names_places=True),
    epidemic_on_table=instruction(
        "In turn order, each party rolls a **d{die} for each of its pieces** on the pathway, nearest its start first."
        " Then {holder} rolls for each creature, nearest Green's start first.",
        "die holder",
        "epidemic-order",
        steps=(
            (
                "In turn order, each party rolls on the table **for each of its pieces** on the pathway, nearest its"
                " start first."
            ),
            "Then {holder} rolls **for each creature**, nearest Green's start first.",
        ),
    ),
    several_dice=instruction(
        "By your table, each of those rolls is **{count}d{die}**, added up.", "count die", is_folded=True
    ),
    epidemic_table=instruction(
        "Until nightfall: {rows:@epidemic}.",
        "rows:@epidemic",
        table="epidemic",
        holds=("Each keeps the condition that it rolled.",),
        aids=lambda given: [_ORDER, table_chart("epidemic", given.tables, can_roll=True)],
    ),
)

add_ruling(
    "epidemic-order",
    "strange-epidemic",
    "Parties roll in turn order, and nearness to a start is measured clockwise.",
    "The book gives no order for the parties, and no direction.",
)
