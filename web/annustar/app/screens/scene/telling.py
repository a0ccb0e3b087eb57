"""What a scene says: the picture, the name, and what the table must do."""

import math
from typing import NamedTuple

from annustar.app.session import Session
from pycore import Card, Match, Report, Words, constants

STAGE, TABLE, AIDED, PLACING = "stage", "table", "aided", "pieces"
"""The layouts. The most room goes to the picture, to the d20's table, to diagrams, or to the Main Board."""

_LONGEST_LARGE_NAME = 12
_TYPE_SIZES = {"large": 27, "medium": 23, "small": 19, "tight": 16}
_ROOM = {STAGE: (560, 470), TABLE: (800, 40), AIDED: (500, 470), PLACING: (440, 420)}
"""For the text on a tablet, in pixels. A reveal's line, a question and a diagram each take some of its height."""
_OMEN, _QUESTION, _DIAGRAM, _BUTTON = 110, 200, 190, 50
_LETTER = 0.5
"""Its width, for its size."""


class Stage(NamedTuple):
    page: str
    key: str
    """Tells one reveal from the next. Empty: the picture makes no entrance."""


class Heading(NamedTuple):
    kicker: str
    title: str
    page: str
    omen: str
    is_long: bool


class News(NamedTuple):
    words: Words
    tone: str


class Telling(NamedTuple):
    first: tuple[Words, ...] = ()
    news: tuple[News, ...] = ()
    steps: tuple[Words, ...] = ()
    cards: tuple[Card, ...] = ()
    warnings: tuple[Words, ...] = ()
    notes: tuple[str, ...] = ()
    holds: tuple[Words, ...] = ()
    asides: tuple[Words, ...] = ()
    not_updated: tuple[str, ...] = ()
    can_update: bool = False
    is_result: bool = False
    size: str = ""


def stage_of(match: Match, report: Report) -> Stage:
    return Stage(report.page, f"{match.state.trips}-{report.page}" if report.is_announced else "")


def heading_of(match: Match, report: Report) -> Heading:
    kicker, title = report.occasion, report.title
    if possibility := report.possibility:
        face, title = match.tables.face_of(possibility), possibility.name
        kicker = f"{face} · {possibility.lasts.words}" if face else possibility.lasts.words
    return Heading(kicker, title, report.page, report.omen, len(title) > _LONGEST_LARGE_NAME)


def told(report: Report, *, is_asking: bool, has_tiles: bool = True) -> Telling:
    """A question has only the latest news beside it, unless it is one about the result."""
    if is_asking and not report.is_beside_question:
        news = [line for line in report.news if not (has_tiles and line.phrase.tile)]
        news = [line for line in news if not (report.first and line.phrase.clearing)]
        notes = dict.fromkeys(note for line in news for note in line.notes)
        first = report.first if report.omen else ()
        return Telling((*first,), tuple(News(line.parts, line.tone) for line in news), notes=(*notes,))
    return Telling(
        first=(*report.first,),
        steps=(*report.steps,),
        cards=(*report.cards,),
        warnings=(*report.warnings,),
        notes=(*report.notes,),
        holds=(*report.holds,),
        asides=(*report.asides,),
        is_result=not is_asking,
    )


def _height(telling: Telling, width: int, size: int) -> float:
    """Roughly, in pixels."""

    def lines(letters: int, scale: float = 1) -> float:
        return scale * (0.3 + math.ceil(letters * size * scale * _LETTER / width)) if letters else 0

    def length(*texts: Words) -> int:
        return sum(len(part.text) + 2 * (part.style in constants.COLOURS) for words in texts for part in words)

    def card_lines(card: Card) -> float:
        letters = length(*card.tasks) + sum(len(each.name) + 4 for each in card.owners) + 16 * bool(card.hp)
        return 0.75 if letters * size * _LETTER < width / 2 else lines(letters) + 0.2

    count = sum(lines(length(each)) for each in (*telling.steps, *telling.warnings, *(it.words for it in telling.news)))
    count += sum(lines(length(*each), 0.8) for each in (telling.first, telling.holds, telling.asides))
    count += sum(map(card_lines, telling.cards)) + sum(lines(len(note), 0.8) for note in telling.notes)
    return count * size * 1.22 + _BUTTON * telling.can_update


def telling_of(session: Session, report: Report, layout: str) -> Telling:
    telling, stale = told(report, is_asking=bool(session.question), has_tiles=layout == STAGE), report.not_updated
    if stale.what and not session.question:
        telling = telling._replace(not_updated=() if session.view.is_dealt_with else (*stale.still,), can_update=True)
    width, height = _ROOM[layout]
    height -= _OMEN * bool(report.omen) + _QUESTION * bool(session.question)
    height -= _DIAGRAM * (layout == STAGE and bool(report.tiles or (report.aids and not session.question)))
    fitting = (name for name, size in _TYPE_SIZES.items() if _height(telling, width, size) <= height)
    return telling._replace(size=next(fitting, "tight"))
