"""What goes on paper. Each sheet has a template of its name in `app/paper`."""

from collections.abc import Callable

from annustar.app.screens import Context
from annustar.app.screens.book import IN_ORDER, standing_of
from annustar.app.screens.overview import overview
from annustar.app.screens.panels import OF_THE_BOOK
from annustar.app.screens.paper_board import paper_board
from annustar.app.screens.story import whole_story
from annustar.app.session import Session
from pycore import LAYOUTS


def _blank_board(session: Session) -> Context:
    return {"board": paper_board(session.tables_as_played, None)}


def _board(session: Session) -> Context:
    now = overview(session.match)
    return {"board": paper_board(session.tables_as_played, now), "now": now, "name": session.label.name}


def _tables(session: Session) -> Context:
    tables = session.book
    printed = {
        name: tables.printed(name) | {"is_named": LAYOUTS[name].most_rows > 1} for name in IN_ORDER if tables.rows(name)
    }
    return {"tables": [(table, standing_of(tables, name)) for name, table in printed.items()]}


_SHEETS: dict[str, Callable[[Session], Context]] = {
    "blank_board": _blank_board,
    "board": _board,
    "tables": _tables,
    "log": whole_story,
}


def printout(session: Session, sheet: str) -> tuple[str, Context]:
    return f"paper/{sheet}", _SHEETS[sheet](session)


def sheet_on_screen(session: Session) -> str:
    panel = session.panel.name if session.panel else None
    if panel in OF_THE_BOOK:
        return "tables"
    if session.shown_match is None:
        return "blank_board"
    return "log" if panel == "log" or session.screen == "end" else "board"
