"""The editor of one table, and the walk that leads through them all."""

from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any

from annustar.app.handlers.book_changes import news_of, replace_book
from annustar.app.handlers.registry import MATCH, handler
from annustar.app.rendering import say
from annustar.app.screens import safety
from annustar.app.screens.book import WALK, missing_tables
from annustar.app.screens.editor import fingerprint, side_effects
from annustar.app.session import Editor, Panel, Session
from annustar.app.table_draft import TableDraft
from annustar.app.table_outcome import outcome_of
from pycore import Row, RuleError, Tables


def _open(session: Session, table: str, *, is_walk: bool, news: str = "") -> None:
    draft = TableDraft.of(session.book, table)
    with suppress(TypeError):
        draft = TableDraft(**session.drafts.get(table))
        session.drafts.put(table, asdict(draft))
        news = say("book.still_unsaved", news=news)
    session.editor, session.panel = Editor(draft, is_walk, news), Panel("table", {})


@handler(MATCH)
def open_table(session: Session, table: str, is_walk: bool = False) -> None:
    _open(session, table, is_walk=is_walk)


@handler(MATCH)
def enter_book(session: Session) -> None:
    _open(session, (missing_tables(session.book) or WALK)[0], is_walk=True)


def editor_of(session: Session, table: str) -> Editor | None:
    """A second tap on a button that has led on to another table finds none."""
    is_open = session.panel and session.panel.name == "table"
    return session.editor if is_open and session.editor and session.editor.draft.table == table else None


def _keep(session: Session, draft: TableDraft) -> None:
    if draft.has_typing:
        session.drafts.put(draft.table, asdict(draft))
    else:
        session.drafts.drop(draft.table)


def _take(
    editor: Editor,
    text: str | None = None,
    die: str | None = None,
    rows: dict[str, Row] | None = None,
    fates: dict[str, list[str]] | None = None,
) -> None:
    editor.draft.take(text, die, rows or {})
    editor.draft.fates |= dict((fates or {}).values())
    editor.news, editor.refusal, editor.has_new_row = "", "", False


@handler(is_background=True)
def type_table(session: Session, table: str, seen: str = "", **typed: Any) -> None:
    if editor := editor_of(session, table):
        _take(editor, **typed)
        _keep(session, editor.draft)


@handler(MATCH)
def edit_table(session: Session, table: str, seen: str = "", act: str = "", row: int = 0, **typed: Any) -> None:
    """`seen` is the fingerprint of the saved table that the editor showed."""
    if (editor := editor_of(session, table)) is None:
        return
    _take(editor, **typed)
    try:
        _act(session, editor, act, row)
        _keep(session, editor.draft)
        if act in ("save", "save_changes"):
            if seen != fingerprint(session.book, table):
                raise RuleError(say("book.changed_elsewhere"))
            _save(session, editor, is_whole=act == "save")
    except RuleError as refusal:
        editor.refusal = str(refusal)
        _keep(session, editor.draft)


def _show_text(draft: TableDraft, tables: Tables) -> None:
    if not draft.uses_text and draft.has_changed_rows:
        with suppress(RuleError):  # The rows stay as they are, and the editor says what is wrong with them.
            draft.fill_text(tables)
    draft.shows_text = True


def _show_rows(editor: Editor, tables: Tables) -> None:
    """Text is never left behind the rows, where saving them would drop it unseen."""
    draft = editor.draft
    if draft.uses_text:
        try:
            read = draft.read(tables)
        except RuleError as problem:
            raise RuleError(say("book.not_as_rows", problem=problem)) from None
        if draft.has_changed_rows:
            editor.discarded = replace(draft, text="", shows_text=False)
        draft.fill_rows(read)
    draft.text, draft.carried, draft.shows_text = "", "", False


def _act(session: Session, editor: Editor, act: str, row: int) -> None:
    draft, tables = editor.draft, session.book
    match act:
        case "add":
            draft.add_row()
            editor.has_new_row = True
        case "remove":
            draft.remove_row(row)
        case "raise":
            draft.raise_row(row)
        case "text":
            _show_text(draft, tables)
        case "rows":
            _show_rows(editor, tables)
        case "fill":
            if not draft.text.strip():
                draft.fill_text(tables)
        case "discard":
            editor.discarded, editor.draft = draft, draft.afresh(tables)
        case "bring_back" if editor.discarded:
            editor.draft, editor.discarded = editor.discarded, draft if draft.has_typing else None
            editor.draft.edition = draft.edition + 1


def _save(session: Session, editor: Editor, *, is_whole: bool) -> None:
    draft, table = editor.draft, editor.draft.table
    tables = session.book
    outcome = outcome_of(draft, tables, draft.read(tables, is_whole=is_whole))
    others = side_effects(draft, tables, outcome.book, outcome.renames)
    change = say("book.table_changed", table=table, is_typed=draft.uses_text or draft.has_changed_rows)
    replace_book(session, outcome.book, change, outcome.renames)
    news = " ".join((news_of(session, change, [table]), *others))
    session.drafts.drop(table)
    later = [each for each in missing_tables(outcome.book) if editor.is_walk and WALK.index(each) > WALK.index(table)]
    session.to_keep_safe = safety.WHOLE_BOOK if editor.is_walk and not later else safety.BOOK
    if later:
        _open(session, later[0], is_walk=True, news=news)
    else:
        session.panel = Panel("tables", {"news": news})


def put_text(session: Session, editor: Editor, text: str, news: str) -> None:
    """In place of any typing, which can be brought back."""
    draft = editor.draft
    editor.discarded = TableDraft(**asdict(draft)) if draft.uses_text else editor.discarded
    draft.text, draft.shows_text, draft.edition = text, True, draft.edition + 1
    editor.news, editor.refusal = news, ""
    _keep(session, draft)


def take_text_back(session: Session, editor: Editor) -> str:
    """The reverse of `put_text`."""
    text = editor.draft.text
    editor.draft = editor.discarded or replace(editor.draft, text="")
    _keep(session, editor.draft)
    return text
