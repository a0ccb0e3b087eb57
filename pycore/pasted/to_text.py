"""Write a table as lines that people can edit, and that read back as the same rows."""

import re

from pycore.book import NO_CONDITION, Column, Layout, TableSet
from pycore.pasted.cutting import RULE
from pycore.pasted.doubts import DITTO, TOTAL
from pycore.pasted.markup import FORMULA_START, ID_LINK, is_plain
from pycore.pasted.typed import NOTHING, name_in_cell
from pycore.pasted.vocabulary import is_season
from pycore.text.rows import cell_words, read_out

_LONGEST_STRING = 250
"""Excel takes no more than 255 characters in one piece of a formula."""


def _means_other(layout: Layout, column: Column, cell: str) -> bool:
    """Where a name belongs, some words are read as a heading, a sum, a ditto mark or no result."""
    if column != layout.columns[layout.rolled] or column.kind in ("number", "switch", "possibility"):
        return False
    is_nothing = (
        column.key == "result" and cell.lower() != NO_CONDITION and (cell.lower() in DITTO or NOTHING.fullmatch(cell))
    )
    is_heading = cell.lower() == column.label.lower() or is_season(cell)
    return bool(is_nothing or is_heading or TOTAL.fullmatch(cell) or name_in_cell(cell, True) != (cell, ""))


def _cell(layout: Layout, column: Column, cell: str) -> str:
    """Both marks are a spreadsheet's own ways to keep a cell as text."""
    if not cell or column.kind == "number":
        return cell
    if re.match(FORMULA_START, cell):
        return f"'{cell}"
    if is_plain(cell) and not (RULE.fullmatch(cell) or re.search(ID_LINK, cell) or _means_other(layout, column, cell)):
        return cell
    pieces = (cell[at : at + _LONGEST_STRING].replace('"', '""') for at in range(0, len(cell), _LONGEST_STRING))
    return "=" + "&".join(f'"{piece}"' for piece in pieces)


def table_text(tables: TableSet, layout: Layout) -> str:
    lines = [[column.label for column in layout.typed_columns]]
    if layout.rolled:
        lines[0][0] = str(tables.dice(layout.id))
    for row in tables.rows(layout.id):
        cells = read_out(layout.id, row)
        lines.append([_cell(layout, column, cell_words(cells[column.key])) for column in layout.typed_columns])
    return "".join("\t".join(cells) + "\n" for cells in lines)
