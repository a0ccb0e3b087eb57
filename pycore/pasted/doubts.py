"""Refuse text that can be read in two ways, where the wrong one would still pass for a table."""

import re
from itertools import pairwise
from typing import NoReturn

from pycore import checks
from pycore.errors import RuleError
from pycore.pasted.found import Found
from pycore.pasted.grid import Line, Verbatim
from pycore.pasted.typed import is_faces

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
_NUMBER_APART = re.compile(r"(?<!\w)\d")
_LATER_FACES = re.compile(r"\S\s+([0-9]{1,3})(?:\W{1,3}[0-9]{1,3})?[.):]?\s+\S")
TOTAL = re.compile(r"(?:grand )?(?:total|sum)s?:?", re.IGNORECASE)
DITTO = ('"', "''", "〃", "”", "“", "ditto")


def _refuse(place: str, words: str, cause: str) -> NoReturn:
    raise RuleError(f"{place}: {checks.shown(words)} {cause}")


def is_date(text: str) -> bool:
    return bool(_DATE_FIRST.fullmatch(text))


def refuse_dates(lines: list[Line], column: int) -> None:
    for line in lines:
        cell = "".join(line.cells[column : column + 1])
        if found := _DATE_FIRST.match(cell) or (_DATE_ALONE.fullmatch(cell) if line.cells[1:] else None):
            cause = "looks like a date, which a spreadsheet makes of a range such as 1-3. Type the range again here."
            _refuse(line.place, found[0], cause)


def refuse_unclear_list(lines: list[Line], separator: str, has_title: bool) -> None:
    """For names with neither numbers nor a heading to tell the rows by."""
    for line in lines:
        if line.text.endswith(":"):
            _refuse(line.place, line.text, "ends in a colon. Write its note on the same line.")
        if separator in (",", ";") and line.filled[1:] and all(len(cell.split()) < 3 for cell in line.cells):
            cause = "could be several names, or one with a note. Give each a line, with a colon before any note."
            _refuse(line.place, f"{separator} ".join(line.filled), cause)
    gaps = [below.number - above.number > 1 for above, below in pairwise(lines)]
    if not has_title and gaps[1:] and gaps[0] and not any(gaps[1:]) and len(lines[0].filled) == 1:
        _refuse(lines[0].place, lines[0].text, "could be a title or a row. Delete it, or the empty line below it.")


def refuse_stray_numbers(rows: Found) -> None:
    """Rows without faces get one each, which is wrong if they have some in a shape that wasn't understood."""
    for place, cells in rows:
        for key, words in cells.items():
            if _NUMBER_APART.search(words) if key == "result" else is_faces(words):
                _refuse(
                    place, words, "has a number that may be its faces. Begin each row with those, as in “1-3 Rain”."
                )


def refuse_hidden_rows(rows: Found) -> None:
    """Where no die is named, no gap would show that the last faces stand inside another row."""
    faces = (int(face) or 100 for _, cells in rows for face in re.findall("[0-9]+", cells["faces"]))
    highest = max(faces, default=0)
    for place, cells in rows:
        words = f"{cells.get('result', '')} {'' if rows[1:] else cells.get('note', '')}".strip()
        if any(highest < int(face) <= 100 for face in _LATER_FACES.findall(words)):
            _refuse(place, words, "may hold more rows. Give each a line, or write the die above them, such as d6.")


def refuse_dittos(rows: Found) -> None:
    for place, cells in rows:
        if (result := cells.get("result", "")).lower() in DITTO and not isinstance(result, Verbatim):
            _refuse(place, result, "only points to the row above. Write the result out.")


def refuse_total(line: Line) -> None:
    if TOTAL.fullmatch(line.cells[0]) and not isinstance(line.cells[0], Verbatim):
        _refuse(line.place, line.cells[0], "looks like a spreadsheet's row of sums. Delete the line.")
