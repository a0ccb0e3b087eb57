"""A finished step: facts only, so that it can be undone, redone and worded without running a rule."""

from typing import Any, NamedTuple

from pycore.engine.flat_state import Patch
from pycore.engine.prompts import Answer
from pycore.text.titles import Label

RawLine = list[Any]
"""Its kind and facts, then its dice and sources where it has any."""


class About(NamedTuple):
    """What a step is about: a topic, or else the possibility that it started."""

    topic: str = ""
    possibility: int | None = None
    brought_by: int | None = None
    """The possibility that started this one, in the same step."""
    at_night: bool = False
    is_reported: bool = False
    """It leaves the table something to do, so its result is shown before the board."""


class Step(NamedTuple):
    command: str
    arguments: dict[str, Any]
    round: int
    label: Label
    patch: Patch
    lines: list[RawLine]
    answers: list[Any] | None
    """Kept where the step read a table or the app rolled."""
    about: About

    def given_answers(self) -> list[Answer]:
        return [Answer(*answer) for answer in self.answers or ()]

    def cites(self, table: str) -> bool:
        return any(source[0] == table for line in self.lines if len(line) > 2 for source in line[3])
