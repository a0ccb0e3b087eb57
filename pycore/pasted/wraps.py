"""Join a row that takes several lines: a PDF wrapped it, or its note stands below it as a paragraph or bullets."""

import re
from itertools import pairwise

from pycore.book import MAX_DIE
from pycore.book.tables.layouts import CONDITION_LIST, ROLLED_CONDITIONS
from pycore.checks import MAX_TEXT
from pycore.pasted.headings import counts_on
from pycore.pasted.lines import BOLD, NOTE_BREAK, Grid, Line
from pycore.pasted.prose import has_stop, is_phrase, is_prose
from pycore.pasted.typed import NOTHING, is_labelled, name_and_note, split_faces, typed_cells, without_number
from pycore.pasted.vocabulary import UNIT

_DANGLES = r"(?:,|\s(?:the|an?|of|and|or|than|every|each|its|their|to|for|by|with|from|at|is|are|pushed))$"
_COMPOUND = r"(?i)\b(?:north|south|half|self|non|well|one|two)-$"
_WRAPPED = 24
"""No column is so narrow that a shorter line would have been wrapped."""
_ROW_OR_REST = "could be a row or a part of the one above. Give each row one line, with a colon before any note."


class Pair:
    """A line, and the row that it may go on from. Each rule says that it does, or that it doesn't, or passes."""

    def __init__(self, grid: Grid, rows: list[Line], position: int, is_numbered: bool, notes_are_below: bool) -> None:
        layout, above, line = grid.layout, grid.rows[position - 1], grid.rows[position]
        self.grid, self.rows, self.line, self.above = grid, rows, line, above.text
        self.is_numbered, self.notes_are_below = is_numbered, notes_are_below
        self.is_glossary = layout.id == CONDITION_LIST
        self.text = grid.separator.join(line.cells).strip()
        self.name, self.note = name_and_note(self.text)
        self.is_sentence = has_stop(self.text) and not self.note
        self.has_colon = bool(self.note) and self.text[len(self.name)] == ":" and not is_prose(self.text)
        self.coming = [*map(first_face, grid.rows[position + 1 : position + 20])] if is_numbered else []

        row = (NOTE_BREAK if layout.is_of_names else " ").join(rows[-1].filled)[:500]
        cells = typed_cells(layout, split_faces(row)[1] if is_numbered else row)
        self.row_name, self.row_has_note = cells.get(layout.columns[layout.rolled].key, ""), bool(cells.get("note"))
        # A page may have ended between them.
        self.is_next = not line.depth and (line.number == above.number + 1 or grid.passed_between(above, line))
        self.is_open = self.is_next and self.row_has_note and len(self.above) > _WRAPPED and not has_stop(self.above)
        self.dangles = self.is_next and len(self.above) > _WRAPPED // 2 and bool(re.search(_DANGLES, self.above[-9:]))

    def is_lower(self, words: str) -> bool:
        return words[:1].islower() and self.row_name[:1].isupper()


def first_face(line: Line) -> int:
    return int(re.split(r"\D", split_faces(line.text)[0] or "0")[0])


def last_face(line: Line) -> int:
    return max(map(int, re.findall("[0-9]+", split_faces(line.text)[0]) or ["0"]))


def _broken_word(pair: Pair) -> bool | None:
    return bool(pair.is_next and re.fullmatch(r"[^\W\d]{2}-[^\W\d]", pair.above[-3:] + pair.text[0])) or None


def _no_condition(pair: Pair) -> bool | None:
    """ "Nothing happens." is a sentence, but also one of an epidemic's results."""
    is_result = pair.grid.layout.id == ROLLED_CONDITIONS and NOTHING.fullmatch(pair.name)
    return False if is_result and not pair.is_numbered else None


