"""Tell a title and a heading from the rows below them, and read what they say of the die and the columns."""

import re

from pycore import checks
from pycore.book import READINGS, Layout, read_dice
from pycore.book.tables.layouts import CONDITION_LIST
from pycore.pasted.found import at
from pycore.pasted.lines import BOLD, OUTSIDE, Grid, Line
from pycore.pasted.prose import has_stop, is_phrase, is_prose
from pycore.pasted.typed import NOTHING, is_faces, is_labelled, name_and_note, split_faces, typed_cells, without_number
from pycore.pasted.vocabulary import (
    DIE,
    FIRST_FACE,
    QUALITY,
    SHARE,
    UNIT,
    USUAL_NAME,
    is_label,
    is_season,
    is_title,
    key_of,
    own_words,
    words_of,
)

_MOST_ABOVE = 6
_FIGURE = re.compile(r"(?<![^\s:,=])\+?d?[0-9]|\([0-9]+\)|\bd%|\bnone\b|\bno (?:damage|push)", re.IGNORECASE)
_SUBJECTS = {"weather", "forecast", "direction", "strength", "condition", "epidemic"}
_MAY_BE_TITLE = r"(?i)\b(?:skies|climates?|ailments|afflictions|statuses|compass|scale|annustaria)\b"
_TITLE_OR_ROW = "could be a title or a row. Delete it, or number the rows."


def is_heading(line: Line, layout: Layout) -> bool:
    """It has several cells, which name columns."""
    cells = line.filled
    if len(cells) < 2 or any(is_faces(cell) or NOTHING.fullmatch(cell) for cell in cells):
        return False
    if layout.is_of_names:
        begins_so = is_label(cells[0], layout) and (is_title(cells[0], layout) or key_of(cells[0], layout) == "faces")
        goes_on_so = any(is_label(cell, layout) and key_of(cell, layout) in ("note", SHARE) for cell in cells[1:])
        return (
            (begins_so and not is_prose(cells[1]) and not re.match(r"(?i)no \w", cells[0]))
            or goes_on_so
            or all(is_label(cell, layout) for cell in cells)
            or has_seasons(line)
        )
    named = sum(bool(key_of(cell, layout)) for cell in cells)
    has_figure = any(_FIGURE.match(cell) or is_labelled(layout, cell) for cell in cells)
    return not has_figure and named >= 1 + (not is_label(cells[0], layout))


def has_seasons(line: Line) -> bool:
    return sum(map(is_season, line.cells)) > 1


def _is_row(line: Line, lines: list[Line], layout: Layout) -> bool:
    """It has what no title has. A plain list of names has no such mark."""
    if line.depth == OUTSIDE or (line.depth < BOLD and sum(each.depth == line.depth for each in lines) == 1):
        return False
    if layout.is_of_names:
        faces, words = split_faces(line.text)
        return any(map(is_faces, line.cells)) or bool(faces and not re.match(UNIT, words))
    if len(line.filled) > 1 or layout.id == READINGS:
        return len(line.filled) > 1 or bool(re.search(r"[?:]\s*\S", line.text))
    if not (figure := _FIGURE.search(line.text)):
        return False
    if layout.most_rows == 1:
        return bool(DIE.search(line.text)) or not is_title(line.text, layout)
    # Its note may well speak of a table.
    name = line.text[: figure.start()] or line.text.partition(": ")[0]
    is_about_it = is_title(name, layout) and is_title(name.split()[-1], layout)
    return not is_about_it or is_labelled(layout, line.text) or bool(DIE.search(line.text))


def _stands_out(line: Line, below: list[Line], layout: Layout) -> bool:
    """By its markup. A name with only its own note below it stands out too, and is a row."""
    if line.depth > 0 or not below or any(each.depth <= line.depth for each in below):
        return False
    is_described = (
        layout.id == CONDITION_LIST and is_phrase(below[0].cells[0]) and all(each.depth > 0 for each in below)
    )
    if is_described or all(is_prose(each.cells[0]) for each in below) or is_season(line.text):
        return False
    is_bare = all(each.depth > 0 and not name_and_note(each.text)[1] for each in below)
    is_like_row = line.depth >= BOLD and (re.match(USUAL_NAME, line.text) or name_and_note(line.text)[1])
    if is_like_row or (layout.id == CONDITION_LIST and is_bare and not re.search(_MAY_BE_TITLE, line.text)):
        line.refuse(_TITLE_OR_ROW)
    return True


