"""The players' notes on their rows, found by what a row gives."""

from collections.abc import Iterable
from functools import lru_cache

from pycore.book import LAYOUTS, Row, TableSet
from pycore.book.tables.links import users_of
from pycore.text.parts import capitalized
from pycore.text.rows import Source, is_current, named_row, note_words


def _name_in(table: str, row: Row) -> str:
    layout = LAYOUTS[table]
    return str(named_row(table, row)[layout.columns[layout.rolled].key])


def _joined(notes: Iterable[str]) -> str:
    return " · ".join(filter(None, dict.fromkeys(notes)))


@lru_cache(maxsize=256)
def note_on(tables: TableSet, table: str, name: str) -> str:
    """From every row that gives this name, in the table and in those that pick from it."""
    rows = ((each, row) for each in (table, *(user.id for user in users_of(table))) for row in tables.rows(each))
    return _joined(note_words(each, row) for each, row in rows if _name_in(each, row) == name)


def _note_on_row(tables: TableSet, table: str, row: Row) -> str:
    """With the note of the list's row, for a result that comes from a list."""
    listed = LAYOUTS[table].columns[-1].kind
    inherited = [note_words(listed, tables.row(listed, row["result"]))] if listed in LAYOUTS else []
    return _joined([*inherited, note_words(table, row)])


def notes_on_rows(tables: TableSet, sources: Iterable[Source]) -> tuple[str, ...]:
    current = (source for source in sources if is_current(source, tables))
    return tuple(filter(None, (_note_on_row(tables, each.table, tables.row(each.table, each.row)) for each in current)))


def notes_on_table(tables: TableSet, table: str) -> tuple[str, ...]:
    noted = ((_name_in(table, row), note_words(table, row)) for row in tables.rows(table))
    return tuple(dict.fromkeys(f"{capitalized(name)}: {note}" for name, note in noted if note))
