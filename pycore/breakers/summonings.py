"""The possibilities that bring creatures: the Ophanim and the angels."""

from pycore import pathway
from pycore.board import creatures, sheets
from pycore.board.positions import check_pieces
from pycore.catalogue import ANGELS, OPHANIM, Possibility
from pycore.game import Game
from pycore.prompts import Procedure
from pycore.registry import possibility
from pycore.state import Breaker, Creature, Party
from pycore.wording import mention

_KINDS = {OPHANIM.id: "ophanim", ANGELS.id: "angel"}


def _summon(game: Game, which: Possibility, at: int | None) -> Creature:
    kind = _KINDS[which.id]
    creature = Creature(kind, at, game.tables.row("creatures", kind)["hp"], source=which.id)
    game.state.creatures.append(creature)
    return creature


def _tell_stats(game: Game, which: Possibility) -> None:
    hp = game.look_up("creatures", _KINDS[which.id])["hp"]
    game.tell("angel_stats" if which is ANGELS else "creature_stats", hp=hp)


def summon_unplaced(game: Game, which: Possibility) -> None:
    """The creatures stand on the table, so that their HP and their end can still be kept here."""
    for _ in range(len(game.state.playing) if which is ANGELS else 1):
        _summon(game, which, None)
    _tell_stats(game, which)


@possibility(OPHANIM)
def ophanim(game: Game, _: Breaker) -> Procedure:
    state = game.state
    spot = yield from game.spot_roll(state.god_token, "the Ophanim")
    game.tell("ophanim", spot=spot)
    _tell_stats(game, OPHANIM)
    is_checked = yield from check_pieces(game, "**Is anyone standing {spot:on}?**", [spot], spot=spot)
    victims = state.standing_on(spot) if is_checked else []
    _summon(game, OPHANIM, spot)
    if not is_checked:
        game.tell("ophanim_on_table")
    elif not victims:
        game.tell("nobody_there", at=spot)
    losers: dict[str, Party] = {}
    for victim in victims:
        if isinstance(victim, Creature):
            creatures.dismiss(game, victim)
        else:
            game.tell("eliminated", who=mention(victim))
            victim.move_to(pathway.YARD)
            losers[victim.party] = state.parties[victim.party]
    yield from sheets.heal_fully(game, list(losers.values()))


@possibility(ANGELS)
def angels(game: Game, _: Breaker) -> Procedure:
    if not (yield from check_pieces(game, "An angel lands behind each leader. **Who is on the pathway**, and where?")):
        game.tell("angels_on_table")
        summon_unplaced(game, ANGELS)
        return
    for party in game.state.playing:
        start = game.start_of(party.colour)
        furthest = max((pathway.progress(piece.at, start) for piece in party.on_pathway), default=0)
        behind = [pathway.step(start + furthest, -distance) for distance in range(1, pathway.RING + 1)]
        taken = {entity.at for entity in game.state.entities()}
        angel = _summon(game, ANGELS, next((space for space in behind if space not in taken), behind[0]))
        game.tell("angel" if party.on_pathway else "angel_at_start", party=party.colour, spot=angel.at)
    _tell_stats(game, ANGELS)