def _is_title(lines: list[Line], position: int, layout: Layout) -> bool:
    line, below = lines[position], lines[position + 1 :]
    is_wrapped = line.text[0].islower() and is_prose(lines[position - 1].text + ".")
    if line.depth == OUTSIDE or (
        position and not line.filled[1:] and (is_prose(line.text) or is_wrapped)
    ):  # Such as an introduction.
        return True
    if (line.filled[1:] and line.depth >= BOLD) or NOTHING.fullmatch(line.text):
        return False
    name, note = name_and_note(line.text)
    is_typed_heading = is_label(name, layout) and {"note", SHARE} & {key_of(word, layout) for word in name.split()}
    if (is_typed_heading and " " in name) or (is_title(name, layout) and (below or not note)):
        return True
    introduces = line.text.endswith((":", "...", "…")) and not any(each.text[-1] == line.text[-1] for each in below)
    names_die = DIE.match(line.text) or (layout.rolled and DIE.fullmatch(note) and line.text.endswith(")"))
    has_its_note = below and layout.id == CONDITION_LIST and is_phrase(below[0].cells[0])
    if not position and not has_its_note and (introduces or names_die or re.match("(?i)roll ", line.text)):
        return True
    return _stands_out(line, below, layout)


def _is_doubtful_title(lines: list[Line], layout: Layout) -> bool:
    """ "Weather of the Coast" is a title and "Fair weather" a row, but "Desert weather" could be either."""
    first, others = lines[0], " ".join(name_and_note(line.cells[0])[0] for line in lines[1:])
    if first.filled[1:] or name_and_note(first.text)[1] or is_season(first.text):
        return False
    subjects = (_SUBJECTS & own_words(layout) & {*words_of(first.text)}) - {*words_of(others)}
    is_loud = first.text.isupper() and len(first.text) > 4 and not any(line.text.isupper() for line in lines[1:])
    if subjects and (is_loud or re.search(rf"(?i)(?:{'|'.join(subjects)})s? (?:of|in|for|on|at|over|by) ", first.text)):
        return True
    is_usual = re.search(QUALITY, first.text) or re.search(USUAL_NAME, first.text)
    is_bare = layout.id == CONDITION_LIST and lines[2:] and all(name_and_note(line.text)[1] for line in lines[1:])
    if not is_usual and (
        subjects or is_loud or re.search(_MAY_BE_TITLE, first.text) or (is_bare and first.text[-1] == "s")
    ):
        first.refuse(_TITLE_OR_ROW)
    return False


def _count_titles(lines: list[Line], layout: Layout) -> int:
    """Nothing marks a row, so only its words and its markup tell that a line near the top isn't one."""
    count = 0
    while count < len(lines) and _is_title(lines, count, layout):
        count += 1
    if count or not layout.is_of_names or not lines[1:]:
        return count
    second = lines[1]
    name, note = name_and_note(second.text)
    if not (second.filled[1:] or note or is_phrase(name) or has_stop(second.text)) and is_title(name, layout):
        if DIE.search(second.text) or second.number > lines[0].number + 1:
            return 2
        second.refuse("could be a heading or a row. Number the rows, or delete what stands above them.")
    return int(_is_doubtful_title(lines, layout))


