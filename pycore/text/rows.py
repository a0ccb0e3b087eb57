"""The rows of the tables, in words."""

from typing import Any, NamedTuple

from pycore.book import BOOK, OWN, POSSIBILITIES, SPOT_DIE, SWITCHES, Possibility, TableSet, damage_text, standing_of
from pycore.book.tables.layouts import (
    BOARD,
    BREAKERS,
    CREATURES,
    DAMAGE,
    LAYOUTS,
    NOTE,
    READINGS,
    WEIGHTS,
    Row,
    spelled_row,
)

_CREATURE = "{kind}: {hp} HP, neuroticism {neuroticism}, intelligence {intelligence}"
_ROWS = {
    WEIGHTS: "{weight}: {damage}, pushed {push}",
    "saving_die": "d{die}",
    CREATURES: _CREATURE,
    BOARD: "{ring} spaces, lanes of {lane}; {seats}",
    READINGS: "{ruling} {reading}",
}


class Source(NamedTuple):
    """The row that a result came from, as it read then."""

    table: str
    row: int | str | None
    says: str
    standing: str


def named_row(table: str, row: Row) -> Row:
    """A row as players read it: with a possibility's name in place of its id."""
    return row | {"result": POSSIBILITIES[row["result"]].name} if table == BREAKERS else row


def numbered_name(possibility: Possibility, tables: TableSet) -> str:
    """With its face of the d20 in front, if it has one."""
    face = tables.face_of(possibility)
    return f"{face} · {possibility.name}" if face else possibility.name


def written_row(table: str, row: Row) -> Row:
    """A row as people write it: a value for each written column and each text column."""
    layout = LAYOUTS[table]
    cells = layout.defaults | spelled_row(layout, named_row(table, row))
    if table == WEIGHTS:
        cells[DAMAGE.key] = damage_text(cells["dice"], cells["die"], cells["plus"])
    return {each.key: cells[each.key] for each in layout.typed_columns if each.key in cells}


def read_out(table: str, row: Row) -> Row:
    cells = written_row(table, row)
    if table != READINGS:
        return cells
    switch = SWITCHES[row["ruling"]]
    return cells | {"ruling": switch.question, "reading": switch.reading(row["reading"]).label}


def note_words(table: str, row: Row) -> str:
    """All that the players wrote on a row."""
    columns = [column for column in LAYOUTS[table].text_columns if column.key in row]
    return " · ".join(row[each.key] if each == NOTE else f"{each.label}: {row[each.key]}" for each in columns)


def row_words(table: str, row: Row) -> str:
    layout, cells = LAYOUTS[table], read_out(table, row)
    if cells.get("damageable") is False:
        return f"{_CREATURE}, can't be damaged".format_map(cells)
    return _ROWS[table].format_map(cells) if table in _ROWS else str(cells[layout.value_columns[0].key])


def recital(table: str, rows: list[Row]) -> str:
    """A whole table, for a sentence."""
    if LAYOUTS[table].rolled:
        return ", ".join(f"{row['faces']} {row_words(table, row)}" for row in rows)
    return "; ".join(row_words(table, row) for row in rows)


def source_in(tables: TableSet, table: str, key: int | str | None) -> Source:
    row = tables.row(table, key)
    return Source(table, key, row_words(table, row), standing_of(table, row))


def _board_facts(tables: TableSet) -> dict[str, str]:
    board = tables.geometry
    between_starts = board.quadrant - 1
    return {
        "ring": str(board.ring),
        "lane": str(board.lane_length),
        "quadrant": str(board.quadrant),
        "seats": ", ".join(board.seats),
        "spot_die": "long" if between_starts < SPOT_DIE else "short" if between_starts > SPOT_DIE else "exact",
    }


def _facts(tables: TableSet, table: str) -> dict[str, str]:
    """What the reference's sentences quote or depend on. They travel with the rows, as those pages have no Python."""
    standings = {standing_of(table, row) for row in tables.rows(table)} - {BOOK}
    facts = {"own": "all" if standings == {OWN} else "some" if OWN in standings else "none"}
    if table == READINGS:
        return facts | {key: str(choice).lower() for key, choice in tables.readings.items()}
    return facts | _board_facts(tables) if table == BOARD else facts


def printed(tables: TableSet, table: str) -> dict[str, Any]:
    """A table's title, die, headings and facts, and each row's cells, note and standing."""
    layout = LAYOUTS[table]
    columns = layout.written_columns
    return {
        "title": layout.title,
        "die": tables.die(table) if layout.rolled else None,
        "dice": str(tables.dice(table)) if layout.rolled else None,
        "headings": [column.label for column in columns],
        "facts": _facts(tables, table),
        "rows": [
            {
                "cells": [cell_words(read_out(table, row)[each.key]) for each in columns],
                "note": note_words(table, row),
                "standing": standing_of(table, row),
            }
            for row in tables.rows(table)
        ],
    }


def cell_words(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)
