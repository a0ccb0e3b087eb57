"""Read one table from text, in three stages: clean the markup, find the grid, give the columns their meaning."""

import re

from pycore import checks
from pycore.book import Layout
from pycore.errors import RuleError
from pycore.pasted import grid, meaning
from pycore.pasted.cutting import AROUND, cut_up
from pycore.pasted.found import Pasted, table_of
from pycore.pasted.from_json import json_table
from pycore.pasted.vocabulary import is_label

MAX_CHARACTERS = 200_000
WORKBOOK = "This is a workbook. Open it, copy the table's cells, and paste them into that table under Tables."

_OTHER_FILE = r"(?i)%PDF-|\{\\rtf|<(?:\?|!(?!--)|html|table|meta|div|tbody|tr)"
_JSON = r'\{|\[\s*(?:[{"]|\[\s*["\[{]|\[[0-9]+,)'


def _lines_table(layout: Layout, text: str) -> Pasted:
    table = cut_up(text, layout)
    for rule in (*grid.RULES, *meaning.RULES):
        if table.rows:
            rule(table)
    if not table.rows and not (layout.may_be_empty and table.above and is_label(table.heading.text, layout)):
        raise RuleError(f"line {table.heading.number + 1}: There is no row here yet.")
    skipped = [" ".join(line.text.split()) for line in sorted(table.passed)]
    return table_of(layout, table.found, table.dice, skipped)


def read_pasted(layout: Layout, text: object) -> Pasted:
    if not isinstance(text, str):
        raise RuleError(f"A table must be given as text, not {checks.shown(text)}.")
    if text.startswith("PK\x03\x04"):
        raise RuleError(WORKBOOK)
    if len(text) > MAX_CHARACTERS:
        raise RuleError(f"This is too long to be one table: the limit is {MAX_CHARACTERS:,} characters.")
    text = re.sub("\r\n?", "\n", text.lstrip("\ufeff"))
    code = re.sub(AROUND, "", text)
    if re.match(_OTHER_FILE, code.lstrip()):
        raise RuleError("This is a document's source. Open the document, copy the table's cells, and paste them here.")
    try:
        if re.match(_JSON, code.lstrip()):
            return json_table(layout, code)
        # A long run of spaces says no more than a short one, and patterns are slow on it.
        text = re.sub(r"[^\S\t\n]", " ", re.sub("[\u2028\u2029]", "\n", text))
        return _lines_table(layout, re.sub(" {9,}", " " * 8, text))
    except RuleError as error:
        raise RuleError(f"{layout.title}, {error}") from None
