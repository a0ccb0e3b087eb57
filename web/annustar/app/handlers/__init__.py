"""What each tap does. An element names its handler in `data-do`; any other name is a command of the core."""

from functools import partial
from typing import Any

from annustar.app.handlers import (
    board,
    display,
    editor,
    files,
    history,
    links,
    matches,
    paper,
    placing,
    play,
    rows,
    sheets,
    tables,
)
from annustar.app.handlers.registry import HANDLERS, MATCH, STEP, TURN, Handler
from annustar.app.screens import safety
from annustar.app.session import Session
from pycore import RuleError, SaveError, scope_of

MODULES = (board, display, editor, files, history, links, matches, paper, placing, play, rows, sheets, tables)
_RELIES_ON = {"match": MATCH, "turn": TURN, "step": STEP}


def handler_for(name: str) -> Handler:
    return HANDLERS.get(name) or Handler(partial(play.run_command, command=name), _RELIES_ON[scope_of(name)])


def carry_out(session: Session, handler: Handler, arguments: dict[str, Any]) -> None:
    """A player's tap, from the tablet or from a seat."""
    in_play = session.saved.match if session.saved and not session.saved.match.state.over else None
    try:
        handler.run(session, **arguments)
    except (RuleError, SaveError) as refusal:
        session.toast = str(refusal)
    if in_play and in_play.state.over:
        session.to_keep_safe = safety.MATCH
