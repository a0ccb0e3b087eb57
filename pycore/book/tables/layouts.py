"""What each table holds. The reader, the editor and the reference are all driven by these layouts."""

from dataclasses import dataclass, replace
from typing import Any

from pycore.book.limits import LANES, MAX_DICE, MAX_DIE, MAX_FIGURE, MAX_MODIFIER, RINGS
from pycore.book.readings import SWITCHES
from pycore.book.tables.dice import faces_in

Row = dict[str, Any]
"""A value for each column, and `confirmed`: whether the players have checked it against their book."""
TablesData = dict[str, dict[str, Any]]

BREAKERS = "breaker"
WEIGHTS = "tornado_chart"
ROLLED_CONDITIONS = "epidemic"
CONDITION_LIST = "conditions"
CAUSES = "causes"
CREATURES = "creatures"
BOARD = "board"
READINGS = "rulings"
NO_CONDITION = "nothing"


@dataclass(frozen=True, slots=True)
class Column:
    key: str
    label: str
    kind: str
    """faces, number, flag, name, text, mark, damage, possibility, colour, seats, switch, reading, or a list's id."""
    low: int = 0
    high: int = 0
    default: object = None
    """For a row that doesn't give it. None: every row must."""


NOTE = Column("note", "Note", "text", default="")
ICON = Column("icon", "Icon", "mark", default="")
"""The name of a weather's picture. It is chosen and never typed, so it outlasts a table that is entered again."""
SPELLED = Column("spelled", "Spelling", "mark", default="")
"""A row's name with the capitals that it was typed in. The name itself is in lower case, so they make no difference."""
DAMAGE = Column("damage", "Damage", "damage")
"""How people write a row's `dice`, `die` and `plus`."""


@dataclass(frozen=True, slots=True)
class Layout:
    id: str
    title: str
    page: str
    columns: tuple[Column, ...]
    most_rows: int
    fixed_rows: bool = False
    chapter: int | None = None
    """The book's chapter that has it, where we know."""
    extras: tuple[Column, ...] = (NOTE, SPELLED)
    """Columns that a row holds only where they differ from their default."""
    is_ruling: bool = False
    """What it starts with is our reading of the book, and no stand-in."""
    may_be_empty: bool = False
    """It is for another chapter's rules, so it has no stand-in and starts with no row."""

    @property
    def rolled(self) -> bool:
        return self.columns[0].kind == "faces"

    @property
    def is_list(self) -> bool:
        """Its rows are names, which markers and other tables use."""
        return self.columns[0].kind == "name"

    @property
    def is_of_names(self) -> bool:
        """A row is one name, with no figures beside any faces."""
        return self.rolled or (self.is_list and len(self.columns) == 1)

    @property
    def name_column(self) -> Column | None:
        """The one that holds a name of the players' choosing."""
        column = self.columns[self.rolled]
        return column if column.kind == "name" or column.kind in LAYOUTS else None

    @property
    def value_columns(self) -> tuple[Column, ...]:
        """The columns that say something, without the one that only picks the row."""
        return self.columns[1:] or self.columns

    @property
    def written_columns(self) -> tuple[Column, ...]:
        """As a book prints them."""
        if self.id != WEIGHTS:
            return self.columns
        return tuple(DAMAGE if each.key == "dice" else each for each in self.columns if each.key != "die")

    @property
    def text_columns(self) -> tuple[Column, ...]:
        """The players' own words, which no rule reads."""
        return tuple(column for column in self.extras if column.kind == "text")

    @property
    def typed_columns(self) -> tuple[Column, ...]:
        """Every cell that people type or paste."""
        return (*self.written_columns, *self.text_columns)

    @property
    def defaults(self) -> Row:
        return {each.key: each.default for each in (*self.columns, *self.extras) if each.default is not None}

    def key_of(self, row: Row) -> int | str | None:
        """What names a row: its first face, or its name. A table's only row has none."""
        if self.rolled:
            return faces_of(row)[0]
        return None if self.most_rows == 1 else str(row[self.columns[0].key])


