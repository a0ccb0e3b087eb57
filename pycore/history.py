"""Finished steps. Each is one line of JSON, parsed only when needed, so a long match costs no more than a short one."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pycore.errors import SaveError
from pycore.flat_state import Patch
from pycore.json_text import canonical
from pycore.log import RawLine, TakenBack
from pycore.prompts import Answer

MOST_TAKEN_BACK = 200


class Step(NamedTuple):
    command: str
    arguments: dict[str, Any]
    round: int
    label: str
    patch: Patch
    lines: list[RawLine]
    answers: list[Any] | None
    """Kept where the step read a table or the app rolled."""

    @classmethod
    def from_text(cls, text: str) -> "Step":
        try:
            return cls(*json.loads(text))
        except (TypeError, ValueError):
            raise SaveError("This match's history is damaged.") from None

    def given_answers(self) -> list[Answer]:
        return [Answer(*answer) for answer in self.answers or ()]

    def cites(self, table: str) -> bool:
        return any(source[0] == table for line in self.lines if len(line) > 2 for source in line[3])


def app_dice(answers: Iterable[Answer]) -> list[list[int]]:
    return [[int(answer.signature.split(":")[2]), answer.value] for answer in answers if answer.by_app]


@dataclass(slots=True)
class History:
    steps: list[str] = field(default_factory=list)
    """Those that were undone stay at the end, for redo, until a new step replaces them."""
    position: int = 0
    taken_back: list[TakenBack] = field(default_factory=list)

    @property
    def last(self) -> Step | None:
        return Step.from_text(self.steps[self.position - 1]) if self.position else None

    @property
    def undone(self) -> Step | None:
        return Step.from_text(self.steps[self.position]) if self.position < len(self.steps) else None

    def add(self, step: Step) -> None:
        self.steps[self.position :] = [canonical(step)]
        self.position += 1

    def take_back(self, round_number: int, label: str, answers: Iterable[Answer]) -> None:
        """Remember the app's dice, so that an undo never buys a fresh roll unseen."""
        if dice := app_dice(answers):
            self.taken_back = [*self.taken_back, TakenBack(self.position, round_number, label, dice)][-MOST_TAKEN_BACK:]

    def give_back(self, step: Step) -> None:
        redone = TakenBack(self.position, step.round, step.label, app_dice(step.given_answers()))
        if redone in self.taken_back:
            self.taken_back.remove(redone)
