"""The Strange Epidemic: a rolled condition for everyone on the pathway."""

from pycore.book import NIGHT, NO_CONDITION, Possibility, add_ruling
from pycore.breakers.families.afflictions import Affliction
from pycore.engine import Condition, Entity, Game, Party, Procedure, subject_of
from pycore.tabletop import WHO_IS_OUT, ask_for_counts, check_pieces, give_condition, leave_creatures, leave_pieces
from pycore.text import Phrase, add_phrases, instruction, table_chart


class Epidemic(Affliction):
    possibility = Possibility(
        11,
        "Strange Epidemic",
        "strange-epidemic",
        NIGHT,
        "Everyone on the pathway rolls for a condition.",
        ("Each piece has the condition that it rolled",),
        omen="Something is going round, and no two cases are alike.",
    )
    on_a_turn = ("each piece has the condition that it rolled",)

    def start(self, game: Game) -> Procedure:
        state, geometry = game.state, game.geometry
        if (yield from check_pieces(game, WHO_IS_OUT)):
            for party in state.playing:
                for piece in sorted(party.on_pathway, key=lambda piece: geometry.progress(piece.at, piece.party)):
                    yield from self._infect(game, piece, party.colour)
            is_anyone_out = bool(state.entities())
        elif counts := (yield from ask_for_counts(game, state.playing)):
            for colour, count in counts.items():
                yield from self._infect_counted(game, state.parties[colour], count)
            if uncounted := [each for each in state.playing_colours if each not in counts]:
                game.tell("epidemic_for_the_rest", parties=uncounted)
                game.tell("epidemic_table", rows=game.rows_of("epidemic"))
            is_anyone_out = bool(uncounted or state.creatures or any(counts.values()))
        else:
            _leave_to_the_table(game)
            return
        for creature in sorted(state.creatures, key=lambda each: geometry.ring if each.at is None else each.at):
            yield from self._infect(game, creature, state.god_token)
        game.tell("until_nightfall" if is_anyone_out else "nobody_out")

    def _infect(self, game: Game, entity: Entity, roller: str) -> Procedure:
        question = "{player}, roll **{dice}** for {who:entity}."
        spaces = (entity.at,) if isinstance(entity.at, int) else ()
        with game.concerning(subject_of(entity)):
            condition = yield from game.result_on("epidemic", roller, question, spaces=spaces, who=entity)
        if condition == NO_CONDITION:
            game.tell("spared", who=entity)
        else:
            give_condition(game, entity, condition, self.id)

    def _infect_counted(self, game: Game, party: Party, count: int) -> Procedure:
        colour, question = party.colour, "{player}, roll **{dice}** for piece {number} of {count}, from your start."
        for number in range(1, count + 1):
            with game.concerning(f"{colour}.nearest.{number}"):
                name = yield from game.result_on("epidemic", colour, question, number=number, count=count)
            if name == NO_CONDITION:
                game.tell("piece_is_spared", party=colour, number=number)
                continue
            earlier = [each for each in party.conditions if (each.name, each.source) == (name, self.id)]
            given = Condition(name, self.id, min(1 + sum(each.pieces for each in earlier), count))
            party.conditions = [*(each for each in party.conditions if each not in earlier), given]
            game.tell("piece_rolls", party=colour, number=number, condition=name)


def _leave_to_the_table(game: Game) -> None:
    state, (count, sides) = game.state, game.tables.dice("epidemic")
    game.tell("epidemic_on_table", die=sides, holder=state.god_token)
    if count > 1:
        game.tell("several_dice", count=count, die=sides)
    game.tell("epidemic_table", rows=game.rows_of("epidemic"))
    leave_pieces(game, state.playing)
    leave_creatures(game, state.creatures)


_COUNTED = "Piece 1 is the nearest to its own start."

add_phrases(
    spared=Phrase("{who:entity} is spared.", "who", card="Spared", names_places=True),
    epidemic_on_table=instruction(
        "In turn order, each party rolls a **d{die} for each of its pieces** on the pathway, nearest its start first."
        " Then {holder} rolls for each creature, nearest Green's start first.",
        "die holder",
        "epidemic-order",
        steps=(
            "In turn order, roll **for each piece** on the pathway, nearest its start first.",
            "Then {holder} rolls **for each creature**, nearest Green's start first.",
        ),
    ),
    epidemic_for_the_rest=instruction(
        "{parties}: roll **for each piece** on the pathway, nearest its start first.", "parties", "epidemic-order"
    ),
    piece_rolls=Phrase(
        "{party}'s piece {number}, counted from its start, has the condition **{condition}**.",
        "party number condition",
        "epidemic-order",
        card="Piece\u00a0{number}:\u00a0**{condition}**.",
        aside=_COUNTED,
    ),
    piece_is_spared=Phrase(
        "{party}'s piece {number}, counted from its start, is spared.",
        "party number",
        "epidemic-order",
        card="Piece\u00a0{number}:\u00a0spared.",
        aside=_COUNTED,
    ),
    several_dice=instruction(
        "By your table, each of those rolls is **{count}d{die}**, added up.", "count die", is_folded=True
    ),
    epidemic_table=instruction(
        "Until nightfall: {rows:@epidemic}.",
        "rows:@epidemic",
        table="epidemic",
        holds=("Each keeps the condition that it rolled.",),
        aids=lambda given: [table_chart("epidemic", given.tables)],
    ),
)

add_ruling(
    "epidemic-order",
    "strange-epidemic",
    "Parties roll in turn order, and nearness to a start is measured clockwise.",
    "The book gives no order for the parties, and no direction.",
)
