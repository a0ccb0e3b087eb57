"""Tables as docs/core.md has them. Here a Breaker row holds a possibility's name, and in a save its id."""

from collections.abc import Collection, Mapping, Sequence
from itertools import product
from typing import Any

from pycore.book import (
    CONDITION_LIST,
    LAYOUTS,
    NO_CONDITION,
    Column,
    Lookups,
    Possibility,
    Row,
    TableSet,
    startable_possibilities,
)
from pycore.book.constants import COLOURS, CONDITIONS
from pycore.book.tables.corrections import changed_tables, layout_of, with_table, with_tables
from pycore.pasted import read_pasted, table_heading, table_text
from pycore.saves import json_text
from pycore.saves.tables_data import read_tables_file, table_set_of, tables_file_text
from pycore.text import note_on
from pycore.text.rows import Source, named_row, numbered_name, printed, source_in, written_row


class Tables(Lookups):
    """Never changed in place. `Tables()` are the stand-ins; invalid `data` raises `RuleError`."""

    def __init__(self, data: object = None) -> None:
        self.facts = data if isinstance(data, TableSet) else table_set_of(data)
        self._data = self.facts._data

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tables) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    # As data

    @property
    def text(self) -> str:
        return self.facts.text

    def to_json(self) -> str:
        """The file that players pass on."""
        return tables_file_text(self.facts)

    def as_text(self, table: str) -> str:
        return table_text(self.facts, layout_of(table))

    def heading(self, table: str) -> list[str]:
        """The cells of the first line of `as_text`."""
        return table_heading(self.facts, layout_of(table))

    @classmethod
    def from_json(cls, text: str) -> "Tables":
        return cls.from_file_data(json_text.parse(text))

    @classmethod
    def from_file_data(cls, data: object) -> "Tables":
        """Read a parsed tables file, or raise `SaveError` naming the table and row at fault."""
        return cls(read_tables_file(data))

    # Changing

    def with_text(self, table: str, text: str) -> "Tables":
        layout = layout_of(table)
        pasted = read_pasted(layout, text)
        return Tables(with_table(self.facts, layout, pasted.table, pasted.places))

    def with_table(self, table: str, data: object, renames: Mapping[str, str] | None = None) -> "Tables":
        return Tables(with_table(self.facts, layout_of(table), data, renames=renames))

    def with_tables(self, other: "Tables", tables: Collection[str]) -> "Tables":
        return Tables(with_tables(self.facts, other.facts, tables)) if tables else self

    def with_icon(self, weather: str, icon: str) -> "Tables":
        """A weather that isn't listed changes nothing, and a stand-in stays one."""
        rows = [row | {"icon": icon} if row["name"] == weather else row for row in self.rows("weathers")]
        return self.with_table("weathers", {"rows": rows})

    def without_notes(self) -> "Tables":
        data = self.to_data()
        for name, table in data.items():
            for row, column in product(table["rows"], LAYOUTS[name].text_columns):
                row.pop(column.key, None)
        return Tables(data)

    def after(self, command: str, arguments: dict[str, Any]) -> "Tables":
        """As one of the three table commands would leave them."""
        return Tables(changed_tables(self.facts, command, arguments))

    # Looking up

    def own_tables(self) -> list[str]:
        """Those with any row of the players' own."""
        return [name for name in LAYOUTS if any(row["confirmed"] for row in self.facts.rows(name))]

    def written_rows(self, table: str) -> list[Row]:
        """As people write them, with a chart's damage in one piece. `with_table` takes them back."""
        return [written_row(table, row) | {"confirmed": row["confirmed"]} for row in self.facts.rows(table)]

    def rows(self, table: str) -> list[Row]:
        return [named_row(table, row) for row in self.facts.rows(table)]

    def row(self, table: str, key: object = None) -> Row:
        return named_row(table, self.facts.row(table, key))

    def choices(self, column: Column) -> list[str]:
        """What a column can hold; for free text, the usual entries."""
        if column.kind in LAYOUTS:
            return self.names(column.kind)
        fixed: dict[str, Sequence[str]] = {
            "possibility": [each.name for each in startable_possibilities()],
            "colour": COLOURS,
        }
        if column.kind in fixed or column.key != "result":
            return list(fixed.get(column.kind, ()))
        return [*map(self.spelled, dict.fromkeys((*CONDITIONS, *self.names(CONDITION_LIST)))), NO_CONDITION]

    # In words

    def numbered_name(self, possibility: Possibility) -> str:
        return numbered_name(possibility, self.facts)

    def spelled(self, name: str) -> str:
        return self.facts.spelled(name)

    def note_on(self, table: str, name: str) -> str:
        """What the players wrote on a name, in this table and in those that pick from it."""
        return note_on(self.facts, table, name)

    def source(self, table: str, key: int | str | None = None) -> Source:
        return source_in(self.facts, table, key)

    def printed(self, table: str) -> dict[str, Any]:
        return printed(self.facts, layout_of(table).id)

    def shown(self) -> dict[str, dict[str, Any]]:
        return {name: self.printed(name) for name in LAYOUTS}
