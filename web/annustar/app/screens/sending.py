"""A match or a book on its way to another device, and on arrival."""

from collections.abc import Iterator
from typing import NamedTuple

from annustar.app.screens import Context
from annustar.app.screens.book import came_by, progress
from annustar.app.screens.overview import overview
from annustar.app.session import Session
from annustar.app.storage import FiledMatch, books
from annustar.app.storage.links import HISTORY, NOTES, Parcel, fingerprint, fragment_of
from pycore import Match, Tables

LARGEST_CODE = 1273
"""Characters: a code of 117 by 117 modules, each about 1 mm on a tablet."""
_CUT_BY_SOME_APPS = 2000


class Code(NamedTuple):
    link: str
    lacks_result: bool


def _without_notes(match: Match) -> Match:
    match.do("edit_tables", tables=match.tables.without_notes().to_data())
    return match


def _shows_result(session: Session) -> bool:
    return bool(session.report and not session.match.prompt)


def _for_a_code(session: Session, whole: FiledMatch | Tables, *, has_notes: bool) -> Iterator[Parcel]:
    """The best first."""
    lacking = () if has_notes else (NOTES,)
    if isinstance(whole, Tables):
        yield Parcel(whole if has_notes else whole.without_notes(), lacking)
        return
    # The last step says why a match ended, and what a result on screen still asks of the table.
    for last in (1,) if whole.match.state.over else (1, 0) if _shows_result(session) else (0,):
        present = whole.match.without_history(last)
        filed = whole._replace(match=present if has_notes else _without_notes(present), note=None)
        yield Parcel(filed, (HISTORY, *lacking))


def _code(session: Session, whole: FiledMatch | Tables, *, has_notes: bool) -> Code | None:
    for parcel in _for_a_code(session, whole, has_notes=has_notes):
        if (fragment := fragment_of(parcel)) and len(link := session.address + fragment) <= LARGEST_CODE:
            lacks_steps = isinstance(parcel.contents, FiledMatch) and not parcel.contents.match.step_count
            return Code(link, lacks_result=lacks_steps and _shows_result(session))
    return None


def send_context(session: Session, book: bool = False, notes: bool = True) -> Context:
    saved = session.saved if session.shows_saved_match else None
    whole = session.book if book or not saved else session.library.filed(saved.id)
    fragment, code = fragment_of(Parcel(whole)), _code(session, whole, has_notes=True)
    plainer = None if code else _code(session, whole, has_notes=False)
    return {
        "is_book": isinstance(whole, Tables),
        "match_id": saved and saved.id,
        "code": code or (None if notes else plainer),
        "fits_without_notes": bool(plainer),
        "link": fragment and session.address + fragment,
        "is_long": len(fragment or "") > _CUT_BY_SOME_APPS,
        "progress": progress(session.book),
        "device": dict(session.device),
    }


def arrival_context(session: Session, link: str, without: tuple[str, ...], filed: FiledMatch) -> Context:
    same = session.library.find_same(filed.match, fingerprint(link))
    return {
        "now": overview(filed.match),
        "name": filed.name,
        "date": filed.played,
        "note": filed.note,
        "steps": filed.match.step_count,
        "progress": progress(filed.match.book),
        "is_our_book": not books.reworded(filed.match.tables, session.book),
        "same": same,
        "has_moved_on": same and session.library.peek(same.id).compare(filed.match).relation != "same",
        "has_match": bool(session.saved),
        "came_by": came_by(session, link, without),
    }


def paste_context(session: Session, refusal: str = "") -> Context:
    return {"refusal": refusal, "has_last": bool(session.last_link)}
