"""Making the tables the players' own: on the spot, in the editor, and by file."""

from contextlib import nullcontext
from typing import Any

from annustar.app.handlers.play import playing
from annustar.app.handlers.registry import MATCH, STEP, handler
from annustar.app.session import Panel, Session
from annustar.app.storage import File, file_name
from pycore import LAYOUTS, Layout, Row, RuleError, Tables


def _change_row(session: Session, command: str, arguments: dict[str, Any]) -> None:
    with playing(session) if command == "correct_table" else nullcontext():
        session.match.do(command, **arguments)
    session.panel = None
    try:
        remembered = session.library.tables.after(command, arguments)
    except RuleError:  # This device's tables have no such row: the match came with others.
        remembered = session.match.tables
    session.library.remember_tables(remembered)


@handler(STEP)
def correct_row(session: Session, **arguments: Any) -> None:
    _change_row(session, "correct_table", arguments)


@handler(STEP)
def confirm_row(session: Session, **arguments: Any) -> None:
    _change_row(session, "confirm_table", arguments)


def _use(session: Session, tables: Tables, news: str) -> None:
    before = session.tables
    if match := session.shown_match:
        match.do("edit_tables", tables=tables.to_data())
    session.library.remember_tables(tables)
    session.tables_draft, session.toast = before.to_data(), news
    session.panel = Panel("tables", {"can_go_back": before != tables})


@handler(MATCH)
def open_table(session: Session, table: str) -> None:
    session.tables_draft, session.panel = session.tables.to_data(), Panel("table", {"table": table})


def _take_in(draft: dict[str, Any], layout: Layout, typed: list[Row], die: object) -> None:
    """A row that was changed is the players' own. A name that was changed is changed wherever it is used."""
    for old, new in zip(draft[layout.id]["rows"], typed, strict=True):
        is_changed = any(str(old[column.key]) != str(new[column.key]) for column in layout.columns)
        new["confirmed"] = new["confirmed"] or is_changed
    renamed = {old.get("name"): new.get("name") for old, new in zip(draft[layout.id]["rows"], typed, strict=True)}
    for user in LAYOUTS.values():
        if user.columns[-1].kind == layout.id:
            for row in draft[user.id]["rows"]:
                row["result"] = renamed.get(row["result"], row["result"])
    draft[layout.id] = {"rows": typed} | ({"die": die} if layout.rolled else {})


@handler(MATCH)
def edit_table(
    session: Session, table: str, rows: dict[str, Row], die: object = None, add: bool = False, remove: int | None = None
) -> None:
    layout, draft = LAYOUTS[table], session.tables_draft
    typed = [rows[str(number)] for number in range(len(rows))]
    _take_in(draft, layout, typed, die)
    if add:
        typed.append({column.key: "" for column in layout.columns} | {"confirmed": True})
    elif remove is not None:
        del typed[remove]
    else:
        _use(session, Tables(draft), f"{layout.title}: saved.")


@handler(MATCH)
def use_drafted_tables(session: Session) -> None:
    """Those of an imported file, or those from before the last change."""
    _use(session, Tables(session.tables_draft), "These tables are now in use.")


@handler(MATCH)
def restore_stand_ins(session: Session) -> None:
    _use(session, Tables(), "The stand-ins are back.")


@handler()
def export_tables(session: Session, share: bool = False) -> None:
    session.offer(File(file_name("tables"), session.tables.to_json()), share=share)
