"""Stage 2: find the grid. However a table is laid out, bring it to a heading and one row a line."""

import re
from itertools import pairwise, zip_longest

from pycore.book import MAX_DIE
from pycore.book.tables.layouts import CAUSES, CONDITION_LIST
from pycore.pasted import doubts
from pycore.pasted.headings import count_above, is_heading, read_heading
from pycore.pasted.lines import BOLD, NOTE_BREAK, Grid, Line
from pycore.pasted.prose import has_stop, is_name, is_prose, sentence_after_name
from pycore.pasted.seasons import grid_of_names, season_columns, season_rows
from pycore.pasted.typed import is_faces, name_and_note, split_faces
from pycore.pasted.vocabulary import QUALITY, USUAL_NAME, is_label, is_title, key_of
from pycore.pasted.wraps import first_face, join_wrapped, last_face

_RUNNING_HEAD = r"(?i)(?:[0-9]+\W+)?(?:chapter [0-9]+|ludicrous ludo)\b[^.]*|\(?(?:table )?continued\b.*"


def _upright(grid: Grid) -> None:
    """A short table is often printed on its side, with the faces along the top or the heading down the left."""
    layout = grid.layout
    start = next((at for at, line in enumerate(grid.rows[:-1]) if line.filled[1:]), None)
    if start is None:
        return
    top, *below = lines = grid.rows[start:]
    is_along = layout.is_of_names and all(map(is_faces, top.cells[1:])) and (top.cells[2:] or is_faces(top.cells[0]))
    keys = {key_of(line.cells[0], layout) if is_label(line.cells[0], layout) else None for line in lines[:9]}
    is_down = (
        len(keys - {None}) == len(lines) and top.cells[2:] and not any(key_of(cell, layout) for cell in top.cells[1:])
    )
    if is_down or (is_along and not any(is_faces(cell) for line in below for cell in line.cells)):
        grid.rows[start:] = [
            top.holding(*cells) for cells in zip_longest(*(line.cells for line in lines), fillvalue="")
        ]


def _commas_in_sentences(grid: Grid) -> None:
    """A comma parts no cells once a note has begun, or in a sentence."""
    for position, line in enumerate(grid.rows if grid.separator[1:] else ()):
        whole = grid.separator.join(line.cells).strip()
        if name_and_note(line.cells[0])[1] or line.depth < 0 or (is_prose(whole) and not is_name(line.cells[0])):
            grid.rows[position] = line.holding(whole)


def _title_and_heading(grid: Grid) -> None:
    layout = grid.layout
    grid.above = grid.rows[: count_above(grid.rows, layout)]
    if layout.rolled:  # Rows whose ranges have all become dates would pass for a title.
        doubts.dates_in([line for line in grid.above if line.filled[1:] or not doubts.is_date(line.text)], 0)
    # A table that runs over a page has them twice.
    again = [line.cells for line in grid.above if layout.rolled or line.filled[1:] or is_title(line.text, layout)]
    grid.pass_over(grid.above + [line for line in grid.rows[len(grid.above) :] if _is_among(line, again)])


def _is_among(line: Line, others: list[list[str]]) -> bool:
    return line.cells in others and all(type(cell) is str for cell in line.cells)


def _a_line_for_each_cell(grid: Grid) -> None:
    """Some pages give faces, then a result, then perhaps a note."""
    if not grid.layout.rolled or any(line.cells[1:] for line in grid.rows) or not is_faces(grid.rows[0].text):
        return
    rows: list[Line] = []
    for line in grid.rows:
        if is_faces(line.text):
            rows.append(line.holding(line.text))
        elif split_faces(line.text)[0]:
            return
        elif rows[-1].cells[2:]:
            rows[-1].cells[2] += f" {line.text}"
        else:
            rows[-1].cells.append(line.text)
    grid.rows = rows


def _page_numbers(grid: Grid) -> None:
    """A number on its own is one, unless it could be a row's faces or figure."""
    rows, pages, due = grid.rows, list[Line](), 1
    are_few = 3 * sum(line.text.isdecimal() for line in rows) <= len(rows)
    for above, line, below in zip(rows, rows[1:], [*rows[2:], rows[0]], strict=False):
        due = max(due, 0 if above in pages[-1:] else last_face(above) + 1)
        is_page = line.text.isdecimal() and are_few and (has_stop(above.text) or len(line.text) > 1)
        if grid.layout.rolled:
            face = first_face(line) if line.text.isdecimal() else 0
            is_page = face > MAX_DIE or (is_page and (face != due or first_face(below) == due))
        elif not grid.layout.is_of_names:
            is_page = is_page and bool(re.search("[0-9]", above.text))
        if not line.cells[1:] and (is_page or re.fullmatch(_RUNNING_HEAD, line.text)):
            pages.append(line)
    grid.pass_over(pages)


