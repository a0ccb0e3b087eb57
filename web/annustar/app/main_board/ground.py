"""The part of the Main Board's picture that no move changes: its cells, and the buttons over them."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from annustar.app.main_board import drawing
from annustar.app.main_board.drawing import Point
from pycore import HOME, YARD, Geometry, Place, constants, places

_WAY_OUT = (((48, 218), (128, 218)), ((119, 210), (128, 218), (119, 226)))
_DIGIT_WIDTH = 9


class Target(NamedTuple):
    id: str
    label: str
    args: str
    outline: str


class Track(NamedTuple):
    """Places that the left and right arrow keys walk along."""

    label: str
    targets: list[Target]


class Counting(NamedTuple):
    """The numbers on the spaces past a start, placed digit by digit so that one element holds them all."""

    digits: str
    xs: str
    ys: str


class Quarter(NamedTuple):
    colour: str
    playing: bool
    yard: str
    nests: str
    lane: str
    home: str
    start: str
    start_centre: Point
    arrows: str
    counting: Counting


def place_words(at: Place, party: str | None, geometry: Geometry) -> str:
    if isinstance(at, int):
        return places.space_name(at, geometry)
    owner = f"{str(party).capitalize()}'s"
    return f"space {geometry.lane.index(at) + 1} of {owner} lane" if at in geometry.lane else f"{owner} {at}"


def place_id(at: Place, party: str | None) -> str:
    return f"mb-{at}" if isinstance(at, int) else f"mb-{party}-{at}"


class Ground:
    def __init__(self, geometry: Geometry, quarter_turns: int, playing: frozenset[str]) -> None:
        self.geometry = geometry
        self.quarter_turns = quarter_turns
        self._playing = playing
        self._layers: dict[str, str] = {}

    def once(self, layer: str, caller: Callable[[], str]) -> str:
        """For a template's call block: render its body the first time, and keep it."""
        if layer not in self._layers:
            self._layers[layer] = caller()
        return self._layers[layer]

    def corner(self, at: Place, party: str | None) -> int:
        seat = 0 if isinstance(at, int) else self.geometry.seats.index(str(party))
        return (seat + self.quarter_turns) % drawing.CORNERS

    def centre(self, at: Place, party: str | None = None) -> Point:
        return drawing.centre(self.geometry, at, self.corner(at, party))

    def outline(self, *places: Place, party: str | None = None) -> str:
        return "".join(drawing.outline(self.geometry, at, self.corner(at, party)) for at in places)

    @property
    def ring(self) -> str:
        return self.outline(*(space for space in self.geometry.spaces if space % self.geometry.quadrant))

    @property
    def quarters(self) -> list[Quarter]:
        return [self._quarter(colour, self.geometry.start_of(colour)) for colour in self.geometry.seats]

    @property
    def tracks(self) -> list[Track]:
        own_ways = (
            Track(
                f"{colour.capitalize()}'s yard, lane and home",
                [self._target(at, colour) for at in (YARD, *self.geometry.lane, HOME)],
            )
            for colour in self.geometry.seats
            if colour in self._playing
        )
        return [Track("Pathway", [self._target(space, None) for space in self.geometry.spaces]), *own_ways]

    def _target(self, at: Place, party: str | None) -> Target:
        args = {"at": at, "party": party} if party else {"at": at}
        words = place_words(at, party, self.geometry)
        return Target(place_id(at, party), words, json.dumps(args), self.outline(at, party=party))

    def _quarter(self, colour: str, start: int) -> Quarter:
        corner = self.corner(YARD, colour)
        nests = (drawing.yard_slot(piece, corner) for piece in range(constants.PIECES_PER_PARTY))
        lane = (drawing.centre(self.geometry, at, 0) for at in self.geometry.lane)
        inward = (((x - 3, 294), (x + 3, 300), (x - 3, 306)) for x, _ in lane)
        return Quarter(
            colour,
            colour in self._playing,
            yard=self.outline(YARD, party=colour),
            nests="".join(drawing.square((nest.x, nest.y), 58, 29) for nest in nests),
            lane=self.outline(*self.geometry.lane, party=colour),
            home=self.outline(HOME, party=colour),
            start=self.outline(start),
            start_centre=self.centre(start),
            arrows="".join(drawing.polyline(points, corner) for points in (*_WAY_OUT, *inward)),
            counting=self._counting(start),
        )

    def _counting(self, start: int) -> Counting:
        placed = []
        for past in range(1, self.geometry.quadrant):
            (x, y), digits = self.centre(start + past), str(past)
            left = x - _DIGIT_WIDTH * (len(digits) - 1) / 2
            placed += [(digit, f"{left + _DIGIT_WIDTH * n:g}", f"{y + 5:g}") for n, digit in enumerate(digits)]
        all_digits, xs, ys = zip(*placed, strict=True)
        return Counting("".join(all_digits), " ".join(xs), " ".join(ys))


ground_for = lru_cache(maxsize=16)(Ground)
