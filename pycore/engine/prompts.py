"""What a match asks the table."""

from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from pycore.text.parts import Words, plain

BY_HAND, NOBODY = "by_hand", "nobody"
"""Answers to a question about pieces or sheets."""
MEND = "@"
"""Among a step's answers, this and a command's name stand for that command, given inside the step."""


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
    """Tells two questions with one id apart, such as the saves of two pieces."""
    is_decisive: bool = False
    """This one die settles the matter, so there is no "rest" to roll with it."""
    home_count: HomeCount | None = None
    previous: Any = field(default=None, compare=False)
    """The answer that was taken back from this question."""

    @property
    def text(self) -> str:
        return plain(self.parts)

    @property
    def signature(self) -> str:
        """An earlier answer is given again only to a question with the same signature."""
        return f"{self.id}:{self.party or ''}:{self.sides or ''}:{self.subject}"


class Answer(NamedTuple):
    signature: str
    value: Any
    by_app: bool

    @property
    def mend(self) -> str:
        """The command, if this is one and no answer."""
        return self.signature.removeprefix(MEND) if self.signature.startswith(MEND) else ""


_Result = TypeVar("_Result")
Asking = Generator[Prompt, Answer, _Result]
Procedure = Asking[None]
