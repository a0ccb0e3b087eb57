"""Checking one row against the book, on the spot."""

from contextlib import nullcontext
from typing import Any

from annustar.app.handlers.book_changes import replace_book
from annustar.app.handlers.play import playing
from annustar.app.handlers.registry import STEP, handler
from annustar.app.rendering import say
from annustar.app.session import ROW_DRAFT, Session
from pycore import LAYOUTS, RuleError, Tables


def _is_same_row(tables: Tables, seen: Tables, table: str, key: object, *, is_correction: bool) -> bool:
    """Whether the device's book has the row that the players looked at. A correction may replace any stand-in there."""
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
    change, book = say("book.row_changed", table=table, is_correction=is_correction), session.book
    is_in_book = _is_same_row(book, seen, table, arguments.get("row"), is_correction=is_correction)
    try:
        if is_in_book:
            replace_book(session, book.after(command, arguments), change, {})
    except RuleError:
        is_in_book = False
    session.library.book_versions.keep_a_matchs(seen, session.match.tables, change)
    if not is_in_book and session.saved and session.shows_saved_match:
        # It now has a row that our book lacks, so it must be able to give that.
        session.library.let_follow(session.saved.id, follows=False)
        session.last_followed = ()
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
