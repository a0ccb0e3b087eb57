"""The book as a whole: how much of it is in, a match that has another, and its earlier versions."""

from typing import NamedTuple

from annustar.app.screens import Context
from annustar.app.session import Offer, Session
from annustar.app.storage import books
from pycore import LAYOUTS, STAND_IN, Tables

_EVERY_ROUND = ("weathers", "directions", "strengths")
OWN_WORDS = tuple(name for name, layout in LAYOUTS.items() if layout.may_be_empty)
WALK = (*_EVERY_ROUND, *(name for name in LAYOUTS if name not in (*_EVERY_ROUND, *OWN_WORDS)))
"""The order in which a book is entered."""
IN_ORDER = (*WALK, *OWN_WORDS)


class OtherBook(NamedTuple):
    differing: tuple[Context, ...]
    """The match's tables that aren't ours, as they are printed."""
    can_use_ours: bool
    can_become_ours: bool
    is_mid_step: bool


def missing_tables(tables: Tables) -> list[str]:
    return [name for name in WALK if tables.has_stand_ins(name)]


def standing_of(tables: Tables, table: str) -> str:
    if not tables.rows(table):
        return "empty"
    if not tables.has_stand_ins(table):
        return "own"
    return "partly" if table in tables.own_tables() else "ruling" if LAYOUTS[table].is_ruling else STAND_IN


def progress(tables: Tables) -> Context:
    return {"entered": len(WALK) - len(missing_tables(tables)), "all": len(WALK)}


def set_up_context(session: Session) -> Context:
    tables = session.book
    return {"progress": progress(tables), "geometry": tables.geometry, "is_sites": tables == session.library.site_book}


def _tiles(session: Session, book: Tables, names: tuple[str, ...]) -> list[tuple[str, str, bool]]:
    return [(name, standing_of(book, name), session.drafts.has(name)) for name in names]


def _other_book(session: Session, book: Tables) -> OtherBook | None:
    if not session.has_other_book:
        return None
    match = session.match
    differing = books.reworded(match.tables, book)
    return OtherBook(
        tuple(match.tables.printed(name) for name in IN_ORDER if name in differing),
        can_use_ours=not match.state.over,
        can_become_ours=books.laid_over(match.book, book) != book,
        is_mid_step=bool(match.answer_count),
    )


def tables_context(session: Session, news: str = "") -> Context:
    book = session.book
    return {
        "tiles": _tiles(session, book, WALK),
        "own_words": _tiles(session, book, OWN_WORDS),
        "progress": progress(book),
        "other_book": _other_book(session, book),
        "has_site_book": bool(session.library.site_book),
        "news": news,
        "device": dict(session.device),
    }


def which_table_context(session: Session, name: str, likely: list[str], **_: str) -> Context:
    return {"name": name, "likely": likely, "others": [each for each in IN_ORDER if each not in likely]}


def versions_context(session: Session) -> Context:
    return {"versions": session.library.book_versions.newest_first()}


def came_by(session: Session, link: str, without: tuple[str, ...]) -> Context:
    return {"link": session.address + link, "without": without, "is_ios_browser": session.device.get("isIosBrowser")}


def offer_context(
    session: Session, offer: Offer, number: str, link: str = "", without: tuple[str, ...] = ()
) -> Context:
    replaced = session.book.own_tables()
    return {
        "offer": offer,
        "number": number,
        "offered": [(name, offer.tables.printed(name), name in replaced) for name in IN_ORDER if name in offer.names],
        "is_mid_step": session.is_mid_step,
        "came_by": came_by(session, link, without) if link else None,
    }
