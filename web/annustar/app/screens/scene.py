"""A step as it unfolds: its picture, its lines so far, and its question. When it is done, this is its report."""

from annustar.app.main_board import board_picture
from annustar.app.screens import Context, pieces
from annustar.app.screens.board import QUIET_LINES, weather_context, wind_context
from annustar.app.session import Session
from pycore import Match, Prompt, catalogue, pathway
from pycore.board.sheets import FIELDS
from pycore.log import Line, LoggedStep
from pycore.tables.tables import STAND_IN

_STARTS = ("possibility", "companion")
_TITLES = {
    "roll_extra_action": (catalogue.TRUE, "Extra action"),
    "take_down": (catalogue.TRUE, "Annustaria Take-Down"),
    "tornado_strike": (catalogue.TORNADO, "Tornado strike"),
    "tornado_flight": (catalogue.TORNADO, "Flight from the tornado"),
}
_LAST_DICE = ("breaker", "forecast", "swap")


def deserves_report(step: LoggedStep | None) -> bool:
    """A step that leaves the table nothing to do goes straight back to the board."""
    if step is None or any(line.kind == "no_extra_action" for line in step.lines):
        return False
    return step.command in _TITLES or any(line.kind in (*_STARTS, "meteorite", "rank") for line in step.lines)


def _lines(match: Match) -> list[Line]:
    return match.last_step.lines if match.last_step and not match.prompt else match.open_lines()


def announcement(session: Session) -> str:
    """For screen readers: what the last tap brought, and what is wanted next."""
    if (match := session.shown_match) is None:
        return ""
    news = [line.text for line in _lines(match)[session.lines_read if session.screen == "scene" else 0 :]]
    if match.prompt:
        return " ".join([*news, match.prompt.text, match.prompt.note])
    turn = match.state.turn
    return " ".join([*news, f"It is {match.options.name_of(turn)}'s turn." if turn else ""])


def _heading(match: Match, lines: list[Line]) -> Context:
    state, prompt = match.state, match.prompt
    command = match.open_command or (match.last_step.command if match.last_step else "")
    night = next((line.facts["round"] for line in lines if line.kind == "nightfall"), None)
    kicker = f"Night {night}" if night else f"Round {state.round}"
    started = [catalogue.POSSIBILITIES[line.facts["breaker"]] for line in lines if line.kind in _STARTS]
    if started:
        face, name = match.tables.face_of(started[-1]), started[-1].name
        kicker += " · with Breaker True" if len(started) > 1 else f" · Breaker {state.breaker_count}"
        return {"kicker": kicker, "title": f"{face} · {name}" if face else name, "page": started[-1].page}
    if command in _TITLES:
        return {"kicker": kicker, "title": _TITLES[command][1], "page": _TITLES[command][0].page}
    if prompt and prompt.id == "breaker":
        return {
            "kicker": f"{kicker} · Breaker {state.breaker_count}",
            "title": "The Annustar breaks",
            "page": "annustar",
        }
    if prompt and prompt.id == "calendar":
        return {"kicker": kicker, "title": "The calendar", "page": "night"}
    if state.over or (prompt and prompt.rule != catalogue.TRUE.page):
        return {"kicker": kicker, "title": "The end of the match", "page": "ceasefire" if state.ceasefire else "night"}
    return {"kicker": kicker, "title": "Meteorites", "page": catalogue.TRUE.page}


def _picture(session: Session, state: Context, lines: list[Line], page: str) -> Context:
    match, prompt = session.match, session.match.prompt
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
    asked = prompt.spaces if prompt and len(prompt.spaces) < pathway.RING else ()
    names_pieces = any(line.kind in ("condition", "take_down", "rank") for line in lines)
    if not (is_placing or rolled or moves or asked or names_pieces):
        return {"shows": "art", "page": page}
    picture = board_picture(
        state,
        match.options.seats,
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
        return context | {"tools": pieces.tools(session, state, prompt.parties), "unplaced": unplaced}
    if prompt.kind == "sheets":
        sheets = {colour: state["parties"][colour] for colour in prompt.fields}
        weights = match.tables.names("tornado_chart")
        return context | {"sheets": sheets, "labels": FIELDS, "weights": weights, "usual_weight": match.tables.weight()}
    return context | {"lap": session.view.draft.get("lap", False), "ceasefire": state["ceasefire"]}


def answers_bar(session: Session) -> Context:
    match, prompt = session.match, session.match.prompt
    has_pieces_out = any(piece.at != pathway.YARD for party in match.state.playing for piece in party.pieces)
    return {
        "prompt": prompt,
        "can_go_back": match.can_go_back,
        "has_draft": bool(session.view.draft),
        "prefers_table": not has_pieces_out and not session.view.draft,
        "offers_rest": bool(prompt and prompt.id not in _LAST_DICE),
    }


def regions(session: Session) -> dict[str, Context]:
    match, state, lines = session.match, pieces.drafted_snapshot(session), _lines(session.match)
    heading = _heading(match, lines)
    shown = [(number, line) for number, line in enumerate(lines) if line.kind not in QUIET_LINES]
    doubtful = [(line, source) for line in lines for source in line.sources if source.standing == STAND_IN]
    doubted_line, latest_source = doubtful[-1] if doubtful else (None, None)
    return {
        "picture": _picture(session, state, lines, heading["page"]),
        "lines": {
            **heading,
            "lines": [line for _, line in shown],
            "first_fresh": sum(number < session.lines_read for number, _ in shown),
            "dice": match.open_dice(),
            "doubted_line": doubted_line,
            "latest_source": latest_source,
            "recited": [line.table for line in lines if line.table and match.tables.has_stand_ins(line.table)],
        },
        "ask": _question(session, state, match.prompt) if match.prompt else {"prompt": None},
    }
