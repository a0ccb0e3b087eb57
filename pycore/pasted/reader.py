"""Read one table from text, in any shape that people paste, type or save it in."""

import re

from pycore import checks
from pycore.book import Layout
from pycore.errors import RuleError
from pycore.pasted.found import Pasted
from pycore.pasted.from_json import json_table
from pycore.pasted.from_lines import lines_table

MAX_CHARACTERS = 200_000
WORKBOOK = "This is a workbook. Open it, copy the table's cells, and paste them into that table under Tables."

_OTHER_FILE = re.compile(r"%PDF-|\{\\rtf|<(?:[!?]|html|table|meta|div|tbody|tr)", re.IGNORECASE)
_JSON = re.compile(r'\{|\[\s*[{"\[]')
_AROUND = re.compile(r"^\ufeff?(?:```\w*|//.*?)[ \t\r]*$", re.MULTILINE)
"""A code fence, or a comment."""


def read_pasted(layout: Layout, text: object) -> Pasted:
    if not isinstance(text, str):
        raise RuleError(f"A table must be given as text, not {checks.shown(text)}.")
    if text.startswith("PK\x03\x04"):
        raise RuleError(WORKBOOK)
    if len(text) > MAX_CHARACTERS:
        raise RuleError(f"This is too long to be one table: the limit is {MAX_CHARACTERS:,} characters.")
    text = _AROUND.sub("", text)
    start = text.lstrip("\ufeff \t\r\n")
    if _OTHER_FILE.match(start):
        raise RuleError("This is a document's source. Open the document, copy the table's cells, and paste them here.")
    try:
        return json_table(layout, text) if _JSON.match(start) else lines_table(layout, text)
    except RuleError as error:
        raise RuleError(f"{layout.title}, {error}") from None
