"""The log: what each step did, worded on demand from its facts."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pycore.board.ledger import Posting, amended_by, posting_of
from pycore.book import YARD, Options, Place, TableSet
from pycore.book.tables.dice import Dice
from pycore.engine.commands import COMMANDS
from pycore.engine.gaps import Gap
from pycore.engine.step import RawLine, Step
from pycore.text import LABELS, PHRASES, UNKNOWN, Label, Phrase, Source, Words, filled, plain, row_words, sentence
from pycore.text.notes import looked_up_again, notes_on_table

Move = tuple[str | None, Place | None, Place | None]


class Die(NamedTuple):
    sides: int
    face: int
    by_app: bool = False

    @property
    def dice(self) -> str:
        return f"d{self.sides}"

    @property
    def total(self) -> str:
        return str(self.face)


class DiceAtOnce(NamedTuple):
    """Dice of which the players gave only the total, such as "7" or "6-9". `face` is the lowest of that."""

    sides: int
    face: int
    by_app: bool
    number: int
    total: str

    @property
    def dice(self) -> str:
        return str(Dice(self.number, self.sides))


def die_of(stored: list[Any]) -> Die | DiceAtOnce:
    return DiceAtOnce(*stored) if stored[3:] else Die(*stored)


class Line(NamedTuple):
    kind: str
    facts: dict[str, Any]
    parts: Words
    dice: tuple[Die | DiceAtOnce, ...]
    sources: tuple[Source, ...]
    notes: tuple[str, ...]
    """What the players' book now notes on the rows that it read or recites."""
    phrase: Phrase
    ruling: str | None
    tone: str
    table: str | None
    is_routine: bool

    @property
    def needs_board(self) -> bool:
        """A picture of the Main Board helps with it."""
        return bool(self.phrase.needs_board or self.spaces or self.moves)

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
        if "to" not in self.facts and not self.phrase.sends_to_yard:
            return ()
        party, _, origin, *_ = self.facts["who"]
        return ((party, origin, self.facts.get("to", YARD if party else None)),)


class LoggedStep(NamedTuple):
    number: int
    """Counted from 1."""
    round: int
    command: str
    arguments: dict[str, Any]
    label: str
    lines: list[Line]
    posting: Posting | None
    """For a hit, a loss or a heal: what it is by now."""
    amends: int | None
    """The number of the step that it changes."""


def label_words(label: Label, options: Options) -> str:
    kind, facts = label
    if kind in LABELS:
        return plain(filled(LABELS[kind].template, facts, options))
    return COMMANDS[kind].label if kind in COMMANDS else "a step"


def worded(lines: Sequence[RawLine], options: Options, tables: TableSet) -> list[Line]:
    return [_worded(line, options, tables) for line in lines]


def _worded(line: RawLine, options: Options, tables: TableSet) -> Line:
    kind, facts, *rest = line
    dice, sources = rest or ((), ())
    phrase, facts = (PHRASES[kind], facts) if kind in PHRASES else (UNKNOWN, {})
    read = (Source(table, key, row_words(table, row), standing) for table, key, row, standing in sources)
    cited, notes = zip(*(looked_up_again(each, tables) for each in read), strict=True) if sources else ((), ())
    recited = notes_on_table(tables, phrase.table) if phrase.table else ()
    shown = (
        (*map(die_of, dice),),
        cited,
        (*filter(None, notes), *recited),
    )
    parts = sentence(phrase.template, facts, options)
    return Line(kind, facts, parts, *shown, phrase, phrase.ruling, phrase.tone, phrase.table, phrase.is_routine)


def logged(
    number: int, step: Step, options: Options, tables: TableSet, gaps: Sequence[Gap], amendments: Sequence[RawLine] = ()
) -> LoggedStep:
    marks: list[RawLine] = [["amended", {}], amendments[-1]] if amendments else []
    said = label_words(step.label, options), worded(step.lines + marks, options, tables)
    ledger = posting_of(step, amendments), amended_by(number, step, gaps) or None
    return LoggedStep(number, step.round, step.command, step.arguments, *said, *ledger)
