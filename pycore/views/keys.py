"""The keys for an open roll: one for each face or total, with the row of the players' table that it picks."""

from typing import Any, NamedTuple

from pycore.book import BREAKERS, COLOURS, LAYOUTS, POSSIBILITIES, Row, TableSet, faces_of
from pycore.engine import Prompt
from pycore.text import Words, row_words
from pycore.text.parts import direction_name

_MOST_FACES, _MOST_TOTALS = 20, 36


class Key(NamedTuple):
    number: str
    """Such as "17" or "6-9"."""
    faces: tuple[int, ...]
    answer: Any
    says: str = ""
    colour: str = ""
    page: str = ""
    """The picture of the possibility that it picks."""
    is_previous: bool = False


class Keypad(NamedTuple):
    question: Words
    note: str
    dice: str
    keys: tuple[Key, ...]
    table: str | None = None
    """The table that it shows."""


def _with_row(key: Key, table: str, row: Row, prompt: Prompt) -> Key:
    if table == BREAKERS:
        rolled: int = row["result"]
        possibility = POSSIBILITIES[prompt.instead.get(rolled, rolled)]
        return key._replace(says=possibility.name, page=possibility.page)
    says, kind = row_words(table, row), LAYOUTS[table].columns[-1].kind
    if kind == "colour" and says in COLOURS:
        return key._replace(says=says.capitalize(), colour=says)
    return key._replace(says=direction_name(says) if kind == "directions" else says)


def _keypad(prompt: Prompt, tables: TableSet) -> Keypad:
    sides, meanings = prompt.sides or 0, dict(prompt.choices)
    faces = tuple(Key(str(face), (face,), face, meanings.get(face, "")) for face in range(1, sides + 1))
    plain = Keypad(prompt.parts, prompt.note, f"d{sides}", faces)
    if not prompt.total:
        return plain
    (question, dice), table = prompt.total, prompt.table
    at_once = Keypad(question, prompt.note if dice.number == 1 else "", str(dice), (), table)
    if not (table and LAYOUTS[table].rolled and tables.dice(table) == dice):
        totals = tuple(Key(str(total), (total,), {str(dice): total}) for total in dice.faces)
        return at_once._replace(keys=totals, table=None) if dice.number > 1 and len(totals) <= _MOST_TOTALS else plain
    if dice.number == 1 and sides <= _MOST_FACES:
        keys = (_with_row(key, table, tables.row(table, key.answer), prompt) for key in faces)
    else:
        rows = ((Key(row["faces"], faces_of(row), {str(dice): row["faces"]}), row) for row in tables.rows(table))
        keys = (_with_row(key, table, row, prompt) for key, row in rows)
    return at_once._replace(keys=(*keys,))


def keypad_for(prompt: Prompt, tables: TableSet) -> Keypad:
    keypad, previous = _keypad(prompt, tables), prompt.previous
    if previous is None:
        return keypad
    face = previous if keypad.dice == f"d{prompt.sides}" else None  # One die of a sum picks no row.
    keys = (key._replace(is_previous=previous == key.answer or face in key.faces) for key in keypad.keys)
    return keypad._replace(keys=(*keys,))
