"""What a table settles before the first turn."""

from copy import copy
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any

from pycore import checks
from pycore.book.constants import COLOURS
from pycore.book.geometry import Geometry
from pycore.book.limits import MAX_NAME
from pycore.errors import RuleError

DEFAULTS: dict[str, object] = {
    "names": None,
    "seats": COLOURS,
    "starting_token": None,
    "god_token": None,
    "ceasefire": False,
    "ceasefire_start": 1,
    "fouls": False,
    "multiplayer": False,
}
"""Also for a save from before an option existed."""


@dataclass(frozen=True)
class Options:
    parties: tuple[str, ...]
    """In turn order, from the party with the starting token."""
    names: dict[str, str]
    seats: tuple[str, ...]
    """All four colours, clockwise from green."""
    god_token: str
    ceasefire: bool
    ceasefire_start: int
    fouls: bool
    multiplayer: bool

    @cached_property
    def geometry(self) -> Geometry:
        return Geometry(self.seats)

    def name_of(self, party: str) -> str:
        return self.names.get(party) or party.capitalize()

    def to_data(self) -> dict[str, Any]:
        """The arguments of `Match.start` that give the same set-up."""
        return {field.name: copy(getattr(self, field.name)) for field in fields(self)}


def read_options(data: object) -> Options:
    given = DEFAULTS | checks.fields(data, "The set-up", ("parties", *DEFAULTS), required=("parties",))
    parties = checks.distinct(given["parties"], "the parties", COLOURS)
    if len(parties) < 2:
        raise RuleError("A match needs two to four parties.")
    if given["starting_token"] is not None:
        parties = _from(parties, checks.one_of(given["starting_token"], "The party that starts", parties))
    holder = parties[0] if given["god_token"] is None else given["god_token"]
    seats = checks.distinct(given["seats"], "the colours round the board", COLOURS, least=len(COLOURS))
    return Options(
        parties=tuple(parties),
        names=_names(given["names"], parties),
        seats=tuple(_from(seats, COLOURS[0])),
        god_token=checks.one_of(holder, "The party with the god token", parties),
        ceasefire=checks.flag(given["ceasefire"], "The choice of the ceasefire rules"),
        ceasefire_start=checks.number(given["ceasefire_start"], "The ceasefire meter's first space", 0, 1),
        fouls=checks.flag(given["fouls"], "The choice of the foul rules"),
        multiplayer=checks.flag(given["multiplayer"], "The choice of Multi-Player Parties Mode"),
    )


def _from(circle: list[str], first: str) -> list[str]:
    cut = circle.index(first)
    return circle[cut:] + circle[:cut]


def _names(value: object, parties: list[str]) -> dict[str, str]:
    given = checks.fields({} if value is None else value, "The list of names", parties)
    return {
        party: checks.text(given[party], f"{party.capitalize()}'s name", MAX_NAME)
        for party in parties
        if party in given
    }
