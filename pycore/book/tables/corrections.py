"""Changes to a set of tables: one row, one table, or some tables of another set."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from pycore import checks
from pycore.book.constants import CONDITIONS
from pycore.book.tables.cells import read_cell, read_name
from pycore.book.tables.layouts import BREAKERS, CONDITION_LIST, ICON, LAYOUTS, Layout, Row
from pycore.book.tables.links import link, rename_results
from pycore.book.tables.reading import missing_colours, read_table
from pycore.book.tables.table_set import TableSet
from pycore.errors import RuleError

TABLE_COMMANDS = ("correct_table", "confirm_table", "edit_tables")
Renames = dict[str, dict[str, str]]
"""For each list, its old names with their new ones."""


def layout_of(table: object) -> Layout:
    return LAYOUTS[checks.one_of(table, "The table", LAYOUTS)]


def changed_tables(tables: TableSet, command: str, arguments: dict[str, object]) -> TableSet:
    if command == "edit_tables":
        return TableSet(checks.fields(arguments, "“edit_tables”", ("tables", "renames"), ("tables",))["tables"])
    values = {key: value for key, value in arguments.items() if key not in ("table", "row")}
    if bool(values) != (command == "correct_table"):
        raise RuleError("A correction says what the row should hold, and a confirmation leaves it as it is.")
    return corrected(tables, arguments.get("table"), arguments.get("row"), values)


def read_renames(value: object, before: TableSet, after: TableSet) -> Renames:
    """Those that took place: the old name was listed `before`, and the new one is listed `after`."""
    lists = [name for name, layout in LAYOUTS.items() if layout.is_list]
    read: Renames = {}
    for table, pairs in checks.fields({} if value is None else value, "The list of renames", lists).items():
        given = checks.fields(pairs, "A list's renames")
        names = ((read_name(old, "An old name"), read_name(new, "A new name")) for old, new in given.items())
        # The rules know some conditions by name.
        renamable = {*before.names(table)} - {*(CONDITIONS if table == CONDITION_LIST else ())}
        read[table] = {old: new for old, new in names if old in renamable and new in after.names(table)}
    return read


def with_table(
    tables: TableSet,
    layout: Layout,
    value: object,
    places: Sequence[str] = (),
    renames: Mapping[str, str] | None = None,
) -> TableSet:
    """One table replaced. Any other changes only as `links` says, or to follow a rename."""
    data = tables.to_data() | {layout.id: read_table(layout, value, places, tables.rows(layout.id))}
    names = {read_name(old, "An old name"): read_name(new, "A new name") for old, new in (renames or {}).items()}
    rename_results(data, layout.id, names)
    icons = {names.get(row["name"], row["name"]): row[ICON.key] for row in tables.rows(layout.id) if ICON.key in row}
    for row in data[layout.id]["rows"] if icons else ():
        row.setdefault(ICON.key, icons.get(row["name"], ICON.default))
    link(data, growing=LAYOUTS.keys() - {layout.id}, earlier=[tables.to_data()])
    return TableSet(data)


def with_tables(tables: TableSet, other: TableSet, names: Collection[str]) -> TableSet:
    """Some tables taken from another set. A list keeps whatever a row of the players' own still needs."""
    data = tables.to_data() | {name: table for name, table in other.to_data().items() if name in names}
    link(data, growing=LAYOUTS, earlier=[tables.to_data(), other.to_data()])
    return TableSet(data)


def corrected(tables: TableSet, table: object, key: object, values: dict[str, object]) -> TableSet:
    """The tables with one row changed and confirmed. With no `values` it is only confirmed."""
    layout = layout_of(table)
    data = tables.to_data()[layout.id]
    row = data["rows"][data["rows"].index(tables.row(layout.id, key))]
    allowed = (*layout.value_columns, *layout.written_columns[1:], *layout.extras)
    given: dict[str, Any] = checks.fields(values, layout.title, [column.key for column in allowed])
    if "result" in given:
        _make_way(layout, data["rows"], row, read_cell(layout.columns[1], given["result"]))
    row.update(given, confirmed=True)
    return with_table(tables, layout, data)


def _make_way(layout: Layout, rows: list[Row], row: Row, result: object) -> None:
    """Where a table can't do without the row's old result, another row takes it over, as a stand-in."""
    holders = [other for other in rows if other is not row and other["result"] == result]
    previous, row["result"] = row["result"], result
    if layout.id == "meteorite" and len(missing_colours(rows)) > 1:
        # Halfway through correcting it, the table could never end a reroll. An unchecked row makes way.
        holders = [other for other in holders if not other["confirmed"]]
    elif layout.id != BREAKERS:
        return
    if holders:
        holders[0].update(result=previous, confirmed=False)
        # A note is about its result, so it goes with it.
        notes = row.get("note", ""), holders[0].get("note", "")
        holders[0]["note"], row["note"] = notes
