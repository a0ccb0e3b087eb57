"""Places on the Main Board, named as a person finds them."""

from pycore.book import HOME, YARD, Geometry, Place
from pycore.text.parts import capitalized


def space_name(space: int, geometry: Geometry) -> str:
    """Such as "7 past Blue's start"."""
    seat, past = divmod(space, geometry.quadrant)
    start = f"{geometry.seats[seat].capitalize()}'s start"
    return f"{past} past {start}" if past else start


def whereabouts(at: Place, geometry: Geometry) -> str:
    if isinstance(at, int):
        return space_name(at, geometry) if at % geometry.quadrant else f"on {space_name(at, geometry)}"
    if at in geometry.lane:
        return f"on space {geometry.lane.index(at) + 1} of its lane"
    return {YARD: "in its yard", HOME: "at home"}[at]


def name_and_place(name: str, at: Place | None, geometry: Geometry) -> str:
    """How a list tells one piece or creature from another."""
    return f"{capitalized(name)}, {'not placed' if at is None else whereabouts(at, geometry)}"
