"""The tablet's panel: the code, and who is seated."""

from collections.abc import Collection
from typing import NamedTuple

from annustar.app.screens import Named
from annustar.app.screens.turn import named
from annustar.app.seats.roster import MOST_PHONES, WATCHER, Roster
from pycore import Match


class Line(NamedTuple):
    """What only the browser knows."""

    link: str = ""
    is_connected: bool = False
    is_local: bool = False
    command: str | None = None


class Row(NamedTuple):
    party: Named
    state: str
    """free, seated or dropped."""


class SeatsPanel(NamedTuple):
    is_on: bool
    line: Line
    rows: tuple[Row, ...]
    watchers: int
    is_full: bool


def state_of(roster: Roster, present: Collection[str], colour: str) -> str:
    key = roster.holder(colour)
    return "seated" if key in present else "dropped" if key else "free"


def seats_panel(match: Match | None, roster: Roster, present: Collection[str], line: Line) -> SeatsPanel:
    rows = (Row(named(match, each), state_of(roster, present, each)) for each in match.options.parties) if match else ()
    roles = [phone.role for key, phone in roster.phones.items() if key in present]
    return SeatsPanel(bool(roster.secret), line, (*rows,), roles.count(WATCHER), len(roles) >= MOST_PHONES)
