"""One table as it is being typed: as text, or row by row."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from pycore import CAUSES, CONDITION_LIST, LAYOUTS, Column, Layout, Row, Tables, constants, listed_as

KEEP, REMOVE = "+", "-"
"""What may become of a name that a list no longer has. Any other fate is its new name."""


def _as_fields(tables: Tables, table: str) -> dict[str, Any]:
    rows = [row | {"id": number} for number, row in enumerate(tables.written_rows(table))]
    return {"die": str(tables.dice(table)) if LAYOUTS[table].rolled else "", "rows": rows}


class Dropped(NamedTuple):
    """A name that the typed list no longer has."""

    name: str
    retyped_as: str | None
    """The new name that was typed in its place."""
    uses: list[tuple[str, Row]]
    """The players' own rows that give it. Only the players may decide what becomes of those."""


@dataclass(slots=True)
class TableDraft:
    table: str
    base: dict[str, Any]
    """The table when the typing began. A row keeps its `id`, its place here, wherever it is moved."""
    die: str
    rows: list[Row]
    shows_text: bool
    text: str = ""
    carried: str = ""
    """The changed rows as text. Until that is edited the rows still count, as only they can tell a rename."""
    fates: dict[str, str] = field(default_factory=dict)
    edition: int = 0
    """Goes up when the app, and not a player, fills the fields."""

    @classmethod
    def of(cls, tables: Tables, table: str) -> "TableDraft":
        layout = LAYOUTS[table]
        is_form = layout.is_ruling or layout.most_rows == 1
        return cls(table, _as_fields(tables, table), **_as_fields(tables, table), shows_text=not is_form)

    def afresh(self, tables: Tables) -> "TableDraft":
        """Without the typing, in the same view."""
        return replace(self.of(tables, self.table), shows_text=self.shows_text, edition=self.edition + 1)

    @property
    def layout(self) -> Layout:
        return LAYOUTS[self.table]

    @property
    def columns(self) -> tuple[Column, ...]:
        return self.layout.typed_columns

    # What is typed

    def take(self, text: str | None, die: str | None, rows: dict[str, Row]) -> None:
        """The fields that are on screen."""
        if text is not None:
            self.text, self.shows_text = text, True
        self.die = self.die if die is None else die
        self.rows = [row | rows.get(str(row["id"]), {}) for row in self.rows]

    def add_row(self) -> None:
        blank = {column.key: "" if column.default is None else column.default for column in self.columns}
        self.rows.append(blank | {"id": self._unused_id(), "confirmed": True})

    def _unused_id(self) -> int:
        return 1 + max((int(row["id"]) for row in (*self.base["rows"], *self.rows)), default=-1)

    def remove_row(self, row_id: int) -> None:
        self.rows = [row for row in self.rows if row["id"] != row_id]

    def raise_row(self, row_id: int) -> None:
        for at, row in enumerate(self.rows):
            if row["id"] == row_id and at:
                self.rows[at - 1 : at + 1] = row, self.rows[at - 1]

    def fill_rows(self, tables: Tables) -> None:
        """Carry the text over, as `tables` has read it."""
        fields, first = _as_fields(tables, self.table), self._unused_id()
        self.die, self.rows = fields["die"], [row | {"id": first + row["id"]} for row in fields["rows"]]

    def fill_text(self, tables: Tables) -> None:
        """Carry the rows over. Raises `RuleError` if they can't be read."""
        self.text, self.edition = self.read(tables).as_text(self.table), self.edition + 1
        self.carried = self.text if self.has_changed_rows else ""

    # Comparing

    @property
    def uses_text(self) -> bool:
        return self.text.strip() not in ("", self.carried.strip())

    @property
    def has_changed_rows(self) -> bool:
        rows = self._filled_rows()
        is_in_place = [row["id"] for row in rows] == [row["id"] for row in self.base["rows"]]
        return not is_in_place or self.die != self.base["die"] or any(map(self._is_changed, rows))

    @property
    def has_typing(self) -> bool:
        return self.uses_text or self.has_changed_rows

    @property
    def has_unchecked_rows(self) -> bool:
        return not all(row["confirmed"] or self._is_changed(row) for row in self.rows)

    def began_with(self, tables: Tables) -> bool:
        return self.base == _as_fields(tables, self.table)

    def was(self, row: Row) -> Row:
        return self.base["rows"][row["id"]] if row["id"] < len(self.base["rows"]) else {}

    def _is_changed(self, row: Row) -> bool:
        return any(str(row[each.key]).strip() != str(self.was(row).get(each.key)) for each in self.columns)

    def _filled_rows(self) -> list[Row]:
        """Without any that was added and left empty."""
        typed = [each for each in self.columns if each.kind not in ("colour", "flag") and each.default != 0]
        return [row for row in self.rows if self.was(row) or any(str(row[each.key]).strip() for each in typed)]

    # Reading

    def read(self, tables: Tables, *, is_whole: bool = True) -> Tables:
        """Some tables that hold this one as typed, whatever its names do to others. Raises `RuleError`."""
        if any(self._uses_of(tables, name) for name in self._names_in(tables)):
            tables = Tables()
        if self.uses_text:
            return tables.with_text(self.table, self.text)
        rows = [
            {each.key: row[each.key] for each in self.columns}
            | {"confirmed": is_whole or row["confirmed"] or self._is_changed(row)}
            for row in self._filled_rows()
        ]
        return tables.with_table(self.table, {"rows": rows} | ({"die": self.die} if self.layout.rolled else {}))

    def _uses_of(self, tables: Tables, name: str) -> list[tuple[str, Row]]:
        """The players' own rows, each with its table, that give this name from the list."""
        users = (user for user, layout in LAYOUTS.items() if layout.rolled and layout.columns[1].kind == self.table)
        return [
            (user, row) for user in users for row in tables.rows(user) if row["confirmed"] and row["result"] == name
        ]

    def _names_in(self, tables: Tables) -> list[str]:
        """Those that a match or another table could have to follow."""
        return tables.names(self.table) if self.layout.is_list and self.table != CAUSES else []

    def new_names(self, tables: Tables, read: Tables) -> list[str]:
        return [name for name in self._names_in(read) if name not in self._names_in(tables)]

    def dropped(self, tables: Tables, read: Tables) -> list[Dropped]:
        """A name that only moved isn't among them, so that a swap is never taken for two renames."""
        names, new, key = self._names_in(read), self.new_names(tables, read), self.columns[0].key
        in_place = [] if self.uses_text else zip(self._filled_rows(), names, strict=False)
        retyped = {self.was(row).get(key, "").lower(): name for row, name in in_place if name in new}
        stay = (*names, *(constants.CONDITIONS if self.table == CONDITION_LIST else ()))
        gone = (name for name in self._names_in(tables) if name not in stay)
        return [Dropped(name, retyped.get(name), self._uses_of(tables, name)) for name in gone]

    def fate_of(self, dropped: Dropped, new_names: list[str]) -> str | None:
        """None while the players have yet to say."""
        chosen = self.fates.get(dropped.name)
        if chosen in (KEEP, *new_names) or (chosen == REMOVE and not dropped.uses):
            return chosen
        return listed_as(dropped.name, new_names) or (None if dropped.uses else dropped.retyped_as or REMOVE)
