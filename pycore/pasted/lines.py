"""What the stages hand on to each other."""

from dataclasses import dataclass, field
from typing import NamedTuple, NoReturn

from pycore import checks
from pycore.book import Dice, Layout
from pycore.errors import RuleError

Found = list[tuple[str, dict[str, str]]]
"""Each row's place and cells."""
NOTE_BREAK = "\x1f"
"""A space at which a name ends, where only bold type or a new line had shown that."""
BOLD, OUTSIDE = -1, -9


class Verbatim(str):
    """A cell that was marked as text, and so means just what it says."""


class Line(NamedTuple):
    number: int
    cells: list[str]
    depth: int = 0
    """In an outline: `OUTSIDE` a table's bars, then the headings, `BOLD`, 0 for plain, then bullets by indent."""

    @property
    def place(self) -> str:
        return f"line {self.number}"

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def text(self) -> str:
        return " ".join(self.filled)

    def cell(self, column: int) -> str:
        return "".join(self.cells[column : column + 1])

    def holding(self, *cells: str) -> "Line":
        return self._replace(cells=[*cells])

    def refuse(self, cause: str, words: str = "") -> NoReturn:
        raise RuleError(f"{self.place}: {checks.shown(words or self.text)} {cause}")


@dataclass
class Grid:
    """A table on its way through the rules, each of which changes it in place or refuses it."""

    layout: Layout
    separator: str
    """What parted the cells. With a space after it, it may be mere punctuation. Empty: the text is typed."""
    rows: list[Line]
    passed: list[Line]
    """The lines that are no rows."""
    header: int
    """The line that Markdown draws a rule under, if any."""
    above: list[Line] = field(default_factory=list)
    """Its title and heading."""
    keys: list[str | None] = field(default_factory=list)
    """What each column holds, where a heading says. Empty: they are in the usual order."""
    dice: Dice | None = None
    found: Found = field(default_factory=list)

    @property
    def heading(self) -> Line:
        return self.above[-1] if self.above else Line(0, [])

    def passed_between(self, above: Line, below: Line) -> bool:
        return any(above.number < line.number < below.number for line in self.passed)

    def pass_over(self, lines: list[Line]) -> None:
        gone = {*map(id, lines)}
        self.passed += lines
        self.rows = [line for line in self.rows if id(line) not in gone]
