"""The meteorites that fall at nightfall."""

from pycore.book import add_ruling
from pycore.breakers.possibilities.annustaria_breaker_true.constants import METEORITE_DICE, METEORITE_DIE, METEORITES
from pycore.engine import Entity, Game, Piece, Procedure
from pycore.tabletop import check_sheets, check_spot, hp_fields, hurt, leave_everyone, spot_roll
from pycore.text import AS_TOLD, Chart, ChartRow, Phrase, Roll, add_phrases, folded, instruction

_DAMAGE = Roll("a meteorite's damage", METEORITE_DICE, METEORITE_DIE)
_CHART = Chart("", (), (ChartRow(("Each meteorite's damage", _DAMAGE.dice), _DAMAGE),))


def let_meteorites_fall(game: Game, roller: str) -> Procedure:
    game.known.next_scope()
    game.turn_to("meteorites", is_reported=True)
    on_table = []
    question = "{player}, roll **a d{die}** for the quadrant where meteorite {number} of {count} lands."
    for number in range(1, METEORITES + 1):
        with game.concerning(f"meteorite.{number}"):
            spot = yield from spot_roll(game, roller, question, number=number, count=METEORITES)
            game.tell("meteorite", number=number, spot=spot)
            if not (yield from check_spot(game, spot)):
                on_table.append(number)
            elif victims := game.state.standing_on(spot):
                yield from _hit(game, roller, victims)
            else:
                game.tell("nobody_there", at=spot)
    if on_table:
        game.tell("meteorites_on_table", numbers=on_table)
        leave_everyone(game, moves=False)


def _hit(game: Game, roller: str, victims: list[Entity]) -> Procedure:
    question = "{player}, roll **a d{die}** for the meteorite's damage."
    amount = yield from game.roll_for("meteorite_damage", roller, METEORITE_DIE, question, METEORITE_DICE)
    game.tell("meteorite_hits", amount=amount)
    parties = (game.state.parties[victim.party] for victim in victims if isinstance(victim, Piece))
    yield from check_sheets(game, {party.colour: hp_fields(party) for party in parties})
    for victim in victims:
        yield from hurt(game, victim, amount)


add_phrases(
    meteorite=Phrase("Meteorite {number} lands **{spot:on}**.", "number spot", "spot-roll"),
    meteorite_hits=folded(
        "It deals **{amount} normal natural damage** to each on that space.", "amount", "meteorite-shared"
    ),
    meteorites_on_table=instruction(
        f"Roll **{_DAMAGE.dice}** for meteorite {{numbers:either}} if anyone is on its space: each there takes that"
        " much normal natural damage.",
        "numbers:either",
        "meteorite-shared",
        steps=(AS_TOLD,),
        aids=lambda _: [_CHART],
    ),
    # Only format 1 has this one.
    meteorite_on_table=instruction(
        f"Anyone there takes **{METEORITE_DICE}d{METEORITE_DIE}** normal natural damage.", ruling="meteorite-shared"
    ),
)

add_ruling(
    "meteorite-shared",
    "annustaria-breaker-true",
    "One damage roll serves all on a meteorite's space, so a party with two pieces there takes it twice.",
    "The book speaks of one entity, but pieces may share a space.",
)
