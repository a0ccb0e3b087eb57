"""Join a row that takes several lines: a PDF wrapped it, or its note stands below it as a paragraph or bullets."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from pycore.book import MAX_DIE
from pycore.book.tables.layouts import CONDITION_LIST, CONDITIONS_TABLE
from pycore.pasted.headings import counts_on
from pycore.pasted.lines import BOLD, NOTE_BREAK, Grid, Line
from pycore.pasted.prose import has_stop, is_phrase, is_prose
from pycore.pasted.typed import NOTHING, is_faces, is_labelled, name_and_note, split_faces, typed_cells
from pycore.pasted.vocabulary import UNIT

_DANGLES = r"(?:,|\s(?:the|an?|of|and|or|than|every|each|its|their|to|for|by|with|from|at|is|are|pushed))$"
_WRAPPED = 24
"""No column is so narrow that a shorter line would have been wrapped."""
_ROW_OR_REST = "could be a row or a part of the one above. Give each row one line, with a colon before any note."


class Pair(NamedTuple):
    """A line, and the row that it may go on from. Each of the rules below says that it does, or doesn't, or passes."""

    grid: Grid
    rows: list[Line]
    above: Line
    line: Line
    later: list[Line]
    is_numbered: bool
    name: str
    note: str

    @property
    def is_next(self) -> bool:
        """Nothing sets it off from the line above."""
        # A page may have ended there.
        return not self.line.depth and (
            self.line.number == self.above.number + 1 or self.grid.passed_between(self.above, self.line)
        )

    @property
    def is_open(self) -> bool:
        """The note above stops short, on a line that is long enough to have been wrapped."""
        return bool(self.note and self.is_next and self.above.text[_WRAPPED:] and not has_stop(self.above.text))

    @property
    def dangles(self) -> bool:
        return bool(self.is_next and self.above.text[_WRAPPED // 2 :] and re.search(_DANGLES, self.above.text[-9:]))

    def is_lower(self, words: str) -> bool:
        return words[:1].islower() and self.name[:1].isupper()


def first_face(line: Line) -> int:
    return int(re.split(r"\D", split_faces(line.text)[0] or "0")[0])


def last_face(line: Line) -> int:
    return max(map(int, re.findall("[0-9]+", split_faces(line.text)[0]) or ["0"]))


def _broken_word(pair: Pair) -> bool | None:
    return bool(pair.is_next and re.fullmatch(r"[^\W\d]{2}-[^\W\d]", pair.above.text[-3:] + pair.line.text[0])) or None


def _no_condition(pair: Pair) -> bool | None:
    is_row = (
        pair.grid.layout.id == CONDITIONS_TABLE
        and not pair.is_numbered
        and NOTHING.fullmatch(pair.line.text.rstrip("."))
    )
    return False if is_row else None


def _in_a_block(pair: Pair) -> bool | None:
    """Empty lines may set off each condition, with its name alone on the first line."""
    if pair.grid.layout.id != CONDITION_LIST or not pair.is_next or " " not in pair.line.text:
        return None
    lines = pair.grid.rows
    starts = [lines[0], *(line for above, line in pairwise(lines) if line.number > above.number + 1)]
    is_start = any(line.number == pair.rows[-1].number and not name_and_note(line.text)[1] for line in starts)
    return (is_start and 1 < len(starts) <= len(lines) // 2) or None


def _of_figures(pair: Pair) -> bool | None:
    """In a chart, a row has a name and a figure."""
    layout, text = pair.grid.layout, pair.line.text
    if layout.is_of_names:
        return None
    key, figure = (column.key for column in layout.written_columns[:2])
    cells = typed_cells(layout, re.sub(r"^[0-9]+[.)] ", "", text))
    is_nested = pair.line.depth > pair.rows[-1].depth
    if not cells[key]:
        return pair.is_open or is_nested or is_labelled(layout, text) or (not pair.note and not pair.rows[-1].cells[1:])
    is_lower = pair.is_lower(cells[key])
    if figure in cells:
        is_rest = pair.dangles and (is_lower or has_stop(text))
        return is_rest or (is_lower and pair.is_open) or (is_phrase(cells[key]) and (pair.is_open or has_stop(text)))
    return (
        pair.dangles
        or is_prose(text)
        or (is_lower and (is_nested or bool(pair.note)))
        or (pair.is_open and has_stop(text))
    )


def _with_a_number(pair: Pair) -> bool | None:
    """It may be a row's faces, or a figure in a sentence."""
    faces, words = split_faces(pair.line.text)
    if not faces or not pair.is_numbered:
        return None
    is_unit = bool(re.match(UNIT, words))
    is_odd = is_unit or pair.is_lower(words)
    is_stopped = has_stop(words) and (is_prose(words) or not name_and_note(words)[1])
    if not pair.note or not (is_odd or pair.dangles or (pair.is_open and is_stopped)):
        return is_unit and is_stopped
    face, due, dice = first_face(pair.line), last_face(pair.rows[-1]) + 1, pair.grid.dice
    coming = [first_face(line) for line in pair.later[:20]]
    is_taken = any(first_face(row) <= face <= last_face(row) for row in pair.rows[-20:]) or due in coming
    if is_taken or face > (dice.faces[-1] if dice else MAX_DIE) or (is_odd and pair.dangles):
        return True
    if dice or last_face(pair.line) + 1 in coming or not (is_stopped or is_unit):
        return False
    return (is_odd and (pair.is_open or face != due)) or pair.line.refuse(_ROW_OR_REST)


def _nested(pair: Pair) -> bool | None:
    """What stands under a heading or a bullet is its note, or else the rows of a group."""
    row, text = pair.rows[-1], pair.line.text
    if pair.line.depth <= row.depth or (row.depth == BOLD != pair.rows[0].depth):
        return False if pair.line.depth and pair.line.depth <= row.depth and not pair.is_numbered else None
    is_glossary = pair.grid.layout.id == CONDITION_LIST and pair.line.depth >= 0
    is_note = is_phrase(text) or pair.is_lower(text) or (has_stop(text) and not name_and_note(text)[1])
    if is_note or pair.note or pair.is_numbered or (is_glossary and not name_and_note(text)[1]):
        return True
    return row.refuse("could be a heading or a row. Delete it, or write its note on the same line.")


def _wrapped(pair: Pair) -> bool | None:
    text = pair.line.text
    has_note = bool(name_and_note(text)[1]) and not is_prose(text)
    is_lower = pair.is_lower(text) or (text[0].islower() and pair.is_numbered)
    if pair.dangles and (pair.note or (is_lower and not pair.above.text.endswith(","))):
        return is_lower or has_stop(text) or not pair.above.text.endswith(",")
    if (
        pair.note
        and pair.is_next
        and (re.match(UNIT, split_faces(text)[1]) or (is_lower and has_stop(text) and not has_note))
    ):
        return True
    if not pair.is_open:
        return None
    if pair.is_numbered:  # Were it a row, a gap would show.
        return (
            is_lower
            or (" " in text and any(map(first_face, pair.later[:20])))
            or (has_stop(text) and not has_note)
            or None
        )
    if is_phrase(text) or (has_stop(text) and not has_note) or (is_lower and " " in text and ": " not in text):
        return True
    is_unclear = (is_lower and not has_note) or (has_stop(text) and ": " not in text)
    return pair.line.refuse(_ROW_OR_REST) if is_unclear else None


def _paragraph(pair: Pair) -> bool | None:
    text, is_glossary = pair.line.text, pair.grid.layout.id == CONDITION_LIST
    is_led = is_glossary and (pair.above.text.endswith(":") or (pair.is_lower(text) and " " in text))
    if is_faces(pair.rows[-1].text) and pair.is_numbered:
        return True
    if not pair.note and has_stop(pair.above.text) and not is_glossary:  # Each row has its full stop.
        return False
    if is_prose(text) or (is_glossary and is_phrase(text)) or (is_led and ": " not in text):
        return True
    if not has_stop(text) or name_and_note(text)[1]:
        return False
    if not pair.note:  # Names and sentences take turns.
        return is_glossary or 2 * sum(has_stop(line.text) for line in pair.grid.rows) >= max(4, len(pair.grid.rows))
    is_unclear = is_glossary or len(text.split()) > 2
    return is_unclear and (pair.is_numbered or NOTE_BREAK in pair.rows[-1].text or pair.line.refuse(_ROW_OR_REST))


_RULES: tuple[Callable[[Pair], bool | None], ...] = (
    _broken_word,
    _no_condition,
    _of_figures,
    _with_a_number,
    _nested,
    _wrapped,
    _in_a_block,
    _paragraph,
)


def _joined(pair: Pair) -> Line:
    *cells, last = pair.rows[-1].cells
    text, glue = pair.line.text, " "
    if _broken_word(pair):
        is_compound = text[0].isupper() or re.search(r"(?i)\b(?:north|south|half|self|non|well|one|two)-$", last[-9:])
        last, glue = last if is_compound else last[:-1], ""
    elif not pair.note and pair.name and not pair.dangles and pair.grid.layout.is_of_names:
        glue = NOTE_BREAK
    elif pair.line.depth > 0 and last[-1:].isalnum():
        glue = "; "
    return pair.rows[-1].holding(*cells, last + glue + text)


def join_wrapped(grid: Grid) -> None:
    layout, lines = grid.layout, grid.rows
    if not (layout.rolled or layout.is_list) or grid.separator in ("|", "│"):
        return
    is_numbered = bool(first_face(lines[0])) if layout.rolled else layout.is_of_names and counts_on(lines)
    rows = lines[:1]
    for position, line in enumerate(lines[1:], 1):
        whole = line.holding(grid.separator.join(line.cells)) if grid.separator[1:] else line
        row = [cell[:500] for cell in rows[-1].filled]
        words = split_faces(NOTE_BREAK.join(row))[1] if is_numbered else NOTE_BREAK.join(row)
        cells = typed_cells(layout, words if layout.is_of_names else " ".join(row))
        name, note = cells.get(layout.columns[layout.rolled].key, ""), cells.get("note", "")
        pair = Pair(grid, rows, lines[position - 1], whole, lines[position + 1 :], is_numbered, name, note)
        # Cells of its own make a line a row, unless it is a sentence's commas that parted them.
        may_join = not whole.cells[1:] and not (grid.keys and line.cells[1:])
        if may_join and next((verdict for rule in _RULES if (verdict := rule(pair)) is not None), False):
            rows[-1] = _joined(pair)
        else:
            rows.append(line)
    grid.rows = rows
