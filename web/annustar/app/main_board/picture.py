"""What the picture of the Main Board shows, for the macro in `app/main_board.html`."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from annustar.app.main_board import drawing
from annustar.app.main_board.badges import badges_for, initial, marks_of
from annustar.app.main_board.crowds import crowd_slots
from annustar.app.main_board.curves import Curve, curve
from annustar.app.main_board.drawing import Box
from annustar.app.main_board.ground import Ground, ground_for, place_id, place_words
from annustar.app.main_board.zoom import RIM, WHOLE_SIDE
from annustar.app.rendering import say
from pycore import HOME, YARD, Geometry, Marker, Move, Place

_WHOLE = (-RIM, -RIM, WHOLE_SIDE, WHOLE_SIDE)
_CROP_MARGIN, _LEAST_CROP = 75, 330
_MOST_NAMED = 12


@dataclass(slots=True)
class Token:
    """A piece, a creature or a possibility's marker."""

    look: str
    """piece, creature or marker."""
    at: Place
    label: str
    who: str = ""
    """What picks it: "green.2" or "creature.0". A marker can't be picked."""
    party: str | None = None
    conditions: Sequence[str] = ()
    heading: int | None = None
    backward: bool = False
    hp: int | None = None
    picture: str = ""
    """Its name in `app/tokens.html`, if it has one there."""
    initial: str = ""
    transform: str = ""
    marks: str = ""
    lets_taps_through: bool = False
    """To the place beneath it."""

    @property
    def place_id(self) -> str:
        return place_id(self.at, self.party)


class Arrow(NamedTuple):
    number: int
    party: str | None
    curve: Curve
    words: str


class Trace(NamedTuple):
    """Where a move began, or where it ends for a piece that the picture doesn't have."""

    party: str | None
    transform: str
    is_origin: bool


class Tag(NamedTuple):
    """The HP lost on a space."""

    text: str
    x: float
    y: float


class BoardPicture(NamedTuple):
    label: str
    description: str
    interactive: bool
    selected: str | None
    ground: Ground
    asked: str
    """The outline of the spaces that matter to a question; `rolled` is that of those that a roll picked."""
    rolled: str
    tokens: list[Token]
    arrows: list[Arrow]
    key: list[tuple[str, str]]
    """Each condition's mark on the picture, with its name."""
    traces: list[Trace]
    tags: list[Tag]
    view_box: tuple[float, ...]
    is_cropped: bool


def board_picture(
    snapshot: Mapping[str, Any],
    geometry: Geometry,
    *,
    markers: Iterable[Marker] = (),
    quarter_turns: int = 0,
    spaces: Iterable[int] = (),
    rolled: Iterable[int] = (),
    moves: Iterable[Move] = (),
    selected: str | None = None,
    interactive: bool = False,
    label: str = "",
    wounds: Mapping[int, int] | None = None,
    is_cropped: bool = False,
    is_destination: Callable[[Place, str | None], bool] | None = None,
) -> BoardPicture:
    """Green's yard is top left until the picture is turned clockwise.

    `is_destination` says of a place and its party whether a tap there is meant for it, whatever stands on it.
    """
    parties = {colour: party for colour, party in snapshot["parties"].items() if not party.get("left")}
    ground = ground_for(geometry, quarter_turns % drawing.CORNERS, frozenset(parties))
    tokens = [*_markers(markers, ground), *_pieces(parties, ground), *_creatures(snapshot, ground)]
    _lay_out(tokens, ground)
    asked, picked = list(dict.fromkeys(spaces)), list(dict.fromkeys(rolled))
    moved, hurt = list(moves), wounds or {}
    arrows = list(_arrows(moved, ground))
    ends = [ground.aim(at, party) for party, *both in moved for at in both if at is not None]
    sentences = [
        *_spaces_words(picked, ground, are_rolled=True),
        *_spaces_words(asked, ground, are_rolled=False),
        *(arrow.words for arrow in arrows),
        # Where they are buttons, they speak for themselves.
        *(token.label for token in tokens if token.at != YARD and not (interactive and token.who)),
    ]
    badges = badges_for(condition for token in tokens for condition in token.conditions)
    for token in tokens:
        token.marks = marks_of([badges[condition] for condition in token.conditions])
        token.lets_taps_through = bool(is_destination and is_destination(token.at, token.party))
    return BoardPicture(
        label or say("pieces.board"),
        " ".join(f"{sentence}." for sentence in sentences),
        interactive,
        selected,
        ground,
        ground.outline(*asked),
        ground.outline(*picked),
        tokens,
        arrows,
        [(badge, condition) for condition, badge in badges.items()],
        list(_traces(moved, tokens, ground)),
        list(_tags(hurt, ground)),
        _around([*ends, *map(ground.box, (*hurt, *picked))]) if is_cropped else _WHOLE,
        is_cropped,
    )


