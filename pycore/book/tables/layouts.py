"""What each table holds. The reader, the editor and the reference are all driven by these layouts."""

from dataclasses import dataclass
from typing import Any

from pycore.book.constants import MODIFIER_LIMIT
from pycore.book.limits import MAX_DIE, MAX_FIGURE

Row = dict[str, Any]
"""A value for each column, and `confirmed`: whether the players have checked it against their book."""
TablesData = dict[str, dict[str, Any]]

BREAKERS = "breaker"
WEIGHTS = "tornado_chart"
NO_CONDITION = "nothing"
CREATURE_KINDS = ("ophanim", "angel")


@dataclass(frozen=True, slots=True)
class Column:
    key: str
    label: str
    kind: str
    """faces, number, flag, name (free text), possibility, colour, creature, or the id of a list to pick from."""
    low: int = 0
    high: int = 0
    default: object = None
    """For rows from before the column existed. None: every row must give it."""


@dataclass(frozen=True, slots=True)
class Layout:
    id: str
    title: str
    page: str
    columns: tuple[Column, ...]
    most_rows: int
    note: str
    fixed_rows: bool = False

    @property
    def rolled(self) -> bool:
        return self.columns[0].kind == "faces"

    @property
    def value_columns(self) -> tuple[Column, ...]:
        """The columns that say something, without the one that only picks the row."""
        return self.columns[1:] or self.columns

    @property
    def defaults(self) -> Row:
        return {column.key: column.default for column in self.columns if column.default is not None}

    def key_of(self, row: Row) -> int | str | None:
        """What names a row: its first face, or its name. The saving die's one row has none."""
        if self.rolled:
            return faces_of(row)[0]
        return None if self.most_rows == 1 else str(row[self.columns[0].key])


def faces_of(row: Row) -> range:
    low, _, high = row["faces"].partition("-")
    return range(int(low), int(high or low) + 1)


def _rolled(name: str, title: str, page: str, result: str, kind: str, note: str) -> Layout:
    columns = (Column("faces", "Faces", "faces"), Column("result", result, kind))
    return Layout(name, title, page, columns, MAX_DIE, note, fixed_rows=kind == "possibility")


def _names(name: str, title: str, page: str, most: int, note: str) -> Layout:
    return Layout(name, title, page, (Column("name", "Name", "name"),), most, note)


def _modifier(name: str) -> Column:
    return Column(name, name.capitalize(), "number", -MODIFIER_LIMIT, MODIFIER_LIMIT)


_DIE = Column("die", "Sides", "number", 2, MAX_DIE)
_ALL = (
    _rolled(
        BREAKERS,
        "Breaker table",
        "annustar",
        "Possibility",
        "possibility",
        "The stand-in follows the order in which the book describes them. The book itself gives Breaker True as 20.",
    ),
    _rolled("quadrant", "Quadrant table", "main-board", "Colour", "colour", "The first die of a spot roll."),
    _rolled(
        "meteorite",
        "Meteorite colour table",
        "annustaria-breaker-true",
        "Colour",
        "colour",
        "Picks the chosen ones. It is rolled again until it names a party in the match.",
    ),
    _rolled("tornado_wind", "Tornado wind table", "tornado", "Direction", "directions", "Where the wind blows."),
    _rolled("forecast", "Forecast table", "inaccurate-weather-forecast", "Weather", "weathers", "The round's weather."),
    _rolled(
        "epidemic",
        "Epidemic table",
        "strange-epidemic",
        "Condition",
        "name",
        f"Any condition can be named; “{NO_CONDITION}” spares the piece.",
    ),
    _names("weathers", "Weathers", "weather", 24, "A match starts with the first."),
    _names("directions", "Wind directions", "wind", 16, "These chapters name only south."),
    _names("strengths", "Wind strengths", "wind", 8, "Weakest first. These chapters name only heavy."),
    Layout(
        WEIGHTS,
        "Tornado chart",
        "tornado",
        (
            Column("weight", "Weight", "name"),
            Column("dice", "Damage dice", "number", 1, 10),
            _DIE,
            Column("push", "Spaces pushed", "number", 0, 25),
        ),
        12,
        "Everyone starts as medium, or else as the middle row. A party's weight serves for each piece without its own.",
    ),
    Layout(
        "saving_die", "Saving die", "tornado", (_DIE,), 1, "Rolled for both of the tornado's saves.", fixed_rows=True
    ),
    Layout(
        "creatures",
        "Creatures",
        "main-board",
        (
            Column("kind", "Creature", "creature"),
            Column("hp", "HP", "number", 1, MAX_FIGURE),
            _modifier("neuroticism"),
            _modifier("intelligence"),
            Column("damageable", "Can be damaged", "flag"),
        ),
        len(CREATURE_KINDS),
        "The players move them, by the creature's own rules.",
        fixed_rows=True,
    ),
)
LAYOUTS = {layout.id: layout for layout in _ALL}
