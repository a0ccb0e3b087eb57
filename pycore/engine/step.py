"""A step as data. A finished one is facts only, so that it can be undone, redone and worded without running a rule."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pycore.engine.gaps import Gap
from pycore.text import Label

Patch = dict[str, list[Any]]
"""For each key of the flat state that was changed, its value before and after."""
RawLine = list[Any]
"""Its kind and facts, then its dice and sources where it has any."""
ANY_RESULT = "any"


class Question(NamedTuple):
    """What an answer belongs to. Before format 3, none said what it was about, so those have no `rule`."""

    id: str
    party: str | None
    sides: int | None
    terms: str
    rule: str | None = None
    subject: str = ""
    repeat: int = 0
    """How often the step has asked it of this subject before: the second die of a sum, say."""

    def is_about_the_same(self, asked: "Question") -> bool:
        return self[:4] == asked[:4] if self.rule is None else (self[:2], self[4:]) == (asked[:2], asked[4:])


class Answer(NamedTuple):
    question: Question
    value: Any
    by_app: bool = False
    sources: Sequence[list[Any]] = ()
    """In a step that was opened again: the rows that this was read by, where the tables now have others."""
    dice: int = 0
    """Likewise, how many dice its table was rolled with."""


class Entry(NamedTuple):
    """A command that was given inside a step."""

    command: str
    arguments: dict[str, Any]
    subject: str = ""
    """The creature that it names, whose place in the list can change."""
    owed_to: str = ""
    """The result whose "not updated" it made good. In a finished step: the app has since worked that out instead."""
    after_changes: int = 0
    """How often the step had changed the figure that it sets."""


Given = Answer | Entry


class Draft(NamedTuple):
    """All that it takes to open a step again."""

    command: str
    arguments: dict[str, Any]
    given: Sequence[Given] = ()
    ahead: Sequence[Given] = ()
    """What was taken back, to be offered again."""
    worked_out: Sequence[int] = ()
    restarted: bool = False
    """Only before format 3: it began again in a later release."""


class Episode(NamedTuple):
    """A stretch of a step's lines that has a result of its own, since one night can bring several."""

    first_line: int
    end_line: int | None
    topic: str
    possibility: int | None
    brought_by: int | None
    scope: int
    """Counts the step's Breakers and actions."""
    is_on_table: bool = False
    """The app wasn't told where the pieces are."""
    can_work_out: bool = False
    """A question about pieces or sheets was left out, by the players' standing choice."""
    is_under_way: bool = False
    """One of its questions has been answered."""
    shown_to: int = 0
    """The lines before this one were shown as a result, beside a question."""


class About(NamedTuple):
    """What a step is about: a topic, or else the possibility that it started."""

    topic: str = ""
    possibility: int | None = None
    brought_by: int | None = None
    """The possibility that started this one, in the same step."""
    at_night: bool = False
    is_reported: bool = False
    """It leaves the table something to do, so its result is shown before the board."""
    episodes: Sequence[Episode] | None = None
    """Those that the last answer completed. None: the whole step is one."""
    worked_out: Sequence[int] = ()
    """The scopes in which the players wanted every question, whatever their standing choice."""
    mended_from: int | None = None
    """The first of the lines that the players added after the last answer."""


class Step(NamedTuple):
    command: str
    arguments: dict[str, Any]
    round: int
    label: Label
    patch: Patch
    lines: list[RawLine]
    given: Sequence[Given]
    """Format 1 kept them only where it read a table or had the app roll."""
    about: About

    def cites(self, table: str) -> bool:
        return any(source[0] == table for line in self.lines if len(line) > 2 for source in line[3])


class Past(NamedTuple):
    """The steps that stand before one."""

    steps: int
    step: Callable[[int], Step]
    """By its place, counted from 1."""
    gaps: Sequence[Gap]


def answers_in(given: Sequence[Given]) -> list[Answer]:
    return [each for each in given if isinstance(each, Answer)]
