"""Stage 3: give the columns their meaning, by the heading, by the words beside a figure, or by the usual order."""

import re
from itertools import zip_longest

from pycore.book import BREAKERS, Layout
from pycore.book.tables.layouts import CAUSES
from pycore.pasted import doubts
from pycore.pasted.chances import faces_by_chance
from pycore.pasted.headings import counts_on, faces_columns
from pycore.pasted.lines import Grid, Line, Verbatim
from pycore.pasted.typed import is_faces, is_labelled, name_in_cell, split_faces, typed_cells, without_number
from pycore.pasted.vocabulary import FIRST_FACE, LAST_FACE, SHARE, key_of

_FIGURE = r"\W*d?[0-9]"


def _faces_last(grid: Grid) -> None:
    """After the names, numbers that no heading explains may as well be weights."""
    rows, keys = grid.rows, grid.keys
    column = keys.index("faces") if "faces" in keys else next(iter(faces_columns(rows)), 0)
    if not grid.layout.rolled or not column or any(split_faces(line.cells[0])[0] for line in rows):
        return
    is_told = grid.dice or grid.layout.id == BREAKERS or key_of(grid.heading.cell(column), grid.layout)
    if not is_told and all(re.fullmatch("[0-9]{1,3}", line.cell(column)) for line in rows):
        for due, line in enumerate(rows, 1):
            if int(line.cells[column]) != due:
                line.refuse("has a number that may be its faces or its weight. Write “Roll” or “Weight” above those.")
    if not keys:
        grid.rows = [line.holding(line.cells[column], *line.cells[:column], *line.cells[column + 1 :]) for line in rows]


def _by_heading(line: Line, grid: Grid) -> dict[str, str]:
    """A column that the table has no place for goes into the note, under its heading."""
    found: dict[str, str] = {}
    notes = []
    for cell, key, label in zip_longest(line.cells, grid.keys, grid.heading.cells):
        if cell and key not in (None, "note", SHARE):
            found[key] = cell.rstrip(".):") if key == "faces" and is_faces(cell) else cell
        elif cell:
            notes.append(f"{label}: {cell}" if label and key != "note" else cell)
    if FIRST_FACE in found:
        found["faces"] = "-".join(filter(None, (found[FIRST_FACE], found.get(LAST_FACE))))
    return found | {"note": notes[0] if len(notes) == 1 else " · ".join(notes)}  # One alone stays verbatim.


def _by_labels(cells: list[str], layout: Layout) -> dict[str, str]:
    """Figures that say what they are may stand in any order."""
    count = next((at for at, cell in enumerate(cells) if at and not re.search("[0-9]|(?i:^no )", cell)), len(cells))
    found = typed_cells(layout, ", ".join(["x", *cells[1:count]])) | {layout.columns[0].key: cells[0]}
    return found | {"note": ", ".join(filter(None, [found.get("note"), *cells[count:]]))}


def _without_faces(cells: list[str], layout: Layout, is_numbered: bool) -> tuple[str, list[str]]:
    """A row's faces or its number, and the cells after them."""
    count = 0
    while (layout.rolled or layout.is_list) and count < len(cells) - 1 and is_faces(cells[count]):
        count += 1
    if count or not (is_numbered or (layout.is_list and without_number(cells[0]) != cells[0])):
        return ", ".join(cell.rstrip(".):") for cell in cells[:count]), cells[count:]
    faces, words = split_faces(cells[0])
    return faces, [words, *cells[1:]] if words or not cells[1:] else cells[1:]


def _in_order(cells: list[str], grid: Grid) -> dict[str, str]:
    """The usual columns, or a row that is typed."""
    layout, are_loose = grid.layout, bool(grid.separator[1:])
    is_chart = layout.is_list and not layout.is_of_names
    # Where the first figure stands before any comma, the commas are punctuation.
    is_typed = is_chart and are_loose and re.search(" [0-9]", cells[0]) and not re.match(_FIGURE, "".join(cells[1:2]))
    if is_typed or not any(cells[1:]) or (is_chart and are_loose and is_labelled(layout, cells[0].partition(" ")[2])):
        named = [*dict.fromkeys(key for word in grid.heading.text.split()[:20] if (key := key_of(word, layout)))]
        return typed_cells(layout, ", ".join(filter(None, cells)), named if named[2:] else [])
    if (
        is_chart
        and layout.columns[2:]
        and any(is_labelled(layout, cell) for cell in cells[1:3])
        and (are_loose or not cells[4:])
    ):
        return _by_labels(cells, layout)
    keys = [column.key for column in layout.typed_columns[layout.rolled :]]
    if "seats" in keys and len(cells) >= 6:  # Its commas have parted the four colours.
        cells = [*cells[:2], ", ".join(cells[2:6]), *cells[6:]]
    return dict(zip(keys[:-1], cells, strict=False)) | {"note": ", ".join(filter(None, cells[len(keys) - 1 :]))}


def _amounts_first(grid: Grid) -> None:
    """A cause's two columns may stand either way round."""
    for at, line in enumerate(grid.rows if grid.layout.id == CAUSES and not grid.keys else ()):
        is_amount = [bool(re.fullmatch(r"(?i)\+?[0-9]+(?: damage)?", line.cell(column))) for column in range(3)]
        if is_amount == [True, False, False] and line.cells[1:]:
            grid.rows[at] = line.holding(line.cells[1], line.cells[0], *line.cells[2:])


def _cells(grid: Grid) -> None:
    layout = grid.layout
    is_numbered = layout.rolled or (layout.is_of_names and not grid.keys and counts_on(grid.rows))
    for line in grid.rows:
        # A row may be typed in among cells that were pasted.
        is_typed = not line.cells[1:] or (layout.rolled and not any(line.cells[1:]) and not is_faces(line.text))
        if is_typed or not grid.keys:
            faces, cells = _without_faces(line.cells, layout, is_numbered)
            grid.found.append((line.place, _in_order(cells, grid) | {"faces": faces}))
        else:
            grid.found.append((line.place, _by_heading(line, grid)))


def _notes_after_names(grid: Grid) -> None:
    """A name's cell may hold its note too."""
    column = grid.layout.name_column
    for _, cells in grid.found if column and grid.layout.is_of_names else ():
        if column and (name := cells.get(column.key)) and not isinstance(name, Verbatim):
            cells[column.key], note = name_in_cell(name, "note" in grid.keys)
            if note:
                cells["note"] = f"{note} {cells.get('note', '')}"


def _a_face_each(grid: Grid) -> None:
    """Either every row has its faces, or none has and each gets one."""
    if not grid.layout.rolled:
        return
    if not any(cells.get("faces") for _, cells in grid.found):
        doubts.stray_numbers(grid)
        for face, (_, cells) in enumerate(grid.found, grid.dice.number if grid.dice else 1):
            cells["faces"] = str(face)
        return
    for line, (_, cells) in zip(grid.rows, grid.found, strict=True):
        if not cells.get("faces"):
            line.refuse("has no faces, such as 4 or 1-3, as the others have.")
    if not grid.dice and not grid.keys:
        doubts.hidden_rows(grid)


RULES = (
    doubts.total,
    faces_by_chance,
    _faces_last,
    _amounts_first,
    doubts.dates,
    doubts.columns_of_names,
    _cells,
    _notes_after_names,
    doubts.unclear_list,
    doubts.dittos,
    _a_face_each,
)
