"""One whole, valid set of tables."""

import json
from functools import cached_property
from typing import Any, NamedTuple

from pycore import checks, json_text
from pycore.catalogue import TRUE, TWENTY, Possibility
from pycore.errors import RuleError, SaveError
from pycore.figures import BREAKER_DIE, COLOURS, CONDITIONS, TORNADO_STRENGTH
from pycore.tables.layouts import LAYOUTS, NO_CONDITION, Column, Row, TablesData, faces_of
from pycore.tables.reading import bare, loose_fields, read_tables, typed_number
from pycore.tables.stand_ins import STAND_INS

BOOK, OWN, STAND_IN = "book", "own", "stand-in"
_BY_NAME = {possibility.name: possibility for possibility in TWENTY}


class Source(NamedTuple):
    """The row that a result came from, as it read then."""

    table: str
    row: int | str | None
    says: str
    standing: str


def row_words(table: str, row: Row) -> str:
    if table == "tornado_chart":
        return f"{row['weight']}: {row['dice']}d{row['die']}, pushed {row['push']}"
    if table == "saving_die":
        return f"d{row['die']}"
    if table == "creatures":
        harm = "" if row["damageable"] else ", can't be damaged"
        modifiers = f"neuroticism {row['neuroticism']}, intelligence {row['intelligence']}"
        return f"{row['kind']}: {row['hp']} HP, {modifiers}{harm}"
    return str(row[LAYOUTS[table].value_columns[0].key])


def standing_of(table: str, row: Row) -> str:
    if table == "breaker" and (row["faces"], row["result"]) == (str(BREAKER_DIE), TRUE.name):
        return BOOK
    return OWN if row["confirmed"] else STAND_IN


class Tables:
    """Never changed in place. `Tables()` are the stand-ins; invalid `data` raises `RuleError`."""

    def __init__(self, data: object = None) -> None:
        self._data = STAND_INS if data is None else read_tables(data)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tables) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    @cached_property
    def text(self) -> str:
        """The data as compact JSON."""
        return json_text.compact(self._data)

    def to_data(self) -> TablesData:
        """A copy to edit, and to pass back to `Tables`."""
        data: TablesData = json.loads(self.text)
        return data

    def to_json(self) -> str:
        """The file that players pass on: one row to a line."""
        tables = []
        for name, table in self._data.items():
            die = f'"die": {table["die"]}, ' if "die" in table else ""
            rows = ",\n".join(f"      {json.dumps(row, ensure_ascii=False)}" for row in table["rows"])
            tables.append(f'    "{name}": {{{die}"rows": [\n{rows}\n    ]}}')
        head = json.dumps(json_text.envelope("tables"))[1:-1]
        return f'{{\n  {head},\n  "tables": {{\n' + ",\n".join(tables) + "\n  }\n}\n"

    @classmethod
    def from_json(cls, text: str) -> "Tables":
        return cls.from_file_data(json_text.parse(text))

    @classmethod
    def from_file_data(cls, data: object) -> "Tables":
        """Read a parsed tables file, or raise `SaveError` naming the table and row at fault."""
        keys = ("app", "kind", "format", "tables")
        json_text.checked_envelope(loose_envelope(data), "tables")
        try:
            return cls(loose_fields(data, "The file", keys, keys)["tables"] or {})
        except RuleError as error:
            raise SaveError(str(error)) from None

    def die(self, table: str) -> int:
        return int(self._data[table]["die"])

    def rows(self, table: str) -> list[Row]:
        return [dict(row) for row in self._data[table]["rows"]]

    def names(self, table: str) -> list[str]:
        """The first column of a list or chart."""
        key = LAYOUTS[table].columns[0].key
        return [row[key] for row in self._data[table]["rows"]]

    def choices(self, column: Column) -> list[str]:
        """What a column can hold; for free text, the usual entries."""
        if column.kind in LAYOUTS:
            return self.names(column.kind)
        fixed = {"possibility": _BY_NAME, "colour": COLOURS}
        return list(fixed.get(column.kind, (*CONDITIONS, NO_CONDITION) if column.key == "result" else ()))

    def position(self, table: str, key: object) -> int | None:
        """Where the row for a face or a name is, if there is one."""
        layout = LAYOUTS[table]
        for position, row in enumerate(self._data[table]["rows"]):
            if (type(key) is int and key in faces_of(row)) if layout.rolled else key == layout.key_of(row):
                return position
        return None

    def row(self, table: str, key: object = None) -> Row:
        position = self.position(table, key)
        if position is None:
            raise RuleError(f"{LAYOUTS[table].title}: it has no row for {checks.shown(key)}.")
        return dict(self._data[table]["rows"][position])

    def source(self, table: str, key: int | str | None = None) -> Source:
        row = self.row(table, key)
        return Source(table, key, row_words(table, row), standing_of(table, row))

    def is_current(self, source: Source) -> bool:
        """Whether the row still says what it said then."""
        found = self.position(source.table, source.row) is not None
        return found and self.source(source.table, source.row).says == source.says

    def updated(self, source: Source) -> Source:
        """An old result loses its stand-in mark once its row is confirmed as it was."""
        if source.standing == STAND_IN and self.is_current(source):
            return self.source(source.table, source.row)
        return source

    def has_stand_ins(self, *tables: str) -> bool:
        return any(standing_of(table, row) == STAND_IN for table in tables for row in self._data[table]["rows"])

    def possibility_on(self, face: int) -> Possibility:
        return _BY_NAME[self.row("breaker", face)["result"]]

    def face_of(self, possibility: Possibility) -> int | None:
        rows = self._data["breaker"]["rows"]
        return next((int(row["faces"]) for row in rows if row["result"] == possibility.name), None)

    def weight(self, *preferred: str | None) -> str:
        """The first of these weights that the chart has, or else the one that everyone starts with."""
        weights = self.names("tornado_chart")
        return next((name for name in (*preferred, "medium") if name in weights), weights[(len(weights) - 1) // 2])

    @property
    def tornado_strength(self) -> str:
        strengths = self.names("strengths")
        return TORNADO_STRENGTH if TORNADO_STRENGTH in strengths else strengths[-1]

    def shown(self) -> dict[str, dict[str, Any]]:
        """Every table as text to print: its title, die, headings, and each row's cells and standing."""
        return {
            name: {
                "title": layout.title,
                "die": self.die(name) if layout.rolled else None,
                "headings": [column.label for column in layout.columns],
                "rows": [
                    {
                        "cells": [_cell_words(row[each.key]) for each in layout.columns],
                        "standing": standing_of(name, row),
                    }
                    for row in self._data[name]["rows"]
                ],
            }
            for name, layout in LAYOUTS.items()
        }


def _cell_words(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def loose_envelope(data: object) -> object:
    """A file's first keys, in whatever case and spacing an editor left them."""
    if not isinstance(data, dict):
        return data
    found = {bare(key): value for key, value in data.items()}
    names = {key: bare(found[key]) for key in ("app", "kind") if isinstance(found.get(key), str)}
    return names | {"format": typed_number(found.get("format"))}
