"""Taking tables from another book: a file's, a match's, an earlier version, the site's or the stand-ins."""

from collections.abc import Iterator
from contextlib import suppress

from annustar.app.handlers.book_changes import change_book, matches_in_play, news_of
from annustar.app.handlers.registry import MATCH, handler
from annustar.app.rendering import say
from annustar.app.screens.book import for_new_matches, for_this_match
from annustar.app.session import BOTH, NEW_MATCHES, THIS_MATCH, Offer, Panel, Session
from annustar.app.storage import File, books, file_name
from pycore import LAYOUTS, RuleError, Tables


def _differing(session: Session, tables: Tables) -> list[str]:
    differing = {*tables.differences(session.tables), *tables.differences(session.library.tables)}
    return [name for name in LAYOUTS if name in differing]


def _show(session: Session, offer: Offer, **arrival: object) -> None:
    if offer.names:
        session.panel = Panel("imported_tables", {"offer": offer, **arrival}, session.panel)
    else:
        session.panel = Panel("tables", {"news": say("book.already_in_use")})


def _given(session: Session, tables: Tables) -> set[str]:
    return {*books.offered_tables(tables, session.library.tables), *books.offered_tables(tables, session.tables)}


def offer_sent_tables(session: Session, tables: Tables, **arrival: object) -> None:
    """All that differ, so that the two devices can agree. A stand-in comes unticked."""
    names, given = _differing(session, tables), _given(session, tables)
    stand_ins = tuple(name for name in names if name not in given)
    session.panel = None
    _show(session, Offer(say("book.from_link"), tables, names, unticked=stand_ins), **arrival)


def offer_file_tables(session: Session, tables: Tables) -> str:
    """Gives the news. They are taken at once only where no match and nothing of the players' own is in the way."""
    device, given = session.library.tables, _given(session, tables)
    offer = Offer(say("book.from_file"), tables, [name for name in _differing(session, tables) if name in given])
    if not offer.names:
        return say("book.file_in_use") if given else say("book.file_of_stand_ins")
    if session.shown_match or {*offer.names} & {*device.own_tables()}:
        _show(session, offer)
        return ""
    return _take(session, offer, offer.names, NEW_MATCHES)


def offer_match_book(session: Session, book: Tables) -> None:
    if names := for_new_matches(book, session.library.tables):
        _show(session, Offer(say("book.from_imported_match"), book, names, NEW_MATCHES))


@handler(MATCH)
def offer_tables(session: Session, source: str, table: str | None = None) -> None:
    library, in_use = session.library, session.tables
    if source == "match":
        offer = Offer(say("book.from_match"), in_use, for_new_matches(in_use, library.tables), NEW_MATCHES)
    elif source == "device":
        offer = Offer(say("book.from_device"), library.tables, for_this_match(library.tables, in_use), THIS_MATCH)
    else:
        tables = library.site_book or Tables()
        names = [name for name in _differing(session, tables) if table in (None, name)]
        offer = Offer(say("book.from_site") if library.site_book else say("book.from_stand_ins"), tables, names)
    _show(session, offer)


@handler(MATCH)
def offer_version(session: Session, version: str) -> None:
    library = session.library
    found = next((each for each in library.book_versions.newest_first() if each.key == version), None)
    if found is None:
        raise RuleError(say("book.version_gone"))
    tables = books.laid_over(found.tables(), library.site_book or Tables())
    where = THIS_MATCH if found.is_of_match else BOTH
    own = session.tables if found.is_of_match else library.tables
    names = tables.differences(own) or _differing(session, tables)
    _show(session, Offer(say("book.from_version"), tables, names, where, library.book_versions.renames_back_to(found)))


def _names_kept(offered: Tables, taken: Tables, tables: list[str]) -> Iterator[str]:
    for table in (name for name in tables if LAYOUTS[name].is_list):
        if extra := [name for name in taken.names(table) if name not in offered.names(table)]:
            yield say("book.names_kept", names=extra)


def _take(session: Session, offer: Offer, names: list[str], where: str) -> str:
    renames = {table: pairs for table, pairs in (offer.renames or {}).items() if table in names}

    def edit(tables: Tables) -> Tables:
        for table, pairs in renames.items():
            gone = {new: old for new, old in pairs.items() if new not in offer.tables.names(table)}
            with suppress(RuleError):  # Then the list keeps the name, below.
                tables = tables.with_table(table, offer.tables.to_data()[table], gone)
        return tables.with_tables(offer.tables, names)

    reach = change_book(session, edit, say("book.replaced", tables=names, source=offer.source), renames, where)
    kept = _names_kept(offer.tables, session.library.tables if where == NEW_MATCHES else session.tables, names)
    return " ".join((news_of(session, say("book.now_in_use", tables=names), reach, names), *kept))


@handler(MATCH)
def take_tables(session: Session, tables: dict[str, bool], where: str = NEW_MATCHES) -> None:
    offer = session.panel.args.get("offer") if session.panel else None
    if offer is None:
        return
    if not (names := [name for name in offer.names if tables.get(name)]):
        raise RuleError(say("book.tick_a_table"))
    session.panel = Panel("tables", {"news": _take(session, offer, names, where)})


@handler()
def export_tables(session: Session, share: bool = False) -> None:
    session.offer(File(file_name("tables"), session.tables.to_json()), share=share)


@handler()
def choose_icon(session: Session, weather: str, icon: str) -> None:
    """It changes no rule, so no earlier version of the book is kept for it."""
    for match in matches_in_play(session):
        if (book := match.book.with_icon(weather, icon)) != match.book:
            match.do("edit_tables", tables=book.to_data())
    session.library.remember_tables(session.library.tables.with_icon(weather, icon))
