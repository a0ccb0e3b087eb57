"""Everything that a step can change."""

from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

from pycore.book import ASK, HOME, YARD, Options, Place, Possibility
from pycore.text import capitalized, creature_name

TURN, NIGHT = LASTS = ("turn", "night")


class Condition(NamedTuple):
    name: str
    source: int | None = None
    """The possibility that takes it away again. With neither this nor `lasts`, it stays until the players clear it."""
    pieces: int = 0
    """On a party: how many of its pieces have it, if the players said."""
    lasts: str | None = None
    is_unsure: bool = False
    """On a party: it is on the pieces that were on the pathway, and there may have been none."""


@dataclass(slots=True, eq=False)
class Piece:
    party: str
    number: int
    at: Place = YARD
    facing: str = "forward"
    conditions: list[Condition] = field(default_factory=list)
    weight: str | None = None

    def move_to(self, at: Place) -> None:
        self.at = at
        if at in (YARD, HOME):
            self.conditions = []
            self.facing = "forward"


@dataclass(slots=True, eq=False)
class Creature:
    kind: str = ""
    at: int | None = None
    """None: it stands on the table, and the app doesn't know where."""
    hp: int = 0
    conditions: list[Condition] = field(default_factory=list)
    owner: str | None = None
    weight: str | None = None
    source: int | None = None
    named_for: str | None = None
    number: int = 0
    """Tells it from others of its kind and colour, counting from 1."""
    facing: str | None = None
    """None: no rule gives it one."""
    slot: int = 0
    """Its key in a save. That stays when others go, and gives their order."""

    @property
    def name(self) -> str:
        return capitalized(creature_name(self.kind, self.named_for, self.number))


Entity = Piece | Creature
SOME_PIECE = -1
"""The number of a piece that the players name only by its party."""


def give_name(creature: Creature, others: list[Creature]) -> None:
    taken = {other.name.casefold() for other in others if other.number}
    creature.number = 1
    while creature.name.casefold() in taken:
        creature.number += 1


def mention(entity: Entity) -> list[Any]:
    """A piece or creature as a fact: its party, its kind and its place, then what else makes a creature's name."""
    if isinstance(entity, Piece):
        return [entity.party, None, entity.at]
    return [None, entity.kind, entity.at, entity.named_for, entity.number]


def mention_moved(entity: Entity) -> list[Any]:
    """With a piece's number, by which a result joins its moves."""
    is_numbered = isinstance(entity, Piece) and entity.number != SOME_PIECE
    return [*mention(entity), *[entity.number] * is_numbered]


def subject_of(entity: Entity) -> str:
    """What tells it from all others for the length of a step."""
    return (
        f"{entity.party}.{entity.number}"
        if isinstance(entity, Piece)
        else f"creature.{entity.slot}.{entity.source or 0}"
    )


def condition_names(entity: "Entity | Party") -> list[str]:
    return [*{each.name: None for each in entity.conditions}]


def afflict(entity: "Entity | Party", name: str, source: int | None = None) -> None:
    if Condition(name, source) not in entity.conditions:
        entity.conditions.append(Condition(name, source))


def cure(entity: "Entity | Party", name: str) -> None:
    entity.conditions = [condition for condition in entity.conditions if condition.name != name]


@dataclass(slots=True, eq=False)
class Party:
    """A party's markers, sheet and pieces. A sheet figure is None until the players enter it."""

    colour: str
    pieces: list[Piece]
    marks: list[str] = field(default_factory=list)
    crown_used: bool = False
    left: bool = False
    hp: int | None = None
    max_hp: int | None = None
    luck: int | None = None
    neuroticism: int | None = None
    intelligence: int | None = None
    attack: int | None = None
    weight: str | None = None
    partner: int | None = None
    looted: list[str] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)
    """Those that the players put on the party without naming a piece."""
    penalties: int = 0

    @property
    def on_pathway(self) -> list[Piece]:
        return [piece for piece in self.pieces if isinstance(piece.at, int)]


class InEffect:
    """What the state knows of a possibility that lasts. `Breaker` adds what it does."""

    possibility: ClassVar[Possibility]
    extra_actions: ClassVar[int] = 0
    nights: int | None
    """Nightfalls left. None: nightfall doesn't end it."""
    kept: dict[str, Any]

    @property
    def id(self) -> int:
        return self.possibility.id

    def extra_actions_of(self, colour: str) -> int:
        return self.extra_actions

    def controller_of(self, state: "State", colour: str) -> str | None:
        """Whose player runs a party, if not its own."""


@dataclass(slots=True, eq=False)
class State:
    options: Options
    parties: dict[str, Party]
    turn: str | None
    """None at night, and after the end."""
    god_token: str
    weather: str
    ceasefire: int | None
    round: int = 1
    over: bool = False
    winners: list[str] = field(default_factory=list)
    paused: bool = False
    wind: list[str] | None = None
    damage: int = 0
    breaker_count: int = 0
    companions: int = 0
    """How many of the count were companions, where those are counted."""
    coming: int | None = None
    """The face of the Breaker's d20, where it is rolled before the night."""
    breakers: list[InEffect] = field(default_factory=list)
    creatures: list[Creature] = field(default_factory=list)

    @property
    def trips(self) -> int:
        """How often the Annustar has broken."""
        return self.breaker_count - self.companions

    @property
    def playing(self) -> list[Party]:
        return [party for party in self.parties.values() if not party.left]

    @property
    def playing_colours(self) -> list[str]:
        return [party.colour for party in self.playing]

    @property
    def later_turns(self) -> list[str]:
        """The parties that still have a turn after the one in progress."""
        if self.turn is None:
            return []
        order = list(self.parties)
        return [colour for colour in order[order.index(self.turn) + 1 :] if not self.parties[colour].left]

    @property
    def follows_pieces(self) -> bool:
        """Whether the players tell the app where pieces go. One on its own start may have been put there by a rule."""
        return self.options.pieces == ASK and any(
            self.options.geometry.progress(piece.at, piece.party) > 0
            for party in self.playing
            for piece in party.pieces
        )

    def add_creature(self, creature: Creature) -> None:
        give_name(creature, self.creatures)
        creature.slot = self.creatures[-1].slot + 1 if self.creatures else 0
        self.creatures.append(creature)

    def entities(self) -> list[Entity]:
        """Pieces on the pathway in turn order, then the creatures."""
        return [*(piece for party in self.playing for piece in party.on_pathway), *self.creatures]

    def everyone(self) -> list[Entity | Party]:
        """All that can have a condition."""
        return [*self.playing, *(piece for party in self.playing for piece in party.pieces), *self.creatures]

    def standing_on(self, space: int) -> list[Entity]:
        return [entity for entity in self.entities() if entity.at == space]

    def neighbour(self, colour: str, direction: int) -> str:
        """The next seat still playing: clockwise for 1, counter-clockwise for -1."""
        seats = self.options.seats
        seat, playing = seats.index(colour), self.playing_colours
        around = (seats[(seat + direction * distance) % len(seats)] for distance in range(1, len(seats)))
        return next((other for other in around if other in playing), colour)

    def controller(self, colour: str) -> str:
        """Whose player runs a party: its own, unless a possibility says otherwise."""
        return next(filter(None, (breaker.controller_of(self, colour) for breaker in self.breakers)), colour)

    def actions_of(self, colour: str) -> int:
        return 1 + sum(breaker.extra_actions_of(colour) for breaker in self.breakers)
