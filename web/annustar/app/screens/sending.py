"""A match or a book on its way to another device, and on arrival."""

from typing import NamedTuple

from annustar.app.screens import Context
from annustar.app.screens.book import came_by, progress
from annustar.app.screens.overview import Overview, overview
from annustar.app.session import Session
from annustar.app.storage import FiledMatch, books, kin
from annustar.app.storage.labels import joined_notes
from annustar.app.storage.links import HISTORY, LONGEST_SHARED, NOTES, Parcel, fingerprint, fragment_of
from pycore import LoggedStep, Match, Tables, Words

LARGEST_CODE = 1273
"""Characters: a code of 117 by 117 modules, each about 1 mm on a tablet."""
_CUT_BY_SOME_APPS = 2000
_MOST_STEPS = 300
"""More never fit a code."""
_MOST_SHOWN, _MOST_LINES = 4, 3


class Code(NamedTuple):
    link: str
    steps: int = 0
    lacks_result: bool = False
    steps_left: int = 0
    """Those since the match arrived here, if they don't fit."""


class Side(NamedTuple):
    """One of two copies that were both played on."""

    keep: str
    now: Overview
    date: int | None
    since: int
    steps: list[list[Words]]
    """The latest of those since they parted, as far as its log has them."""
    has_gone_back: bool


def _without_notes(match: Match) -> Match:
    match.do("edit_tables", tables=match.tables.without_notes().to_data())
    return match


def _lengths_of_log(filed: FiledMatch) -> list[int]:
    """The best first. The last step says why a match ended, and what a result on screen still asks of the table."""
    match = filed.match
    since, least = match.steps_since_arrival or 0, int(match.state.over or _shows_result(filed))
    # What came in a code may be news to the next device too.
    wanted = (match.step_count, since) if match.unlogged_count else (since,)
    return [*(each for each in wanted if least < each <= _MOST_STEPS), least, int(match.state.over)]


def _shows_result(filed: FiledMatch) -> bool:
    return filed.result is not None and not filed.match.prompt


def _fitted(session: Session, parcel: Parcel) -> str | None:
    fragment = fragment_of(parcel)
    return link if fragment and len(link := session.address + fragment) <= LARGEST_CODE else None


def _code(session: Session, whole: FiledMatch | Tables, *, has_notes: bool) -> Code | None:
    lacking = () if has_notes else (NOTES,)
    if isinstance(whole, Tables):
        link = _fitted(session, Parcel(whole if has_notes else whole.without_notes(), lacking))
        return Code(link) if link else None
    since = whole.match.steps_since_arrival or 0
    for last in dict.fromkeys(_lengths_of_log(whole)):
        present, lacks_result = whole.match.without_history(last), _shows_result(whole) and not last
        filed = whole._replace(
            match=present if has_notes else _without_notes(present),
            note=None,
            result=None if lacks_result else whole.result,
        )
        if link := _fitted(session, Parcel(filed, (HISTORY, *lacking))):
            return Code(link, min(last, since), lacks_result, since * (last < since))
    return None


def send_context(session: Session, book: bool = False, notes: bool = True) -> Context:
    saved = session.saved if session.shows_saved_match else None
    whole = session.book if book or not saved else session.filed(saved.id)
    fragment, code = fragment_of(Parcel(whole)), _code(session, whole, has_notes=True)
    plainer = None if code and not code.steps_left else _code(session, whole, has_notes=False)
    plainer = None if code and plainer and plainer.steps_left else plainer
    link = fragment and session.address + fragment
    return {
        "is_book": isinstance(whole, Tables),
        "match_id": saved and saved.id,
        "code": code if notes else plainer or code,
        "offers_plainer": bool(plainer and notes),
        "lacks_notes": bool(plainer and not notes),
        "has_note": isinstance(whole, FiledMatch) and bool(whole.note),
        "link": link,
        "is_long": len(fragment or "") > _CUT_BY_SOME_APPS,
        "is_shared_as_file": not link or len(link) > LONGEST_SHARED,
        "progress": progress(session.book),
        "device": dict(session.device),
    }


def _in_brief(step: LoggedStep) -> list[Words]:
    telling = [line for line in step.lines if not line.is_routine] or step.lines
    return [line.parts for line in telling[:_MOST_LINES]]


def _side(keep: str, match: Match, date: int | None, shared: int, count: int) -> Side:
    steps = [*map(_in_brief, match.log(min(match.steps_after(shared), _MOST_SHOWN)))]
    return Side(keep, overview(match), date, count, steps, not match.prompt or bool(match.undone_count))


def arrival_context(session: Session, filed: FiledMatch, link: str = "", without: tuple[str, ...] = ()) -> Context:
    twin, rival = session.library.placed(filed.match, link and fingerprint(link))
    context = {"name": filed.name, "came_by": came_by(session, link, without) if link else None, "twin": twin}
    if rival:
        ours, (_, shared, since, theirs_since) = rival.match, rival.meeting
        sides = (
            _side("ours", ours, rival.entry.played, shared, since),
            _side("theirs", filed.match, filed.played, shared, theirs_since),
        )
        place = ours.step_count - ours.steps_after(shared)
        last, following = ours.logged_step(place), ours.logged_step(place + 1)
        parting = last and (following.round if following else ours.state.round, last.number, _in_brief(last))
        return context | {"sides": sides, "parting": parting}
    return context | {
        "sides": (),
        "now": overview(filed.match),
        "date": filed.played,
        "note": joined_notes(twin.entry.label.note, filed.note)
        if twin and twin.meeting.relation != "ahead"
        else filed.note,
        "steps": filed.match.step_count,
        "progress": progress(filed.match.book),
        "is_our_book": not books.reworded(filed.match.tables, session.book),
        "lacks_steps": bool(twin and twin.meeting.theirs > filed.match.steps_after(twin.meeting.shared)),
        "gain": twin and kin.gain(twin, filed.match),
        "has_match": bool(session.saved),
    }


def paste_context(session: Session, refusal: str = "") -> Context:
    return {"refusal": refusal, "has_last": bool(session.last_link)}
