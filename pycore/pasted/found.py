"""From the rows found in a text to a table that the tables' reader can check."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple

from pycore import checks
from pycore.book import BREAKER_DIE, COLOURS, DICE, Dice, read_faces, startable_possibilities
from pycore.book.tables.layouts import BREAKERS, NO_CONDITION, ROLLED_CONDITIONS, Column, Layout, Row
from pycore.errors import RuleError
from pycore.pasted.lines import Found, Verbatim
from pycore.pasted.markup import ID_LINK
from pycore.pasted.typed import NOTHING, bare_figure
from pycore.pasted.vocabulary import words_of

_LONGEST_CELL = 300


class Pasted(NamedTuple):
    table: dict[str, Any]
    places: list[str]
    """Where each row stood, such as "line 3"."""
    skipped: list[str]
    """The lines that were passed over, such as a title or a heading."""


@contextmanager
def at(place: str) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise RuleError(f"{place}: {error}") from None


def _meant(typed: str, names: Mapping[str, str]) -> str:
    """The one thing whose name holds these words or stands among them, so that "Forecast" or "the Nuke" will do."""
    short = re.sub(r"^(?:the|an?) ", "", typed, flags=re.IGNORECASE)
    words = f" {' '.join(words_of(short))} "
    known = {f" {' '.join(words_of(name))} ": meaning for name, meaning in names.items()}
    same = [meaning for name, meaning in names.items() if checks.bare(name) in map(checks.bare, (typed, short))]
    found = same or [meaning for name, meaning in known.items() if name in words or words in name]
    if len(words.strip()) < 3 or not found or (not same and re.search(" (?:no|not|but|except) ", words)):
        return typed
    if len(meanings := list(dict.fromkeys(found))) > 1:
        raise RuleError(f"{checks.shown(typed)} could be {checks.listed(meanings, 'or')}.")
    return found[0]


def _as_read(layout: Layout, column: Column, typed: str) -> str:
    """Turn what a book may print in a cell into what the tables' reader takes."""
    if not isinstance(typed, Verbatim) and re.search(ID_LINK, typed):
        if column.kind != "text":
            raise RuleError("It has a Foundry link (@UUID) with only an id, and no label. Write the name in its place.")
        return re.sub(ID_LINK, "", typed)
    if column.kind != "text" and typed[_LONGEST_CELL:]:
        raise RuleError(f"{checks.shown(typed)} is too long for “{column.label}”. Put a colon before any note.")
    if column.key == "die":
        return re.sub("%$", "100", typed)
    if column.kind == "number" and re.fullmatch(DICE, bare_figure(column, typed).lower()):  # "d6" would pass for 6.
        raise RuleError(f"“{column.label}” must be a whole number, not a roll such as {checks.shown(typed)}.")
    if column.kind in ("number", "damage"):
        return "0" if NOTHING.fullmatch(typed) and column.low <= 0 else bare_figure(column, typed)
    if column.kind == "colour":
        return _meant(typed, {colour: colour for colour in COLOURS})
    if column.kind == "possibility":
        if typed.isdigit():  # It would pass for an id, which no book prints.
            raise RuleError(f"{checks.shown(typed)} stands where a possibility's name belongs.")
        every = startable_possibilities()
        return _meant(typed, {name: each.name for each in every for name in (each.name, *each.other_names)})
    is_condition = layout.id == ROLLED_CONDITIONS and column.key == "result" and not isinstance(typed, Verbatim)
    return NO_CONDITION if is_condition and NOTHING.fullmatch(typed) else typed


def _row(layout: Layout, cells: Mapping[str, str]) -> Row:
    row: Row = {"confirmed": True}
    for column in layout.typed_columns:
        if typed := cells.get(column.key):
            row[column.key] = _as_read(layout, column, typed)
        elif column.default is None:
            raise RuleError(f"It has nothing for “{column.label}”.")
    return row


def _highest_face(rows: list[Row], places: list[str]) -> int:
    highest = 2
    for place, row in zip(places, rows, strict=True):
        with at(place):
            highest = max(highest, *read_faces(row["faces"], None))
    return highest


def table_of(layout: Layout, found: Found, dice: Dice | None, skipped: list[str]) -> Pasted:
    """Without `dice`, a rolled table's die is its highest face."""
    places, rows = [place for place, _ in found], []
    if len(found) > layout.most_rows:
        raise RuleError(f"{places[layout.most_rows]}: this table has room for {layout.most_rows} at most.")
    for place, cells in found:
        with at(place):
            rows.append(_row(layout, cells))
    if not layout.rolled:
        return Pasted({"rows": rows}, places, skipped)
    die = dice or (BREAKER_DIE if layout.id == BREAKERS else _highest_face(rows, places))
    return Pasted({"die": str(die), "rows": rows}, places, skipped)
