"""Tell a title and a heading from the rows below them, and read what they say of the die and the columns."""

import re
from typing import NamedTuple

from pycore import checks
from pycore.book import READINGS, Dice, Layout, read_dice
from pycore.errors import RuleError
from pycore.pasted.found import at
from pycore.pasted.grid import Line
from pycore.pasted.typed import NOTHING, is_faces, split_faces
from pycore.pasted.vocabulary import DIE, FIRST_FACE, is_label, is_title, key_of, words_of

_MOST_ABOVE = 6
_FIGURE = re.compile(r"(?<![^\s:,=])d?[0-9]|\bd%|\bnone\b|\bno (?:damage|push)", re.IGNORECASE)


class Heading(NamedTuple):
    dice: Dice | None
    keys: list[str | None]
    """What each column holds, where the heading says. Empty: they are in the usual order."""
    labels: list[str]
    order: list[str]
    """The columns as a heading names them that has only spaces between its words."""


def _is_heading(line: Line, layout: Layout) -> bool:
    """It has several cells, which name columns."""
    cells = line.filled
    if len(cells) < 2 or any(is_faces(cell) or NOTHING.fullmatch(cell) for cell in cells):
        return False
    if layout.is_of_names:
        begins_so = is_label(cells[0], layout) and (is_title(cells[0], layout) or key_of(cells[0], layout) == "faces")
        return begins_so or all(is_label(cell, layout) for cell in cells)
    named = sum(bool(key_of(cell, layout)) for cell in cells)
    return not any(DIE.fullmatch(cell) for cell in cells) and named >= 1 + (not is_label(cells[0], layout))


def _is_row(line: Line, layout: Layout) -> bool:
    """It has what no title has. A plain list of names has no such mark."""
    if layout.is_of_names:
        return any(map(is_faces, line.cells)) or bool(split_faces(line.text)[0])
    if len(line.filled) > 1 or layout.id == READINGS:
        return len(line.filled) > 1 or bool(re.search(r"[?:]\s*\S", line.text))
    is_about_it = is_title(line.text, layout) and not (layout.most_rows == 1 and DIE.search(line.text))
    return bool(_FIGURE.search(line.text)) and not is_about_it


def _is_named(line: Line, layout: Layout) -> bool:
    """Such as "Table 3: Weather", which a row with a note would otherwise look like."""
    return len(line.filled) == 1 and is_title(line.text.partition(": ")[0], layout)


def _count_titles(lines: list[Line], layout: Layout) -> int:
    """Nothing marks a row, so only its words tell that a line near the top isn't one."""
    is_introduced = [line for line in lines if line.text.endswith(":")] == lines[:1]
    count = 0
    for position, line in enumerate(lines[:_MOST_ABOVE]):
        is_one = len(line.filled) == 1 and ": " not in line.text.removesuffix(":") and is_title(line.text, layout)
        if count == position and (
            is_one or (not position and is_introduced) or (lines[1:] and _is_named(line, layout))
        ):
            count += 1
        elif is_one and position == 1:
            if DIE.search(line.text) or line.number > lines[0].number + 1:
                count = 2
                continue
            raise RuleError(
                f"{line.place}: {checks.shown(line.text)} could be a heading or a row. Number the rows, or delete"
                " what stands above them."
            )
    return count


def count_above(lines: list[Line], layout: Layout) -> int:
    """How many lines stand above the first row."""
    first = next((position for position, line in enumerate(lines) if _is_row(line, layout)), None)
    for position, line in enumerate(lines[:_MOST_ABOVE]):
        if _is_heading(line, layout):
            return position + 1
        # A title may hold a figure too, such as a chapter's number. A heading close below it gives it away.
        if first is not None and position > first + (len(line.filled) == 1):
            break
    if first is None or (layout.is_of_names and not layout.rolled and not counts_on(lines[first:])):
        return _count_titles(lines, layout)
    return first


def counts_on(lines: list[Line]) -> bool:
    """A list's numbers start at the beginning. Otherwise they are part of its names, as in "40 below"."""
    is_each_numbered = all(all(split_faces(line.text)) for line in lines)
    return is_each_numbered and bool(re.match(r"\W*0?[01](?![0-9])", lines[0].text))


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
    if layout.rolled and not {"faces", FIRST_FACE} & {*keys}:  # Such as "Result, Weather".
        for column in [each for each in faces_columns(rows) if each < len(keys)][:1]:
            keys[column] = "faces"
    for key in {key for key in keys if key and key != "note"}:
        rivals = [column for column, each in enumerate(keys) if each == key]
        best = max((_claim(labels[column], key, layout), -column) for column in rivals)
        keys = [None if column in rivals and column != -best[1] else each for column, each in enumerate(keys)]
    if layout.rolled and "result" not in keys and "note" in keys:  # Such as "d6, Effect".
        keys[keys.index("note")] = "result"
    needed = [column.key for column in layout.written_columns if column.default is None and column.key != "faces"]
    others = [position for position, key in enumerate(keys) if key is None and checks.bare(labels[position])]
    if not any(keys):
        return []
    for key in needed:
        if key not in keys and others:
            keys[others.pop(0)] = key
    return keys if {*needed} <= {*keys} else []


def read_heading(above: list[Line], rows: list[Line], layout: Layout) -> Heading:
    last = above[-1] if above else Line(0, [])
    keys = _column_keys(last.cells, rows, layout) if len(last.filled) > 1 else []
    dice = None
    for line in above if layout.rolled else ():
        words = line.cells[keys.index("faces")] if line is last and "faces" in keys else line.text
        if found := DIE.search(words) or (None if dice else DIE.search(line.cells[0])):
            with at(line.place):
                dice = read_dice(found[0], "The die")
    named = [*dict.fromkeys(key for word in last.text.split() if (key := key_of(word, layout)))]
    return Heading(dice, keys, last.cells, named if len(named) > 2 else [])
