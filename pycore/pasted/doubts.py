"""Refuse text that can be read in two ways, where the wrong one would still pass for a table."""

import re
from itertools import pairwise

from pycore.book.tables.layouts import CONDITION_LIST
from pycore.pasted.lines import Grid, Line, Verbatim
from pycore.pasted.prose import is_name
from pycore.pasted.typed import is_faces, split_faces
from pycore.pasted.vocabulary import CHANCE, QUALITY, USUAL_NAME, is_label, own_words

_MONTH = (
    r"(?:jan(?:uary?|v)?|f[eé]b(?:ruary?)?|f[eé]vr?|m[aä]r(?:ch|s|z)?|mr[zt]|a[pbv]r(?:il)?|ma[iyg]|mei|ju[nl][eiy]?"
    r"|jui[nl]|aug(?:ust)?|ago|août|sep(?:t|tember)?|o[ck]t(?:ober)?|nov(?:ember)?|d[eéi][cz](?:ember)?|ene)\.?"
)
_DATE = (
    rf"[0-9]{{1,2}}[-/]{_MONTH}(?:[-/][0-9]+)?|{_MONTH}[-/][0-9]+|[0-9]{{1,4}}([-/.])[0-9]{{1,2}}\1[0-9]{{1,4}}"
    rf"|[0-9]{{1,2}}/[0-9]{{1,2}}|[34][0-9]{{4}}|{_MONTH} [0-9]{{1,2}},? [0-9]{{4}}"
    rf"|[0-9]{{1,2}}\.? {_MONTH} [0-9]{{4}}|[0-9]+月[0-9]+日"
)
_DATE_FIRST = re.compile(rf"(?:{_DATE})(?=$|[\s,;T])", re.IGNORECASE)
_DATE_ALONE = re.compile(
    rf"[0-9]{{1,2}}\.? ?{_MONTH}|{_MONTH} [0-9]{{1,2}}|[0-9]{{1,2}}\.[0-9]{{2}}\.|[0-9]{{1,2}}-[^\W\d]{{3}}\.?",
    re.IGNORECASE,
)
_NUMBER_APART = re.compile(r"(?<!\w)\d|[¼-¾⅐-⅞]")
_LATER_FACES = re.compile(r"\S\s+([0-9]{1,3})(?:\W{1,3}[0-9]{1,3})?[.):]?\s+\S")
_SEVERAL = "could be several names, or one with a note. Give each a line, with a colon before any note."
TOTAL = re.compile(r"(?:grand )?(?:total|sum)s?:?", re.IGNORECASE)
DITTO = ('"', "''", "〃", "”", "“", "ditto")


def is_date(text: str) -> bool:
    return bool(_DATE_FIRST.fullmatch(text))


def dates_in(lines: list[Line], column: int) -> None:
    for line in lines:
        cell = line.cell(column)
        if found := _DATE_FIRST.match(cell) or (_DATE_ALONE.fullmatch(cell) if line.cells[1:] else None):
            cause = "looks like a date, which a spreadsheet makes of a range such as 1-3. Type the range again here."
            line.refuse(cause, found[0])


def dates(grid: Grid) -> None:
    if grid.layout.rolled:
        dates_in(grid.rows, grid.keys.index("faces") if "faces" in grid.keys else 0)


def total(grid: Grid) -> None:
    line = grid.rows[-1]
    is_sum = not grid.layout.is_of_names or re.search("[0-9]", line.text)
    if is_sum and TOTAL.fullmatch(line.cells[0]) and not isinstance(line.cells[0], Verbatim):
        line.refuse("looks like a spreadsheet's row of sums. Delete the line.", line.cells[0])


def _other_names(grid: Grid, line: Line) -> list[str]:
    """The cells of a row that could be a name, or else a note on the first of them."""
    if not grid.keys:
        words = line.filled if line.filled[1:] else re.split(" {2,}", line.text)
        return [cell for cell in (split_faces(words[0])[1], *words[1:]) if cell and not is_faces(cell)]
    named = grid.keys.index(grid.layout.columns[-1].key)
    label = grid.heading.cell(named)
    columns = (
        column
        for column, each in enumerate(grid.heading.cells)
        if not grid.keys[column] and (not each or label.lower() in each.lower() or not is_label(label, grid.layout))
    )
    return [line.cell(named), *filter(None, map(line.cell, columns))]


