"""What a result shows beside its steps, as data: a row of spaces, or a table, with the dice that go with it."""

from typing import NamedTuple

from pycore.book import LAYOUTS, TableSet, damage_text, faces_of
from pycore.text.parts import capitalized
from pycore.text.rows import note_words, row_words


class Roll(NamedTuple):
    """Dice that the app rolls on request. They change nothing in the match."""

    purpose: str
    number: int
    sides: int
    plus: int = 0

    @property
    def dice(self) -> str:
        return damage_text(self.number, self.sides, self.plus)


class Cell(NamedTuple):
    below: str
    figure: str = ""
    above: str = ""
    look: str = ""
    """A party's colour, "piece" for anyone's, or the name of a creature's or a marker's picture."""
    is_main: bool = False


class Strip(NamedTuple):
    """Neighbouring spaces, from left to right."""

    title: str
    cells: tuple[Cell, ...]
    note: str = "forward"
    has_arrow: bool = True
    roll: Roll | None = None


class ChartRow(NamedTuple):
    cells: tuple[str, ...]
    roll: Roll | None = None
    note: str = ""
    faces: tuple[int, ...] = ()


class Chart(NamedTuple):
    title: str
    headings: tuple[str, ...]
    rows: tuple[ChartRow, ...]
    note: str = ""
    roll: Roll | None = None
    """Picks one of the rows."""
    stand_in: str | None = None
    """The table that it shows, if that is still a stand-in."""


Aid = Strip | Chart


def if_stand_in(table: str, tables: TableSet) -> str | None:
    return table if tables.has_stand_ins(table) else None


def table_chart(table: str, tables: TableSet) -> Chart:
    layout, dice = LAYOUTS[table], tables.dice(table)
    rows = tuple(
        ChartRow((row["faces"], capitalized(row_words(table, row))), None, note_words(table, row), faces_of(row))
        for row in tables.rows(table)
    )
    headings = (str(dice), layout.columns[1].label)
    return Chart(layout.title, headings, rows, "", Roll(layout.title, *dice), if_stand_in(table, tables))
