"""The weather, the wind and the ceasefire meter: as they are read, and as choices by day and at night."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from annustar.app import wind_rose
from annustar.app.icons import OF_WEATHERS, sky_behind, weather_icon
from annustar.app.rendering import say
from annustar.app.screens import Context
from pycore import Tables, capitalized, constants, direction_name

_MOST_WEATHERS = 12


class Wind(NamedTuple):
    direction: str
    strength: str


class Note(NamedTuple):
    """The players' own."""

    on: str
    text: str


class Sky(NamedTuple):
    weather: str
    icon: str
    look: str
    """How the sky is drawn."""
    wind: str
    arrow: wind_rose.Cell | None


class Meter(NamedTuple):
    value: int
    spaces: tuple[str, ...]
    is_near: bool


class WeatherChoice(NamedTuple):
    weather: str
    label: str
    icon: str
    is_now: bool


class Weathers(NamedTuple):
    choices: tuple[WeatherChoice, ...]
    do: str
    fits: bool
    """Beside the rose, at night."""
    now: str
    notes: tuple[Note, ...]


class WindChoice(NamedTuple):
    wind: dict[str, str] | None
    name: str
    label: str
    is_now: bool
    cell: wind_rose.Cell | None = None


class Winds(NamedTuple):
    calm: WindChoice
    by_direction: tuple[tuple[str, tuple[WindChoice, ...]], ...]
    do: str
    labels: tuple[wind_rose.Label, ...]
    """Empty: there are too many for a rose."""
    arrow: wind_rose.Cell | None
    inner_and_outer: tuple[str, ...]
    now: str
    notes: tuple[Note, ...]


def wind_of(value: Sequence[str] | dict[str, str] | None) -> Wind | None:
    """From the state, or from an answer."""
    return Wind(**value) if isinstance(value, dict) else Wind(*value) if value else None


def _notes(tables: Tables, **names: str) -> tuple[Note, ...]:
    return tuple(
        Note(direction_name(tables.spelled(name)), note)
        for table, name in names.items()
        if (note := tables.note_on(table, name))
    )


@lru_cache(maxsize=4)
def _icons(tables: Tables) -> dict[str, str]:
    return {row["name"]: weather_icon(row["name"], row.get("icon")) for row in tables.rows("weathers")}


def _rose(tables: Tables, quarter_turns: int) -> wind_rose.Rose:
    return wind_rose.rose(tuple(tables.names("directions")), tuple(tables.names("strengths")), quarter_turns)


def label_of(tables: Tables, name: str) -> str:
    """A name from the book, on its own."""
    return capitalized(tables.spelled(name))


def _wind_words(tables: Tables, wind: Wind | None) -> str:
    if wind is None:
        return say("board.no_wind")
    return f"{label_of(tables, wind.strength)}, {direction_name(tables.spelled(wind.direction))}"


@lru_cache(maxsize=32)
def sky_of(tables: Tables, weather: str, wind: Wind | None, quarter_turns: int = 0) -> Sky:
    icon = _icons(tables).get(weather) or weather_icon(weather, None)
    arrow = next((cell for cell in _rose(tables, quarter_turns).cells if cell[:2] == wind), None)
    return Sky(label_of(tables, weather), icon, sky_behind(icon), _wind_words(tables, wind), arrow)


@lru_cache(maxsize=16)
def meter_at(value: int | None) -> Meter | None:
    if value is None:
        return None
    spaces = range(1 if value else 0, constants.CEASEFIRE_END + 1)
    looks = tuple("now" if space == value else "past" if space < value else "" for space in spaces)
    return Meter(value, looks, value >= constants.CEASEFIRE_END - 1)


@lru_cache(maxsize=16)
def weathers(tables: Tables, now: str, do: str) -> Weathers:
    choices = tuple(
        WeatherChoice(name, label_of(tables, name), icon, name == now) for name, icon in _icons(tables).items()
    )
    return Weathers(choices, do, len(choices) <= _MOST_WEATHERS, label_of(tables, now), _notes(tables, weathers=now))


@lru_cache(maxsize=32)
def winds(tables: Tables, now: Wind | None, do: str, quarter_turns: int) -> Winds:
    rose, strengths = _rose(tables, quarter_turns), tables.names("strengths")
    cells = {cell[:2]: cell for cell in rose.cells}

    def choice(wind: Wind) -> WindChoice:
        name = f"{wind.strength} {direction_name(wind.direction)}"
        return WindChoice(wind._asdict(), name, label_of(tables, wind.strength), wind == now, cells.get(wind))

    rows = tuple(
        (label_of(tables, direction_name(direction)), tuple(choice(Wind(direction, each)) for each in strengths))
        for direction in tables.names("directions")
    )
    arrow = cells.get(now) if now else None
    # The arrow takes the place of a label that it would cover.
    labels = tuple(each for each in rose.labels if (each.direction, strengths[-1]) != now or not rose.labels[1:])
    return Winds(
        WindChoice(None, calm := _wind_words(tables, None), calm, now is None),
        rows,
        do,
        labels,
        arrow,
        (strengths[0], strengths[-1]) if strengths[1:] else (),
        _wind_words(tables, now),
        _notes(tables, strengths=now.strength, directions=now.direction) if now else (),
    )


def icons_context(tables: Tables, weather: str | None) -> Context:
    icons = _icons(tables)
    choices = {name: label for name, (label, *_) in OF_WEATHERS.items()}
    picked = weather if weather in icons else next(iter(icons))
    labels = {name: label_of(tables, name) for name in icons}
    return {"icons": icons, "labels": labels, "picked": picked, "choices": choices}
