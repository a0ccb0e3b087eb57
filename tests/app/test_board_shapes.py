"""The picture of every Main Board that the core allows, measured on the SVG that a player gets."""

import json
import math
import re
from functools import cache, cached_property
from itertools import combinations, pairwise
from typing import NamedTuple
from xml.etree import ElementTree

import pytest

from annustar.app.main_board import board_picture
from annustar.app.rendering import environment
from pycore import HOME, YARD, Geometry, Match, limits

COLOURS = ("green", "yellow", "blue", "red")
RINGS = range(limits.RINGS[0], limits.RINGS[1] + 1, len(COLOURS))
SHORTEST_LANE, LONGEST_LANE = limits.LANES
EXTREMES = [(ring, lane) for ring in (*RINGS[:2], 52, 56, *RINGS[-2:]) for lane in limits.LANES]
SIDE = 600
GAP = 4
"""The most that lies between two cells that adjoin."""
NUMBER = r"-?[\d.]+"


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, point):
        return self.left < point[0] < self.right and self.top < point[1] < self.bottom

    def gaps(self, other):
        """Across and down. One is negative where the two lie side by side, and both are where they overlap."""
        return (
            max(self.left - other.right, other.left - self.right),
            max(self.top - other.bottom, other.top - self.bottom),
        )

    def touches(self, other):
        return max(self.gaps(other)) <= GAP

    def is_beside(self, other):
        return self.touches(other) and min(self.gaps(other)) < -GAP


def numbers(text):
    return [float(number) for number in re.findall(NUMBER, text)]


def bounds(path):
    """Of one outline: a polygon, or lines and quarter circles."""
    points = []
    for command, text in re.findall(r"([Mhva])([^Mhvaz]+)", path):
        given = numbers(text)
        if command == "M":
            points += zip(given[::2], given[1::2], strict=True)
        else:
            across, down = {"h": (given[0], 0), "v": (0, given[0]), "a": given[-2:]}[command]
            points.append((points[-1][0] + across, points[-1][1] + down))
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs), max(ys))


def outlines(path):
    return [bounds(each) for each in re.findall(r"M[^M]+", path)]


class Drawn:
    def __init__(self, geometry, pieces=None, **options):
        self.geometry = geometry
        parties = {colour: {"pieces": [{"at": at} for at in (pieces or {}).get(colour, ())]} for colour in COLOURS}
        picture = board_picture({"parties": parties}, geometry, interactive=True, **options)
        self.svg = ElementTree.fromstring(environment().get_template("app/main_board.html").module.main_board(picture))

    @cached_property
    def buttons(self):
        buttons = self.svg.iterfind(".//*[@data-do='board_place']")
        return [(json.loads(button.get("data-args")), bounds(button.get("d"))) for button in buttons]

    @cached_property
    def places(self):
        return {(args["at"], args.get("party")): rect for args, rect in self.buttons}

    @cached_property
    def ring(self):
        return [self.places[space, None] for space in self.geometry.spaces]

    def of_class(self, name):
        return [element for element in self.svg.iter() if name in element.get("class", "").split()]

    def shapes(self, name):
        return [rect for element in self.of_class(name) for rect in outlines(element.get("d"))]

    def discs(self):
        """Each piece's centre and radius."""
        for token in self.of_class("mb-piece"):
            x, y, scale = numbers(token.get("transform"))
            yield (x, y), scale * float(token.find("circle").get("r"))


@cache
def boards(ring):
    return [Drawn(Geometry(ring=ring, lane_length=lane)) for lane in (SHORTEST_LANE, 5, LONGEST_LANE)]


every_ring = pytest.mark.parametrize("ring", RINGS)
extremes = pytest.mark.parametrize(("ring", "lane"), EXTREMES)


@every_ring
def test_every_place_is_drawn_once_under_its_own_button(ring):
    for board in boards(ring):
        own = [(at, colour) for colour in COLOURS for at in (YARD, *board.geometry.lane, HOME)]
        assert [(args["at"], args.get("party")) for args, _ in board.buttons] == [
            *((space, None) for space in range(ring)),
            *own,
        ]
        painted = [rect for name in ("mb-ring", "mb-start", "mb-yard", "mb-lane") for rect in board.shapes(name)]
        assert sorted(painted) == sorted(board.places.values())


@every_ring
def test_no_place_overlaps_another_or_leaves_the_picture(ring):
    for board in boards(ring):
        assert [place for place, rect in board.places.items() if min(rect) < 0 or max(rect) > SIDE] == []
        # The homes are triangles, whose bounds overlap at the middle.
        pairs = (pair for pair in combinations(board.places.items(), 2) if {at for (at, _), _ in pair} != {HOME})
        assert [(one, other) for (one, rect), (other, its) in pairs if max(rect.gaps(its)) <= 0] == []


@every_ring
def test_the_pathway_is_one_clockwise_loop(ring):
    for board in boards(ring):
        steps = list(pairwise([*board.ring, board.ring[0]]))
        assert all(cell.touches(following) for cell, following in steps)
        centres = [(cell.centre, following.centre) for cell, following in steps]
        assert sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in centres) > 0


