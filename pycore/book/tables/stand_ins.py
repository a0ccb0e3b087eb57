"""What the app plays with until the players put in what their book says."""

from collections.abc import Iterable, Sequence
from typing import Any

from pycore.book.constants import BREAKER_DIE, COLOURS, CONDITIONS
from pycore.book.geometry import Geometry
from pycore.book.readings import OUR_READINGS
from pycore.book.tables.layouts import BOARD, LAYOUTS, NO_CONDITION, READINGS, TablesData

_WEATHERS = ("clear", "cloudy", "rain", "thunderstorm", "snow", "fog")
_DIRECTIONS = ("north", "east", "south", "west")


def _rows(table: str, rows: Iterable[Iterable[object]]) -> dict[str, Any]:
    keys = [column.key for column in LAYOUTS[table].columns]
    return {"rows": [{**dict(zip(keys, row, strict=True)), "confirmed": False} for row in rows]}


def _rolled(table: str, results: Sequence[object]) -> dict[str, Any]:
    return {"die": len(results), **_rows(table, ((str(face), result) for face, result in enumerate(results, 1)))}


STAND_INS: TablesData = {
    "breaker": _rolled("breaker", range(1, BREAKER_DIE + 1)),
    "quadrant": _rolled("quadrant", COLOURS),
    "meteorite": _rolled("meteorite", COLOURS),
    "tornado_wind": _rolled("tornado_wind", _DIRECTIONS),
    "forecast": _rolled("forecast", _WEATHERS),
    "epidemic": _rolled("epidemic", (*CONDITIONS, NO_CONDITION)),
    "weathers": _rows("weathers", zip(_WEATHERS)),
    "directions": _rows("directions", zip(_DIRECTIONS)),
    "strengths": _rows("strengths", zip(("light", "moderate", "heavy"))),
    "tornado_chart": _rows("tornado_chart", (("light", 1, 8, 3), ("medium", 1, 6, 2), ("heavy", 1, 4, 1))),
    "saving_die": _rows("saving_die", [(6,)]),
    "creatures": _rows("creatures", (("ophanim", 30, 0, 0, True), ("angel", 10, 0, 0, True))),
    BOARD: _rows(BOARD, [(Geometry().ring, Geometry().lane_length, ", ".join(COLOURS))]),
    READINGS: _rows(READINGS, OUR_READINGS.items()),
    **{name: {"rows": []} for name, layout in LAYOUTS.items() if layout.may_be_empty},
}
