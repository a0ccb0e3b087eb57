"""Carry one change to each book that it is meant for. No book is ever copied whole over another."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass

from annustar.app.handlers.play import playing
from annustar.app.rendering import say
from annustar.app.session import BOTH, NEW_MATCHES, THIS_MATCH, Session
from annustar.app.storage import Renames, books
from pycore import BOARD, Match, RuleError, Tables

Edit = Callable[[Tables], Tables]


@dataclass(slots=True)
class Reach:
    """Which books took a change, and what else the players must hear of it."""

    practice: bool = False
    shown_match: bool = False
    waiting_match: bool = False
    device: bool = False
    leaves_match_out: bool = False
    answers_lost: int = 0
    has_new_result: bool = False
    match_refusal: str = ""
    device_refusal: str = ""


def matches_in_play(session: Session) -> list[Match]:
    """The one on screen, and the one that waits behind a Breaker that is being tried."""
    saved = session.saved.match if session.saved and not session.is_setting_up else None
    return [match for match in (session.practice, saved) if match]


def _took_place(renames: Renames, after: Tables) -> Renames:
    return {
        table: {old: new for old, new in pairs.items() if old not in after.names(table)}
        for table, pairs in renames.items()
    }


def change_match(session: Session, match: Match, edit: Edit, change: str, renames: Renames, where: str) -> None:
    before = match.book
    if (after := edit(before)) == before:
        return
    with playing(session) if match is session.shown_match and match.prompt else nullcontext():
        match.do("edit_tables", tables=after.to_data(), renames=_took_place(renames, after))
    device = session.library.tables
    is_kept_with_device = before == device and where == BOTH
    if match is not session.practice and not is_kept_with_device and books.rows_lost(before, after):
        session.library.book_versions.keep(before, after, change, renames, is_of_match=True)


def change_device(session: Session, edit: Edit, change: str, renames: Renames) -> None:
    before = session.library.tables
    after = edit(before)
    session.library.book_versions.keep(before, after, change, renames)
    session.library.remember_tables(after)


def change_book(session: Session, edit: Edit, change: str, renames: Renames, where: str = BOTH) -> Reach:
    """If the first book refuses it, nothing changes, and `RuleError` says why."""
    matches = [] if where == NEW_MATCHES else matches_in_play(session)
    if not matches:
        change_device(session, edit, change, renames)
        return Reach(device=True, leaves_match_out=bool(session.saved))
    shown, *waiting = matches
    answer_count, lines = shown.answer_count, shown.open_lines()
    change_match(session, shown, edit, change, renames, where)
    reach = Reach(practice=bool(session.practice), shown_match=not session.practice)
    # An open step runs again by the new tables, which may change it.
    reach.answers_lost = max(answer_count - shown.answer_count, 0) if shown.prompt else 0
    reach.has_new_result = [line.facts for line in lines] != [line.facts for line in shown.open_lines()]
    for match in waiting:
        try:
            change_match(session, match, edit, change, renames, where)
            reach.waiting_match = True
        except RuleError as refusal:
            reach.match_refusal = str(refusal)
    if where != THIS_MATCH:
        try:
            change_device(session, edit, change, renames)
            reach.device = True
        except RuleError as refusal:
            reach.device_refusal = str(refusal)
    return reach


def news_of(session: Session, change: str, reach: Reach, tables: list[str]) -> str:
    match = session.shown_match
    keeps_board = BOARD in tables and match and match.options.geometry != session.book_for(BOARD).geometry
    return say("book.applies", change=change, reach=reach, keeps_board=keeps_board)
