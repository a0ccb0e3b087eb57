"""Where things lie on the picture of the Main Board: a square of 15 by 15 cells, 40 units each.

Everything is laid out for the top-left corner, and turned from there. Points are turned, never the
picture, so text and shapes stay upright.
"""

import math
from functools import cache
from typing import NamedTuple

from pycore import HOME, YARD, Geometry, Place

CELL = 40
SIDE = 15 * CELL
CORNERS = 4
Point = tuple[float, float]

_RING_CELLS = (*((column, 6) for column in range(1, 6)), *((6, row) for row in range(5, -1, -1)), (7, 0), (8, 0))
_CENTRES: dict[Place, Point] = {YARD: (120, 120), HOME: (260, 300)}
_YARD_SLOTS = ((84, 84), (156, 84), (84, 156), (156, 156))
_HOME_SLOTS = ((255, 300), (255, 274), (255, 326), (279, 300))
_HOME_OUTLINE = ((242, 245), (297, 300), (242, 355))
_ARROW_GAP = 15


class Slot(NamedTuple):
    x: float
    y: float
    scale: float


class Curve(NamedTuple):
    line: str
    head: str
    middle: Point


def turned(point: Point, corner: int) -> Point:
    """A point after so many quarter turns clockwise."""
    x, y = point
    for _ in range(corner % CORNERS):
        x, y = SIDE - y, x
    return x, y


@cache
def centre(geometry: Geometry, at: Place, corner: int) -> Point:
    """`corner` is that of the yard, lane or home; for a space of the ring, that of the first seat."""
    if isinstance(at, str):
        return turned(_CENTRES.get(at) or (60 + CELL * geometry.lane.index(at), 300), corner)
    seat, past = divmod(at, geometry.quadrant)
    column, row = _RING_CELLS[past]
    return turned((column * CELL + CELL // 2, row * CELL + CELL // 2), corner + seat)


@cache
def heading(geometry: Geometry, space: int, spaces: int, corner: int) -> int:
    """The angle from a space to its neighbour, in degrees clockwise from the right."""
    x, y = centre(geometry, space, corner)
    next_x, next_y = centre(geometry, geometry.step(space, spaces), corner)
    return round(math.degrees(math.atan2(next_y - y, next_x - x)))


def square(middle: Point, side: int = CELL - 3, radius: int = 7) -> str:
    """A rounded square as path data, so that many can share one element."""
    straight, arc = side - 2 * radius, f"a{radius} {radius} 0 0 1"
    return (
        f"M{middle[0] - straight / 2:g} {middle[1] - side / 2:g}h{straight}{arc} {radius} {radius}v{straight}"
        f"{arc} -{radius} {radius}h-{straight}{arc} -{radius} -{radius}v-{straight}{arc} {radius} -{radius}z"
    )


def polyline(points: tuple[Point, ...], corner: int = 0) -> str:
    return "M" + " ".join("{:.0f} {:.0f}".format(*turned(point, corner)) for point in points)


@cache
def outline(geometry: Geometry, at: Place, corner: int) -> str:
    if at == HOME:
        return polyline(_HOME_OUTLINE, corner) + "z"
    middle = centre(geometry, at, corner)
    return square(middle, 228, 22) if at == YARD else square(middle)


def yard_slot(piece: int, corner: int) -> Slot:
    return Slot(*turned(_YARD_SLOTS[piece], corner), 1.55)


def home_slot(piece: int, corner: int) -> Slot:
    return Slot(*turned(_HOME_SLOTS[piece], corner), 0.74)


def crowd_slots(middle: Point, count: int) -> list[Slot]:
    """Room for all who share a cell. They spill over its edge a little, to stay as large as they can."""
    x, y = middle
    if count == 1:
        return [Slot(x, y, 1)]
    if count == 2:
        return [Slot(x - 9, y - 9, 0.76), Slot(x + 9, y + 9, 0.76)]
    columns = math.ceil(math.sqrt(count))
    rows, pitch = math.ceil(count / columns), 46 / columns
    slots = []
    for number in range(count):
        row, column = divmod(number, columns)
        in_row = min(columns, count - row * columns)
        across, down = column - (in_row - 1) / 2, row - (rows - 1) / 2
        slots.append(Slot(round(x + across * pitch, 1), round(y + down * pitch, 1), round(pitch / 35, 2)))
    return slots


def _towards(origin: Point, target: Point, distance: float) -> Point:
    share = distance / math.dist(origin, target)
    return origin[0] + (target[0] - origin[0]) * share, origin[1] + (target[1] - origin[1]) * share


def _distance_to_a_yard(point: Point) -> float:
    return min(math.dist(point, turned(_CENTRES[YARD], corner)) for corner in range(CORNERS))


def curve(origin: Point, target: Point, earlier: int) -> Curve:
    """An arrow that bows towards a yard, where it hides least, and wider for each `earlier` one on its route."""
    length = math.dist(origin, target)
    bow = (max(66, length / 4) + 44 * min(earlier, 3)) / length
    across, down = (origin[1] - target[1]) * bow, (target[0] - origin[0]) * bow
    x, y = (origin[0] + target[0]) / 2, (origin[1] + target[1]) / 2
    control = min((x + across, y + down), (x - across, y - down), key=_distance_to_a_yard)
    control = (min(max(control[0], 4), SIDE - 4), min(max(control[1], 4), SIDE - 4))
    start, tip = _towards(origin, control, _ARROW_GAP - 7), _towards(target, control, _ARROW_GAP)
    neck = _towards(tip, control, 14)
    across, down = (neck[1] - tip[1]) * 0.6, (tip[0] - neck[0]) * 0.6
    return Curve(
        "M{:.0f} {:.0f}Q{:.0f} {:.0f} {:.0f} {:.0f}".format(*start, *control, *neck),
        polyline((tip, (neck[0] + across, neck[1] + down), (neck[0] - across, neck[1] - down))) + "z",
        (round((start[0] + 2 * control[0] + neck[0]) / 4), round((start[1] + 2 * control[1] + neck[1]) / 4)),
    )
