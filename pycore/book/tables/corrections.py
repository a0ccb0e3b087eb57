"""Change or confirm one row, as a table does when it checks a result against its book."""

from pycore import checks
from pycore.book.tables.layouts import BREAKERS, LAYOUTS, Layout, Row, TablesData
from pycore.book.tables.reading import missing_colours, read_cell, read_name
from pycore.book.tables.table_set import TableSet
from pycore.errors import RuleError

TABLE_COMMANDS = ("correct_table", "confirm_table", "edit_tables")


def changed_tables(tables: TableSet, command: str, arguments: dict[str, object]) -> TableSet:
    if command == "edit_tables":
        return TableSet(checks.fields(arguments, "“edit_tables”", ("tables",), ("tables",))["tables"])
    values = {key: value for key, value in arguments.items() if key not in ("table", "row")}
    if bool(values) != (command == "correct_table"):
        raise RuleError("A correction says what the row should hold, and a confirmation leaves it as it is.")
    return corrected(tables, arguments.get("table"), arguments.get("row"), values)


def corrected(tables: TableSet, table: object, key: object, values: dict[str, object]) -> TableSet:
    """The tables with one row changed and confirmed. With no `values` it is only confirmed."""
    layout = LAYOUTS[checks.one_of(table, "The table", LAYOUTS)]
    data = tables.to_data()
    rows = data[layout.id]["rows"]
    row = rows[rows.index(tables.row(layout.id, key))]
    checks.fields(values, layout.title, [column.key for column in layout.value_columns])
    if layout.rolled and values:
        _change_result(layout, data, row, values["result"])
    else:
        row.update(values)
    row["confirmed"] = True
    return TableSet(data)


def _change_result(layout: Layout, data: TablesData, row: Row, typed: object) -> None:
    column = layout.value_columns[0]
    try:
        result = read_cell(column, typed, 0, data)
    except RuleError:
        if column.kind not in LAYOUTS:
            raise
        # Their book has a weather or a direction that our list lacks.
        result = read_name(typed, f"“{column.label}”")
        data[column.kind]["rows"].append({"name": result, "confirmed": True})
    rows = data[layout.id]["rows"]
    holders = [other for other in rows if other is not row and other["result"] == result]
    previous, row["result"] = row["result"], result
    if layout.id == "meteorite" and len(missing_colours(rows)) > 1:
        # Halfway through correcting it, the table could never end a reroll. An unchecked row makes way.
        holders = [other for other in holders if not other["confirmed"]]
    elif layout.id != BREAKERS:
        return
    if holders:
        holders[0].update(result=previous, confirmed=False)
