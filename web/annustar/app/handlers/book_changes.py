"""The device's book changes, and a match that plays by it follows once it is on screen."""

from collections.abc import Iterator
from contextlib import nullcontext
from typing import Any, NamedTuple

from annustar.app.handlers.play import playing
from annustar.app.rendering import say
from annustar.app.session import Session
from annustar.app.storage import Renames, books
from pycore import BOARD, LAYOUTS, Match, RuleError, Tables, listed_as


class Followed(NamedTuple):
    """What following the book did to a match."""

    tables: tuple[str, ...] = ()
    answers_lost: int = 0
    has_new_result: bool = False
    unlisted: tuple[str, ...] = ()
    """The names on its markers that the book has just dropped."""
    refusal: str = ""


def _renames(session: Session, before: Tables, after: Tables) -> Renames:
    """For each name that the book no longer has, what the players made of it, however many changes ago."""
    found: Renames = {}
    for table in (name for name in before.differences(after) if LAYOUTS[name].is_list):
        names = after.names(table)
        if gone := [name for name in before.names(table) if name not in names]:
            renamed = session.library.book_versions.renames(table)
            found[table] = {old: new for old in gone if (new := listed_as(renamed.get(old, old), names))}
    return found


def _renamed_picks(picks: dict[str, Any], renames: Renames, tables: Tables) -> dict[str, Any]:
    """The weather and the wind that are picked for the morning, less any that the book no longer has."""

    def now(table: str, name: str) -> str | None:
        return listed_as(renames.get(table, {}).get(name, name), tables.names(table))

    kept = {key: value for key, value in picks.items() if key != "weather"}
    if "weather" in picks and (weather := now("weathers", picks["weather"])):
        kept["weather"] = weather
    if picks.get("wind"):
        kept["wind"] = {part: now(f"{part}s", name) for part, name in picks["wind"].items()}
        if not all(kept["wind"].values()):
            del kept["wind"]
    return kept


def _unlisted(match: Match, before: Tables) -> Iterator[str]:
    for table, name in zip(
        ("weathers", "directions", "strengths"), (match.state.weather, *(match.state.wind or ())), strict=False
    ):
        if name in before.names(table) and name not in match.tables.names(table):
            yield before.spelled(name)


def _follow(session: Session, match: Match, after: Tables) -> Followed:
    before, answer_count, lines, panel = match.tables, match.answer_count, match.open_lines(), session.panel
    if before == after:
        return Followed()
    renames = _renames(session, before, after)
    try:
        with playing(session) if match.prompt else nullcontext():
            match.do("edit_tables", tables=after.to_data(), renames=renames)
    except RuleError as refusal:
        session.last_followed = ()  # The next tap tries again.
        return Followed(refusal=str(refusal))
    session.library.book_versions.keep_a_matchs(before, after, say("book.match_took_up"))
    session.panel = session.panel if panel and panel.is_about_the_scene else panel
    if match.prompt and match.prompt.kind == "calendar":
        session.view.draft = _renamed_picks(session.view.draft, renames, after)
    # An open step runs again by the new tables, which may change it.
    return Followed(
        tuple(name for name in books.reworded(before, after) if name != BOARD),
        max(answer_count - match.answer_count, 0) if match.prompt else 0,
        [line.facts for line in lines] != [line.facts for line in match.open_lines()],
        (*_unlisted(match, before),),
    )


def _keep_up(session: Session) -> Followed:
    """Only when the book or the match on screen is another. Two tabs of different releases would else never agree."""
    library, match = session.library, session.shown_match
    holder = session.practice or (match and session.saved)
    if (now := (holder, match and match.state.over, library.tables_as_last_read)) == session.last_followed:
        return Followed()
    book = session.book
    session.last_followed = (*now[:2], book)
    session.has_other_book = bool(
        match and not session.practice and not library.followers.include(session.label, match.tables)
    )
    return _follow(session, session.follower, book) if session.follower else Followed()


def follow_book(session: Session) -> None:
    """After every tap. It tells of a change that the players didn't make on this screen."""
    if (followed := _keep_up(session)).tables:
        session.book_news = say("book.taken_up", followed=followed)


def replace_book(session: Session, book: Tables, change: str, renames: Renames) -> None:
    """`change` is what the list of earlier versions calls it."""
    session.library.book_versions.keep(session.book, book, change, renames)
    session.library.remember_tables(book)


def news_of(session: Session, change: str, tables: list[str]) -> str:
    """Let the match on screen follow a change that has just been made, and say how far that reaches."""
    session.last_followed = ()
    followed, match = _keep_up(session), session.shown_match
    return say(
        "book.applies",
        change=change,
        followed=followed,
        keeps_tables=bool(match and not session.follower and {*tables} - {BOARD}),
        has_other_book=session.has_other_book,
        keeps_board=bool(match and BOARD in tables and match.options.geometry != session.book.geometry),
    )
