"""Cut text into lines of clean cells, whatever stands between the cells."""

import csv
import io
import re

from pycore.book import DASH, FACES, ROLLED_CONDITIONS, Layout
from pycore.book.limits import MAX_NOTE
from pycore.errors import RuleError
from pycore.pasted.lines import OUTSIDE, Grid, Line, Verbatim
from pycore.pasted.markup import clean_cell, clean_text, depth_of
from pycore.pasted.vocabulary import CHANCE

AROUND = r"(?m)^(?:```\w*|//.*)[ \t]*$"
"""A code fence, or a comment."""
RULE = re.compile(r"[\s|:+=_*~\-\u2500-\u257f]*|sep=.", re.IGNORECASE)
_MOST_LINES, _MOST_CELLS = 1_000, 5_000
_BARS = ("|", "│")
_UNDER_HEADER = r"(?m)^(?=.*\|)(?=.*--)[ |:-]+$"
_LINK = r"\[\[[^\[\]]*\]\]|`[^`|]*\|[a-z]+`"
_FACES_THEN_COMMA = rf"""(?i)[\s,]*+(?:"[^"]*"|'?(?:{FACES}|{CHANCE}|0\.[0-9]+))\s*,\s*[^\s0-9]"""
_FIGURE_AFTER_COMMA = r"(?i)[^0-9]*,\s*\"?d?[0-9]|[^,\s]*,\S"


def _parts_cells(separator: str, line: str, layout: Layout) -> bool:
    """Commas and semicolons also stand in lists of faces and in notes, where they part nothing."""
    if separator not in line or separator in "\t|│":
        return separator in line
    line = line if separator == "," else line.replace(",", "&").replace(separator, ",")
    if re.match(_FACES_THEN_COMMA, line):
        return True
    before = line.partition(",")[0]
    if (layout.rolled and re.match(r"[\s*•-]*[0-9]", before)) or re.search(r":\**\s|[0-9] spaces$", before):
        return False
    return bool(re.match(_FIGURE_AFTER_COMMA, line)) or not re.search(r"\s[-\u2013\u2014(0-9]", before)


def _separator(text: str, layout: Layout) -> str:
    """The first that parts the cells of most rows."""
    # What stands inside a link, or inside a cell of several lines, parts nothing.
    text = re.sub(r'(?<![^\t\n,;])"(?:[^"\n\t]|"")*+\n(?:[^"\t]|"")*+"', '"a"', text)
    text = re.sub(rf"&#?\w+;|[\ufeff\u200b]|({_LINK}|\{{[^{{}}]*\}})", lambda m: re.sub("[|,;]", "", m[1] or ""), text)
    if re.search(_UNDER_HEADER, text) and "\t" not in text:
        return "|"
    lines = [line[:500] for line in text.split("\n") if not RULE.fullmatch(line)]
    # Only a row has a figure in it, in a table that has any, and a title mustn't outvote the rows.
    rows = [line for line in lines if re.search("[0-9]", line)] if layout.columns[1:] or not layout.is_list else lines
    counts = {each: sum(_parts_cells(each, line, layout) for line in rows or lines) for each in "\t|│;,"}
    # A stray tab inside one cell doesn't outvote what parts every row.
    if counts["\t"] == 1 and max(counts.values()) == len(rows) > 1:
        del counts["\t"]
    if counts[";"] < counts[","] and not re.search(r";\S", text):  # Nor does a semicolon in a note.
        del counts[";"]
    for separator, count in counts.items():
        if count and (2 * count >= len(rows) or separator == "\t" or len(layout.columns) == 1):
            is_loose = separator in ",;" and not re.search(rf"{separator}[^\s0-9]|\D{separator}[0-9]", text)
            return separator + " " * is_loose
    return ""


def _cut(lines: list[str], separator: str) -> list[Line]:
    if separator in _BARS:
        kept = (re.sub(_LINK, lambda link: re.sub(r"\\?\|", r"\\|", link[0]), line) for line in lines)
        cut = (re.split(rf"(?<!\\)[{separator}]", line) for line in kept)
        return [Line(number, [cell.replace(r"\|", "|") for cell in cells]) for number, cells in enumerate(cut, 1)]
    if not separator:
        return [Line(at, [line and re.sub(r'^\s*"([^"]*)"\s*$', r"\1", line)]) for at, line in enumerate(lines, 1)]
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
    is_row = layout.id == ROLLED_CONDITIONS and re.fullmatch(DASH, line.text)
    return bool(RULE.fullmatch(line.text)) and not is_row and not any(type(cell) is Verbatim for cell in line.filled)


def _check_size(lines: list[Line], are_rows: bool) -> None:
    """A whole document, pasted by mistake, would keep a browser busy for a long time."""
    cells = 0
    for count, line in enumerate(line for line in lines if line.text.strip(" \t,;")):
        cells += len(line.filled)
        if (are_rows and count >= _MOST_LINES) or cells > _MOST_CELLS:
            raise RuleError(f"{line.place}: No table has so many lines or cells. Copy only the table.")
        # A creature has three texts, and quotation marks in them are doubled.
        if len(line.text.rstrip(" \t,;")) > 4 * MAX_NOTE + 2_000:
            raise RuleError(f"{line.place}: This is too long to be one row. Copy only the table.")


def _depth(lines: list[str], at: int, first_barred: int) -> int:
    if at < first_barred:
        return OUTSIDE
    is_underlined = not at and re.fullmatch("===+|---+", "".join(lines[1:2])) and lines[1] not in lines[2:]
    return depth_of("# a" if is_underlined else lines[at])


def cut_up(text: str, layout: Layout) -> Grid:
    """Without empty rows and columns, or the rules that Markdown draws."""
    given = text.split("\n")
    # One cell may hold many lines, so it is only after cutting that the rows can be counted.
    _check_size([Line(number, [line]) for number, line in enumerate(given, 1) if line], '"' not in text)
    text = clean_text(re.sub(AROUND, "", text))
    lines, separator = text.split("\n"), _separator(text, layout)
    cut = [line for line in _cut(lines, separator[:1]) if given[line.number - 1] or line.text]
    _check_size(cut, True)
    barred = next(at for at, line in enumerate(lines) if separator in line) if separator in _BARS else 0
    rows, passed = [], []
    for number, cells, _ in cut:
        line = Line(number, [*map(clean_cell, cells)], _depth(lines, number - 1, barred))
        if not _is_rule(line, layout):
            rows.append(line)
        elif re.search(r"[^\W_]", given[number - 1]):
            passed.append(Line(number, [given[number - 1]]))
    inside = [line for line in rows if separator not in _BARS or separator in lines[line.number - 1]]
    used = sorted({at for line in inside for at, cell in enumerate(line.cells) if cell})
    trimmed = {line.number: line.holding(*(line.cells[at] for at in used if at < len(line.cells))) for line in inside}
    header = next((at for at, line in enumerate(lines) if re.match(_UNDER_HEADER, line)), 0)
    return Grid(layout, separator, [trimmed.get(line.number, line) for line in rows], passed, header)
