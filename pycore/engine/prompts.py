"""What a match asks the table."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from pycore.engine.step import Answer, Question
from pycore.text import Words, plain

BY_HAND, NOBODY = "by_hand", "nobody"
"""Answers to a question about pieces or sheets."""


class HomeCount(NamedTuple):
    """A shorter question that may be answered instead, with `{"home": {party: count}}`."""

    parts: Words
    known: dict[str, int]


@dataclass(frozen=True, slots=True)
class Prompt:
    id: str
    kind: str
    """roll, confirm, piece, place, calendar, pieces, sheets or winners."""
    party: str | None
    parts: Words
    check: Callable[[Any], object] = field(repr=False, compare=False)
    """Raises `RuleError` for an answer that isn't allowed."""
    rule: str
    """The page of the rule reference that explains it."""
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
    """Answers to pick from, each with its label."""
    subject: str = ""
    """The piece, creature or other thing that it is about, if its `party` doesn't say all."""
    repeat: int = 0
    terms: str = ""
    """What else the answer rests on: the spaces, the figures or the goal."""
    is_decisive: bool = False
    """This one die settles the matter, so there is no "rest" to roll with it."""
    home_count: HomeCount | None = None
    previous: Any = field(default=None, compare=False)
    """The answer that was taken back from this question."""
    recall: Callable[[Question, Answer | None, list[Answer]], Any] | None = field(default=None, compare=False)
    """Where it was asked on other terms or not at all: what still holds of that answer, or of others with its id."""

    @property
    def text(self) -> str:
        return plain(self.parts)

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
