"""What a match asks the table."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from pycore.book.tables.dice import Dice
from pycore.engine.step import Answer, Question
from pycore.text import Words, plain

BY_HAND, NOBODY = "by_hand", "nobody"
"""Answers to a question about pieces or sheets, or about who was hit."""


class HomeCount(NamedTuple):
    """A shorter question that may be answered instead, with `{"home": {party: count}}`."""

    parts: Words
    known: dict[str, int]


class Total(NamedTuple):
    """All of a roll's dice at once, which may be answered instead: `{"2d6": 7}`, or a row, `{"2d6": "6-9"}`."""

    parts: Words
    dice: Dice


class Ahead(NamedTuple):
    """A tie-break that the players may settle by eye instead, with a list of those who are ahead."""

    parts: Words
    parties: tuple[str, ...]


class Target(NamedTuple):
    """Someone who may have been hit."""

    answer: Any
    name: str
    party: str | None
    hp: int | None
    group: int
    """Which of several spaces, counted from 1. 0 where there is only one."""
    hits: int = 0
    """So far."""


@dataclass(frozen=True, slots=True)
class Prompt:
    id: str
    kind: str
    """roll, confirm, choice, piece, place, calendar, pieces, counts, who, sheets or winners."""
    party: str | None
    parts: Words
    check: Callable[[Any], object] = field(repr=False, compare=False)
    """Raises `RuleError` for an answer that isn't allowed."""
    rule: str
    """The page of the rule reference that explains it."""
    player: str | None = None
    """The party whose player must answer for `party`."""
    default: Any = None
    sides: int | None = None
    note: str = ""
    chance: Fraction | None = None
    """Of reaching the roll's goal, where it has one and the modifiers are known."""
    table: str | None = None
    """The table that sets this die, or the choices."""
    spaces: tuple[int, ...] = ()
    """The spaces that matter."""
    parties: tuple[str, ...] = ()
    """Whose pieces matter, or who can be named."""
    fields: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """The figures that matter, by party."""
    choices: tuple[tuple[Any, str], ...] = ()
    """Answers to pick from, each with its label. For a die: the faces that mean something."""
    subject: str = ""
    """The piece, creature or other thing that it is about, if its `party` doesn't say all."""
    repeat: int = 0
    terms: str = ""
    """What else the answer rests on: the spaces, the figures or the goal."""
    is_decisive: bool = False
    """This one die settles the matter, so there is no "rest" to roll with it."""
    home_count: HomeCount | None = None
    ahead: Ahead | None = None
    total: Total | None = None
    is_later_die: bool = False
    """Of a sum."""
    instead: dict[int, int] = field(default_factory=dict)
    """Possibilities on its table that stand for others this time."""
    targets: tuple[Target, ...] = ()
    hp_after: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """By party, for each count from 0."""
    shows_result: bool = False
    """It is asked beside the result so far, so that a result with nothing new needs no screen."""
    previous: Any = field(default=None, compare=False)
    """The answer that was taken back from this question."""
    recall: Callable[[Question, Answer | None, list[Answer]], Any] | None = field(default=None, compare=False)
    """Where it was asked on other terms or not at all: what still holds of that answer, or of others with its id."""

    @property
    def text(self) -> str:
        return plain(self.parts)

    @property
    def is_in_place_of_positions(self) -> bool:
        return self.kind in ("counts", "who")

    @property
    def signature(self) -> str:
        """Tells the page one question from the next."""
        return f"{self.id}:{self.party or ''}:{self.sides or ''}:{self.terms}"

    @property
    def question(self) -> Question:
        return Question(self.id, self.party, self.sides, self.terms, self.rule, self.subject, self.repeat)


_Result = TypeVar("_Result")
Asking = Generator[Prompt, Answer, _Result]
Procedure = Asking[None]
