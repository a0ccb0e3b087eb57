"""A file that the players have chosen: one of our own, or a table's text."""

from contextlib import suppress

from annustar.app.handlers.editor import editor_of, open_table, put_text, take_text_back
from annustar.app.handlers.links import compare_copies
from annustar.app.handlers.registry import MATCH, handler
from annustar.app.handlers.tables import offer_file_tables
from annustar.app.rendering import say
from annustar.app.session import Panel, Session
from annustar.app.storage import MAX_FILE_BYTES, WINDOWS, text_of_file
from pycore import MAX_PASTED, SaveError, likely_tables

_OF_A_TABLE = (".csv", ".tsv")
_BYTES_A_CHARACTER = 4


def _table_text(size: int, content: bytes) -> str:
    if max(size, len(content)) > MAX_PASTED * _BYTES_A_CHARACTER or len(text := text_of_file(content)) > MAX_PASTED:
        raise SaveError(say("files.too_long"))
    if not text.strip():
        raise SaveError(say("files.empty"))
    return text


def _news_of(name: str, text: str, content: bytes) -> str:
    return say("files.read", name=name, is_of_windows=not text.isascii() and text.encode(WINDOWS, "replace") == content)


@handler(MATCH)
def read_table_file(session: Session, table: str, name: str = "", size: int = 0, content: bytes = b"") -> None:
    if editor := editor_of(session, table):
        try:
            text = _table_text(size, content)
        except SaveError as refusal:
            editor.refusal = say("files.refused", name=name, reason=refusal)
            return
        put_text(session, editor, text, _news_of(name, text, content))


@handler()
def file_is_table(session: Session, table: str) -> None:
    if session.panel is None or session.panel.name != "which_table":
        return
    file = session.panel.args
    open_table(session, table)
    assert session.editor
    put_text(session, session.editor, file["text"], file["news"])
    session.editor.file = file


@handler()
def file_is_another_table(session: Session, table: str) -> None:
    if (editor := editor_of(session, table)) and editor.file:
        session.panel = Panel("which_table", editor.file | {"text": take_text_back(session, editor), "likely": []})


def _lead_to_table(session: Session, name: str, size: int, content: bytes) -> bool:
    """For a file that isn't one of ours. False: nothing shows it to be a table either."""
    text = _table_text(size, content)
    if '"annustar"' in text or not ((likely := likely_tables(text, name)) or name.lower().endswith(_OF_A_TABLE)):
        return False
    file = {"name": name, "text": text, "news": _news_of(name, text, content), "likely": likely}
    session.panel = Panel("which_table", file)
    if len(likely) == 1:
        file_is_table(session, likely[0])
    return True


def _import(session: Session, content: bytes) -> None:
    imported = session.library.import_file(content)
    session.left_out = imported.left_out
    news = [say("matches.imported", added=len(imported.ids), left_out=len(imported.left_out))]
    is_alone = imported.known.total() == 1 and not (imported.ids or imported.left_out or imported.parted)
    news.append(say("matches.here_already", relations=imported.known, is_alone=is_alone))
    session.results |= imported.results
    session.show_what_arrived()
    if imported.left_out or (imported.ids and not session.panel):
        session.panel = Panel("matches", {})
    if imported.parted:
        news.append(say("matches.parted", count=len(imported.parted)))
        compare_copies(session, imported.parted[0])
    if imported.tables:
        news.append(offer_file_tables(session, imported.tables))
    session.library.join_import_to_book()
    if imported.versions:
        news.append(say("matches.versions_imported", count=imported.versions))
    if imported.raw_records:
        news.append(say("matches.raw_left_out"))
    session.toast = " ".join(filter(None, news))


@handler()
def import_the_rest(session: Session) -> None:
    ids, session.left_out = session.library.add(session.left_out)
    session.library.join_import_to_book()
    session.toast = say("matches.imported", added=len(ids), left_out=len(session.left_out))


@handler()
def import_file(session: Session, name: str = "", size: int = 0, content: bytes = b"") -> None:
    """The page sends only the `size` of a file that is too large to read."""
    try:
        if size > MAX_FILE_BYTES:
            raise SaveError(say("files.too_large", limit=MAX_FILE_BYTES))
        _import(session, content)
    except SaveError as refusal:
        with suppress(SaveError):
            if _lead_to_table(session, name, size, content):
                return
        raise SaveError(say("files.refused", name=name, reason=refusal)) from None
