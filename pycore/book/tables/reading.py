"""Read tables as people type them. Every way in (editor, file, save, correction) passes through here."""

import re
from collections.abc import Collection
from typing import Any

from pycore import checks
from pycore.book.catalogue import POSSIBILITIES, possibility_called
from pycore.book.constants import BREAKER_DIE, COLOURS
from pycore.book.limits import MAX_DIE, MAX_NAME
from pycore.book.tables.layouts import BREAKERS, CREATURE_KINDS, LAYOUTS, Column, Layout, Row, TablesData, faces_of
from pycore.book.tables.stand_ins import STAND_INS
from pycore.checks import bare
from pycore.errors import RuleError

_WHOLE_NUMBER = re.compile(r"d?([+-]?[0-9]{1,9})(?:\.0*)?")
_FACES = re.compile(r"([0-9]{1,3})(?:(?:-|\u2013|\u2014|to|\.\.)([0-9]{1,3}))?")
_YES_OR_NO = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def _squeezed(value: object) -> str:
    return "".join(str(value).lower().replace("\u2212", "-").split())


def typed_number(value: object) -> object:
    """The whole number that a value spells, or the value itself, for the caller to refuse."""
    spelled = _WHOLE_NUMBER.fullmatch(_squeezed(value))
    return int(spelled[1]) if spelled else value


def loose_fields(value: object, what: str, allowed: Collection[str], required: Collection[str]) -> dict[str, Any]:
    """`checks.fields`, for keys in any case and spacing."""
    if isinstance(value, dict):
        known = {bare(key): key for key in allowed}
        tidied = {known.get(bare(key), key): item for key, item in value.items()}
        if len(tidied) < len(value):
            raise RuleError(f"{what} has the same entry twice.")
        value = tidied
    return checks.fields(value, what, allowed, required)


def _flag(value: object, what: str) -> bool:
    return checks.flag(_YES_OR_NO.get(_squeezed(value), value), what)


def _faces(value: object, die: int) -> str:
    spelled = _FACES.fullmatch(_squeezed(typed_number(value)))
    if not spelled:
        raise RuleError(f"The faces must be a number or a range like 1-3, not {checks.shown(value)}.")
    low = checks.number(int(spelled[1]), f"A face of a d{die}", 1, die)
    high = checks.number(int(spelled[2] or low), "The range's last face", low, die)
    return f"{low}-{high}" if high > low else str(low)


def read_name(value: object, what: str) -> str:
    # Lower case can be the longer spelling ("İ"), so the length is checked after it.
    spelled = str(value) if type(value) is int else value
    return checks.text(spelled.lower() if isinstance(spelled, str) else spelled, what, MAX_NAME)


def read_cell(column: Column, value: object, die: int, read_so_far: TablesData) -> object:
    what = f"“{column.label}”"
    if column.kind == "faces":
        return _faces(value, die)
    if column.kind == "number":
        return checks.number(typed_number(value), what, column.low, column.high)
    if column.kind == "flag":
        return _flag(value, what)
    if column.kind == "possibility":
        return possibility_called(typed_number(value)).id
    name = read_name(value, what)
    if column.kind == "name":
        return name
    fixed: dict[str, Collection[str]] = {"colour": COLOURS, "creature": CREATURE_KINDS}
    options = fixed.get(column.kind) or [row["name"] for row in read_so_far[column.kind]["rows"]]
    return checks.one_of({_squeezed(option): option for option in options}.get(_squeezed(name), name), what, options)


def _row(layout: Layout, value: object, die: int, read_so_far: TablesData) -> Row:
    keys = [column.key for column in layout.columns]
    defaults = layout.defaults
    given = defaults | loose_fields(value, "It", (*keys, "confirmed"), [key for key in keys if key not in defaults])
    row = {column.key: read_cell(column, given[column.key], die, read_so_far) for column in layout.columns}
    if "confirmed" in given:
        return row | {"confirmed": _flag(given["confirmed"], "“Confirmed”")}
    return row | {"confirmed": row | {"confirmed": False} not in STAND_INS[layout.id]["rows"]}


def _check_faces(layout: Layout, rows: list[Row], die: int) -> None:
    owners: dict[int, int] = {}
    for number, row in enumerate(rows, 1):
        for face in faces_of(row):
            if owners.setdefault(face, number) != number:
                raise RuleError(f"{layout.title}, row {number}: it overlaps row {owners[face]}, on face {face}.")
    for face in range(1, die + 1):
        if face not in owners:
            beside = f"after row {owners[face - 1]}" if face > 1 else f"before row {owners[min(owners)]}"
            raise RuleError(f"{layout.title}, {beside}: there is a gap, as no row has face {face} of the d{die}.")


def _check_no_repeats(layout: Layout, names: list[object]) -> None:
    first: dict[str, int] = {}
    for number, name in enumerate(names, 1):
        if (earlier := first.setdefault(_squeezed(name), number)) != number:
            raise RuleError(f"{layout.title}, row {number}: {checks.shown(name)} is in row {earlier} already.")


def missing_colours(rows: list[Row]) -> list[str]:
    return [colour for colour in COLOURS if all(row["result"] != colour for row in rows)]


def _check_whole(layout: Layout, rows: list[Row], die: int) -> None:
    if layout.rolled:
        _check_faces(layout, rows, die)
    else:
        _check_no_repeats(layout, [row[layout.columns[0].key] for row in rows])
    if layout.id == BREAKERS:
        _check_no_repeats(layout, [POSSIBILITIES[row["result"]].name for row in rows])
    if layout.fixed_rows and len(rows) != (wanted := len(STAND_INS[layout.id]["rows"])):
        raise RuleError(f"{layout.title}: it needs {wanted} rows, and has {len(rows)}.")
    if layout.id == "meteorite" and len(missing := missing_colours(rows)) > 1:
        raise RuleError(
            f"{layout.title}, rows 1 to {len(rows)}: none names {checks.listed(missing, 'or')},"
            " so a match between those parties would reroll for ever."
        )


def _table(layout: Layout, value: object, read_so_far: TablesData) -> dict[str, Any]:
    keys = ("die", "rows") if layout.rolled else ("rows",)
    given = loose_fields(value, layout.title, keys, keys)
    die = 0
    if layout.rolled:
        die = checks.number(typed_number(given["die"]), f"{layout.title}: the die", 2, MAX_DIE)
    if layout.id == BREAKERS and die != BREAKER_DIE:
        raise RuleError(f"{layout.title}: the book rolls a d{BREAKER_DIE} on it, not a d{die}.")
    rows = []
    for number, row in enumerate(checks.items(given["rows"], f"{layout.title}: its rows", layout.most_rows, 1), 1):
        try:
            rows.append(_row(layout, row, die, read_so_far))
        except RuleError as error:
            raise type(error)(f"{layout.title}, row {number}: {error}") from None
    _check_whole(layout, rows, die)
    return {"die": die, "rows": sorted(rows, key=lambda row: faces_of(row)[0])} if layout.rolled else {"rows": rows}


def read_tables(value: object) -> TablesData:
    """A table that is left out is its stand-in, as for data from before the table existed."""
    if not (given := loose_fields(value, "The set of tables", LAYOUTS, ())):
        raise RuleError("The set of tables holds no table.")
    read: TablesData = {}
    # The lists come first, since rolled tables pick from them.
    for layout in sorted(LAYOUTS.values(), key=lambda layout: layout.rolled):
        read[layout.id] = _table(layout, given.get(layout.id, STAND_INS[layout.id]), read)
    return {name: read[name] for name in LAYOUTS}
