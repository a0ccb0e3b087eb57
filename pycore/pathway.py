"""The Main Board's geometry: a ring of spaces, numbered clockwise from green's start."""

from pycore.checks import shown
from pycore.errors import RuleError

Place = int | str

RING = 52
QUADRANT = 13
YARD = "yard"
HOME = "home"
LANE = ("lane1", "lane2", "lane3", "lane4", "lane5")
ALL_SPACES = tuple(range(RING))


def start_of(colour: str, seats: tuple[str, ...]) -> int:
    return seats.index(colour) * QUADRANT


def step(space: int, spaces: int) -> int:
    """The space that lies so many spaces clockwise, or counter-clockwise for a negative count."""
    return (space + spaces) % RING


def offset(origin: int, target: int) -> int:
    """The shorter way round from one space to another: positive is clockwise."""
    ahead = (target - origin) % RING
    return ahead if ahead <= RING // 2 else ahead - RING


def progress(at: Place, start: int) -> int:
    """How far a piece has come: -1 in the yard, 0 on its start, and more in the lane than on any pathway space."""
    if isinstance(at, int):
        return (at - start) % RING
    return -1 if at == YARD else RING + (*LANE, HOME).index(at)


def space_name(space: int, seats: tuple[str, ...]) -> str:
    """Name a space as a person finds it: "7 past Blue's start"."""
    seat, past = divmod(space, QUADRANT)
    start = f"{seats[seat].capitalize()}'s start"
    return f"{past} past {start}" if past else start


def place_name(at: Place, seats: tuple[str, ...]) -> str:
    if isinstance(at, int):
        return space_name(at, seats)
    return f"space {LANE.index(at) + 1} of its lane" if at in LANE else f"its {at}"


def checked_space(value: object) -> int:
    if type(value) is int and 0 <= value < RING:
        return value
    raise RuleError(f"The pathway has no such space as {shown(value)}.")


def checked_place(value: object) -> Place:
    if isinstance(value, str) and value in (YARD, HOME, *LANE):
        return value
    if type(value) is int and 0 <= value < RING:
        return value
    raise RuleError(f"A piece stands in its yard, on the pathway, in its lane or at home, not at {shown(value)}.")
