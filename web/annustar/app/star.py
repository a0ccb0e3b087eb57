"""The Annustar as a picture: a ring that fills, round a star that cracks and at last comes apart."""

import math
from functools import cache
from typing import NamedTuple

from pycore import constants

_POINTS, _TIP, _NOTCH, _CORE = 9, 80, 60, 46
_RING, _FIRST, _PITCH, _GAP = 97, -139, 14, 2.4
_APART = 7
_CRACKED_IN_TURN = (0, 4, 7, 2, 5, 8, 3, 1, 6)
"""The points, so that the cracks spread evenly."""
_STAGES = ((constants.BREAKING_DAMAGE, "breaking"), (15, "hot"), (0, "whole"))


class Star(NamedTuple):
    damage: int
    stage: str
    body: str
    cracks: str
    filled: str
    unfilled: str


def _at(radius: float, degrees: float, shift: tuple[float, float] = (0, 0)) -> str:
    x, y = radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))
    return f"{x + shift[0]:.1f} {y + shift[1]:.1f}"


def _segments(first: int, end: int) -> str:
    starts = (_FIRST + number * _PITCH for number in range(first, end))
    return "".join(f"M{_at(_RING, at)}A{_RING} {_RING} 0 0 1 {_at(_RING, at + _PITCH - _GAP)}" for at in starts)


def _shard(point: int) -> str:
    middle, half = point * 360 / _POINTS, 180 / _POINTS
    shift = _APART * math.sin(math.radians(middle)), -_APART * math.cos(math.radians(middle))
    corners = ((20, -half), (50, 4 - half), (_NOTCH, -half), (_TIP, 0), (_NOTCH, half), (50, 4 + half), (20, half))
    return f"M{'L'.join(_at(radius, middle + turn, shift) for radius, turn in corners)}z"


def _crack(point: int, is_forked: bool) -> str:
    """From a point's tip towards the core, which the figure has to itself."""
    middle, side = point * 360 / _POINTS, 1 if point % 2 else -1
    bends = ((_TIP - 2, 0), (67, 4), (59, -5), (53, 3), (_CORE, -2))
    fork = ((59, -5), (55, -13), (50, -12), (_CORE, -21))
    lines = (bends, fork) if is_forked else (bends,)
    return "".join(f"M{'L'.join(_at(radius, middle + side * turn) for radius, turn in line)}" for line in lines)


@cache
def star(damage: int) -> Star:
    limit = constants.BREAKING_DAMAGE
    if damage == limit:
        body, cracks = "".join(map(_shard, range(_POINTS))), ""
    else:
        corners = (_at(_NOTCH if number % 2 else _TIP, number * 180 / _POINTS) for number in range(_POINTS * 2))
        cracked = _CRACKED_IN_TURN[: damage // 2]
        body = f"M{'L'.join(corners)}z"
        cracks = "".join(_crack(point, damage > limit / 2 + order) for order, point in enumerate(cracked))
    stage = next(name for least, name in _STAGES if damage >= least)
    return Star(damage, stage, body, cracks, _segments(0, damage), _segments(damage, limit))