def faces_of(row: Row) -> tuple[int, ...]:
    return faces_in(row["faces"])


def spelled_row(layout: Layout, row: Row) -> Row:
    """With its name as it was typed."""
    column, spelled = layout.name_column, row.get(SPELLED.key, "")
    return row | {column.key: spelled} if column and spelled.lower() == row.get(column.key) else row


def _rolled(name: str, title: str, page: str, result: str, kind: str) -> Layout:
    columns = (Column("faces", "Faces", "faces"), Column("result", result, kind))
    return Layout(name, title, page, columns, MAX_DIE, kind == "possibility", chapter=10)


def _names(name: str, title: str, page: str, most: int) -> Layout:
    return Layout(name, title, page, (Column("name", "Name", "name"),), most, chapter=11)


def _modifier(name: str) -> Column:
    return Column(name, name.capitalize(), "number", -MAX_MODIFIER, MAX_MODIFIER, 0)


_ALL = (
    _rolled(BREAKERS, "Breaker table", "annustar", "Possibility", "possibility"),
    _rolled("quadrant", "Quadrant table", "main-board", "Colour", "colour"),
    _rolled("meteorite", "Meteorite colour table", "annustaria-breaker-true", "Colour", "colour"),
    _rolled("tornado_wind", "Tornado wind table", "tornado", "Direction", "directions"),
    _rolled("forecast", "Forecast table", "inaccurate-weather-forecast", "Weather", "weathers"),
    _rolled(ROLLED_CONDITIONS, "Epidemic table", "strange-epidemic", "Condition", "name"),
    replace(_names("weathers", "Weathers", "weather", 40), extras=(NOTE, SPELLED, ICON)),
    _names("directions", "Wind directions", "wind", 24),
    _names("strengths", "Wind strengths", "wind", 8),
    Layout(
        WEIGHTS,
        "Tornado chart",
        "tornado",
        (
            Column("weight", "Weight", "name"),
            Column("dice", "Damage dice", "number", 0, MAX_DICE),
            Column("die", "Sides", "number", 0, MAX_DIE),
            Column("push", "Spaces pushed", "number", 0, RINGS[1]),
        ),
        12,
        chapter=10,
        extras=(Column("plus", "Added damage", "number", -MAX_FIGURE, MAX_FIGURE, 0), NOTE, SPELLED),
    ),
    Layout("saving_die", "Saving die", "tornado", (Column("die", "Sides", "number", 2, MAX_DIE),), 1, fixed_rows=True),
    Layout(
        CREATURES,
        "Creatures",
        "main-board",
        (
            Column("kind", "Creature", "name"),
            Column("hp", "HP", "number", 1, MAX_FIGURE),
            _modifier("neuroticism"),
            _modifier("intelligence"),
            Column("damageable", "Can be damaged", "flag", default=True),
        ),
        40,
        extras=(
            Column("stats", "Stats", "text", default=""),
            Column("tendencies", "Tendencies", "text", default=""),
            NOTE,
            SPELLED,
        ),
    ),
    Layout(
        BOARD,
        "Main Board",
        "main-board",
        (
            Column("ring", "Spaces on the pathway", "number", *RINGS),
            Column("lane", "Spaces in a lane", "number", *LANES),
            Column("seats", "Colours, clockwise", "seats", default="green, yellow, blue, red"),
        ),
        1,
        fixed_rows=True,
        is_ruling=True,
    ),
    Layout(
        READINGS,
        "Rulings",
        "rulings",
        (Column("ruling", "Question", "switch"), Column("reading", "Answer", "reading")),
        len(SWITCHES),
        fixed_rows=True,
        chapter=10,
        is_ruling=True,
    ),
    Layout(CONDITION_LIST, "Conditions", "tables", (Column("name", "Condition", "name"),), 60, may_be_empty=True),
    Layout(
        CAUSES,
        "Causes of damage",
        "damage",
        (Column("name", "Cause", "name"), Column("amount", "Damage", "number", 1, MAX_FIGURE)),
        60,
        may_be_empty=True,
    ),
)
LAYOUTS = {layout.id: layout for layout in _ALL}
