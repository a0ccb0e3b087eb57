"""One table out of lines of text: cells from a spreadsheet or a page, CSV, Markdown, a list, or typed rows."""

import re
from itertools import zip_longest

from pycore import checks
from pycore.book import Layout
from pycore.errors import RuleError
from pycore.pasted import doubts, shapes
from pycore.pasted.found import Found, Pasted, table_of
from pycore.pasted.grid import Line, lines_of
from pycore.pasted.headings import Heading, count_above, counts_on, faces_columns, read_heading
from pycore.pasted.typed import is_faces, split_faces, typed_cells
from pycore.pasted.vocabulary import FIRST_FACE, LAST_FACE


def _by_heading(cells: list[str], heading: Heading) -> dict[str, str]:
    """A column that the table has no place for goes into the note, under its heading."""
    found: dict[str, str] = {}
    notes = []
    for cell, key, label in zip_longest(cells, heading.keys, heading.labels):
        if cell and key and key != "note":
            found[key] = cell.rstrip(".):") if key == "faces" and is_faces(cell) else cell
        elif cell:
            notes.append(f"{label}: {cell}" if label and key != "note" else cell)
    if FIRST_FACE in found:
        found["faces"] = "-".join(filter(None, (found[FIRST_FACE], found.get(LAST_FACE))))
    return found | {"note": " · ".join(notes)}


def _in_order(cells: list[str], layout: Layout, heading: Heading, is_numbered: bool) -> dict[str, str]:
    """The usual columns, after any faces or a row's number."""
    count = 0
    while (layout.rolled or layout.is_list) and count < len(cells) - 1 and is_faces(cells[count]):
        count += 1
    faces, cells = ", ".join(cell.rstrip(".):") for cell in cells[:count]), cells[count:]
    if not faces and (is_numbered or (layout.is_list and re.match(r"[0-9]+[.)]\s", cells[0]))):
        faces, words = split_faces(cells[0])
        cells = [words, *cells[1:]] if words or not cells[1:] else cells[1:]
    if not any(cells[1:]):
        return typed_cells(layout, cells[0], heading.order) | {"faces": faces}
    keys = [column.key for column in layout.typed_columns[layout.rolled :]]
    if "seats" in keys and len(cells) >= 6:  # Its commas have parted the four colours.
        cells = [*cells[:2], ", ".join(cells[2:6]), *cells[6:]]
    return dict(zip(keys[:-1], cells, strict=False)) | {
        "faces": faces,
        "note": ", ".join(filter(None, cells[len(keys) - 1 :])),
    }


def _faces_first(lines: list[Line]) -> list[Line]:
    column = next(iter(faces_columns(lines)), 0)
    if not column or any(split_faces(line.cells[0])[0] for line in lines):
        return lines
    return [Line(number, [cells[column], *cells[:column], *cells[column + 1 :]]) for number, cells in lines]


def _found(lines: list[Line], layout: Layout, heading: Heading) -> Found:
    is_numbered = layout.rolled or (layout.is_of_names and not heading.keys and counts_on(lines))
    found = []
    for line in lines:
        # A row may be typed in among cells that were pasted.
        is_typed = not line.cells[1:] or (layout.rolled and not any(line.cells[1:]) and not is_faces(line.text))
        is_in_order = is_typed or not heading.keys
        cells = _in_order(line.cells, layout, heading, is_numbered) if is_in_order else _by_heading(line.cells, heading)
        found.append((line.place, cells))
    return found


def _with_faces(rows: Found, lines: list[Line], heading: Heading) -> Found:
    """Either every row has its faces, or none has and each gets one."""
    doubts.refuse_dittos(rows)
    if not any(cells.get("faces") for _, cells in rows):
        doubts.refuse_stray_numbers(rows)
        first = heading.dice.number if heading.dice else 1
        return [(place, cells | {"faces": str(face)}) for face, (place, cells) in enumerate(rows, first)]
    for line, (place, cells) in zip(lines, rows, strict=True):
        if not cells.get("faces"):
            raise RuleError(f"{place}: {checks.shown(line.text)} has no faces, such as 4 or 1-3, as the others have.")
    if not heading.dice and not heading.keys:
        doubts.refuse_hidden_rows(rows)
    return rows


def _rolled_lines(lines: list[Line], heading: Heading) -> tuple[list[Line], Heading]:
    lines = shapes.joined_up(lines)
    halves = shapes.side_by_side(lines, heading.labels if heading.keys else [])
    if halves is not lines:
        lines, heading = halves, heading._replace(keys=[])
    if not heading.keys:
        lines = _faces_first(lines)
    doubts.refuse_dates(lines, heading.keys.index("faces") if "faces" in heading.keys else 0)
    return lines, heading


def lines_table(layout: Layout, text: str) -> Pasted:
    lines, separator = lines_of(text, layout)
    lines = shapes.upright(lines) if layout.rolled else lines
    count = count_above(lines, layout)
    above, below = lines[:count], lines[count:]
    if layout.rolled and above:
        # Rows whose ranges have all become dates would pass for a title.
        doubts.refuse_dates([line for line in above if line.filled[1:] or not doubts.is_date(line.text)], 0)
        # A table that runs over a page has its heading twice.
        below = [line for line in below if line.cells != above[-1].cells]
    if not below and not (above and layout.may_be_empty):
        raise RuleError(f"line {above[-1].number + 1 if above else 1}: There is no row here yet.")
    if not below:
        return table_of(layout, [], None, [line.text for line in above])
    heading = read_heading(above, below, layout)
    if layout.rolled:
        below, heading = _rolled_lines(below, heading)
    if not layout.is_of_names:
        doubts.refuse_total(below[-1])
    if not heading.keys:
        below = shapes.spread(below, layout)
    rows = _found(below, layout, heading)
    if layout.is_of_names and not heading.keys and not any(cells["faces"] for _, cells in rows):
        doubts.refuse_unclear_list(below, separator, bool(above))
    rows = _with_faces(rows, below, heading) if layout.rolled else rows
    return table_of(layout, rows, heading.dice, [line.text for line in above])