def _columns_run_together(grid: Grid) -> None:
    """A PDF leaves only a space between a name and its note."""
    layout = grid.layout
    if not layout.is_of_names or not layout.name_column:
        return
    is_expected = any(key_of(word, layout) == "note" for word in grid.heading.text.split()[1 + layout.rolled : 9])
    for at, line in enumerate(grid.rows):
        faces, words = split_faces(line.text)
        # Without faces, the line may as well be the rest of a note.
        if faces and not line.cells[1:] and (end := sentence_after_name(words, is_expected)):
            grid.rows[at] = line.holding(line.text.removesuffix(words) + words[:end] + NOTE_BREAK + words[end + 1 :])


def _words_below(grid: Grid) -> None:
    """Sentences after an empty line, where the rows have none between them, are about the whole table."""
    rows = grid.rows
    starts = [at for at, (above, line) in enumerate(pairwise(rows), 1) if line.number > above.number + 1]
    for start in starts[:1]:
        is_prose_below = all(
            not line.filled[1:] and not first_face(line) and (line.depth < BOLD or is_prose(line.text))
            for line in rows[start:]
        )
        goes_on = is_prose(rows[start - 1].cells[0]) or rows[start].text[0].islower()
        if is_prose_below and (start > 1 or rows[0].cells[1:]) and not goes_on:
            grid.pass_over(rows[start:])


def _another_table(grid: Grid) -> None:
    for line in grid.rows:
        is_plain = all(type(cell) is str and is_label(cell, grid.layout) for cell in line.filled)
        if is_plain and is_heading(line, grid.layout) and grid.keys and line is not grid.rows[0]:
            line.refuse("looks like the heading of another table. Paste one table at a time.")
        if line.depth < min(BOLD, grid.rows[0].depth):
            line.refuse("looks like the title of another table. Paste one table at a time.")


def _header_or_row(grid: Grid) -> None:
    """Markdown needs a header, so a list without one has its first row there."""
    first = grid.rows[0]
    is_row = re.search(f"{USUAL_NAME}|[0-9.:]|^[NESW]+$", first.text) or re.search(QUALITY, first.text)
    if first.number == grid.header and grid.layout.is_of_names and not grid.above and not is_row:
        first.refuse("could be a heading or a row. Write a heading above it, such as “Name”.")


def _side_by_side(grid: Grid) -> None:
    """A long table is often printed in halves, each with its own column of faces under the same label."""
    first, labels = grid.rows[0].cells, grid.heading.cells if grid.keys else []
    starts = [
        at for at in range(len(first) - 1) if is_faces(first[at]) and first[at + 1] and not is_faces(first[at + 1])
    ]
    if not grid.layout.is_of_names or starts[:1] != [0] or len(starts) < 2 or starts[1] < 2:
        return
    if not any(labels[start : start + 1] not in ([], [""], labels[:1]) for start in starts):
        ends = zip_longest(starts, starts[1:])
        halves = (line.holding(*line.cells[start:end]) for start, end in ends for line in grid.rows)
        grid.rows, grid.keys = [line for line in halves if line.text], []


def _all_on_one_line(grid: Grid) -> None:
    """A list may be typed so, perhaps after its title."""
    layout, line = grid.layout, grid.rows[0]
    if grid.rows[1:] or grid.keys or split_faces(line.text)[0]:
        return
    cells = re.split("[,;] ", grid.separator.join(line.filled))
    if layout.id == CAUSES and all(re.fullmatch(r"[A-Z].* \(?[0-9]+\)?\.?", cell) for cell in cells):
        grid.rows = [*map(line.holding, cells)]
    cells = line.filled
    title, colon, rest = cells[0].partition(": ")
    if layout.id == CONDITION_LIST:
        has_note = grid.separator == "\t" or not all(map(is_name, cells))
    else:
        has_note = len(cells) == 2 and has_stop(cells[1]) and not grid.separator[1:]
    if not layout.is_of_names or (not is_title(title, layout) if colon else has_note):
        return
    if colon:
        cells = [*re.split(r"[,;] *", rest), *cells[1:]]
        grid.passed.append(line.holding(title))
    cells = [name for cell in cells for name in cell.split(" / ")]
    if cells[1:]:
        cells[-1:] = re.split(r"(?:^|\s)(?:and|or)\s", cells[-1], maxsplit=1)
    grid.rows = [line.holding(cell.strip()) for cell in cells if cell]


RULES = (
    _upright,
    _commas_in_sentences,
    _title_and_heading,
    read_heading,
    _a_line_for_each_cell,
    _page_numbers,
    _words_below,
    season_columns,
    season_rows,
    grid_of_names,
    _another_table,
    _header_or_row,
    _columns_run_together,
    join_wrapped,
    _side_by_side,
    _all_on_one_line,
)
