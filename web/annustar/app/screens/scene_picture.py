"""The scene's larger pane: the Main Board, or the tables and diagrams that go with a result."""

from annustar.app.main_board import BoardPicture, board_picture
from annustar.app.screens import Context, pieces
from annustar.app.session import Session
from pycore import Prompt, Report


def asks_about_all(session: Session, prompt: Prompt) -> bool:
    return len(prompt.spaces) == session.match.options.geometry.ring


def _without_pieces(state: Context) -> Context:
    return state | {"parties": {colour: party | {"pieces": []} for colour, party in state["parties"].items()}}


def _board(session: Session, state: Context, report: Report, **shown: object) -> BoardPicture:
    match = session.match
    options: Context = {"markers": pieces.markers(match), "rolled": report.spaces, "moves": report.moves, **shown}
    return board_picture(
        state, match.options.geometry, quarter_turns=session.view.quarter_turns, wounds=report.wounds, **options
    )


def question_picture(session: Session, state: Context, prompt: Prompt, so_far: Report) -> Context:
    match = session.match
    if pieces.is_drafting(session):
        return {"shows": "placing", "board": pieces.question_board(session)}
    asked = () if asks_about_all(session, prompt) else prompt.spaces
    if asked or so_far.needs_board:
        picture = _board(session, state if so_far.shows_pieces else _without_pieces(state), so_far, spaces=asked)
        return {"shows": "aids", "picture": picture, "aids": [], "is_result": False}
    if chart := prompt.table and match.chart_of(prompt.table):
        return {"shows": "aids", "picture": None, "aids": [chart], "rolled": {}}
    return {"shows": "art", "page": so_far.page}


def result_picture(session: Session, state: Context, report: Report) -> Context:
    picture, can_crop = None, bool(report.moves or report.wounds)
    if report.needs_board:
        picture = _board(
            session,
            state if report.shows_pieces else _without_pieces(state),
            report,
            spaces=session.match.options.geometry.spaces if report.shows_pathway else (),
            is_cropped=can_crop and not session.view.shows_whole_board,
        )
    return {
        "shows": "aids" if picture or report.aids else None,
        "picture": picture,
        "aids": report.aids,
        "rolled": session.view.rolled,
        "is_result": True,
        "can_crop": can_crop,
    }
