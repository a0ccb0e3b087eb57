"""A possibility in effect, and all that the match can ask of one. Each definition is a subclass."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from fractions import Fraction
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from pycore.book import Geometry, Possibility, add_possibility
from pycore.engine.controls import Button, Marker, Setting, Tag
from pycore.engine.game import Game
from pycore.engine.prompts import Procedure
from pycore.engine.state import Creature, Entity, InEffect, State
from pycore.errors import RuleError
from pycore.text import Topic

_Value = TypeVar("_Value")


class Seating(NamedTuple):
    """What a kept value is checked against."""

    geometry: Geometry
    parties: Sequence[str]
    playing: Sequence[str]


class Owed(NamedTuple):
    action: str
    is_certain: bool
    """The app knows that the party has a piece for it."""


class Kept(Generic[_Value]):
    """A piece of a possibility's state: a JSON value, saved under `name`. `check` raises `RuleError` for a bad one."""

    def __init__(self, name: str, default: _Value, check: Callable[[Any, Seating], object]) -> None:
        self.name, self.default, self.check = name, default, check

    def __set_name__(self, owner: type[Breaker], _: str) -> None:
        owner.keeps = {**owner.keeps, self.name: self}

    def __get__(self, breaker: Breaker, _: object = None) -> _Value:
        value: _Value = breaker.kept[self.name]
        return value

    def __set__(self, breaker: Breaker, value: _Value) -> None:
        breaker.kept[self.name] = value


DEFINITIONS: dict[int, type[Breaker]] = {}
TAKE_UP_ARGUMENTS: set[str] = set()


class Breaker(InEffect):
    """Giving a subclass its `possibility` is what defines it. What it keeps goes when it ends."""

    keeps: ClassVar[dict[str, Kept[Any]]] = {}
    takes_companion: ClassVar[bool] = False
    """It stays in effect when another starts."""
    topics: ClassVar[tuple[Topic, ...]] = ()
    on_a_turn: ClassVar[tuple[str, ...]] = ()
    gives_conditions: ClassVar[bool] = False
    """Conditions that end with it, which the players may have to enter themselves."""
    beside_weather: ClassVar[str] = ""
    take_up_arguments: ClassVar[tuple[str, ...]] = ()
    take_up_advice: ClassVar[str] = ""

    def __init_subclass__(cls) -> None:
        if "possibility" in vars(cls):
            add_possibility(cls.possibility)
            DEFINITIONS[cls.possibility.id] = cls
            TAKE_UP_ARGUMENTS.update(cls.take_up_arguments)

    def __init__(self, nights: int | None = None, kept: Mapping[str, Any] | None = None) -> None:
        self.nights = nights
        self.kept = {name: deepcopy((kept or {}).get(name, each.default)) for name, each in self.keeps.items()}

    @classmethod
    def all_in(cls, state: State) -> list[Self]:
        return [breaker for breaker in state.breakers if isinstance(breaker, cls)]

    @classmethod
    def find(cls, state: State) -> Self | None:
        return next(iter(cls.all_in(state)), None)

    @classmethod
    def in_effect(cls, state: State) -> Self:
        """Also a guard for its commands."""
        if breaker := cls.find(state):
            return breaker
        raise RuleError(f"{cls.possibility.name} isn't in effect.")

    def creatures_in(self, state: State) -> list[Creature]:
        return [each for each in state.creatures if each.source == self.id]

    # What it does

    def start(self, game: Game) -> Procedure | None:
        raise NotImplementedError

    def take_up(self, game: Game, given: Mapping[str, Any]) -> None:
        """It is already running on the table. `given` may hold its `take_up_arguments`."""

    def at_turn_end(self, game: Game, colour: str) -> None:
        """Also where a correction passes over that party's turn."""

    def at_nightfall(self, game: Game) -> Procedure | None:
        """Before anything ends."""

    def at_end(self, game: Game) -> None:
        """Its creatures have gone already, and its conditions go next."""

    def at_leaving(self, game: Game, colour: str) -> None: ...

    def at_creature_gone(self, game: Game) -> None: ...

    def after_forced_moves(self, game: Game, entered: Mapping[Entity, list[int]] | None) -> Procedure | None:
        """Another possibility has moved these over those spaces. None: its moves are made on the table."""

    def owed_by(self, state: State, colour: str) -> Owed | None:
        """The action that this party must take before any other."""

    def describe(self, state: State, creature: Creature) -> None:
        """Give one of its creatures a facing, or a colour to be named for."""

    @classmethod
    def chance_of_ending(cls, state: State, coming: Possibility | None) -> Fraction | None:
        """That it comes with the next Breaker and ends the match. That is `coming`, if its d20 has been rolled."""

    @classmethod
    def at_stake(cls, trips: int) -> str:
        """What to say of it beside the d20 of the Breaker with this number."""
        return ""

    # What it shows

    def effects(self, state: State) -> tuple[str, ...]:
        return self.possibility.effects

    def turn_notes(self, state: State) -> Iterable[str]:
        return self.on_a_turn

    def for_this_turn(self, state: State) -> Iterable[str]:
        """What the board says of it, beside its name."""
        return self.effects(state)

    @classmethod
    def tags(cls, state: State) -> Iterable[Tag]:
        """For the parties' cards, whether or not it is in effect."""
        return ()

    def buttons(self, state: State) -> Iterable[Button]:
        """Only those whose command is allowed are shown."""
        return ()

    @classmethod
    def lasting_buttons(cls, state: State) -> Iterable[Button]:
        """For what it leaves behind, whether or not it is in effect."""
        return ()

    @classmethod
    def settings(cls, state: State) -> tuple[Setting, ...]:
        """How the players give its `take_up_arguments`."""
        return ()

    def marker(self) -> Marker | None: ...

    def in_snapshot(self) -> dict[str, Any]:
        return {}
