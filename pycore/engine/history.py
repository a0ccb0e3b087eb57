"""Finished steps. Each is one line of text, parsed only when needed, so a long match costs no more than a short one."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from pycore.engine.prompts import Answer
from pycore.engine.step import Step
from pycore.text.titles import Label

MOST_TAKEN_BACK = 200


class DroppedDice(NamedTuple):
    """Dice that the app rolled, and that the players then took back."""

    after_step: int
    round: int
    label: Label
    dice: list[list[int]]


def _app_dice(answers: Iterable[Answer]) -> list[list[int]]:
    return [[int(answer.signature.split(":")[2]), answer.value] for answer in answers if answer.by_app]


@dataclass(slots=True)
class History:
    steps: list[str] = field(default_factory=list)
    """Those that were undone stay at the end, for redo, until a new step replaces them."""
    position: int = 0
    taken_back: list[DroppedDice] = field(default_factory=list)

    @property
    def last(self) -> str | None:
        return self.steps[self.position - 1] if self.position else None

    @property
    def undone(self) -> str | None:
        return self.steps[self.position] if self.position < len(self.steps) else None

    def add(self, step: str) -> None:
        self.steps[self.position :] = [step]
        self.position += 1

    def take_back(self, round_number: int, label: Label, answers: Iterable[Answer]) -> None:
        """Remember the app's dice, so that an undo never buys a fresh roll unseen."""
        if dice := _app_dice(answers):
            dropped = DroppedDice(self.position, round_number, label, dice)
            self.taken_back = [*self.taken_back, dropped][-MOST_TAKEN_BACK:]

    def give_back(self, step: Step) -> None:
        redone = DroppedDice(self.position, step.round, step.label, _app_dice(step.given_answers()))
        if redone in self.taken_back:
            self.taken_back.remove(redone)
