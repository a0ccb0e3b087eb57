"""One whole, valid set of tables, as facts: a Breaker row holds a possibility's id."""

from functools import cached_property

from pycore import checks
from pycore.book.catalogue import POSSIBILITIES, Possibility
from pycore.book.geometry import Geometry
from pycore.book.readings import Choice
from pycore.book.tables.dice import Dice
from pycore.book.tables.layouts import (
    BOARD,
    BREAKERS,
    CAUSES,
    CREATURES,
    LAYOUTS,
    READINGS,
    SPELLED,
    WEIGHTS,
    Row,
    TablesData,
    faces_of,
)
from pycore.book.tables.reading import read_tables
from pycore.book.tables.stand_ins import STAND_INS
from pycore.errors import RuleError

BOOK, OWN, STAND_IN, RULING = "book", "own", "stand-in", "ruling"


def standing_of(table: str, row: Row) -> str:
    if table == BREAKERS and row["faces"] == str(POSSIBILITIES[row["result"]].book_face):
        return BOOK
    return OWN if row["confirmed"] else RULING if LAYOUTS[table].is_ruling else STAND_IN


class Lookups:
    """What the rules and the players both look up in a set of tables."""

    _data: TablesData

    def differences(self, other: "Lookups") -> list[str]:
        """The tables that aren't the same in both."""
        return [name for name in LAYOUTS if self._data[name] != other._data[name]]

    def die(self, table: str) -> int:
        return int(self._data[table]["die"])

    def dice(self, table: str) -> Dice:
        return Dice(self._data[table].get("dice", 1), self.die(table))

    def rows(self, table: str) -> list[Row]:
        return [dict(row) for row in self._data[table]["rows"]]

    def to_data(self) -> TablesData:
        return {name: table | {"rows": self.rows(name)} for name, table in self._data.items()}

    def names(self, table: str) -> list[str]:
        """The first column of a list or chart."""
        key = LAYOUTS[table].columns[0].key
        return [row[key] for row in self._data[table]["rows"]]

    def position(self, table: str, key: object) -> int | None:
        """Where the row for a face or a name is, if there is one."""
        layout = LAYOUTS[table]
        for position, row in enumerate(self._data[table]["rows"]):
            if (type(key) is int and key in faces_of(row)) if layout.rolled else key == layout.key_of(row):
                return position
        return None

    def row(self, table: str, key: object = None) -> Row:
        position = self.position(table, key)
        if position is None:
            raise RuleError(f"{LAYOUTS[table].title}: it has no row for {checks.shown(key)}.")
        return dict(self._data[table]["rows"][position])

    def has_stand_ins(self, *tables: str) -> bool:
        return any(
            standing_of(table, row) in (STAND_IN, RULING) for table in tables for row in self._data[table]["rows"]
        )

    def possibility_on(self, face: int) -> Possibility:
        return POSSIBILITIES[Lookups.row(self, BREAKERS, face)["result"]]

    def face_of(self, possibility: Possibility) -> int | None:
        rows = self._data[BREAKERS]["rows"]
        return next((int(row["faces"]) for row in rows if row["result"] == possibility.id), None)

    @property
    def geometry(self) -> Geometry:
        board = self.row(BOARD)
        return Geometry(tuple(board["seats"].split(", ")), board["ring"], board["lane"])

    @property
    def readings(self) -> dict[str, Choice]:
        return {row["ruling"]: row["reading"] for row in self._data[READINGS]["rows"]}

    @property
    def weights(self) -> list[str]:
        return self.names(WEIGHTS)

    def weight(self, *preferred: str | None) -> str:
        """The first of these weights that the chart has, or else the one that everyone starts with."""
        weights = self.weights
        return next((name for name in (*preferred, "medium") if name in weights), weights[(len(weights) - 1) // 2])


class TableSet(Lookups):
    """Never changed in place. `TableSet()` are the stand-ins; invalid `data` raises `RuleError`."""

    def __init__(self, data: object = None) -> None:
        self._data = STAND_INS if data is None else read_tables(data)

    @cached_property
    def text(self) -> str:
        """The data as it is saved: compact JSON."""
        return checks.compact(self.to_data())

    @cached_property
    def _spellings(self) -> dict[str, str]:
        """A list comes after the tables that pick from it, and so has the last word. A hit keeps its own cause."""
        rows = (row for name, table in self._data.items() if name != CAUSES for row in table["rows"])
        return {row[SPELLED.key].lower(): row[SPELLED.key] for row in rows if SPELLED.key in row}

    def spelled(self, name: str) -> str:
        """A name with the capitals that the book gives it."""
        return self._spellings.get(name, name)

    def creature(self, kind: str) -> Row | None:
        """None for a kind that the players haven't described."""
        return next((row for row in self.rows(CREATURES) if row["kind"] == kind.lower()), None)

    def strength(self, preferred: str) -> str:
        """That strength of wind if it is listed, or else the strongest."""
        strengths = self.names("strengths")
        return preferred if preferred in strengths else strengths[-1]
