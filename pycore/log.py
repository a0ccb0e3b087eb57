"""The log: what each step did, kept as data and worded on demand."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pycore.options import Options
from pycore.pathway import YARD, Place
from pycore.phrases import PHRASES
from pycore.tables import Source, Tables
from pycore.wording import Words, plain, word

RawLine = list[Any]
"""Its kind and facts, then its dice and sources where it has any."""
Move = tuple[str | None, Place | None, Place | None]
_SENT_TO_YARD = ("rescued", "eliminated")


class Die(NamedTuple):
    sides: int
    face: int
    by_app: bool = False


@dataclass(frozen=True, slots=True)
class Line:
    kind: str
    facts: dict[str, Any]
    parts: Words
    dice: tuple[Die, ...]
    sources: tuple[Source, ...]
    ruling: str | None
    tone: str
    table: str | None

    @property
    def text(self) -> str:
        return plain(self.parts)

    @property
    def spaces(self) -> tuple[int, ...]:
        """The space that a roll or a rule picked."""
        return (self.facts["spot"],) if "spot" in self.facts else ()

    @property
    def moves(self) -> tuple[Move, ...]:
        """The move that the players must copy: whose, from where, and to where."""
        if "to" not in self.facts and self.kind not in _SENT_TO_YARD:
            return ()
        party, _, origin = self.facts["who"]
        return ((party, origin, self.facts.get("to", YARD if party else None)),)


class LoggedStep(NamedTuple):
    number: int
    """Counted from 1."""
    round: int
    command: str
    arguments: dict[str, Any]
    label: str
    lines: list[Line]


class TakenBack(NamedTuple):
    """Dice that the app rolled, and that the players then took back."""

    after_step: int
    round: int
    label: str
    dice: list[list[int]]
    """Each as its sides and its face."""


def worded(lines: Sequence[RawLine], options: Options, tables: Tables) -> list[Line]:
    return [_worded(line, options, tables) for line in lines]


def _worded(line: RawLine, options: Options, tables: Tables) -> Line:
    kind, facts, *rest = line
    dice, sources = rest or ((), ())
    phrase = PHRASES[kind]
    return Line(
        kind,
        facts,
        word(phrase.template, facts, options),
        tuple(Die(*die) for die in dice),
        tuple(tables.updated(Source(*source)) for source in sources),
        phrase.ruling,
        phrase.tone,
        phrase.table,
    )
