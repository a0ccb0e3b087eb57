"""Read whole tables. Every way in (editor, paste, file, save, correction) passes through here."""

import re
from collections.abc import Sequence
from typing import Any

from pycore import checks
from pycore.book.catalogue import POSSIBILITIES
from pycore.book.constants import BREAKER_DIE, COLOURS
from pycore.book.geometry import checked_ring
from pycore.book.limits import MAX_DICE
from pycore.book.readings import SWITCHES
from pycore.book.tables import layouts
from pycore.book.tables.cells import loose_fields, read_cell, read_flag, squeezed, typed_number
from pycore.book.tables.dice import Dice, faces_text, read_damage, read_dice, read_faces
from pycore.book.tables.layouts import BREAKERS, LAYOUTS, SPELLED, Layout, Row, TablesData, faces_of
from pycore.book.tables.links import link
from pycore.book.tables.stand_ins import STAND_INS
from pycore.errors import RuleError


def _check_row(layout: Layout, row: Row) -> None:
    if layout.id == layouts.WEIGHTS and row["dice"] and row["die"] < 2:
        raise RuleError("Its damage die needs 2 sides or more.")
    if layout.id == layouts.BOARD:
        checked_ring(row["ring"])
    if layout.id == layouts.READINGS:
        SWITCHES[row["ruling"]].reading(row["reading"])


def _spelling(layout: Layout, given: Row) -> str:
    """A table that prints "Rain" or "RAIN" only has a style, where "St. Elmo's Fire" has a name."""
    if (column := layout.name_column) is None:
        return ""
    name = read_cell(column, given[column.key])
    for typed in (checks.text(str(each), "A name") for each in (given[column.key], given[SPELLED.key]) if each):
        is_style = typed.isupper() or typed[1:] == typed[1:].lower()
        if typed != typed.lower() == name and (layout.may_be_empty or not is_style):
            return typed
    return ""


def read_row(layout: Layout, value: object, dice: Dice | None) -> Row:
    keys = [column.key for column in (*layout.columns, *layout.extras)]
    given = loose_fields(value, "It", {*keys, *(each.key for each in layout.written_columns), "confirmed"}, ())
    if layouts.DAMAGE.key in given:
        given = given | read_damage(given[layouts.DAMAGE.key])
    given = layout.defaults | given
    checks.fields(given, "It", given, keys)
    given[SPELLED.key] = _spelling(layout, given)
    row: Row = {"faces": faces_text(read_faces(given["faces"], dice))} if layout.rolled else {}
    row |= {each.key: read_cell(each, given[each.key]) for each in layout.columns if each.key not in row}
    row |= {each.key: cell for each in layout.extras if (cell := read_cell(each, given[each.key])) != each.default}
    _check_row(layout, row)
    if "confirmed" in given:
        return row | {"confirmed": read_flag(given["confirmed"], "“Confirmed”")}
    return row | {"confirmed": row | {"confirmed": False} not in STAND_INS[layout.id]["rows"]}


def _check_faces(layout: Layout, rows: list[Row], dice: Dice, places: Sequence[str]) -> None:
    owners: dict[int, str] = {}
    for place, row in zip(places, rows, strict=True):
        for face in faces_of(row):
            if face in owners:
                raise RuleError(f"{layout.title}, {place}: it overlaps {owners[face]}, on face {face}.")
            owners[face] = place
    for face in dice.faces:
        if face not in owners:
            beside = f"after {owners[face - 1]}" if face - 1 in owners else f"before {owners[min(owners)]}"
            hint = " If it is rolled with several dice, say so, such as 2d6." if face == 1 else ""
            hint = f" Each of the {BREAKER_DIE} Breakers needs a row." if layout.id == BREAKERS else hint
            raise RuleError(f"{layout.title}, {beside}: there is a gap, as no row has face {face} of the {dice}.{hint}")


def _check_no_repeats(layout: Layout, names: list[object], places: Sequence[str]) -> None:
    first: dict[str, str] = {}
    for place, name in zip(places, names, strict=True):
        if squeezed(name) in first:
            raise RuleError(f"{layout.title}, {place}: {checks.shown(name)} is in {first[squeezed(name)]} already.")
        first[squeezed(name)] = place


def missing_colours(rows: list[Row]) -> list[str]:
    return [colour for colour in COLOURS if all(row["result"] != colour for row in rows)]


