"""Write a table as lines that people can edit, and that read back as the same rows."""

import re
from collections.abc import Iterator

from pycore.book import NO_CONDITION, Layout, Row, TableSet
from pycore.pasted.cutting import RULE
from pycore.pasted.doubts import DITTO, TOTAL
from pycore.pasted.headings import is_heading
from pycore.pasted.lines import Line
from pycore.pasted.markup import FORMULA_START, ID_LINK, is_plain
from pycore.pasted.typed import NOTHING, name_in_cell
from pycore.pasted.vocabulary import is_label, is_season
from pycore.text.rows import cell_words, read_out

_LONGEST_STRING = 250
"""Excel takes no more than 255 characters in one piece of a formula."""


def _means_other(layout: Layout, name: str, cells: list[str]) -> bool:
    """Where a name belongs, some words are read as a heading, a sum, a ditto mark or no result."""
    is_nothing = layout.rolled and name.lower() != NO_CONDITION and (name.lower() in DITTO or NOTHING.fullmatch(name))
    is_heading_like = is_season(name) or (is_label(name, layout) and is_heading(Line(0, cells), layout))
    return bool(is_nothing or is_heading_like or TOTAL.fullmatch(name) or name_in_cell(name, True) != (name, ""))


def _as_text(cell: str, means_other: bool) -> str:
    """Both marks are a spreadsheet's own ways to keep a cell as text."""
    if re.match(FORMULA_START, cell):
        return f"'{cell}"
    if not cell or (is_plain(cell) and not (means_other or RULE.fullmatch(cell) or re.search(ID_LINK, cell))):
        return cell
    pieces = (cell[at : at + _LONGEST_STRING].replace('"', '""') for at in range(0, len(cell), _LONGEST_STRING))
    return "=" + "&".join(f'"{piece}"' for piece in pieces)


def _written(layout: Layout, row: Row) -> Iterator[str]:
    cells = [*map(cell_words, read_out(layout.id, row).values())]
    for column, cell in zip(layout.typed_columns, cells, strict=True):
        means_other = column == layout.name_column and _means_other(layout, cell, cells)
        yield cell if column.kind == "number" else _as_text(cell, means_other)


def table_heading(tables: TableSet, layout: Layout) -> list[str]:
    heading = [column.label for column in layout.typed_columns]
    if layout.rolled:
        heading[0] = str(tables.dice(layout.id))
    return heading


def table_text(tables: TableSet, layout: Layout) -> str:
    lines = [table_heading(tables, layout), *(_written(layout, row) for row in tables.rows(layout.id))]
    return "".join("\t".join(cells) + "\n" for cells in lines)
