"""The face of a set of tables. Here a Breaker row holds a possibility's name, and in a save its id."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

from pycore.book.catalogue import Possibility, startable_possibilities
from pycore.book.constants import COLOURS, CONDITIONS
from pycore.book.tables.corrections import changed_tables
from pycore.book.tables.layouts import LAYOUTS, NO_CONDITION, Column, Row, TablesData
from pycore.book.tables.table_set import TableSet
from pycore.breakers.possibilities.tornado import TORNADO_STRENGTH
from pycore.saves import json_text
from pycore.saves.tables_data import read_tables_file, table_set_of, tables_file_text
from pycore.text.rows import Source, is_current, named_row, numbered_name, printed, source_in, updated


class Tables:
    """Never changed in place. `Tables()` are the stand-ins; invalid `data` raises `RuleError`."""

    def __init__(self, data: object = None) -> None:
        self.facts = data if isinstance(data, TableSet) else table_set_of(data)
        """What the rules play with."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tables) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    # As data

    @cached_property
    def text(self) -> str:
        """The data as it is saved: compact JSON."""
        return json_text.compact(self.facts.to_data())

    def to_data(self) -> TablesData:
        """A copy to edit, and to pass back to `Tables`."""
        return {name: table | {"rows": self.rows(name)} for name, table in self.facts.to_data().items()}

    def to_json(self) -> str:
        """The file that players pass on."""
        return tables_file_text(self.facts)

    @classmethod
    def from_json(cls, text: str) -> "Tables":
        return cls.from_file_data(json_text.parse(text))

    @classmethod
    def from_file_data(cls, data: object) -> "Tables":
        """Read a parsed tables file, or raise `SaveError` naming the table and row at fault."""
        return cls(read_tables_file(data))

    def after(self, command: str, arguments: dict[str, Any]) -> "Tables":
        """As one of the three table commands would leave them."""
        return Tables(changed_tables(self.facts, command, arguments))

    # Looking up

    def die(self, table: str) -> int:
        return self.facts.die(table)

    def rows(self, table: str) -> list[Row]:
        return [named_row(table, row) for row in self.facts.rows(table)]

    def row(self, table: str, key: object = None) -> Row:
        return named_row(table, self.facts.row(table, key))

    def position(self, table: str, key: object) -> int | None:
        """Where the row for a face or a name is, if there is one."""
        return self.facts.position(table, key)

    def names(self, table: str) -> list[str]:
        """The first column of a list or chart."""
        return self.facts.names(table)

    def choices(self, column: Column) -> list[str]:
        """What a column can hold; for free text, the usual entries."""
        if column.kind in LAYOUTS:
            return self.names(column.kind)
        fixed: dict[str, Sequence[str]] = {
            "possibility": [each.name for each in startable_possibilities()],
            "colour": COLOURS,
        }
        return list(fixed.get(column.kind, (*CONDITIONS, NO_CONDITION) if column.key == "result" else ()))

    def possibility_on(self, face: int) -> Possibility:
        return self.facts.possibility_on(face)

    def face_of(self, possibility: Possibility) -> int | None:
        return self.facts.face_of(possibility)

    @property
    def weights(self) -> list[str]:
        return self.facts.weights

    def weight(self, *preferred: str | None) -> str:
        """The first of these weights that the chart has, or else the one that everyone starts with."""
        return self.facts.weight(*preferred)

    @property
    def tornado_strength(self) -> str:
        return self.facts.strength(TORNADO_STRENGTH)

    # In words

    def numbered_name(self, possibility: Possibility) -> str:
        return numbered_name(possibility, self.facts)

    def has_stand_ins(self, *tables: str) -> bool:
        return self.facts.has_stand_ins(*tables)

    def source(self, table: str, key: int | str | None = None) -> Source:
        return source_in(self.facts, table, key)

    def is_current(self, source: Source) -> bool:
        """Whether the row still says what it said then."""
        return is_current(source, self.facts)

    def updated(self, source: Source) -> Source:
        """An old result loses its stand-in mark once its row is confirmed as it was."""
        return updated(source, self.facts)

    def shown(self) -> dict[str, dict[str, Any]]:
        """Every table as text to print: its title, die, headings, and each row's cells and standing."""
        return {name: printed(self.facts, name) for name in LAYOUTS}
