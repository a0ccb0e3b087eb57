"""Taking tables from another book: a file's, a link's, a match's, an earlier version, the site's or the stand-ins."""

from collections.abc import Iterator
from contextlib import suppress

from annustar.app.handlers.book_changes import news_of, replace_book
from annustar.app.handlers.registry import MATCH, handler
from annustar.app.rendering import say
from annustar.app.screens import safety
from annustar.app.session import Offer, Panel, Session
from annustar.app.storage import File, books, file_name, keys
from pycore import LAYOUTS, RuleError, Tables


def _show(session: Session, offer: Offer, **arrival: object) -> None:
    if offer.names:
        # The page keeps a form's ticks by its arguments, so each offer has a number of its own.
        session.panel = Panel("imported_tables", {"offer": offer, "number": keys.new_id(), **arrival}, session.panel)
    else:
        session.panel = Panel("tables", {"news": say("book.already_in_use")})


def offer_sent_tables(session: Session, tables: Tables, **arrival: object) -> None:
    """All that differ, so that the two devices can agree. A stand-in comes unticked."""
    book = session.book
    names, given = tables.differences(book), books.offered_tables(tables, book)
    stand_ins = tuple(name for name in names if name not in given)
    session.panel = None
    _show(session, Offer(say("book.from_link"), tables, names, unticked=stand_ins), **arrival)


def offer_file_tables(session: Session, tables: Tables) -> str:
    """Gives the news. They are taken at once only where no match and nothing of the players' own is in the way."""
    book = session.book
    given = books.offered_tables(tables, book)
    offer = Offer(say("book.from_file"), tables, [name for name in tables.differences(book) if name in given])
    if not offer.names:
        return say("book.file_in_use") if given else say("book.file_of_stand_ins")
    if session.shown_match or {*offer.names} & {*book.own_tables()}:
        _show(session, offer)
        return ""
    return _take(session, offer, offer.names)


@handler(MATCH)
def offer_restoring(session: Session, table: str | None = None) -> None:
    site_book = session.library.site_book
    tables = site_book or Tables()
    names = [name for name in tables.differences(session.book) if table in (None, name)]
    _show(session, Offer(say("book.from_site") if site_book else say("book.from_stand_ins"), tables, names))


@handler(MATCH)
def offer_version(session: Session, version: str) -> None:
    library = session.library
    found = next((each for each in library.book_versions.newest_first() if each.key == version), None)
    if found is None:
        raise RuleError(say("book.version_gone"))
    tables = books.laid_over(found.tables(), library.site_book or Tables())
    renames = library.book_versions.renames_back_to(found)
    _show(session, Offer(say("book.from_version"), tables, tables.differences(session.book), renames))


def _names_kept(offered: Tables, taken: Tables, tables: list[str]) -> Iterator[str]:
    for table in (name for name in tables if LAYOUTS[name].is_list):
        if extra := [name for name in taken.names(table) if name not in offered.names(table)]:
            yield say("book.names_kept", names=extra)


def _take(session: Session, offer: Offer, names: list[str]) -> str:
    book, renames = session.book, {table: pairs for table, pairs in (offer.renames or {}).items() if table in names}
    for table, pairs in renames.items():
        gone = {new: old for new, old in pairs.items() if new not in offer.tables.names(table)}
        with suppress(RuleError):  # Then the list keeps the name, below.
            book = book.with_table(table, offer.tables.to_data()[table], gone)
    book = book.with_tables(offer.tables, names)
    replace_book(session, book, say("book.replaced", tables=names, source=offer.source), renames)
    session.library.join_import_to_book()
    news = news_of(session, say("book.now_in_use", tables=names), names)
    return " ".join((news, *_names_kept(offer.tables, book, names)))


@handler(MATCH)
def take_tables(session: Session, tables: dict[str, bool], number: str) -> None:
    if session.panel is None or session.panel.args.get("number") != number:
        return
    offer = session.panel.args["offer"]
    if not (names := [name for name in offer.names if tables.get(name)]):
        raise RuleError(say("book.tick_a_table"))
    if "link" in session.panel.args:  # Whoever imports a file has that.
        session.to_keep_safe = safety.BOOK
    session.panel = Panel("tables", {"news": _take(session, offer, names)})


@handler(MATCH)
def use_our_book(session: Session) -> None:
    if session.has_other_book and session.saved and not session.match.state.over:
        session.library.let_follow(session.saved.id)
        session.panel = Panel("tables", {"news": news_of(session, say("book.uses_ours"), [])})


@handler(MATCH)
def make_our_book(session: Session) -> None:
    """Where the match has only stand-ins, the device's own tables stay."""
    if not (session.has_other_book and session.saved):
        return
    before = session.book
    book = books.laid_over(session.match.book, before)
    names = book.differences(before)
    replace_book(session, book, say("book.replaced", tables=names, source=say("book.from_match")), {})
    session.library.let_follow(session.saved.id)
    replaced = [name for name in names if name in before.own_tables()]
    session.panel = Panel("tables", {"news": news_of(session, say("book.made_ours", tables=replaced), [])})


@handler()
def export_tables(session: Session, share: bool = False) -> None:
    session.offer(File(file_name("tables"), session.book.to_json()), share=share)


@handler()
def choose_icon(session: Session, weather: str, icon: str) -> None:
    """It changes no rule, so no earlier version of the book is kept for it."""
    session.library.remember_tables(session.book.with_icon(weather, icon))
