"""Naming a piece or creature, and setting its place, conditions and weight."""

from pycore import checks
from pycore.book import FACINGS, MAX_CONDITIONS, PIECES_PER_PARTY, Place, possibility_to_start, read_name
from pycore.engine import DEFINITIONS, Creature, Entity, Game, Party, Piece, afflict, command, cure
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


def give_condition(game: Game, entity: Entity, name: str, source: int | None = None) -> None:
    afflict(entity, name, source)
    game.tell("condition_by_hand" if game.is_aside and source is None else "condition", who=entity, condition=name)


@command("set_condition", "condition", more=TARGET, mends="fact")
def set_condition(game: Game, *, condition: object, on: object = True, until: object = None, **target: object) -> None:
    entity, name = entity_of(game, **target), read_name(condition, "The condition")
    if not checks.flag(on, "Whether the condition holds"):
        cure(entity, name)
        game.tell("cured", who=entity, condition=name)
    else:
        _check_room(entity)
        give_condition(game, entity, name, _source(game, until))


@command("set_party_condition", "condition", mends="fact")
def set_party_condition(
    game: Game, *, party: object, condition: object, on: object = True, until: object = None
) -> None:
    """Clearing it clears its pieces too. `until` is a possibility in effect, with which it ends."""
    holder, name = game.party(party), read_name(condition, "The condition")
    if not checks.flag(on, "Whether the condition holds"):
        cure(holder, name)
        for piece in holder.pieces:
            cure(piece, name)
        game.tell("party_cured", party=holder.colour, condition=name)
        return
    source = _source(game, until)
    cure(holder, name)
    _check_room(holder)
    afflict(holder, name, source)
    game.tell("party_condition", party=holder.colour, condition=name)


def _source(game: Game, until: object) -> int | None:
    return None if until is None else DEFINITIONS[possibility_to_start(until).id].in_effect(game.state).id


def _check_room(holder: Entity | Party) -> None:
    if len(holder.conditions) >= MAX_CONDITIONS:
        raise RuleError(f"The app keeps {MAX_CONDITIONS} conditions at most on one party, piece or creature.")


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
