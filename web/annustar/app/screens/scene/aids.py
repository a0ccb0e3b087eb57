"""What stands beside a scene's words: the Main Board, a row of spaces, or a table, with their dice."""

from typing import NamedTuple

from annustar.app.main_board import BoardPicture, board_picture
from annustar.app.screens import pieces
from annustar.app.screens.scene.telling import PLACING, TABLE
from annustar.app.session import Session
from pycore import Chart, Report, Roll, Strip, Words

_EARLIER_SHOWN = 3


class Roller(NamedTuple):
    roll: Roll
    earlier: tuple[int, ...]
    latest: int | None


class Diagram(NamedTuple):
    strip: Strip
    roller: Roller | None


class Row(NamedTuple):
    cells: tuple[str, ...]
    note: str
    roller: Roller | None
    is_picked: bool


class Grid(NamedTuple):
    title: str
    headings: tuple[str, ...]
    rows: tuple[Row, ...]
    note: str
    stand_in: str | None
    roller: Roller | None


class Aids(NamedTuple):
    placing: pieces.PlacingBoard | None = None
    picture: BoardPicture | None = None
    can_crop: bool = False
    tiles: tuple[Words, ...] = ()
    diagrams: tuple[Diagram, ...] = ()
    grids: tuple[Grid, ...] = ()


def _asked_spaces(session: Session, report: Report) -> tuple[int, ...]:
    """Where the app doesn't have the pieces, a picture of the spaces would add nothing to the question."""
    prompt = session.question
    return prompt.spaces if prompt and report.shows_pieces and not pieces.is_about_all(session, prompt) else ()


def has_board(session: Session, report: Report) -> bool:
    if session.question and not report.shows_pieces:
        return False
    return bool(_asked_spaces(session, report) or report.needs_board)


def _picture(session: Session, report: Report, *, is_cropped: bool) -> BoardPicture:
    match, state = session.match, session.match.snapshot()
    for party in () if report.shows_pieces else state["parties"].values():
        party["pieces"] = []
    return board_picture(
        state,
        match.options.geometry,
        markers=pieces.markers(match),
        quarter_turns=session.view.quarter_turns,
        spaces=_asked_spaces(session, report),
        rolled=report.spaces,
        moves=report.moves,
        wounds=report.wounds,
        is_cropped=is_cropped,
    )


def _roller(session: Session, roll: Roll | None) -> Roller | None:
    totals = session.view.rolled.get(roll.purpose, []) if roll else []
    return roll and Roller(roll, (*totals[-1 - _EARLIER_SHOWN : -1],), totals[-1] if totals else None)


def _grid(session: Session, chart: Chart) -> Grid:
    """While the app asks for a chart's dice itself, it has no buttons to roll them."""
    roller, is_asking = _roller(session, chart.roll), bool(session.question)
    picked = roller and roller.latest
    rows = (
        Row(each.cells, each.note, None if is_asking else _roller(session, each.roll), picked in each.faces)
        for each in chart.rows
    )
    return Grid(chart.title, chart.headings, (*rows,), chart.note, chart.stand_in, roller)


def aids_of(session: Session, report: Report, layout: str) -> Aids:
    if layout == PLACING:
        return Aids(pieces.question_board(session))
    prompt, aids = session.question, Aids()
    if layout != TABLE and has_board(session, report):
        can_crop = not prompt and bool(report.moves or report.wounds)
        is_cropped = can_crop and not session.view.shows_whole_board
        aids = Aids(picture=_picture(session, report, is_cropped=is_cropped), can_crop=can_crop)
    if prompt and not report.is_beside_question:
        return aids
    strips = (each for each in report.aids if isinstance(each, Strip) and not aids.picture)
    return aids._replace(
        tiles=() if prompt else (*report.tiles,),
        diagrams=tuple(Diagram(each, _roller(session, each.roll)) for each in strips),
        grids=tuple(_grid(session, each) for each in report.aids if isinstance(each, Chart)),
    )
