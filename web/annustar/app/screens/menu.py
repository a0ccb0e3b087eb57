"""The top bar, the menu, and the panels one level below it."""

from itertools import permutations
from typing import NamedTuple

from annustar.app.screens import Named, Wanted
from annustar.app.screens.turn import named
from annustar.app.session import Session
from pycore import OPTIONAL_RULES

_COMMANDS = ("skip_turn", "pause", "resume", "start_breaker", "end_match", "set_rules")


class Title(NamedTuple):
    round: int | None
    holder: Named | None
    is_practice: bool
    offline: str | None


class WaysBack(NamedTuple):
    undo: str | None
    redo: str | None
    seat: Named | None
    """Whose phone made what Undo would take back."""


class Places(NamedTuple):
    has_match: bool
    is_practice: bool


class Menu(NamedTuple):
    has_match: bool
    is_playing: bool
    allowed: tuple[str, ...]
    offline: str | None


class Display(NamedTuple):
    theme: str
    has_shortcuts: bool
    has_sound: bool
    can_fill_screen: bool
    can_open_window: bool


class Rules(NamedTuple):
    played: tuple[str, ...]
    orders: tuple[tuple[list[str], str], ...]
    order: list[str]


def top_bar(session: Session) -> Wanted:
    match, is_practice, offline = session.shown_match, bool(session.practice), session.device.get("offline")
    holder, places = named(match, match.state.god_token) if match else None, Places(bool(match), is_practice)
    seat = named(match, colour) if match and session.seats and (colour := session.seats.last_player()) else None
    return {
        "title": ("top/title", Title(match.state.round if match else None, holder, is_practice, offline)),
        "tools": ("top/tools", places),
        "history": ("top/history", WaysBack(match.undo_label, match.redo_label, seat)) if match else ("none", {}),
        "places": ("top/places", places),
    }


def menu(session: Session) -> Menu:
    match = session.shown_match
    allowed = tuple(command for command in _COMMANDS if match and match.allows(command))
    return Menu(bool(match), bool(match and not match.state.over), allowed, session.device.get("offline"))


def display(session: Session) -> Display:
    device = session.device
    flags = (bool(device.get(name)) for name in ("shortcuts", "sound", "canFillScreen", "canOpenWindow"))
    return Display(device.get("theme") or "dark", *flags)


def rules(session: Session) -> Rules:
    options, playing = session.match.options, session.match.state.playing_colours
    orders = (([*order], ", ".join(map(options.name_of, order))) for order in permutations(playing))
    return Rules(tuple(rule for rule in OPTIONAL_RULES if getattr(options, rule)), (*orders,), playing)
