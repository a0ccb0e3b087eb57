"""What a table settles before the first turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any

from pycore import checks
from pycore.book.constants import COLOURS
from pycore.book.geometry import Geometry, checked_ring, checked_seats, turned
from pycore.book.limits import LANES, MAX_NAME
from pycore.book.readings import OUR_READINGS, Choice, read_readings
from pycore.errors import RuleError

ASK, TABLE, PAPER, TRUST = "ask", "table", "paper", "trust"
KEEPING = {"pieces": (ASK, TABLE), "sheets": (ASK, PAPER, TRUST)}
"""What the app keeps, and the ways of keeping each."""
DEFAULTS: dict[str, object] = {
    "names": None,
    "seats": COLOURS,
    "starting_token": None,
    "god_token": None,
    "ceasefire": False,
    "ceasefire_start": 1,
    "fouls": False,
    "multiplayer": False,
    "ring": Geometry().ring,
    "lane": Geometry().lane_length,
    "rulings": None,
    "pieces": ASK,
    "sheets": ASK,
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
    ring: int
    lane: int
    rulings: dict[str, Choice]
    """The reading in force of each ruling that can be switched."""
    pieces: str
    sheets: str

    @cached_property
    def geometry(self) -> Geometry:
        return Geometry(self.seats, self.ring, self.lane)

    def name_of(self, party: str) -> str:
        return self.names.get(party) or party.capitalize()

    def to_data(self) -> dict[str, Any]:
        """The arguments of `Match.start` that give the same set-up."""
        data = {name: getattr(self, name) for name in self.__match_args__}
        return data | {"names": {**self.names}, "rulings": {**self.rulings}}


def read_options(data: object) -> Options:
    given = DEFAULTS | checks.fields(data, "The set-up", ("parties", *DEFAULTS), required=("parties",))
    parties = checks.distinct(given["parties"], "the parties", COLOURS)
    if len(parties) < 2:
        raise RuleError("A match needs two to four parties.")
    if given["starting_token"] is not None:
        parties = turned(parties, checks.one_of(given["starting_token"], "The party that starts", parties))
    holder = parties[0] if given["god_token"] is None else given["god_token"]
    return Options(
        parties=tuple(parties),
        names=checked_names(given["names"], parties),
        seats=checked_seats(given["seats"]),
        god_token=checks.one_of(holder, "The party with the god token", parties),
        ceasefire=checks.flag(given["ceasefire"], "The choice of the ceasefire rules"),
        ceasefire_start=checks.number(given["ceasefire_start"], "The ceasefire meter's first space", 0, 1),
        fouls=checks.flag(given["fouls"], "The choice of the foul rules"),
        multiplayer=checks.flag(given["multiplayer"], "The choice of Multi-Player Parties Mode"),
        ring=checked_ring(given["ring"]),
        lane=checks.number(given["lane"], "The length of a lane", *LANES),
        rulings=OUR_READINGS | read_readings(given["rulings"]),
        pieces=checked_keeping("pieces", given["pieces"]),
        sheets=checked_keeping("sheets", given["sheets"]),
    )


def checked_keeping(what: str, value: object) -> str:
    return checks.one_of(value, f"The way of keeping {what}", KEEPING[what])


def checked_names(value: object, parties: Sequence[str]) -> dict[str, str]:
    given = checks.fields({} if value is None else value, "The list of names", parties)
    return {
        party: checks.text(given[party], f"{party.capitalize()}'s name", MAX_NAME)
        for party in parties
        if party in given
    }


def check_names_differ(options: Options, parties: Sequence[str]) -> None:
    """Only for these, which are being named: a match from an earlier release may have two alike."""
    for party, other in product(parties, options.parties):
        if party != other and options.name_of(party).casefold() == options.name_of(other).casefold():
            raise RuleError(f"Two parties can't both be called {options.name_of(party)}. Give one another name.")
