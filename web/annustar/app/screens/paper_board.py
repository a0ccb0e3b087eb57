"""The Track-Keeping Board on paper: blank, or with a match's markers on it."""

from collections.abc import Iterable
from typing import NamedTuple

from annustar.app.rendering import say
from annustar.app.screens import Named
from annustar.app.screens.cards import Card, Health
from annustar.app.screens.overview import Overview
from annustar.app.screens.sky import label_of
from pycore import Tables, capitalized, constants, direction_name

_MOST_ACROSS = 9


class Space(NamedTuple):
    label: str
    is_marked: bool
    number: str = ""


class Section(NamedTuple):
    page: str
    spaces: list[Space]
    reading: str
    is_guessed: bool = False
    below: tuple[tuple[str, str], ...] = ()


class PartyRow(NamedTuple):
    party: Named
    health: Health | None
    spaces: list[Space]


class PaperBoard(NamedTuple):
    wind: Section
    directions: list[str]
    strengths: list[tuple[str, list[Space]]]
    is_crowded: bool
    tracks: list[Section]
    parties: list[PartyRow]
    ceasefire: Section


def _track(page: str, labels: Iterable[object], reading: object, *, is_guessed: bool = False) -> Section:
    read = "" if reading is None else str(reading)
    return Section(page, [Space(str(each), str(each) == read) for each in labels], read, is_guessed)


def _possibility(tables: Tables, now: Overview | None) -> Section:
    in_force = {each.possibility.name: each for each in now.in_full} if now else {}
    rows = (row["cells"] for row in tables.printed("breaker")["rows"])
    spaces = [Space("None", bool(now and not in_force)), *(Space(name, name in in_force, face) for face, name in rows)]
    below = ((name, f"{each.ends}. {' · '.join(each.effects)}") for name, each in in_force.items())
    reading = ", ".join(in_force) or "None" if now else ""
    return Section("possibility", spaces, reading, tables.has_stand_ins("breaker"), (*below,))


def _party(colour: str, card: Card | None) -> PartyRow:
    marked = []
    if card:
        marked = [each.name for each in card.marks if each.is_on] or ["None"]
        marked.append("Available" if card.has_crown else "Used")
    spaces = [Space(each, each in marked) for each in ("None", *constants.MARKS.values(), "Available", "Used")]
    return PartyRow(Named(colour, card.name if card else capitalized(colour)), card.health if card else None, spaces)


def paper_board(tables: Tables, now: Overview | None) -> PaperBoard:
    directions, wind, last = tables.names("directions"), now and now.wind, constants.LAST_COUNT_SPACE
    calm, weathers = (
        Space(say("board.no_wind"), bool(now and not wind)),
        (label_of(tables, each) for each in tables.names("weathers")),
    )
    unplayed = say("board.ceasefire_unplayed", is_blank=not now)
    return PaperBoard(
        Section("wind", [calm], now.sky.wind if now else "", tables.has_stand_ins("directions", "strengths")),
        [label_of(tables, direction_name(each)) for each in directions],
        [
            (label_of(tables, strength), [Space("", wind == (each, strength)) for each in directions])
            for strength in tables.names("strengths")
        ],
        len(directions) > _MOST_ACROSS,
        [
            _track("weather", weathers, now and now.sky.weather, is_guessed=tables.has_stand_ins("weathers")),
            _track("breaker-count", [*range(last), f"{last}+"], now and now.annustar.so_far),
            _track("damage", range(constants.BREAKING_DAMAGE + 1), now and now.annustar.star.damage),
            _possibility(tables, now),
        ],
        [_party(each.colour, each) for each in now.cards] if now else [_party(e, None) for e in tables.geometry.seats],
        _track(
            "ceasefire", range(constants.CEASEFIRE_END + 1), now.ceasefire.value if now and now.ceasefire else unplayed
        ),
    )
