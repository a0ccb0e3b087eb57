"""Naming a piece or creature, and setting its place and weight."""

from pycore import checks
from pycore.book import FACINGS, PIECES_PER_PARTY, Place
from pycore.engine import Creature, Entity, Game, Piece, command
from pycore.errors import RuleError

TARGET = ("party", "piece", "creature")


def piece_of(game: Game, party: object, piece: object) -> Piece:
    return game.party(party).pieces[checks.number(piece, "The piece", 0, PIECES_PER_PARTY - 1)]


def creature_of(game: Game, creature: object) -> Creature:
    creatures = game.state.creatures
    if type(creature) is not int or not 0 <= creature < len(creatures):
        raise RuleError("There is no such creature on the board.")
    return creatures[creature]


def entity_of(game: Game, party: object = None, piece: object = None, creature: object = None) -> Entity:
    if (party is None) == (creature is None) or (creature is not None and piece is not None):
        raise RuleError("Name either a party's piece or a creature.")
    return piece_of(game, party, piece) if creature is None else creature_of(game, creature)


def _tell_place(game: Game, entity: Entity) -> None:
    if entity.at is None:
        game.tell("unplaced", who=entity)
    elif entity.facing == "backward":
        game.tell("placed_facing", who=entity, at=entity.at, facing=entity.facing)
    else:
        game.tell("placed", who=entity, at=entity.at)


def put_piece(game: Game, piece: Piece, at: Place, facing: str | None) -> None:
    piece.facing = facing or piece.facing
    piece.move_to(at)
    _tell_place(game, piece)


def put_creature(game: Game, creature: Creature, at: int | None) -> None:
    creature.at = at
    _tell_place(game, creature)


@command("place", "placing a piece", mends="move")
def place(game: Game, *, party: object, piece: object, at: object, facing: object = None) -> None:
    faces = None if facing is None else checks.one_of(facing, "The facing", FACINGS)
    put_piece(game, piece_of(game, party, piece), game.geometry.checked_place(at), faces)


@command("set_weight", "weight", more=TARGET, mends="fact")
def set_weight(game: Game, *, weight: object, **target: object) -> None:
    """With None, a piece goes by its party's weight again."""
    entity = entity_of(game, **target)
    entity.weight = checked_weight(game, weight)
    if entity.weight:
        game.tell("weighs", who=entity, weight=entity.weight)
    else:
        game.tell("weighs_as_usual", who=entity)


def checked_weight(game: Game, weight: object) -> str | None:
    return None if weight is None else checks.one_of(weight, "The weight", game.tables.weights)
