"""The meteorites that fall at nightfall."""

from pycore.book import add_ruling
from pycore.breakers.possibilities.annustaria_breaker_true.constants import METEORITE_DICE, METEORITE_DIE, METEORITES
from pycore.engine import Asking, Creature, Entity, Game, Piece, Procedure
from pycore.tabletop import Hits, check_sheets, check_spot, hp_fields, hurt, leave_everyone, spot_roll
from pycore.text import AS_TOLD, Chart, ChartRow, Phrase, Roll, add_phrases, folded, instruction

_DAMAGE = Roll("a meteorite's damage", METEORITE_DICE, METEORITE_DIE)
_CHART = Chart("", (), (ChartRow(("Each meteorite's damage", _DAMAGE.dice), _DAMAGE),))


def let_meteorites_fall(game: Game, roller: str) -> Procedure:
    game.known.next_scope()
    game.turn_to("meteorites", is_reported=True)
    on_table: dict[int, int] = {}
    question = "{player}, roll **{dice}** for the quadrant."
    for number in range(1, METEORITES + 1):
        with game.concerning(f"meteorite.{number}"):
            spot = yield from spot_roll(game, roller, question)
            game.tell("meteorite", number=number, spot=spot)
            if not (yield from check_spot(game, spot)):
                on_table[number] = spot
            elif victims := game.state.standing_on(spot):
                yield from _hurt(game, victims, (yield from _roll_damage(game, roller, number)))
            else:
                game.tell("nobody_there", at=spot)
    if on_table and not (yield from _ask_who_was_hit(game, roller, on_table)):
        leave_everyone(game, moves=False)


def _ask_who_was_hit(game: Game, roller: str, spots: dict[int, int]) -> Asking[bool]:
    """A space is asked about once, under the first meteorite that landed there."""
    amounts: dict[int, int] = {}

    def hit(victim: Entity, first: int) -> Procedure:
        for number in (each for each, spot in spots.items() if spot == spots[first]):
            if number not in amounts:
                with game.concerning(f"meteorite.{number}"):
                    amounts[number] = yield from _roll_damage(game, roller, number)
            yield from _hurt(game, [victim], amounts[number])
            if isinstance(victim, Creature) and victim not in game.state.creatures:
                return

    firsts = sorted({spot: number for number, spot in reversed(spots.items())}.values())
    hits = Hits(game, game.state.playing, game.state.creatures, firsts)
    if (yield from hits.take("**Who stands on these spaces?**", hit)):
        return True
    if unrolled := [each for each in spots if each not in amounts]:
        game.tell("meteorites_on_table", numbers=unrolled)
    return False


def _roll_damage(game: Game, roller: str, number: int) -> Asking[int]:
    question = "{player}, roll **{dice}** for meteorite {number}'s normal natural damage."
    amount = yield from game.roll_for(
        "meteorite_damage", roller, METEORITE_DIE, question, METEORITE_DICE, number=number
    )
    game.tell("meteorite_hits", amount=amount)
    return amount


def _hurt(game: Game, victims: list[Entity], amount: int) -> Procedure:
    parties = (game.state.parties[victim.party] for victim in victims if isinstance(victim, Piece))
    yield from check_sheets(game, {party.colour: hp_fields(party) for party in parties})
    for victim in victims:
        yield from hurt(game, victim, amount)


add_phrases(
    meteorite=Phrase("Meteorite {number} lands **{spot:on}**.", "number spot", "spot-roll", tile="**{spot}**"),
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
