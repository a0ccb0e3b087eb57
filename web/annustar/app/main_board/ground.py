"""The part of the Main Board's picture that no move changes: its cells, and the buttons over them."""

import json
import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from annustar.app.main_board import cross, drawing, plain_ring
from annustar.app.main_board.counting import Counting, counting
from annustar.app.main_board.drawing import CELL, Box, Point, Slot
from annustar.app.rendering import say
from pycore import HOME, YARD, Geometry, Place, constants, places

_NEST_RADIUS = 29
_cell_outline = lru_cache(maxsize=256)(drawing.cell_outline)


class Target(NamedTuple):
    id: str
    label: str
    args: str
    outline: str


class Track(NamedTuple):
    """Places that the left and right arrow keys walk along."""

    label: str
    targets: list[Target]


class Quarter(NamedTuple):
    colour: str
    playing: bool
    yard: str
    nests: str
    lane: str
    home: str
    start: str
    start_shape: Slot
    arrows: str
    counting: Counting


def place_words(at: Place, party: str | None, geometry: Geometry) -> str:
    if isinstance(at, int):
        return places.space_name(at, geometry)
    if at in geometry.lane:
        return say("pieces.lane_space", colour=party, number=geometry.lane.index(at) + 1)
    return say("pieces.own_place", colour=party, place=at)


def place_id(at: Place, party: str | None) -> str:
    return f"mb-{at}" if isinstance(at, int) else f"mb-{party}-{at}"


def _arrowhead(tail: Point, tip: Point, length: float, half_width: float) -> tuple[Point, ...]:
    distance = math.dist(tail, tip)
    along_x, along_y = (tip[0] - tail[0]) / distance, (tip[1] - tail[1]) / distance
    x, y = tip[0] - along_x * length, tip[1] - along_y * length
    across, down = along_y * half_width, -along_x * half_width
    return (x + across, y + down), tip, (x - across, y - down)


class Ground:
    def __init__(self, geometry: Geometry, quarter_turns: int, playing: frozenset[str]) -> None:
        self.geometry = geometry
        self.quarter_turns = quarter_turns
        self._playing = playing
        self._layers: dict[str, str] = {}
        self.is_cross = cross.fits(geometry.quadrant)
        shape = cross.plan if self.is_cross else plain_ring.plan
        self._plan = plan = shape(geometry.quadrant, geometry.lane_length)
        self._spaces = [cell.turned(quarter_turns + seat) for seat in range(drawing.CORNERS) for cell in plan.spaces]
        self._own_places = {YARD: plan.yard, HOME: plan.home, **dict(zip(geometry.lane, plan.lane, strict=True))}
        self.yard_centres = [drawing.turned(plan.yard.centre, corner) for corner in range(drawing.CORNERS)]
        self.is_dense = min(cell.short_side for cell in plan.spaces) < drawing.NARROW

    def once(self, layer: str, caller: Callable[[], str]) -> str:
        """For a template's call block: render its body the first time, and keep it."""
        if layer not in self._layers:
            self._layers[layer] = caller()
        return self._layers[layer]

    def box(self, at: Place, party: str | None = None) -> Box:
        return self._spaces[at] if isinstance(at, int) else self._own_places[at].turned(self._corner(party))

    def aim(self, at: Place, party: str | None) -> Box:
        """What an arrow starts from or points at: in a yard, the room between the nests."""
        box = self.box(at, party)
        return Box(box.x, box.y, CELL, CELL) if at == YARD else box

    def own_slot(self, at: Place, party: str | None, piece: int) -> Slot:
        """Each piece has a spot of its own in the yard and at home."""
        slot_for = self._plan.yard_slot if at == YARD else self._plan.home_slot
        return slot_for(piece).turned(self._corner(party))

    def quarter_box(self, colour: str) -> Box:
        """The square that holds a colour's yard, lane and home, and the spaces from its start to the next."""
        side = max(drawing.MIDDLE + self._plan.home_depth, *(cell.x + cell.width / 2 for cell in self._plan.spaces))
        return Box.between(0, 0, side, side).turned(self._corner(colour))

    def heading(self, space: int, spaces: int) -> int:
        return drawing.angle(self._spaces[space].centre, self._spaces[self.geometry.step(space, spaces)].centre)

    def outline(self, *places: Place, party: str | None = None) -> str:
        return "".join(self._outline(at, party) for at in places)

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
                say("pieces.own_places", colour=colour),
                [self._target(at, colour) for at in (YARD, *self.geometry.lane, HOME)],
            )
            for colour in self.geometry.seats
            if colour in self._playing
        )
        return [Track(say("pieces.pathway"), [self._target(space, None) for space in self.geometry.spaces]), *own_ways]

    def _corner(self, party: str | None) -> int:
        return self.geometry.seats.index(str(party)) + self.quarter_turns

    def _outline(self, at: Place, party: str | None) -> str:
        if at == HOME:
            return drawing.polyline(self._plan.home_corners, self._corner(party)) + "z"
        box = self.box(at, party)
        return drawing.rounded_box(box, 12, 22) if at == YARD else _cell_outline(box)

    def _target(self, at: Place, party: str | None) -> Target:
        args = {"at": at, "party": party} if party else {"at": at}
        words = place_words(at, party, self.geometry)
        return Target(place_id(at, party), words, json.dumps(args), self.outline(at, party=party))

    def _quarter(self, colour: str, start: int) -> Quarter:
        cell = self.box(start)
        return Quarter(
            colour,
            colour in self._playing,
            yard=self.outline(YARD, party=colour),
            nests=self._nests(colour),
            lane=self.outline(*self.geometry.lane, party=colour),
            home=self.outline(HOME, party=colour),
            start=self.outline(start),
            start_shape=Slot(cell.x, cell.y, min(cell.short_side / 28, max(1, cell.token_scale))),
            arrows="".join(drawing.polyline(points, self._corner(colour)) for points in self._signposts()),
            counting=counting(self._spaces[start + 1 : start + self.geometry.quadrant]),
        )

    def _nests(self, colour: str) -> str:
        radius = round(_NEST_RADIUS * self._plan.yard_scale)
        slots = (self.own_slot(YARD, colour, piece) for piece in range(constants.PIECES_PER_PARTY))
        return "".join(drawing.rounded_box(Box(x, y, 2 * radius, 2 * radius), 0, radius) for x, y, _ in slots)

    def _signposts(self) -> list[tuple[Point, ...]]:
        """The arrow out of the yard, and a chevron on each cell of the lane."""
        way_out = self._plan.way_out
        centres = ((round(cell.x), cell.y) for cell in self._plan.lane)
        return [way_out, _arrowhead(*way_out, 9, 8), *(_arrowhead((x, y), (x + 3, y), 6, 6) for x, y in centres)]


ground_for = lru_cache(maxsize=16)(Ground)
