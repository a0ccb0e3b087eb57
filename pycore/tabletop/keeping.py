"""What the app keeps and what the players do, and saying so where the app's own figures are left behind."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from pycore.book.options import PAPER, TABLE, check_names_differ, checked_keeping, checked_names
from pycore.engine import Creature, Game, Party, command, mention
from pycore.errors import RuleError


@command("set_keeping", "what the app keeps", mends="fact")
def set_keeping(game: Game, *, pieces: object = None, sheets: object = None) -> None:
    given = {"pieces": pieces, "sheets": sheets}
    ways: dict[str, Any] = {what: checked_keeping(what, way) for what, way in given.items() if way is not None}
    if not ways:
        raise RuleError("Say how the pieces or the sheets are to be kept.")
    changed = {what: way for what, way in ways.items() if way != getattr(game.options, what)}
    game.state.options = replace(game.options, **ways)
    for what, way in (changed or ways).items():
        game.tell(f"{what}_{way}")


@command("rename_party", "a party's name", mends="fact")
def rename_party(game: Game, *, party: object, name: object) -> None:
    """A name that is None or blank makes it go by its colour again."""
    colour = game.party(party).colour
    names: dict[str, object] = {each: kept for each, kept in game.options.names.items() if each != colour}
    if name is not None and str(name).strip():
        names[colour] = name
    renamed = replace(game.options, names=checked_names(names, game.options.parties))
    check_names_differ(renamed, [colour] if renamed != game.options else [])
    game.state.options = renamed
    game.tell("renamed", colour=colour, name=game.name(colour))


def may_ask(game: Game, what: str) -> bool:
    """About "pieces" or "sheets"."""
    if what in game.known.given_up:
        return False
    if getattr(game.options, what) not in (TABLE, PAPER) or game.known.asks_this_once():
        return True
    game.episodes.mark(can_work_out=True)
    return False


def _tell_once(game: Game, kind: str, fact: str, values: list[Any]) -> None:
    if values and not any(line[:2] == [kind, {fact: values}] for line in game.lines[game.episodes.last_ended :]):
        game.tell(kind, **{fact: values})


def leave_hp(game: Game, parties: Iterable[Party]) -> None:
    _tell_once(game, "hp_not_updated", "parties", [party.colour for party in parties if party.hp is not None])


def leave_partners(game: Game, parties: Iterable[Party]) -> None:
    _tell_once(game, "partners_not_updated", "parties", [each.colour for each in parties if each.partner is not None])


def leave_pieces(game: Game, parties: Iterable[Party]) -> None:
    _tell_once(game, "pieces_not_updated", "parties", [party.colour for party in parties if party.on_pathway])


def leave_creatures(game: Game, creatures: Iterable[Creature]) -> None:
    _tell_once(game, "creatures_not_updated", "creatures", [*map(mention, creatures)])


def leave_everyone(game: Game, *, moves: bool = True, but: Creature | None = None) -> None:
    """After an instruction that can hurt, and perhaps move, whoever is in its way."""
    leave_hp(game, game.state.playing)
    leave_pieces(game, game.state.playing if moves else ())
    leave_creatures(game, (creature for creature in game.state.creatures if creature is not but))
