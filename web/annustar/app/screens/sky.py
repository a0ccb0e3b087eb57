"""The weather and the wind, which the board and the night set with the same controls."""

from functools import lru_cache

from annustar.app import wind_rose
from annustar.app.icons import OF_WEATHERS, weather_icon
from annustar.app.screens import Context
from pycore import Tables

_MOST_WEATHERS = 12


def _notes(tables: Tables, **names: str) -> dict[str, str]:
    return {name: note for table, name in names.items() if (note := tables.note_on(table, name))}


@lru_cache(maxsize=4)
def _has_notes(tables: Tables, *lists: str) -> bool:
    """Then a note's room is always kept, so that choosing a row that has one moves nothing."""
    return any(tables.note_on(table, name) for table in lists for name in tables.names(table))


@lru_cache(maxsize=4)
def _icons(tables: Tables) -> dict[str, str]:
    return {row["name"]: weather_icon(row["name"], row.get("icon")) for row in tables.rows("weathers")}


def _icon_of(tables: Tables, weather: str) -> str:
    return _icons(tables).get(weather) or weather_icon(weather, None)


def readings(tables: Tables, state: Context) -> Context:
    weather = state["weather"]
    return {"weather": weather, "icon": _icon_of(tables, weather), "wind": state["wind"]}


def weather_context(tables: Tables, current: str, do: str) -> Context:
    icons = _icons(tables)
    return {
        "icons": icons,
        "current": current,
        "icon": _icon_of(tables, current),
        "fits": len(icons) <= _MOST_WEATHERS,
        "do": do,
        "stand_in": tables.has_stand_ins("weathers"),
        "notes": _notes(tables, weathers=current) if _has_notes(tables, "weathers") else None,
    }


def wind_context(tables: Tables, current: dict[str, str] | None, do: str, quarter_turns: int = 0) -> Context:
    directions, strengths = tuple(tables.names("directions")), tuple(tables.names("strengths"))
    fits = len(directions) <= wind_rose.MOST_DIRECTIONS and len(strengths) <= wind_rose.MOST_STRENGTHS
    notes = None
    if _has_notes(tables, "strengths", "directions"):
        notes = _notes(tables, strengths=current["strength"], directions=current["direction"]) if current else {}
    return {
        "directions": directions,
        "strengths": strengths,
        "current": current,
        "rose": wind_rose.rose(directions, strengths, quarter_turns) if fits else None,
        "do": do,
        "stand_in": tables.has_stand_ins("directions", "strengths"),
        "notes": notes,
    }


def icons_context(tables: Tables, weather: str | None) -> Context:
    icons = _icons(tables)
    choices = {name: label for name, (label, *_) in OF_WEATHERS.items()}
    return {"icons": icons, "picked": weather if weather in icons else next(iter(icons)), "choices": choices}
