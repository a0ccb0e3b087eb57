"""A log can lack steps that were played on another device. A step's number counts those too, and its place doesn't."""

from collections.abc import Sequence
from typing import NamedTuple

ELSEWHERE = "elsewhere"
"""The one step that stands for a run of them."""


class Gap(NamedTuple):
    place: int
    """Of the step that stands for it, counted from 1, or 0 where the log begins late."""
    end: int
    """The number of its last step."""


def number_at(gaps: Sequence[Gap], place: int) -> int:
    return next((gap.end + place - gap.place for gap in reversed(gaps) if gap.place <= place), place)


def place_after(gaps: Sequence[Gap], number: int) -> int:
    """How many steps of the log end at this number or before it."""
    place = number
    for gap in gaps:
        place = gap.place + number - gap.end if number >= gap.end else min(place, gap.place - 1)
    return max(place, 0)


def place_of(gaps: Sequence[Gap], number: int) -> int:
    """0: the log lacks it."""
    place = place_after(gaps, number)
    return place if number_at(gaps, place) == number and Gap(place, number) not in gaps else 0
