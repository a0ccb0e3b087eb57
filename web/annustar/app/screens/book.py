"""The book as a whole: how much of it is in, how a match's differs from the device's, and its earlier versions."""

from annustar.app.screens import Context
from annustar.app.session import Offer, Session
from annustar.app.storage import books
from pycore import BOARD, LAYOUTS, STAND_IN, Tables

_EVERY_ROUND = ("weathers", "directions", "strengths")
OWN_WORDS = tuple(name for name, layout in LAYOUTS.items() if layout.may_be_empty)
WALK = (*_EVERY_ROUND, *(name for name in LAYOUTS if name not in (*_EVERY_ROUND, *OWN_WORDS)))
"""The order in which a book is entered."""
IN_ORDER = (*WALK, *OWN_WORDS)


def missing_tables(tables: Tables) -> list[str]:
    return [name for name in WALK if tables.has_stand_ins(name)]


def standing_of(tables: Tables, table: str) -> str:
    if not tables.rows(table):
        return "empty"
    if not tables.has_stand_ins(table):
        return "own"
    return "partly" if table in tables.own_tables() else "ruling" if LAYOUTS[table].is_ruling else STAND_IN


def for_new_matches(match_book: Tables, device: Tables) -> list[str]:
    differing = match_book.differences(device)
    return [name for name in books.offered_tables(match_book, device) if name in differing]


def for_this_match(device: Tables, match_book: Tables) -> list[str]:
    return [name for name in for_new_matches(device, match_book) if name != BOARD]


def progress(tables: Tables) -> Context:
    return {"entered": len(WALK) - len(missing_tables(tables)), "all": len(WALK)}


def set_up_context(session: Session) -> Context:
    tables = session.library.tables
    return {"progress": progress(tables), "geometry": tables.geometry, "is_sites": tables == session.library.site_book}


def tables_context(session: Session, news: str = "") -> Context:
    tables, device = session.tables, session.library.tables
    return {
        "tiles": [(name, standing_of(session.book_for(name), name), session.drafts.has(name)) for name in WALK],
        "progress": progress(tables),
        "has_match": bool(session.shown_match),
        "has_two_versions": any(map(session.has_two_versions, WALK)),
        "to_device": for_new_matches(tables, device),
        "to_match": for_this_match(device, tables),
        "has_site_book": bool(session.library.site_book),
        "news": news,
        "device": dict(session.device),
    }


def versions_context(session: Session) -> Context:
    return {"versions": session.library.book_versions.newest_first(), "all": len(WALK)}


def came_by(session: Session, link: str, without: tuple[str, ...]) -> Context:
    return {"link": session.address + link, "without": without, "is_ios_browser": session.device.get("isIosBrowser")}


def offer_context(session: Session, offer: Offer, link: str = "", without: tuple[str, ...] = ()) -> Context:
    ours = (session.tables, session.library.tables)
    replaced = {name for each in ours for name in {*each.own_tables()} & {*each.differences(offer.tables)}}
    return {
        "offer": offer,
        "offered": [(name, offer.tables.printed(name), name in replaced) for name in WALK if name in offer.names],
        "has_match": bool(session.shown_match),
        "is_mid_step": session.is_mid_step,
        "came_by": came_by(session, link, without) if link else None,
    }
