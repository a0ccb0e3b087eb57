"""Checking one row against the book, on the spot."""

from contextlib import nullcontext, suppress
from typing import Any

from annustar.app.handlers.book_changes import change_device, change_match, matches_in_play
from annustar.app.handlers.play import playing
from annustar.app.handlers.registry import STEP, handler
from annustar.app.rendering import say
from annustar.app.session import BOTH, ROW_DRAFT, Session
from pycore import LAYOUTS, RuleError, Tables


def _is_same_row(tables: Tables, seen: Tables, table: str, key: object, *, is_correction: bool) -> bool:
    """Whether another book has the row that the players looked at. A correction may replace any stand-in there."""
    if tables.position(table, key) is None or (LAYOUTS[table].rolled and tables.dice(table) != seen.dice(table)):
        return False
    theirs, ours = tables.row(table, key), seen.row(table, key)
    columns = LAYOUTS[table].columns
    compared = columns[:-1][:1] if is_correction and not theirs["confirmed"] else columns
    return all(theirs[each.key] == ours[each.key] for each in compared)


def _change_row(session: Session, command: str, arguments: dict[str, Any]) -> None:
    seen, table, is_correction = session.match.tables, arguments["table"], command == "correct_table"
    with playing(session) if is_correction else nullcontext():
        session.match.do(command, **arguments)
    is_listing = session.panel and session.panel.name == "stand_ins" and not is_correction
    session.panel = session.panel if is_listing and (report := session.on_stage) and report.stand_ins else None
    session.drafts.drop(ROW_DRAFT)

    def edit(tables: Tables) -> Tables:
        if not _is_same_row(tables, seen, table, arguments.get("row"), is_correction=is_correction):
            raise RuleError(say("book.other_row"))
        return tables.after(command, arguments)

    change = say("book.row_changed", table=table, is_correction=is_correction)
    for match in matches_in_play(session)[1:]:
        with suppress(RuleError):
            change_match(session, match, edit, change, {}, BOTH)
    try:
        change_device(session, edit, change, {})
    except RuleError:
        session.toast = say("book.row_for_this_match", table=table)


@handler(STEP)
def correct_row(session: Session, **arguments: Any) -> None:
    _change_row(session, "correct_table", arguments)


@handler(STEP)
def confirm_row(session: Session, **arguments: Any) -> None:
    _change_row(session, "confirm_table", arguments)


@handler(is_background=True)
def type_row(session: Session, **typed: Any) -> None:
    session.drafts.put(ROW_DRAFT, typed)