def _could_be_name(cell: str, first: str, is_open: bool) -> bool:
    """Nothing but its words tells a name from a short note."""
    is_alike = cell[0].isupper() == first[:1].isupper()
    if not is_name(cell) or not first[2:]:
        return False
    if re.search(USUAL_NAME, cell):
        return is_alike or " " not in cell
    return (
        is_open
        and is_alike
        and not (re.fullmatch(QUALITY, cell) and not re.fullmatch(QUALITY, first))
        and not (" " in cell and re.search(USUAL_NAME, first))
    )


def columns_of_names(grid: Grid) -> None:
    """All but the first would be taken for notes."""
    if not grid.layout.is_of_names or not grid.layout.name_column or grid.layout.id == CONDITION_LIST:
        return
    # Beside faces, an unknown word is far more likely a note.
    is_open = "weather" in own_words(grid.layout) and not re.search("[0-9]", grid.rows[0].text)
    wide = [(line, cells) for line in grid.rows if (cells := _other_names(grid, line))[1:]]
    doubtful = [line for line, cells in wide if any(_could_be_name(cell, cells[0], is_open) for cell in cells[1:])]
    if doubtful and 2 * len(doubtful) >= len(wide):
        doubtful[0].refuse(_SEVERAL)


def unclear_list(grid: Grid) -> None:
    """For names with neither numbers nor a heading to tell the rows by."""
    lines = grid.rows
    if not grid.layout.is_of_names or grid.keys or any(cells["faces"] for _, cells in grid.found):
        return
    for line in lines:
        if line.text.endswith(":"):
            line.refuse("ends in a colon. Write its note on the same line.")
        is_short = grid.separator[:1] in ",;" and all(len(cell.split()) < 3 for cell in line.cells)
        if grid.layout.id == CONDITION_LIST:
            is_short = all(each.text.istitle() and len(each.text.split()) == len(each.filled) for each in lines)
        if is_short and line.filled[1:] and all(map(is_name, line.filled)):
            line.refuse(_SEVERAL, ", ".join(line.filled))
    gaps = [below.number - above.number > 1 for above, below in pairwise(lines)]
    is_bare = not grid.found[0][1].get("note") and lines[0].number != grid.header
    if (
        not grid.above
        and is_bare
        and gaps[1:]
        and gaps[0]
        and not any(gaps[1:])
        and not grid.passed_between(*lines[:2])
    ):
        lines[0].refuse("could be a title or a row. Delete it, or the empty line below it.")


def stray_numbers(grid: Grid) -> None:
    """Rows without faces get one each, which is wrong if they have some, or chances, in a shape that wasn't read."""
    has_chances = all(re.search(rf"(?i)(?<!\w)(?:{CHANCE})(?!\w)", line.text) for line in grid.rows)
    for line, (_, cells) in zip(grid.rows, grid.found, strict=True):
        if has_chances and not grid.keys:
            line.refuse("may have a chance in it. Put it right after the name, as in “Rain 30%”, or give the faces.")
        for key, words in cells.items():
            if _NUMBER_APART.search(words) if key == "result" else is_faces(words):
                line.refuse("has a number that may be its faces. Begin each row with those, as in “1-3 Rain”.", words)


def hidden_rows(grid: Grid) -> None:
    """Where no die is named, no gap would show that the last faces stand inside another row."""
    faces = (int(face) or 100 for _, cells in grid.found for face in re.findall("[0-9]+", cells["faces"]))
    highest = max(faces, default=0)
    for line, (_, cells) in zip(grid.rows, grid.found, strict=True):
        words = f"{cells.get('result', '')} {'' if grid.rows[1:] else cells.get('note', '')}".strip()
        if any(highest < int(face) <= 100 for face in _LATER_FACES.findall(words)):
            line.refuse("may hold more rows. Give each a line, or write the die above them, such as d6.", words)


def dittos(grid: Grid) -> None:
    for line, (_, cells) in zip(grid.rows, grid.found, strict=True):
        if (result := cells.get("result", "")).lower() in DITTO and not isinstance(result, Verbatim):
            line.refuse("only points to the row above. Write the result out.", result)
