"""Where pieces stand. The app's knowledge is stale, so a rule checks it before relying on it."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from pycore import checks, pathway
from pycore.errors import RuleError
from pycore.figures import FACINGS, MAX_CONDITIONS, PIECES_PER_PARTY
from pycore.game import Game
from pycore.prompts import Asking
from pycore.registry import command
from pycore.state import Creature, Entity, Piece, afflict, condition_names, cure
from pycore.tables.reading import read_name
from pycore.wording import Words, mention, whereabouts

_OFF_PATHWAY = "off the pathway"
_PIECE_KEYS = ("at", "facing", "conditions")


def piece_of(game: Game, party: object, piece: object) -> Piece:
    return game.party(party).pieces[checks.number(piece, "The piece", 0, PIECES_PER_PARTY - 1)]


def creature_of(game: Game, creature: object) -> Creature:
    creatures = game.state.creatures
    if type(creature) is not int or not 0 <= creature < len(creatures):
        raise RuleError("There is no such creature on the board.")
    return creatures[creature]


def entity_of(game: Game, party: object, piece: object, creature: object) -> Entity:
    if (party is None) == (creature is None) or (creature is not None and piece is not None):
        raise RuleError("Name either a party's piece or a creature.")
    return piece_of(game, party, piece) if creature is None else creature_of(game, creature)


def optional_space(value: object) -> int | None:
    return None if value is None else pathway.checked_space(value)


def _put(game: Game, piece: Piece, at: pathway.Place, facing: str | None) -> None:
    piece.facing = facing or piece.facing
    piece.move_to(at)
    if piece.facing == "backward":
        game.tell("placed_facing", who=mention(piece), at=at, facing=piece.facing)
    else:
        game.tell("placed", who=mention(piece), at=at)


def put_creature(game: Game, creature: Creature, at: int | None) -> None:
    creature.at = at
    if at is None:
        game.tell("unplaced", who=mention(creature))
    else:
        game.tell("placed", who=mention(creature), at=at)


@command("placing a piece")
def place(game: Game, *, party: object, piece: object, at: object, facing: object = None) -> None:
    faces = None if facing is None else checks.one_of(facing, "The facing", FACINGS)
    _put(game, piece_of(game, party, piece), pathway.checked_place(at), faces)


def give_condition(game: Game, entity: Entity, name: str, source: int | None = None) -> None:
    afflict(entity, name, source)
    game.tell("condition", who=mention(entity), condition=name)


@command("condition")
def set_condition(
    game: Game,
    *,
    condition: object,
    on: object = True,
    party: object = None,
    piece: object = None,
    creature: object = None,
) -> None:
    entity, name = entity_of(game, party, piece, creature), read_name(condition, "The condition")
    if not checks.flag(on, "Whether the condition holds"):
        cure(entity, name)
        game.tell("cured", who=mention(entity), condition=name)
    elif len(entity.conditions) >= MAX_CONDITIONS:
        raise RuleError(f"The app keeps {MAX_CONDITIONS} conditions at most on one piece or creature.")
    else:
        give_condition(game, entity, name)


@command("weight")
def set_weight(
    game: Game, *, weight: object, party: object = None, piece: object = None, creature: object = None
) -> None:
    """With None, a piece goes by its party's weight again."""
    entity = entity_of(game, party, piece, creature)
    entity.weight = checked_weight(game, weight)
    game.tell("weighs", who=mention(entity), weight=entity.weight or "its usual")


def checked_weight(game: Game, weight: object) -> str | None:
    return None if weight is None else checks.one_of(weight, "The weight", game.tables.names("tornado_chart"))


def _read_piece(piece: Piece, entry: object) -> tuple[pathway.Place, str, list[str]]:
    given = checks.fields(entry, "A piece", _PIECE_KEYS)
    conditions = checks.items(given.get("conditions", condition_names(piece)), "Its conditions", 2 * MAX_CONDITIONS)
    return (
        pathway.checked_place(given.get("at", piece.at)),
        checks.one_of(given.get("facing", piece.facing), "The facing", FACINGS),
        [read_name(name, "A condition") for name in conditions],
    )


def _read_positions(game: Game, answer: object) -> list[tuple[Entity, Any]]:
    if answer is None:
        return []
    state = game.state
    given = checks.fields(answer, "The list of pieces", (*state.playing_colours, "creatures"))
    read: list[tuple[Entity, Any]] = []
    for party in state.playing:
        entries = checks.items(given.get(party.colour, []), f"{game.name(party.colour)}'s pieces", PIECES_PER_PARTY)
        read += [(piece, _read_piece(piece, entry)) for piece, entry in zip(party.pieces, entries, strict=False)]
    spaces = checks.items(given.get("creatures", []), "The creatures' spaces", len(state.creatures))
    return read + [(creature, optional_space(at)) for creature, at in zip(state.creatures, spaces, strict=False)]


def _update_piece(game: Game, piece: Piece, at: pathway.Place, facing: str, conditions: list[str]) -> None:
    known = condition_names(piece)
    for name in dict.fromkeys([*known, *conditions]):
        if (name in known) != (name in conditions):
            set_condition(game, condition=name, on=name in conditions, party=piece.party, piece=piece.number)
    if (at, facing) != (piece.at, piece.facing):
        _put(game, piece, at, facing)


def check_pieces(
    game: Game,
    question: str,
    spaces: Iterable[int] = pathway.ALL_SPACES,
    *,
    only: str | None = None,
    off_pathway: bool = False,
    facing: bool = False,
    **facts: Any,
) -> Asking[bool]:
    """Make sure of who is on some spaces. False: the players do it on the table, and the rule must instruct them."""
    if "pieces" in game.by_hand:
        return False
    named, parties = tuple(spaces), (only,) if only else tuple(game.state.playing_colours)
    places = [*named, *[_OFF_PATHWAY] * off_pathway, *[("facing", named)] * facing]
    needed = {(owner, at) for owner in (parties if only else (*parties, None)) for at in places}
    if needed <= game.checked:
        return True
    read, subject = partial(_read_positions, game), ",".join(map(str, named)) if len(named) < pathway.RING else "all"
    parts = game.words(question, **facts)
    answer = yield from game.ask(
        "pieces", "pieces", None, parts, read, default={}, spaces=named, parties=parties, subject=subject
    )
    if answer is None:
        game.by_hand.add("pieces")
        return False
    for entity, found in read(answer):
        if isinstance(entity, Piece):
            _update_piece(game, entity, *found)
        elif found != entity.at:
            put_creature(game, entity, found)
    game.checked |= needed
    return True


def choose_piece(
    game: Game, name: str, pieces: list[Piece], parts: Words, *, declined: str | None = None
) -> Asking[Piece | None]:
    """Ask for one of a party's pieces on the pathway. With a `declined` label, None is allowed and is the default."""
    numbers = {piece.number: piece for piece in pieces}

    def check(answer: object) -> None:
        if not (answer is None and declined) and (type(answer) is not int or answer not in numbers):
            raise RuleError(f"Choose one of {game.name(pieces[0].party)}'s pieces on the pathway.")

    choices: list[tuple[int | None, str]] = [
        (piece.number, f"The piece {whereabouts(piece.at, game.options.seats)}") for piece in pieces
    ]
    answer = yield from game.ask(
        name,
        "piece",
        pieces[0].party,
        parts,
        check,
        default=None if declined else pieces[0].number,
        choices=(*choices, (None, declined)) if declined else tuple(choices),
        spaces=tuple(piece.at for piece in pieces),
    )
    return numbers.get(answer)
