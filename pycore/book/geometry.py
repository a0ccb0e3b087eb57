"""A match's Main Board: a ring of spaces, numbered clockwise from green's start, and a lane for each colour."""

from dataclasses import dataclass
from functools import cached_property

from pycore import checks
from pycore.book.constants import COLOURS
from pycore.book.limits import RINGS
from pycore.checks import shown
from pycore.errors import RuleError

Place = int | str

YARD = "yard"
HOME = "home"


def checked_ring(value: object) -> int:
    ring = checks.number(value, "The pathway's length", *RINGS)
    if ring % len(COLOURS):
        raise RuleError(f"The pathway's length must be a multiple of {len(COLOURS)}, for the four starts, not {ring}.")
    return ring


def turned(circle: list[str], first: str) -> list[str]:
    cut = circle.index(first)
    return circle[cut:] + circle[:cut]


def checked_seats(value: object) -> tuple[str, ...]:
    """All four colours, turned so that green is first."""
    seats = checks.distinct(value, "the colours round the board", COLOURS, least=len(COLOURS))
    return tuple(turned(seats, COLOURS[0]))


@dataclass(frozen=True)
class Geometry:
    seats: tuple[str, ...] = COLOURS
    """All four colours, clockwise from green."""
    ring: int = 52
    lane_length: int = 5

    @property
    def quadrant(self) -> int:
        return self.ring // len(self.seats)

    @property
    def spaces(self) -> range:
        return range(self.ring)

    @cached_property
    def lane(self) -> tuple[str, ...]:
        return tuple(f"lane{depth}" for depth in range(1, self.lane_length + 1))

    def start_of(self, colour: str) -> int:
        return self.seats.index(colour) * self.quadrant

    def step(self, space: int, spaces: int) -> int:
        """The space that lies so many spaces clockwise, or counter-clockwise for a negative count."""
        return (space + spaces) % self.ring

    def offset(self, origin: int, target: int) -> int:
        """The shorter way round from one space to another: positive is clockwise."""
        ahead = (target - origin) % self.ring
        return ahead if ahead <= self.ring // 2 else ahead - self.ring

    def progress(self, at: Place, colour: str) -> int:
        """How far a piece has come: -1 in the yard, 0 on its start, and more in the lane than on any pathway space."""
        if isinstance(at, int):
            return (at - self.start_of(colour)) % self.ring
        return -1 if at == YARD else self.ring + (*self.lane, HOME).index(at)

    def checked_space(self, value: object) -> int:
        if type(value) is int and 0 <= value < self.ring:
            return value
        raise RuleError(f"The pathway has no such space as {shown(value)}.")

    def optional_space(self, value: object) -> int | None:
        return None if value is None else self.checked_space(value)

    def checked_place(self, value: object) -> Place:
        if (type(value) is int and value in self.spaces) or (type(value) is str and value in (YARD, HOME, *self.lane)):
            return value
        raise RuleError(f"A piece stands in its yard, on the pathway, in its lane or at home, not at {shown(value)}.")
