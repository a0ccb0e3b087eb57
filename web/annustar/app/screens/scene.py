"""A step as it unfolds: its picture, its lines so far, and its question. When it is done, this is its report."""

from annustar.app.main_board import board_picture
from annustar.app.screens import Context, pieces
from annustar.app.screens.board import weather_context, wind_context
from annustar.app.session import Session
from pycore import FIELD_NAMES, STAND_IN, YARD, Prompt, Subject


def announcement(session: Session) -> str:
    """For screen readers: what the last tap brought, and what is wanted next."""
    if (match := session.shown_match) is None:
        return ""
    lines = subject.lines if (subject := match.subject) else []
    news = [line.text for line in lines[session.lines_read if session.screen == "scene" else 0 :]]
    if match.prompt:
        return " ".join([*news, match.prompt.text, match.prompt.note])
    turn = match.state.turn
    return " ".join([*news, f"It is {match.options.name_of(turn)}'s turn." if turn else ""])


def _asks_about_all(session: Session, prompt: Prompt) -> bool:
    return len(prompt.spaces) == session.match.options.geometry.ring


def _picture(session: Session, state: Context, subject: Subject) -> Context:
    match, prompt, lines = session.match, session.match.prompt, subject.lines
    if prompt and prompt.kind == "calendar":
        drafted = state | session.view.draft
        return {
            "shows": "calendar",
            "weather": weather_context(match.tables, drafted["weather"], "calendar"),
            "wind": wind_context(match.tables, drafted["wind"], "calendar"),
        }
    is_placing = pieces.is_drafting(session)
    rolled = [space for line in lines for space in line.spaces]
    moves = [move for line in lines for move in line.moves]
    asked = prompt.spaces if prompt and not _asks_about_all(session, prompt) else ()
    if not (is_placing or asked or any(line.needs_board for line in lines)):
        return {"shows": "art", "page": subject.page}
    picture = board_picture(
        state,
        match.options.geometry,
        markers=pieces.markers(match),
        quarter_turns=session.view.quarter_turns,
        spaces=asked,
        rolled=rolled,
        moves=moves,
        selected=session.hand.selected if is_placing else None,
        interactive=is_placing and not (session.panel and session.panel.name == "main_board"),
    )
    return {"shows": "board", "picture": picture}


def _question(session: Session, state: Context, prompt: Prompt) -> Context:
    match = session.match
    names = {colour: match.options.name_of(colour) for colour in prompt.parties or prompt.fields}
    context = {
        "prompt": prompt,
        "names": names,
        "stand_in": bool(prompt.table and match.tables.has_stand_ins(prompt.table)),
    }
    if prompt.kind == "pieces":
        unplaced = [row for row in pieces.creature_rows(session, state) if row["at"] is None]
        tools = pieces.tools(session, state, prompt.parties)
        return context | {"tools": tools, "unplaced": unplaced, "is_about_all": _asks_about_all(session, prompt)}
    if prompt.kind == "sheets":
        sheets = {colour: state["parties"][colour] for colour in prompt.fields}
        weights, usual = match.tables.weights, match.tables.weight()
        return context | {"sheets": sheets, "labels": FIELD_NAMES, "weights": weights, "usual_weight": usual}
    return context | {"lap": session.view.draft.get("lap", False), "ceasefire": state["ceasefire"]}


def answers_bar(session: Session) -> Context:
    match, prompt = session.match, session.match.prompt
    has_pieces_out = any(piece.at != YARD for party in match.state.playing for piece in party.pieces)
    return {
        "prompt": prompt,
        "can_go_back": match.can_go_back,
        "has_draft": bool(session.view.draft),
        "prefers_table": not has_pieces_out and not session.view.draft,
        "offers_rest": bool(prompt and not prompt.is_decisive),
    }


def regions(session: Session) -> dict[str, Context]:
    match, state, subject = session.match, pieces.drafted_snapshot(session), session.match.subject
    assert subject  # A scene shows a question or a report, and either belongs to a step.
    lines = subject.lines
    shown = [(number, line) for number, line in enumerate(lines) if not line.is_routine]
    doubtful = [(line, source) for line in lines for source in line.sources if source.standing == STAND_IN]
    doubted_line, latest_source = doubtful[-1] if doubtful else (None, None)
    return {
        "picture": _picture(session, state, subject),
        "lines": {
            "kicker": subject.occasion,
            "title": subject.title,
            "page": subject.page,
            "lines": [line for _, line in shown],
            "first_fresh": sum(number < session.lines_read for number, _ in shown),
            "dice": match.open_dice(),
            "doubted_line": doubted_line,
            "latest_source": latest_source,
            "recited": [line.table for line in lines if line.table and match.tables.has_stand_ins(line.table)],
        },
        "ask": _question(session, state, match.prompt) if match.prompt else {"prompt": None},
    }
