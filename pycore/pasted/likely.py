"""Tell which table a file holds, where nobody has said."""

import re
from contextlib import suppress

from pycore.book import LAYOUTS, Layout
from pycore.book.tables.reading import read_table
from pycore.book.tables.stand_ins import STAND_INS
from pycore.errors import RuleError
from pycore.pasted.reader import read_pasted
from pycore.pasted.vocabulary import DIE, words_of

_IN_ANY = {*words_of("table name faces of on the in a be can dice die main")}
_ROLLED = re.compile(
    rf'{DIE.pattern}|\b(?:roll|weight|chance|odds)\b|"results"|^\W*[0-9]+ ?[-–] ?[0-9]', re.IGNORECASE | re.MULTILINE
)
_CLOSED = ("possibility", "colour", "reading")
"""Columns that take only certain words, so that reading at all is a sign."""


def _words(text: str) -> set[str]:
    return {*words_of(re.sub("(?<=[a-z])(?=[A-Z0-9])", " ", text))} - _IN_ANY


def _fit(layout: Layout, text: str, name: set[str]) -> tuple[int, ...]:
    """Words count first, then whether it has faces, whether it reads, and names that the stand-in has too."""
    start = text[:2000]
    title = _words(f"{layout.id} {layout.title}")
    own = title | _words(" ".join(column.label for column in layout.written_columns))
    # The top of a long file must tell, as reading it for every table would be slow.
    top, rows = _words("".join(re.findall(r'"name": *"(.*?)"', start)[:1]) or start.strip().partition("\n")[0]), []
    if (start == text and text.count("\n") < 150) or own & (name | top):
        with suppress(RuleError):
            pasted = read_pasted(layout, text)
            rows = read_table(layout, pasted.table)["rows"]
            top = top if '"results"' in start else _words(" ".join(pasted.skipped))
    is_closed = bool(rows) and layout.columns[-1].kind in _CLOSED
    score = 2 * len(own & name) + len(own & top) + is_closed
    if score < (1 if rows else 2):
        return ()
    key = layout.columns[layout.rolled].key
    is_usual = any(row[key] == usual[key] for row in rows for usual in STAND_INS[layout.id]["rows"])
    has_shape = layout.rolled == bool(_ROLLED.search(start)) or not layout.is_of_names
    return score, has_shape, bool(rows), is_closed or is_usual


def likely_tables(text: str, file_name: str) -> list[str]:
    """One table's id where that is clear, several where they are tied, and none where nothing tells."""
    name = _words(re.sub(r".*[/\\]|\.\w+$", "", file_name[-200:]))
    fits = {table: _fit(layout, text, name) for table, layout in LAYOUTS.items()}
    return [table for table, fit in fits.items() if fit and fit == max(fits.values())]
