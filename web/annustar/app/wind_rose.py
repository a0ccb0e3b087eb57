"""The wind as a rose: a sector for each direction, and a ring for each strength, the weakest inside."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from pycore import capitalized, compass_point, direction_name

_MOST_DIRECTIONS = 8
_CHEVRONS = ("M-6 3 0-3 6 3", "M-6 0 0-6 6 0M-6 6 0 0 6 6", "M-6-2 0-8 6-2M-6 3 0-3 6 3M-6 8 0 2 6 8")
_CALM, _RIM = 21, 100
_LONGEST_LABEL = 8
_LETTERS = ("n", "ne", "e", "se", "s", "sw", "w", "nw")
_COMPASS = {name: at for at, name in enumerate(_LETTERS)}


class Cell(NamedTuple):
    direction: str
    strength: str
    ring: int
    outline: str
    transform: str
    """To its middle, pointing outwards."""
    bearing: int
    chevrons: str


class Label(NamedTuple):
    direction: str
    text: str
    x: float
    y: float

    @property
    def is_long(self) -> bool:
        return len(self.text) > 2


class Rose(NamedTuple):
    cells: tuple[Cell, ...]
    labels: tuple[Label, ...]


def _point(radius: float, degrees: float) -> tuple[float, float]:
    return round(radius * math.sin(math.radians(degrees)), 1), round(-radius * math.cos(math.radians(degrees)), 1)


def _outline(inner: float, outer: float, first: float, last: float) -> str:
    corners = ((inner, first), (outer, first), (outer, last), (inner, last))
    a, b, c, d = ("{} {}".format(*_point(*corner)) for corner in corners)
    return f"M{a}L{b}A{outer:.1f} {outer:.1f} 0 0 1 {c}L{d}A{inner:.1f} {inner:.1f} 0 0 0 {a}z"


def _sectors(directions: tuple[str, ...]) -> Iterator[tuple[str, str, float, float]]:
    """Each with its label, bearing and width. Unless all are points of the compass, they go round as listed."""
    points = [_COMPASS.get(compass_point(name), -1) for name in directions]
    if -1 not in points and len({*points}) == len(points):
        width = 45 if any(point % 2 for point in points) else 90
        for name, point in zip(directions, points, strict=True):
            yield name, _LETTERS[point].upper(), point * 45, width
        return
    pitch = 360 / len(directions)
    for number, name in enumerate(directions):
        label = name if len(name) <= _LONGEST_LABEL else f"{name[: _LONGEST_LABEL - 1]}…"
        yield name, capitalized(direction_name(label)), number * pitch, min(pitch, 90)


@lru_cache(maxsize=8)
def rose(directions: tuple[str, ...], strengths: tuple[str, ...], quarter_turns: int) -> Rose:
    """North is at the top until the Main Board's picture is turned. It is empty where there are too many winds."""
    if len(directions) > _MOST_DIRECTIONS or len(strengths) > len(_CHEVRONS):
        return Rose((), ())
    depth, cells, labels = (_RIM - _CALM) / len(strengths), list[Cell](), list[Label]()
    for direction, label, unturned, width in _sectors(directions):
        bearing = unturned + 90 * quarter_turns
        labels.append(Label(direction, label, *_point(_RIM - (13 if len(label) < 3 else 19), bearing)))
        for ring, strength in enumerate(strengths):
            inner = _CALM + ring * depth
            outline = _outline(inner, inner + depth, bearing - width / 2, bearing + width / 2)
            transform = f"rotate({bearing:.0f}) translate(0 {-inner - depth / 2:.1f})"
            cells.append(Cell(direction, strength, ring, outline, transform, round(bearing), _CHEVRONS[ring]))
    return Rose(tuple(cells), tuple(labels))