def _traces(moves: list[Move], tokens: list[Token], ground: Ground) -> Iterator[Trace]:
    taken = {token.at for token in tokens}
    for party, *ends in moves:
        for at, is_origin in zip(ends, (True, False), strict=True):
            if isinstance(at, int) and at not in taken:
                yield Trace(party, crowd_slots(ground.box(at), 1)[0].transform, is_origin)


def _tags(wounds: Mapping[int, int], ground: Ground) -> Iterator[Tag]:
    for space, amount in wounds.items():
        box = ground.box(space)
        yield Tag(f"−{amount}", box.x, max(box.y - 22, 6))


def _around(boxes: list[Box]) -> tuple[float, ...]:
    """The part of the picture that holds these, as its left, top, width and height."""
    spans = []
    for centres in ([box.x for box in boxes], [box.y for box in boxes]):
        length = min(max(max(centres) - min(centres) + 2 * _CROP_MARGIN, _LEAST_CROP), _WHOLE[2])
        start = min(max((min(centres) + max(centres) - length) / 2, _WHOLE[0]), _WHOLE[0] + _WHOLE[2] - length)
        spans.append((round(start), round(length)))
    return tuple(figure for pair in zip(*spans, strict=True) for figure in pair)


def _spaces_words(spaces: list[int], ground: Ground, *, are_rolled: bool) -> Iterator[str]:
    if names := [place_words(space, None, ground.geometry) for space in spaces]:
        yield say("pieces.spaces", names=names, are_rolled=are_rolled, are_many=len(names) > _MOST_NAMED)


def _markers(markers: Iterable[Marker], ground: Ground) -> Iterator[Token]:
    for name, look, space in markers:
        yield Token("marker", space, f"{name}, {place_words(space, None, ground.geometry)}", picture=look)


def _pieces(parties: Mapping[str, Any], ground: Ground) -> Iterator[Token]:
    for colour, party in parties.items():
        for number, piece in enumerate(party["pieces"]):
            at, conditions = piece["at"], piece.get("conditions", ())
            token = Token("piece", at, "", f"{colour}.{number}", colour, conditions)
            facing = None
            if isinstance(at, int):
                token.backward = piece.get("facing") == "backward"
                token.heading = ground.heading(at, -1 if token.backward else 1)
                facing = "backward" if token.backward else "forward"
            words = say("pieces.piece", colour=colour, place=place_words(at, colour, ground.geometry), facing=facing)
            token.label = ", ".join((words, *conditions))
            yield token


def _creatures(snapshot: Mapping[str, Any], ground: Ground) -> Iterator[Token]:
    for number, creature in enumerate(snapshot.get("creatures", ())):
        kind, at, hp = creature["kind"], creature["at"], creature["hp"]
        if at is None:
            continue
        facing, conditions = creature.get("facing"), creature.get("conditions", ())
        place = place_words(at, None, ground.geometry)
        words = say("pieces.creature", name=creature["name"], hp=hp, place=place, facing=facing)
        yield Token(
            "creature",
            at,
            ", ".join((words, *conditions)),
            f"creature.{number}",
            creature.get("colour"),
            conditions,
            heading=ground.heading(at, -1 if facing == "backward" else 1) if facing else None,
            backward=facing == "backward",
            hp=hp,
            picture=kind.lower(),
            initial=initial(kind),
        )


def _lay_out(tokens: list[Token], ground: Ground) -> None:
    crowds: defaultdict[Box, list[Token]] = defaultdict(list)
    for token in tokens:
        if token.at in (YARD, HOME):
            token.transform = ground.own_slot(token.at, token.party, int(token.who.rpartition(".")[2])).transform
        else:
            crowds[ground.box(token.at, token.party)].append(token)
    for cell, crowd in crowds.items():
        for token, slot in zip(crowd, crowd_slots(cell, len(crowd)), strict=True):
            token.transform = slot.transform


def _arrows(moves: Iterable[Move], ground: Ground) -> Iterator[Arrow]:
    """A move that goes nowhere, or whose end isn't known, keeps its number and gets no arrow."""
    routes: Counter[frozenset[Box]] = Counter()
    for number, (party, origin, target) in enumerate(moves, 1):
        if origin is None or target is None or origin == target:
            continue
        ends = ground.aim(origin, party), ground.aim(target, party)
        start, end = (place_words(at, party, ground.geometry) for at in (origin, target))
        bowed = curve(*ends, routes[frozenset(ends)], ground.yard_centres)
        yield Arrow(number, party, bowed, say("pieces.move", number=number, colour=party, origin=start, target=end))
        routes[frozenset(ends)] += 1