def count_above(lines: list[Line], layout: Layout) -> int:
    """How many lines stand above the first row."""
    first = next((position for position, line in enumerate(lines) if _is_row(line, lines, layout)), None)
    outside = sum(line.depth == OUTSIDE for line in lines)
    for position, line in enumerate(lines[: outside + _MOST_ABOVE]):
        if is_heading(line, layout):
            return position + 1
        # A title may hold a figure too, such as a chapter's number. A heading close below it gives it away.
        if first is not None and position > first + (len(line.filled) == 1):
            break
    if first is None:
        return _count_titles(lines, layout)
    above, row = lines[first - 1], lines[first]
    if not layout.is_of_names:  # A name may have a line to itself, with its figures below it.
        may_be_name = first and layout.is_list and not row.filled[1:] and not is_title(above.text, layout)
        return first - bool(may_be_name and not typed_cells(layout, without_number(row.text))[layout.columns[0].key])
    # A number may also begin a line of a note.
    is_of_note = first and (
        is_prose(split_faces(row.text)[1]) or (name_and_note(above.text)[1] and not lines[first + 1 :])
    )
    return first if layout.rolled or (counts_on(lines[first:]) and not is_of_note) else _count_titles(lines, layout)


def counts_on(lines: list[Line]) -> bool:
    """A list's numbers start at the beginning. Otherwise they are part of its names, as in "40 below"."""
    numbered = sum(all(split_faces(line.text)) for line in lines)
    return numbered >= min(2, len(lines)) and bool(re.match(r"\W*0?[01](?![0-9])", lines[0].text))


def faces_columns(rows: list[Line]) -> list[int]:
    """The columns that hold nothing but faces."""
    width = min(len(line.cells) for line in rows)
    return [column for column in range(width) if all(is_faces(line.cells[column]) for line in rows)]


def _claim(label: str, key: str, layout: Layout) -> tuple[bool, ...]:
    """Of two headings for one column, "d6" beats "No." and "Weather" beats "Type"."""
    if key == "faces":
        return is_label(label, layout), bool(DIE.search(label)), not {*words_of(label)} <= {"no", "nr", "number"}
    own = next((words_of(column.label) for column in layout.written_columns if column.key == key), [])
    return words_of(label) == own, bool({*own} & {*words_of(label)})


def _column_keys(labels: list[str], rows: list[Line], layout: Layout) -> list[str | None]:
    keys = [key_of(label, layout) for label in labels]
    if layout.rolled and not {"faces", FIRST_FACE} & {*keys}:  # Such as "Result, Weather", or ranges under "Chance".
        columns = [each for each in faces_columns(rows) if each < len(keys)]
        ranged = [each for each in columns if any(not re.fullmatch("[0-9.,]+", line.cells[each]) for line in rows)]
        if ranged[1:]:
            rows[0].refuse("has several columns of faces. Paste just one of them, with the names.")
        for column in (ranged or ([] if SHARE in keys else columns))[:1]:
            keys[column] = "faces"
    for key in {key for key in keys if key and key != "note"}:
        rivals = [column for column, each in enumerate(keys) if each == key]
        best = max((_claim(labels[column], key, layout), -column) for column in rivals)
        keys = [None if column in rivals and column != -best[1] else each for column, each in enumerate(keys)]
    if layout.rolled and "result" not in keys and "note" in keys:  # Such as "d6, Effect".
        keys[keys.index("note")] = "result"
    needed = [column.key for column in layout.written_columns if column.default is None and column.key != "faces"]
    others = [position for position, key in enumerate(keys) if key is None and checks.bare(labels[position])]
    for key in needed:
        if key not in keys and others:
            keys[others.pop(0)] = key
    return keys if {*needed} <= {*keys} else []


def read_heading(grid: Grid) -> None:
    last, layout = grid.heading, grid.layout
    if last.filled[1:] and (is_heading(last, layout) or any(key_of(cell, layout) for cell in last.cells)):
        grid.keys = _column_keys(last.cells, grid.rows, layout)
    for line in grid.above if layout.rolled else ():
        words = line.cells[grid.keys.index("faces")] if line is last and "faces" in grid.keys else line.text
        if found := DIE.search(words) or (None if grid.dice else DIE.search(line.cells[0])):
            with at(line.place):
                grid.dice = read_dice(found[0], "The die")