def _of_figures(pair: Pair) -> bool | None:
    """In a chart, a row has a name and a figure."""
    layout, text, row = pair.grid.layout, pair.text, pair.rows[-1]
    if layout.is_of_names:
        return None
    cells = typed_cells(layout, without_number(text))
    name, figure = (cells.get(column.key) for column in layout.written_columns[:2])
    is_nested = pair.line.depth > row.depth
    if not name:
        has_room = bool(pair.row_name) and not (pair.row_has_note or row.cells[1:])
        return has_room or pair.is_open or is_nested or is_labelled(layout, text)
    is_lower, is_stopped = pair.is_lower(name), has_stop(text)
    if figure:
        is_like_note = is_lower or is_phrase(name) or (pair.dangles and is_stopped)
        return (is_like_note and (pair.is_open or pair.dangles)) or (is_phrase(name) and is_stopped)
    is_like_note = (is_lower and (is_nested or pair.row_has_note)) or (pair.is_open and is_stopped)
    return is_like_note or pair.dangles or is_prose(text)


def _with_a_number(pair: Pair) -> bool | None:
    """It may be a row's faces, or a figure in a sentence."""
    faces, words = split_faces(pair.text)
    if not faces or not pair.is_numbered:
        return None
    is_unit = bool(re.match(UNIT, words))
    is_odd = is_unit or pair.is_lower(words)
    is_stopped = has_stop(words) and (is_prose(words) or not name_and_note(words)[1])
    if not pair.row_has_note or not (is_odd or pair.dangles or (pair.is_open and is_stopped)):
        return is_unit and is_stopped
    face, due, dice = first_face(pair.line), last_face(pair.rows[-1]) + 1, pair.grid.dice
    is_taken = any(first_face(row) <= face <= last_face(row) for row in pair.rows[-20:]) or face in pair.coming
    is_beyond = face > (dice.faces[-1] if dice else MAX_DIE) or (due in pair.coming and (is_odd or pair.dangles))
    if is_taken or is_beyond or (is_odd and pair.dangles):
        return True
    if dice or last_face(pair.line) + 1 in pair.coming or not (is_stopped or is_unit):
        return False
    return (is_odd and (pair.is_open or face != due)) or pair.line.refuse(_ROW_OR_REST)


def _nested(pair: Pair) -> bool | None:
    """What stands under a heading or a bullet is its note, or else the rows of a group."""
    row, depth = pair.rows[-1], pair.line.depth
    if depth <= row.depth or row.depth == BOLD != pair.rows[0].depth:
        return False if depth and depth <= row.depth and not pair.is_numbered else None
    is_note = (
        is_phrase(pair.text)
        or pair.is_lower(pair.text)
        or pair.is_sentence
        or (pair.notes_are_below and not pair.has_colon)
    )
    if is_note or pair.row_has_note or pair.is_numbered or (pair.is_glossary and depth >= 0 and not pair.note):
        return True
    return row.refuse("could be a heading or a row. Delete it, or write its note on the same line.")


def _wrapped(pair: Pair) -> bool | None:
    """The line above stops short of its sentence's end, or this one can't begin a row."""
    text = pair.text
    is_lower = (pair.is_lower(text) or (text[0].islower() and pair.is_numbered)) and not pair.has_colon
    if pair.dangles and not pair.row_has_note:
        return (is_lower and not pair.above.endswith(",")) or None
    if pair.row_has_note and pair.is_next and (re.match(UNIT, split_faces(text)[1]) or (is_lower and has_stop(text))):
        return True
    if not (pair.is_open or pair.dangles):
        return None
    is_like_note = (
        is_phrase(text)
        or len(pair.name.split()) > 4
        or (text[0] in "(0123456789" and (has_stop(text) or len(text) > _WRAPPED))
    )
    if is_like_note or pair.is_sentence or (is_lower and (" " in text or pair.dangles or pair.is_numbered)):
        return True
    if (pair.dangles and not pair.has_colon and " " in text) or (" " in text and any(pair.coming)):
        return True  # Among rows with faces, a gap would show if it were one.
    is_unclear = (is_lower or has_stop(text) or pair.dangles) and not pair.has_colon and not pair.above.endswith(",")
    return pair.line.refuse(_ROW_OR_REST) if is_unclear else None


