"""Asking where pieces stand. The app's knowledge is stale, so a rule checks it before relying on it."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from pycore import checks
from pycore.book import FACINGS, MAX_CONDITIONS, PIECES_PER_PARTY, YARD, Place, read_name
from pycore.engine import BY_HAND, NOBODY, Answer, Asking, Creature, Entity, Game, Piece, Question, condition_names
from pycore.errors import RuleError
from pycore.tabletop.conditions import set_condition
from pycore.tabletop.keeping import may_ask
from pycore.tabletop.pieces import put_creature, put_piece
from pycore.text import Words, whereabouts

_OFF_PATHWAY = "off the pathway"
_PIECE_KEYS = ("at", "facing", "conditions")

WHO_IS_OUT = "**Who is on the pathway**, and where?"


def _read_piece(game: Game, piece: Piece, entry: object) -> tuple[Place, str, list[str]]:
    given = checks.fields(entry, "A piece", _PIECE_KEYS)
    conditions = checks.items(given.get("conditions", condition_names(piece)), "Its conditions", 2 * MAX_CONDITIONS)
    return (
        game.geometry.checked_place(given.get("at", piece.at)),
        checks.one_of(given.get("facing", piece.facing), "The facing", FACINGS),
        [read_name(name, "A condition") for name in conditions],
    )


def read_positions(game: Game, answer: object) -> list[tuple[Entity, Any]]:
    if answer in (None, BY_HAND, NOBODY):
        return []
    state = game.state
    given = checks.fields(answer, "The list of pieces", (*state.playing_colours, "creatures"))
    read: list[tuple[Entity, Any]] = []
    for party in state.playing:
        entries = checks.items(given.get(party.colour, []), f"{game.name(party.colour)}'s pieces", PIECES_PER_PARTY)
        read += [(piece, _read_piece(game, piece, entry)) for piece, entry in zip(party.pieces, entries, strict=False)]
    spaces = checks.items(given.get("creatures", []), "The creatures' spaces", len(state.creatures))
    return read + [
        (creature, game.geometry.optional_space(at)) for creature, at in zip(state.creatures, spaces, strict=False)
    ]


def _update_piece(game: Game, piece: Piece, at: Place, facing: str, conditions: list[str]) -> None:
    known = condition_names(piece)
    for name in dict.fromkeys([*known, *conditions]):
        if (name in known) != (name in conditions):
            set_condition(game, condition=name, on=name in conditions, party=piece.party, piece=piece.number)
    if (at, facing) != (piece.at, piece.facing):
        put_piece(game, piece, at, facing)


def _clear(game: Game, spaces: tuple[int, ...], parties: tuple[str | None, ...]) -> None:
    """Nobody is on these spaces. The app has no other way than the yard to say that it doesn't know a piece's place."""
    for entity in game.state.entities():
        if isinstance(entity, Piece) and entity.at in spaces and entity.party in parties:
            put_piece(game, entity, YARD, None)
        elif isinstance(entity, Creature) and entity.at in spaces and None in parties:
            put_creature(game, entity, None)


def take_in_positions(game: Game, answer: object, spaces: tuple[int, ...], owners: tuple[str | None, ...]) -> bool:
    """False: the players do it on the table."""
    if answer in (None, BY_HAND):
        game.known.leave_to_players("pieces", answer, owners)
        game.episodes.mark(is_on_table=True)
        return False
    if answer == NOBODY:
        _clear(game, spaces, owners)
    for entity, found in read_positions(game, answer):
        if isinstance(entity, Piece):
            _update_piece(game, entity, *found)
        elif found != entity.at:
            put_creature(game, entity, found)
    return True


def is_left_to_players(game: Game, owners: tuple[str | None, ...]) -> bool:
    return "pieces" in game.known.given_up or any(("pieces", owner) in game.known.by_hand for owner in owners)


def check_pieces(
    game: Game,
    question: str,
    spaces: Iterable[int] | None = None,
    *,
    only: str | None = None,
    off_pathway: bool = False,
    facing: bool = False,
    **facts: Any,
) -> Asking[bool]:
    """Make sure of who is on some spaces, or on all. False: it is done on the table, and the rule must instruct."""
    named = tuple(game.geometry.spaces if spaces is None else spaces)
    parties = (only,) if only else tuple(game.state.playing_colours)
    owners: tuple[str | None, ...] = parties if only else (*parties, None)
    places = [*named, *[_OFF_PATHWAY] * off_pathway, *[("facing", named)] * facing]
    needed = {(owner, at) for owner in owners for at in places}
    is_left = is_left_to_players(game, owners)
    if not is_left and needed <= game.known.checked:
        return True
    if is_left or not may_ask(game, "pieces"):
        game.episodes.mark(is_on_table=True)
        return False
    answer = yield from ask_for_pieces(
        game, game.words(question, **facts), named, parties, partial(read_positions, game)
    )
    if not take_in_positions(game, answer, named, owners):
        return False
    game.known.checked |= needed
    return True


def _recall(asked: Question, same: Answer | None, earlier: list[Answer]) -> object:
    """Pieces stand where they do, whichever spaces or Breaker the question is about. Only "nobody" rests on those."""
    if same:
        return None if same.value == NOBODY else same.value
    alike = (each.value for each in earlier if each.question.subject == asked.subject)
    return next((said for said in alike if said and isinstance(said, dict)), None)


def ask_for_pieces(
    game: Game, parts: Words, spaces: tuple[int, ...], parties: tuple[str, ...], check: Any, **details: Any
) -> Asking[Any]:
    details |= {"terms": ",".join(map(str, spaces)) if len(spaces) < game.geometry.ring else "all", "recall": _recall}
    return game.ask("pieces", "pieces", None, parts, check, default={}, spaces=spaces, parties=parties, **details)


def choose_piece(
    game: Game, name: str, pieces: list[Piece], parts: Words, *, declined: str | None = None
) -> Asking[Piece | None]:
    """Ask for one of a party's pieces on the pathway. With a `declined` label, None is allowed and is the default."""
    numbers = {piece.number: piece for piece in pieces}

    def check(answer: object) -> None:
        if not (answer is None and declined) and (type(answer) is not int or answer not in numbers):
            raise RuleError(f"Choose one of {game.name(pieces[0].party)}'s pieces on the pathway.")

    choices: list[tuple[int | None, str]] = [
        (piece.number, f"The piece {whereabouts(piece.at, game.geometry)}") for piece in pieces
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


def check_spot(game: Game, spot: int) -> Asking[bool]:
    return check_pieces(game, "**Is anyone standing {spot:on}?**", [spot], spot=spot)
