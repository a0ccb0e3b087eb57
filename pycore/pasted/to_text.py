"""Write a table as lines that people can edit, and that read back as the same rows."""

from itertools import starmap

from pycore.book import NO_CONDITION, Layout, TableSet
from pycore.pasted.doubts import DITTO, TOTAL
from pycore.pasted.grid import as_formula, is_plain
from pycore.pasted.typed import NOTHING
from pycore.text.rows import cell_words, read_out


def _cell(key: str, value: object) -> str:
    cell = cell_words(value)
    means_other = key == "result" and cell != NO_CONDITION and (cell in DITTO or NOTHING.fullmatch(cell))
    is_name = key in ("kind", "weight")
    return cell if is_plain(cell) and not means_other and not (is_name and TOTAL.fullmatch(cell)) else as_formula(cell)


def table_text(tables: TableSet, layout: Layout) -> str:
    heading = [column.label for column in layout.typed_columns]
    if layout.rolled:
        heading[0] = str(tables.dice(layout.id))
    lines = [heading, *(starmap(_cell, read_out(layout.id, row).items()) for row in tables.rows(layout.id))]
    return "".join("\t".join(cells) + "\n" for cells in lines)
