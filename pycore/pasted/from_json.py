"""One table out of JSON: a RollTable that Foundry Virtual Tabletop exported, or one of our own tables files."""

import html
import re
from typing import Any

from pycore import checks
from pycore.book import MAX_DIE, Layout, read_dice, typed_number
from pycore.book.limits import MAX_NOTE
from pycore.errors import RuleError, SaveError
from pycore.pasted.found import Pasted, at, table_of
from pycore.pasted.markup import clean_cell
from pycore.pasted.typed import typed_cells
from pycore.saves.json_text import loose_keys, parse
from pycore.saves.tables_data import read_tables_file

_LONGEST_RESULT = 5 * MAX_NOTE
_BLOCK_END = re.compile(r"<br\s*/?>|</(?:p|div|li|h[1-6])>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z][^<>]*>", re.IGNORECASE)


def json_table(layout: Layout, text: str) -> Pasted:
    try:
        data = parse(text)
        if "app" in loose_keys(data):
            return _ours(layout, data)
    except SaveError as error:
        raise RuleError(f"as JSON: {error}") from None
    # A compendium's export is a list of tables.
    return _roll_table(layout, loose_keys(data[0] if isinstance(data, list) and len(data) == 1 else data))


def _ours(layout: Layout, data: object) -> Pasted:
    table = read_tables_file(data).to_data()[layout.id]
    if not any(row["confirmed"] for row in table["rows"]):
        raise SaveError("This file has nothing but the stand-in for it.")
    return Pasted(table, [], [])


def _paragraphs(value: object) -> list[str]:
    """Foundry keeps a result as HTML."""
    text = _BLOCK_END.sub("\n", "" if value is None else str(value))
    if text[_LONGEST_RESULT:]:
        raise RuleError("This is too long to be one row.")
    lines = html.unescape(_TAG.sub("", re.sub(r"</?(?:strong|b)>", "**", text))).split("\n")
    return [words for line in lines if (words := clean_cell(" ".join(line.split())).replace("**", ""))]


def _faces(result: dict[str, Any], first: int) -> tuple[int, int]:
    """By its range, or else by its weight."""
    if result.get("range"):
        low, high = (typed_number(each) for each in checks.items(result["range"], "Its range", 2, 2))
        return checks.number(low, "Its first face", 1), checks.number(high, "Its last face", 1)
    return first, first + checks.number(typed_number(result.get("weight", 1)), "Its weight", 1) - 1


def _roll_table(layout: Layout, data: dict[str, Any]) -> Pasted:
    if not isinstance(results := data.get("results"), list) or not results:
        raise RuleError("as JSON: This is neither a RollTable with “results” nor a tables file.")
    checks.items(results, "as JSON: Its results", layout.most_rows)
    found, high = [], 0
    for number, result in enumerate(map(loose_keys, results), 1):
        with at(f"result {number}"):
            low, high = _faces(result, high + 1)
            if high > MAX_DIE and not result.get("range"):
                raise RuleError(f"The weights add up to more than {MAX_DIE}. Make them smaller.")
            texts = (words for key in ("name", "text", "description") for words in _paragraphs(result.get(key)))
            first, *rest = dict.fromkeys(texts) or [""]
            cells = typed_cells(layout, first)
            cells["note"] = " ".join([cells.get("note", ""), *rest]).strip()
            found.append((low, f"result {number}", cells | {"faces": f"{low}-{high}"}))
    with at("its formula"):
        dice = read_dice(data["formula"], "The die") if layout.rolled and data.get("formula") else None
    return table_of(layout, [each[1:] for each in sorted(found, key=lambda each: each[0])], dice, [])
