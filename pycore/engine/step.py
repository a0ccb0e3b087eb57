"""A finished step: facts only, so that it can be undone, redone and worded without running a rule."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pycore.engine.prompts import Answer
from pycore.text.titles import Label

Patch = dict[str, list[Any]]
"""For each key of the flat state that a step changed, its value before and after."""
RawLine = list[Any]
"""Its kind and facts, then its dice and sources where it has any."""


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
    answers: list[Any] | None
    """None: it had no question, or is from format 1 and neither read a table nor had the app roll."""
    about: About

    def given_answers(self) -> list[Answer]:
        return [Answer(*answer) for answer in self.answers or ()]

    def cites(self, table: str) -> bool:
        return any(source[0] == table for line in self.lines if len(line) > 2 for source in line[3])
