"""Write a table as lines that people can edit, and that read back as the same rows."""

from pycore.book import NO_CONDITION, READINGS, SWITCHES, Layout, Row, TableSet
from pycore.pasted.doubts import DITTO, TOTAL
from pycore.pasted.grid import as_formula, is_plain
from pycore.pasted.typed import NOTHING
from pycore.text import written_row


def _cell(key: str, value: object) -> str:
    cell = ("yes" if value else "no") if isinstance(value, bool) else str(value)
    means_other = key == "result" and cell != NO_CONDITION and (cell in DITTO or NOTHING.fullmatch(cell))
    is_name = key in ("kind", "weight")
    return cell if is_plain(cell) and not means_other and not (is_name and TOTAL.fullmatch(cell)) else as_formula(cell)


def _cells(layout: Layout, row: Row) -> list[str]:
    cells = written_row(layout.id, row)
    if layout.id == READINGS:
        switch = SWITCHES[row["ruling"]]
        cells |= {"ruling": switch.question, "reading": switch.reading(row["reading"]).label}
    return [_cell(key, value) for key, value in cells.items()]


def table_text(tables: TableSet, layout: Layout) -> str:
    heading = [column.label for column in layout.typed_columns]
    if layout.rolled:
        heading[0] = str(tables.dice(layout.id))
    lines = [heading, *(_cells(layout, row) for row in tables.rows(layout.id))]
    return "".join("\t".join(cells) + "\n" for cells in lines)
