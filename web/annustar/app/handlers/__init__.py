"""What each tap does. An element names its handler in `data-do`; any other name is a command of the core."""

from functools import partial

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
from pycore import scope_of

MODULES = (board, display, editor, files, history, links, matches, paper, placing, play, rows, sheets, tables)
_RELIES_ON = {"match": MATCH, "turn": TURN, "step": STEP}


def handler_for(name: str) -> Handler:
    return HANDLERS.get(name) or Handler(partial(play.run_command, command=name), _RELIES_ON[scope_of(name)])
