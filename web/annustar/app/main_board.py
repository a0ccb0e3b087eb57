"""What the picture of the Main Board shows, for the macro in `app/main_board.html`. It knows no rules."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from annustar.app import main_board_geometry as geometry
from annustar.app.main_board_geometry import Curve, Point, Slot
from annustar.app.main_board_ground import Ground, ground_for, place_id, place_words
from pycore.checks import listed
from pycore.log import Move
from pycore.pathway import HOME, YARD, Place
from pycore.tables.layouts import CREATURE_KINDS

_MOST_MARKS = 3


@dataclass(slots=True)
class Token:
    """A piece, a creature or the tornado."""

    look: str
    """piece, ophanim, angel, creature or tornado."""
    at: Place
    label: str
    who: str = ""
    """What picks it: "green.2" or "creature.0". The tornado can't be picked."""
    party: str | None = None
    conditions: Sequence[str] = ()
    heading: int | None = None
    backward: bool = False
    hp: int | None = None
    initial: str = ""
    transform: str = ""

    @property
    def place_id(self) -> str:
        return place_id(self.at, self.party)

    @property
    def marks(self) -> str:
        letters = [_initial(condition) for condition in self.conditions]
        return "".join(letters if len(letters) <= _MOST_MARKS else [*letters[: _MOST_MARKS - 1], "+"])


class Arrow(NamedTuple):
    number: int
    party: str | None
    curve: Curve
    words: str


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


def board_picture(
    snapshot: Mapping[str, Any],
    seats: Sequence[str],
    *,
    quarter_turns: int = 0,
    spaces: Iterable[int] = (),
    rolled: Iterable[int] = (),
    moves: Iterable[Move] = (),
    selected: str | None = None,
    interactive: bool = False,
    label: str = "Main Board",
) -> BoardPicture:
    """`seats` run clockwise from green, whose yard is top left until the picture is turned clockwise."""
    parties = {colour: party for colour, party in snapshot["parties"].items() if not party.get("left")}
    ground = ground_for(tuple(seats), quarter_turns % geometry.CORNERS, frozenset(parties))
    tokens = [*_tornado(snapshot, ground), *_pieces(parties, ground), *_creatures(snapshot, ground)]
    _lay_out(tokens, ground)
    asked, picked = list(dict.fromkeys(spaces)), list(dict.fromkeys(rolled))
    arrows = list(_arrows(moves, ground))
    sentences = [
        *_spaces_words("Rolled", picked, ground),
        *_spaces_words("Highlighted", asked, ground),
        *(arrow.words for arrow in arrows),
        # Where they are buttons, they speak for themselves.
        *(token.label for token in tokens if token.at != YARD and not (interactive and token.who)),
    ]
    conditions = sorted({condition for token in tokens for condition in token.conditions})
    return BoardPicture(
        label,
        " ".join(f"{sentence}." for sentence in sentences),
        interactive,
        selected,
        ground,
        ground.outline(*asked),
        ground.outline(*picked),
        tokens,
        arrows,
        [(_initial(condition), condition) for condition in conditions],
    )


def _initial(name: str) -> str:
    return name[:1].upper()[:1]


def _spaces_words(heading: str, spaces: list[int], ground: Ground) -> Iterator[str]:
    if len(spaces) > len(ground.seats) * 3:
        yield f"{heading}: {len(spaces)} spaces of the pathway"
    elif spaces:
        yield f"{heading}: {listed(place_words(space, None, ground.seats) for space in spaces)}"


def _tornado(snapshot: Mapping[str, Any], ground: Ground) -> Iterator[Token]:
    if (at := snapshot.get("tornado")) is not None:
        yield Token("tornado", at, f"Tornado, {place_words(at, None, ground.seats)}")


def _pieces(parties: Mapping[str, Any], ground: Ground) -> Iterator[Token]:
    for colour, party in parties.items():
        for number, piece in enumerate(party["pieces"]):
            at, conditions = piece["at"], piece.get("conditions", ())
            token = Token("piece", at, "", f"{colour}.{number}", colour, conditions)
            words = [f"{colour.capitalize()} piece", place_words(at, colour, ground.seats)]
            if isinstance(at, int):
                token.backward = piece.get("facing") == "backward"
                token.heading = geometry.heading(at, -1 if token.backward else 1, ground.quarter_turns)
                words.append("facing backward" if token.backward else "facing forward")
            token.label = ", ".join((*words, *conditions))
            yield token


def _creatures(snapshot: Mapping[str, Any], ground: Ground) -> Iterator[Token]:
    for number, creature in enumerate(snapshot.get("creatures", ())):
        kind, at, hp = creature["kind"], creature["at"], creature["hp"]
        if at is None:
            continue
        owner, conditions = creature.get("owner"), creature.get("conditions", ())
        name = f"{owner.capitalize()}'s {kind}" if owner else kind[:1].upper() + kind[1:]
        label = ", ".join((name, f"{hp} HP", place_words(at, None, ground.seats), *conditions))
        look = kind.lower() if kind.lower() in CREATURE_KINDS else "creature"
        yield Token(look, at, label, f"creature.{number}", owner, conditions, hp=hp, initial=_initial(kind))


def _lay_out(tokens: list[Token], ground: Ground) -> None:
    crowds: defaultdict[Point, list[Token]] = defaultdict(list)
    for token in tokens:
        if token.at in (YARD, HOME):
            slot_for = geometry.yard_slot if token.at == YARD else geometry.home_slot
            _put(token, slot_for(int(token.who.rpartition(".")[2]), ground.corner(token.at, token.party)))
        else:
            crowds[ground.centre(token.at, token.party)].append(token)
    for middle, crowd in crowds.items():
        for token, slot in zip(crowd, geometry.crowd_slots(middle, len(crowd)), strict=True):
            _put(token, slot)


def _put(token: Token, slot: Slot) -> None:
    token.transform = f"translate({slot.x:g} {slot.y:g}) scale({slot.scale:g})"


def _arrows(moves: Iterable[Move], ground: Ground) -> Iterator[Arrow]:
    """A move that goes nowhere, or whose end isn't known, keeps its number and gets no arrow."""
    routes: Counter[frozenset[Point]] = Counter()
    for number, (party, origin, target) in enumerate(moves, 1):
        if origin is None or target is None or origin == target:
            continue
        ends = ground.centre(origin, party), ground.centre(target, party)
        mover = f"{party.capitalize()} piece" if party else "creature"
        way = " to ".join(place_words(at, party, ground.seats) for at in (origin, target))
        yield Arrow(number, party, geometry.curve(*ends, routes[frozenset(ends)]), f"Move {number}: {mover}, {way}")
        routes[frozenset(ends)] += 1
