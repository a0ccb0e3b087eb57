"""Cut text into lines of cells, whatever stands between the cells."""

import csv
import html
import io
import re
from typing import NamedTuple

from pycore.book import CONDITIONS_TABLE, DASH, FACES, Layout
from pycore.errors import RuleError

_LONGEST_LINE = 4_000
_MOST_LINES = 1_000
_UNSEEN = re.compile("[\ufeff\u200b\u2060\u00ad\u200e\u200f]")
_RULE = re.compile(r"[\s|:+=_*\-\u2500-\u257f]*|sep=.", re.IGNORECASE)
_MARKUP = re.compile(r"(?<!\w)(\*{1,3}|_{1,2}|`)(?=\S)(.+?)(?<=\S)\1(?!\w)")
_TAG = re.compile(r"</?(?:b|i|u|em|strong|span|p|a)(?:\s[^<>]*)?>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,8};")
_LINK = re.compile(r"\[([^\[\]]+)\]\([^()\s]*\)")
_BULLET = re.compile(r"^(?:(?:[-*+>\u2013]|[a-z]\))\s+(?=\S)|[•·◦▪]\s*)")
# What people write to keep a spreadsheet from making a date of a range.
_KEPT_AS_TEXT = re.compile(r"^'(?=[-+0-9])")
_TEXT_FORMULA = re.compile(r'="(.*)"')
_FACES_THEN_COMMA = re.compile(rf"""[\s,]*(?:"[^"]*"|'?{FACES})\s*,\s*[^\s0-9]""", re.IGNORECASE)
_FIGURE_AFTER_COMMA = re.compile(r"[^0-9]*,\s*\"?d?[0-9]|[^,\s]*,\S", re.IGNORECASE)


class Verbatim(str):
    """A cell that was marked as text, and so means just what it says."""


class Line(NamedTuple):
    number: int
    cells: list[str]

    @property
    def place(self) -> str:
        return f"line {self.number}"

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)


def _tidied(cell: str) -> str:
    if formula := _TEXT_FORMULA.fullmatch(cell.strip()):
        return Verbatim(formula[1].replace('""', '"'))
    words = re.sub(r"\s*(?:\n|<br\s*/?>)\s*", " ", _UNSEEN.sub("", cell).strip())
    words = _ENTITY.sub(lambda entity: html.unescape(entity[0]), _TAG.sub("", words))
    return _BULLET.sub("", _KEPT_AS_TEXT.sub("", _MARKUP.sub(r"\2", _LINK.sub(r"\1", words)))).strip()


def is_plain(cell: str) -> bool:
    """It would neither lose its quotation marks nor pass for markup."""
    return not cell or (_tidied(cell) == cell and not cell.startswith(('"', "//")) and not _RULE.fullmatch(cell))


def as_formula(cell: str) -> str:
    """As a spreadsheet marks a cell as text."""
    return '="' + cell.replace('"', '""') + '"'


def _parts_cells(separator: str, line: str, layout: Layout) -> bool:
    """Commas and semicolons also stand in lists of faces and in notes, where they part nothing."""
    line = _ENTITY.sub("", line)
    if separator not in line or separator in "\t|│":
        return separator in line
    line = line.replace(separator, ",") if separator == "," else line.replace(",", "&").replace(separator, ",")
    if _FACES_THEN_COMMA.match(line):
        return True
    before = line.partition(",")[0]
    if (layout.rolled and re.match(r"\s*[0-9]", before)) or re.search(r":\s|[0-9] spaces$", before):
        return False
    return bool(_FIGURE_AFTER_COMMA.match(line)) or not re.search(r"\s[-\u2013\u2014(0-9]", before)


def _separator(lines: list[str], layout: Layout) -> str:
    """The first that parts the cells of most rows. Empty: the text is typed."""
    rows = [line for line in lines if not _RULE.fullmatch(line)]
    # Only a row has a figure in it, in a table that has any, and a title mustn't outvote the rows.
    rows = [line for line in rows if re.search("[0-9]", line)] if not layout.is_list or layout.columns[1:] else rows
    counts = {each: sum(_parts_cells(each, line, layout) for line in rows or lines) for each in "\t|│;,"}
    # A stray tab inside one cell doesn't outvote what parts every row.
    if counts["\t"] == 1 and max(counts.values()) == len(rows) > 1:
        del counts["\t"]
    for separator, count in counts.items():
        if count and (2 * count >= len(rows) or separator == "\t" or len(layout.columns) == 1):
            return separator
    return ""


def _cut(lines: list[str], separator: str) -> list[Line]:
    if separator in ("|", "│"):
        cut = (re.split(rf"(?<!\\)[{separator}]", line) for line in lines)
        return [Line(number, [cell.replace(r"\|", "|") for cell in cells]) for number, cells in enumerate(cut, 1)]
    if not separator:
        return [Line(number, [re.sub(r'^\s*"([^"]*)"\s*$', r"\1", line)]) for number, line in enumerate(lines, 1)]
    reader, found, number = csv.reader(io.StringIO("\n".join(lines)), delimiter=separator, skipinitialspace=True), [], 1
    swallowed_row = re.compile(rf"\n(?:.*\t|{FACES}{separator}(?! ))")
    try:
        for cells in reader:
            # An open quotation mark would swallow the rows after it, up to the end or to a mark in another row.
            is_open = reader.line_num > number and "".join(lines[number - 1 : reader.line_num]).count('"') % 2
            if is_open or any(swallowed_row.search(cell) for cell in cells):
                raise csv.Error
            found.append(Line(number, cells))
            number = reader.line_num + 1
    except csv.Error:
        raise RuleError(f"line {number}: A quotation mark opens here, and none in this row closes it.") from None
    return found


def _is_rule(line: Line, layout: Layout) -> bool:
    """Among conditions, a lone dash is a row: it spares the piece."""
    is_row = layout.id == CONDITIONS_TABLE and re.fullmatch(DASH, line.text)
    return bool(_RULE.fullmatch(line.text)) and not is_row and not any(type(cell) is Verbatim for cell in line.filled)


def _check_size(lines: list[str]) -> None:
    """A whole document, pasted by mistake, would keep a browser busy for a long time."""
    filled = [number for number, line in enumerate(lines, 1) if line.strip(" \t,;")]
    if filled[_MOST_LINES:]:
        raise RuleError(f"line {filled[_MOST_LINES]}: No table has so many lines. Copy only the table.")
    for number in filled:
        if len(lines[number - 1].rstrip(" \t,;")) > _LONGEST_LINE:
            raise RuleError(f"line {number}: This is too long to be one row. Copy only the table.")


def lines_of(text: str, layout: Layout) -> tuple[list[Line], str]:
    """The lines and what parted their cells. Without empty rows and columns, or the rules that Markdown draws."""
    lines = re.split(r"\r\n|[\r\n\u2028\u2029]", text.lstrip("\ufeff"))
    _check_size(lines)
    separator = _separator([_UNSEEN.sub("", line) for line in lines], layout)
    cut = (Line(number, [*map(_tidied, cells)]) for number, cells in _cut(lines, separator))
    filled = [line for line in cut if not _is_rule(line, layout)]
    used = sorted({position for line in filled for position, cell in enumerate(line.cells) if cell})
    return [Line(number, [cells[at] for at in used if at < len(cells)]) for number, cells in filled], separator