def _check_whole(layout: Layout, rows: list[Row], dice: Dice | None, places: Sequence[str]) -> None:
    if dice:
        _check_faces(layout, rows, dice, places)
    else:
        _check_no_repeats(layout, [row[layout.columns[0].key] for row in rows], places)
    if layout.id == BREAKERS:
        _check_no_repeats(layout, [POSSIBILITIES[row["result"]].name for row in rows], places)
        if len(rows) != BREAKER_DIE:
            raise RuleError(f"{layout.title}: it needs {BREAKER_DIE} rows, and has {len(rows)}.")
    if layout.id == "meteorite" and len(missing := missing_colours(rows)) > 1:
        raise RuleError(
            f"{layout.title}, {places[0]} to {places[-1]}: none names {checks.listed(missing, 'or')},"
            " so a match between those parties would reroll for ever."
        )


def _dice(layout: Layout, given: dict[str, Any]) -> Dice:
    dice = read_dice(given["die"], f"{layout.title}: the die")
    if "dice" in given:
        number = checks.number(typed_number(given["dice"]), f"{layout.title}: the number of dice", 1, MAX_DICE)
        dice = read_dice(dice._replace(number=number), f"{layout.title}: the die")
    if layout.id == BREAKERS and dice != Dice(1, BREAKER_DIE):
        raise RuleError(f"{layout.title}: the book rolls a d{BREAKER_DIE} on it, not a {dice}.")
    return dice


def with_needed_rows(layout: Layout, rows: list[Row], earlier: list[Row]) -> list[Row]:
    """The rules need the Breakers' own creatures and every ruling, so any that is left out stays as it was."""
    if layout.id not in (layouts.CREATURES, layouts.READINGS):
        return rows
    missing = {*map(layout.key_of, STAND_INS[layout.id]["rows"])} - {*map(layout.key_of, rows)}
    return [row for row in earlier if layout.key_of(row) in missing] + rows


def _as_needed_kind(row: Row, earlier: list[Row]) -> Row:
    """Names such as "Angels" and "the Ophanim" are the Breakers' own creatures, and no new kinds beside them."""
    one = re.sub(r"^(?:the|an?|each) |(?:s|\(s\))$", "", row["kind"])
    is_needed = any(each["kind"] == one for each in STAND_INS[layouts.CREATURES]["rows"])
    if not is_needed or any(each["kind"] == row["kind"] for each in earlier):
        return row
    return {key: cell for key, cell in row.items() if key != SPELLED.key} | {"kind": one}


def read_table(
    layout: Layout, value: object, places: Sequence[str] = (), earlier: list[Row] | None = None
) -> dict[str, Any]:
    """`places` name the rows in a refusal, where they aren't "row 1" and so on."""
    needed = ("die", "rows") if layout.rolled else ("rows",)
    given = loose_fields(value, layout.title, (*needed, "dice") if layout.rolled else needed, needed)
    dice = _dice(layout, given) if layout.rolled else None
    listed = checks.items(given["rows"], f"{layout.title}: its rows", layout.most_rows, 0 if layout.may_be_empty else 1)
    places, rows = places or [f"row {number}" for number in range(1, len(listed) + 1)], []
    for place, row in zip(places, listed, strict=True):
        try:
            rows.append(read_row(layout, row, dice))
        except RuleError as error:
            raise type(error)(f"{layout.title}, {place}: {error}") from None
    if layout.id == layouts.CREATURES and earlier:  # Not as a save is opened, which may hold both.
        rows = [_as_needed_kind(row, earlier) for row in rows]
    _check_whole(layout, rows, dice, places)
    if not dice:
        return {"rows": with_needed_rows(layout, rows, earlier or STAND_INS[layout.id]["rows"])}
    several = {"dice": dice.number} if dice.number > 1 else {}
    return {"die": dice.sides, **several, "rows": sorted(rows, key=lambda row: faces_of(row)[0])}


def read_tables(value: object) -> TablesData:
    """A table that is left out is its stand-in, as for data from before the table existed."""
    if not (given := loose_fields(value, "The set of tables", LAYOUTS, ())):
        raise RuleError("The set of tables holds no table.")
    read = {name: table | {"rows": [*map(dict, table["rows"])]} for name, table in STAND_INS.items()}
    read |= {
        name: read_table(LAYOUTS[name], given[name]) for name in LAYOUTS if given.get(name, read[name]) != read[name]
    }
    link(read, growing=LAYOUTS.keys() - given.keys())
    return read