def _in_a_block(pair: Pair) -> bool | None:
    """Empty lines may set off each condition, with its name alone on the first line."""
    if not (pair.is_glossary and pair.is_next and " " in pair.text):
        return None
    lines = pair.grid.rows
    starts = [lines[0], *(line for above, line in pairwise(lines) if line.number > above.number + 1)]
    is_start = any(line.number == pair.rows[-1].number and not name_and_note(line.text)[1] for line in starts)
    return (is_start and 1 < len(starts) <= len(lines) // 2) or None


def _paragraph(pair: Pair) -> bool | None:
    """A whole sentence is no name."""
    text = pair.text
    if pair.is_numbered and not pair.row_name:
        return True
    if not pair.row_has_note and has_stop(pair.above) and not pair.is_glossary:  # Each row has its full stop.
        return False
    is_led = (pair.above.endswith(":") or (pair.is_lower(text) and " " in text)) and not pair.has_colon
    if is_prose(text) or (pair.is_glossary and (is_led or is_phrase(text))):
        return True
    if not has_stop(text) and not text[MAX_TEXT:]:
        return False
    if pair.notes_are_below:
        return not pair.has_colon or pair.is_numbered or pair.line.refuse(_ROW_OR_REST)
    if pair.note:
        return pair.is_numbered and bool(pair.grid.dice or any(pair.coming))
    is_sentence = len(pair.name.split()) > 2 - pair.is_numbered and " of " not in pair.name
    if not is_sentence and pair.row_has_note and (pair.is_glossary or (" " in text and pair.above[MAX_TEXT:])):
        pair.line.refuse(_ROW_OR_REST)
    return is_sentence or pair.is_glossary


_RULES = (_broken_word, _no_condition, _of_figures, _with_a_number, _nested, _wrapped, _in_a_block, _paragraph)


def _is_bare_name(line: Line) -> bool:
    text = line.text
    return not (line.filled[1:] or has_stop(text) or name_and_note(text)[1] or is_phrase(text) or text[0].islower())


def _notes_are_below(grid: Grid) -> bool:
    """Names and sentences take turns."""
    below = (line.text for above, line in pairwise(grid.rows) if _is_bare_name(above) and line.text[0].isupper())
    notes = [text for text in below if is_prose(text) or (has_stop(text) and not name_and_note(text)[1])]
    is_sure = notes[1:] or any(is_prose(text) or grid.layout.id == CONDITION_LIST for text in notes)
    return bool(is_sure) and _is_bare_name(grid.rows[0])


def _joined(pair: Pair) -> Line:
    *cells, last = pair.rows[-1].cells
    glue = " "
    if _broken_word(pair):
        is_compound = pair.text[0].isupper() or re.search(_COMPOUND, last[-9:])
        last, glue = last if is_compound else last[:-1], ""
    elif pair.row_name and not (pair.row_has_note or pair.dangles) and pair.grid.layout.is_of_names:
        glue = NOTE_BREAK
    elif pair.line.depth > 0 and last[-1:].isalnum():
        glue = "; "
    return pair.rows[-1].holding(*cells, last + glue + pair.text)


def join_wrapped(grid: Grid) -> None:
    layout, lines = grid.layout, grid.rows
    if not (layout.rolled or layout.is_list) or grid.separator in ("|", "│"):
        return
    is_numbered = bool(first_face(lines[0])) if layout.rolled else layout.is_of_names and counts_on(lines)
    rows, notes_are_below = lines[:1], _notes_are_below(grid)
    for position, line in enumerate(lines[1:], 1):
        # Cells of its own make a line a row, unless it is a sentence's commas that parted them.
        if not line.cells[1:] or (grid.separator[1:] and not grid.keys):
            pair = Pair(grid, rows, position, is_numbered, notes_are_below)
            if next((verdict for rule in _RULES if (verdict := rule(pair)) is not None), False):
                rows[-1] = _joined(pair)
                continue
        rows.append(line)
    grid.rows = rows
