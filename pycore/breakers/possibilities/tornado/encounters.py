"""What the players report while the tornado stands: somebody entered it, or would flee through it."""

from pycore import checks
from pycore.breakers.possibilities.tornado.definition import Tornado
from pycore.breakers.possibilities.tornado.harm import saves, strike
from pycore.engine import SOME_PIECE, Creature, Entity, Game, Piece, Procedure, command, mention
from pycore.tabletop import TARGET, check_pieces, entity_of, leave_creatures, leave_pieces

_FLIGHT_MODIFIERS = ("intelligence", "neuroticism")


def _reported(game: Game, party: object = None, piece: object = None, creature: object = None) -> tuple[Entity, int]:
    """The piece or creature that the players name, and the tornado's space. An unnamed piece is one of no record."""
    game.rule = Tornado.possibility.page
    spot = Tornado.in_effect(game.state).space or 0
    if party is not None and piece is None and creature is None:
        return Piece(game.party(party).colour, SOME_PIECE), spot
    return entity_of(game, party, piece, creature), spot


@command("tornado_strike", "tornado strike", Tornado.in_effect, more=TARGET)
def tornado_strike(game: Game, **target: object) -> Procedure:
    game.turn_to("tornado_strike", is_reported=True)
    yield from _strike(game, *_reported(game, **target))


@command("tornado_flight", "flight", Tornado.in_effect, more=TARGET)
def tornado_flight(game: Game, *, spaces: object, **target: object) -> Procedure:
    game.turn_to("tornado_flight", is_reported=True)
    entity, spot = _reported(game, **target)
    goal = checks.number(spaces, "The number of spaces that it would run", 1, game.geometry.ring)
    question = "{player}, roll **{dice}** for {who} to stop before the tornado."
    if (yield from saves(game, "flight", entity, question, goal, _FLIGHT_MODIFIERS, spot)):
        yield from _stop_short(game, entity, spot)
    else:
        game.tell("flight_fails", who=entity)
        yield from _strike(game, entity, spot)


def _strike(game: Game, entity: Entity, spot: int) -> Procedure:
    yield from strike(game, entity, spot)
    if isinstance(entity, Piece) and entity.number == SOME_PIECE:
        game.episodes.mark(is_on_table=True)
        leave_pieces(game, [game.state.parties[entity.party]])


def _stop_short(game: Game, entity: Entity, spot: int) -> Procedure:
    is_named = isinstance(entity, Creature) or entity.number != SOME_PIECE
    only = entity.party if isinstance(entity, Piece) else None
    question = "**Where did {who} run from?**"
    is_checked = is_named and (yield from check_pieces(game, question, only=only, who=entity))
    who = mention(entity)
    if is_checked and isinstance(entity.at, int) and entity.at != spot:
        entity.at = game.geometry.step(spot, 1 if game.geometry.offset(spot, entity.at) > 0 else -1)
        game.tell("flight_stops", who=who, to=entity.at)
    else:
        game.tell("flight_stops_on_table", who=who)
        game.episodes.mark(is_on_table=True)
        if isinstance(entity, Piece):
            leave_pieces(game, [game.state.parties[entity.party]])
        elif entity.at is not None:
            leave_creatures(game, [entity])