@every_ring
def test_each_lane_leads_from_two_spaces_before_its_start_to_its_home(ring):
    for board in boards(ring):
        for colour in COLOURS:
            way = [board.places[at, colour] for at in (*board.geometry.lane, HOME)]
            turn_off = board.ring[board.geometry.start_of(colour) - 2]
            assert all(cell.is_beside(following) for cell, following in pairwise([turn_off, *way]))


@every_ring
def test_a_start_lies_nearest_to_its_own_yard(ring):
    for board in boards(ring):
        for colour in COLOURS:
            start = board.ring[board.geometry.start_of(colour)]
            assert min(COLOURS, key=lambda each: max(start.gaps(board.places[YARD, each]))) == colour


@every_ring
def test_it_is_a_cross_if_a_quarter_is_odd_and_else_a_plain_ring(ring):
    for board in boards(ring):
        in_the_corner = next(place for place, rect in board.places.items() if rect.holds((20, 20)))
        inland = [cell for cell in board.ring if min(cell) > GAP and max(cell) < SIDE - GAP]
        if ring // len(COLOURS) % 2:
            assert (in_the_corner, len(inland)) == ((YARD, "green"), ring - 12)
        else:
            assert (type(in_the_corner[0]), inland) == (int, [])


@every_ring
def test_each_space_shows_how_far_it_is_past_a_start(ring):
    for board in boards(ring):
        shown = [""] * ring
        for text in board.of_class("mb-counting"):
            for digit, *point in zip(text.text, numbers(text.get("x")), numbers(text.get("y")), strict=True):
                shown[next(space for space, cell in enumerate(board.ring) if cell.holds(point))] += digit
        assert shown == ["", *map(str, range(1, ring // len(COLOURS)))] * len(COLOURS)


def test_the_usual_board_is_ludos_grid_of_15_by_15():
    board = Drawn(Geometry())
    quarter = [*((column, 6) for column in range(1, 6)), *((6, row) for row in range(5, -1, -1)), (7, 0), (8, 0)]
    lane = [(column, 7) for column in range(1, 6)]
    cells = [*board.ring[:13], *(board.places[at, "green"] for at in board.geometry.lane)]
    assert cells == [Rect(40 * x + 1.5, 40 * y + 1.5, 40 * x + 38.5, 40 * y + 38.5) for x, y in quarter + lane]


@pytest.mark.parametrize("ring", [56, 60])
@pytest.mark.parametrize("quarter_turns", range(4))
def test_the_colours_sit_in_the_matchs_order_however_the_picture_is_turned(ring, quarter_turns):
    seats = ["green", "red", "yellow", "blue"]
    geometry = Match.start(seats, ring=ring, lane=3, seats=seats).options.geometry
    board = Drawn(geometry, quarter_turns=quarter_turns)
    corners = [(150, 150), (450, 150), (450, 450), (150, 450)]
    for seat, colour in enumerate(seats):
        assert board.places[YARD, colour].holds(corners[(seat + quarter_turns) % 4])
        start = board.of_class(colour)[0].find("*[@class='mb-start']")
        assert bounds(start.get("d")) == board.ring[geometry.start_of(colour)]


@extremes
@pytest.mark.parametrize("count", [1, 2, 3, 4, 7, 16])
def test_pieces_that_share_a_space_stand_on_it_and_hide_none(ring, lane, count):
    geometry = Geometry(ring=ring, lane_length=lane)
    for space, cell in enumerate(Drawn(geometry).ring[: geometry.quadrant]):
        board = Drawn(geometry, {colour: [space] * len(range(seat, count, 4)) for seat, colour in enumerate(COLOURS)})
        assert_stand_apart(board, cell, count)


@extremes
@pytest.mark.parametrize("at", [YARD, "lane1", HOME])
def test_a_whole_party_fits_in_its_own_places(ring, lane, at):
    board = Drawn(Geometry(ring=ring, lane_length=lane), {"yellow": [at] * 4})
    assert_stand_apart(board, board.places[at, "yellow"], 4)


def assert_stand_apart(board, place, count):
    discs = list(board.discs())
    assert [place.holds(centre) for centre, _ in discs] == [True] * count
    assert all(math.dist(one, other) >= radius + its for (one, radius), (other, its) in combinations(discs, 2))


@extremes
def test_an_arrow_stays_in_the_picture_and_ends_at_its_space(ring, lane):
    routes = [(space, (space + ahead) % ring) for space in range(ring // 4) for ahead in (1, -1, 6, ring // 2)]
    board = Drawn(Geometry(ring=ring, lane_length=lane), moves=[("green", *route) for route in routes])
    for (_, target), line, head in zip(routes, board.of_class("mb-move"), board.of_class("mb-move-head"), strict=True):
        assert all(0 <= number <= SIDE for number in numbers(line.get("d") + head.get("d")))
        tip = numbers(head.get("d"))[:2]
        assert board.ring[target].touches(Rect(*tip, *tip))
