"""The panels that open over the screen. Each has a template of its name in `app/panels`."""

from collections.abc import Callable
from typing import Any

from annustar.app.main_board import board_picture
from annustar.app.screens import Context, Shown, book, conditions, keypads, menu, night, pieces, sending
from annustar.app.screens.editor import editor_context
from annustar.app.screens.safety import safety
from annustar.app.screens.sheets import sheets_context
from annustar.app.screens.sky import icons_context
from annustar.app.screens.standings import standings
from annustar.app.screens.story import log_entries, story_context
from annustar.app.session import ROW_DRAFT, Session
from pycore import LAYOUTS, Possibility, startable_possibilities

OF_THE_BOOK = ("tables", "table", "imported_tables", "which_table", "versions", "weather_icons")
_OF_LINKS = ("send", "arrival", "paste_link", "seats")
_OF_MATCHES = ("matches", "rename", "note", "make_room", "practice", "keep_safe")
OF_THE_DEVICE = ("menu", "display", "print", *_OF_MATCHES, *_OF_LINKS, *OF_THE_BOOK)
"""These need no match."""
STAYS_OPEN = ("main_board", "parties", "keeping", "update", "stand_ins")
"""A command closes any other."""
GO_BACK = ("note", "amend", "keep_safe")
"""These close to the panel that they were opened from."""
LOG_PAGE = 40


def _of_the_match(session: Session, **args: Any) -> Context:
    match = session.match
    names = {colour: match.options.name_of(colour) for colour in match.state.playing_colours}
    return {
        "names": names,
        "state": match.snapshot(),
        "tables": match.tables,
        "geometry": match.options.geometry,
        **args,
    }


def _matches(session: Session) -> Context:
    current = session.saved.id if session.saved else None
    library = session.library
    context = {"entries": (entries := library.entries()), "current": current, "left_out": len(session.left_out)}
    return context | {
        "device": dict(session.device),
        "in_use": {each.summary.identity for each in entries if each.summary and each.is_in_use},
        "safety": safety(session),
        "standings": standings(session, entries),
        "other_books": [each.id for each in entries if library.followers.has_other_book(each)],
    }


def _make_room(session: Session) -> Context:
    return {"entries": session.library.entries()}


def _label(session: Session, match: str) -> Context:
    return {"match": match, "label": session.library.label(match)}


def _print(session: Session) -> Context:
    return {"has_match": bool(session.shown_match)}


def _seats(session: Session) -> Context:
    return {"seating": session.seats and session.seats.panel(), "trouble": session.device.get("seatsTrouble")}


def _practice(session: Session) -> Context:
    return {"tables": session.book}


def _source(session: Session, table: str, row: int | str | None) -> Context:
    tables, typed = session.tables, session.drafts.get(ROW_DRAFT) or {}
    at = tables.position(table, row)
    found = None if at is None else tables.written_rows(table)[at]
    if found and (typed.get("table"), typed.get("row")) == (table, row):
        found |= typed
    says = tables.source(table, row).says if found else ""
    return {"layout": LAYOUTS[table], "key": row, "row": found, "says": says, "tables": tables}


def _breakers(session: Session) -> Context:
    match = session.match

    def listed(possibility: Possibility) -> tuple[int, str]:
        return possibility.id, match.tables.numbered_name(possibility)

    take_ups = match.take_ups()
    return {
        "in_effect": [each.possibility for each in match.presence()],
        "startable": [*map(listed, startable_possibilities())],
        "lasting": [listed(each.possibility) for each in take_ups],
        "take_ups": take_ups,
    }


def _form(session: Session, button: str, picked: int | None = None) -> Context:
    """What a possibility's button asks first. Another tab may have taken the button away."""
    match = session.match
    buttons = (each for presence in match.presence() for each in presence.buttons)
    found = next((each for each in buttons if each.label == button and each.form), None)
    picture = None
    if found and found.form and any(choice.token for choice in found.form.choices):
        turns, markers = session.view.quarter_turns, pieces.markers(match)
        picture = board_picture(match.snapshot(), match.options.geometry, markers=markers, quarter_turns=turns)
    return {"label": button, "button": found, "picked": picked, "picture": picture}


def _keeping(session: Session) -> Context:
    return {"pieces": session.match.options.pieces, "sheets": session.match.options.sheets}


def _update(session: Session) -> Context:
    state, report = session.match.snapshot(), session.report
    stale = report.not_updated if report else None
    return _of_the_match(session) | {
        "hp": [colour for colour in (stale.hp if stale else ()) if state["parties"][colour]["hp"] is not None],
        "creatures": [row for row in pieces.creature_rows(session, state) if stale and row.name in stale.creatures],
    }


def _transcript(session: Session) -> Context:
    subject, tables = session.match.subject, session.match.tables
    lines = [line for line in subject.lines if not line.is_routine] if subject else []
    return {
        "lines": lines,
        "recited": [line.table for line in lines if line.table and tables.has_stand_ins(line.table)],
    }


def _stand_ins(session: Session) -> Context:
    return {"sources": report.stand_ins if (report := session.on_stage) else []}


def _weather_icons(session: Session, weather: str | None = None) -> Context:
    return icons_context(session.book, weather)


def _log(session: Session, last: int = LOG_PAGE) -> Context:
    match = session.match
    more = last + LOG_PAGE * 5 if match.step_count > last else None
    steps = {"standing": match.step_count, "undone": match.undone_count, "is_asking": bool(match.prompt)}
    steps["can_change"] = match.allows("amend")
    return {"story": story_context(match), "entries": log_entries(match, last), "more": more, **steps}


_CONTEXTS: dict[str, Callable[..., Shown]] = {
    **dict.fromkeys(("menu", "match"), menu.menu),
    "display": menu.display,
    "rules": menu.rules,
    "matches": _matches,
    "make_room": _make_room,
    **dict.fromkeys(("rename", "note"), _label),
    "keep_safe": safety,
    "print": _print,
    "send": sending.send_context,
    "arrival": sending.arrival_context,
    "paste_link": sending.paste_context,
    "seats": _seats,
    "practice": _practice,
    "tables": book.tables_context,
    "imported_tables": book.offer_context,
    "which_table": book.which_table_context,
    "versions": book.versions_context,
    "table": editor_context,
    "source": _source,
    "main_board": pieces.board_panel,
    "parties": sheets_context,
    "breakers": _breakers,
    "form": _form,
    "hurt": conditions.creature_panel,
    "conditions": conditions.party_conditions,
    "damage": keypads.damage_pad,
    "hp": keypads.hp_pad,
    "amend": keypads.amend_pad,
    "weather_icons": _weather_icons,
    "keeping": _keeping,
    "update": _update,
    "transcript": _transcript,
    "stand_ins": _stand_ins,
    "log": _log,
    "weather": night.weather_choices,
    "wind": night.wind_choices,
}


def panel_context(session: Session, name: str, args: dict[str, Any]) -> Shown:
    context_of: Callable[..., Shown] = _CONTEXTS.get(name) or _of_the_match
    return context_of(session, **args)
