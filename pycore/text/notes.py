"""The players' notes on their rows, found by what a row gives."""

from collections.abc import Iterable
from functools import lru_cache

from pycore.book import CONDITION_LIST, LAYOUTS, ROLLED_CONDITIONS, STAND_IN, Row, TableSet
from pycore.book.tables.links import users_of
from pycore.text.parts import capitalized
from pycore.text.rows import Source, named_row, note_words, source_in


def _name_in(table: str, row: Row) -> str:
    layout = LAYOUTS[table]
    return str(named_row(table, row)[layout.columns[layout.rolled].key])


def _joined(notes: Iterable[str]) -> str:
    return " · ".join(filter(None, dict.fromkeys(notes)))


@lru_cache(maxsize=256)
def note_on(tables: TableSet, table: str, name: str) -> str:
    """From every row that gives this name, in the table and in those that pick from it."""
    users = [ROLLED_CONDITIONS] if table == CONDITION_LIST else [user.id for user in users_of(table)]
    rows = ((each, row) for each in (table, *users) for row in tables.rows(each))
    return _joined(note_words(each, row) for each, row in rows if _name_in(each, row) == name)


@lru_cache(maxsize=256)
def looked_up_again(source: Source, tables: TableSet) -> tuple[Source, str]:
    """While its row says what it said, a result has its notes, and loses its stand-in mark once that is confirmed."""
    table, key, says, standing = source
    if tables.position(table, key) is None or (now := source_in(tables, table, key)).says.lower() != says.lower():
        return source, ""
    row, listed = tables.row(table, key), LAYOUTS[table].columns[-1].kind
    inherited = [note_words(listed, tables.row(listed, row["result"]))] if listed in LAYOUTS else []
    return now if standing == STAND_IN else source, _joined([*inherited, note_words(table, row)])


def notes_on_table(tables: TableSet, table: str) -> tuple[str, ...]:
    noted = ((_name_in(table, row), note_words(table, row)) for row in tables.rows(table))
    return tuple(dict.fromkeys(f"{capitalized(tables.spelled(name))}: {note}" for name, note in noted if note))
