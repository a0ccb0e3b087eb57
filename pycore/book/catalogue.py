"""What can be said of a possibility without playing it. Each definition enters its own."""

from dataclasses import dataclass

from pycore import checks
from pycore.book.constants import BREAKER_DIE
from pycore.errors import RuleError, UnknownNameError


@dataclass(frozen=True, slots=True)
class Duration:
    words: str
    nights: int | None = None
    instant: bool = False


INSTANT = Duration("Instant", instant=True)
NIGHT = Duration("Until the next nightfall", nights=1)


@dataclass(frozen=True, slots=True)
class Possibility:
    id: int
    """What saves and commands call it."""
    name: str
    page: str
    """Its page in the rule reference, and the name of its picture."""
    lasts: Duration
    summary: str
    effects: tuple[str, ...] = ()
    """What is in force while it lasts, in a few words each."""
    omen: str = ""
    """One line on what is happening, for its reveal. It states no rule."""
    other_names: tuple[str, ...] = ()
    book_section: str = "10.4"
    short_name: str = ""
    book_face: int | None = None
    """Its face of the d20, where the book itself gives that."""
    can_be_started: bool = True
    """False: only another possibility leads to it."""
    creature: str = ""
    """The name of the creature that it brings. In lower case, that is its kind."""


POSSIBILITIES: dict[int, Possibility] = {}
_BY_NAME: dict[str, Possibility] = {}


def add_possibility(possibility: Possibility) -> None:
    if possibility.id in POSSIBILITIES:
        raise ValueError(f"Two possibilities have the id {possibility.id}.")
    POSSIBILITIES[possibility.id] = possibility
    if possibility.can_be_started:
        names = (possibility.id, possibility.page, possibility.name, possibility.short_name, *possibility.other_names)
        _BY_NAME.update((checks.bare(name), possibility) for name in names if name)


def all_possibilities() -> list[Possibility]:
    return [POSSIBILITIES[number] for number in sorted(POSSIBILITIES)]


def startable_possibilities() -> list[Possibility]:
    return [possibility for possibility in all_possibilities() if possibility.can_be_started]


def stored_possibility(value: object) -> Possibility:
    number = checks.number(value, "A possibility's id", 1)
    if number not in POSSIBILITIES:
        raise UnknownNameError(f"No possibility has the id {checks.shown(number)}.")
    return POSSIBILITIES[number]


def possibility_to_start(value: object) -> Possibility:
    if type(value) is int and value in POSSIBILITIES and POSSIBILITIES[value].can_be_started:
        return POSSIBILITIES[value]
    raise RuleError(f"The possibility must be a whole number from 1 to {BREAKER_DIE}, not {checks.shown(value)}.")


def possibility_called(value: object) -> Possibility:
    """By its id, its page, or any of its names as people type them."""
    if isinstance(value, list | dict) or checks.bare(value) not in _BY_NAME:
        raise UnknownNameError(f"No possibility is called {checks.shown(value)}.")
    return _BY_NAME[checks.bare(value)]
