"""Finished steps. Each is one line of text, parsed only when needed, so a long match costs no more than a short one."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from pycore.engine.open_step import Unfinished
from pycore.engine.prompts import Answer
from pycore.text.titles import Label

MOST_TAKEN_BACK = 200


class DroppedDice(NamedTuple):
    """Dice that the app rolled, and that the players then took back."""

    after_step: int
    round: int
    label: Label
    dice: list[list[int]]


class DroppedStep(NamedTuple):
    """An open step that was undone."""

    after_step: int
    label: Label
    step: Unfinished


def _app_dice(answers: Iterable[Answer]) -> list[list[int]]:
    return [[int(answer.signature.split(":")[2]), answer.value] for answer in answers if answer.by_app]


@dataclass(slots=True)
class History:
    steps: list[str] = field(default_factory=list)
    """Those that were undone stay at the end, for redo, until a new step replaces them."""
    position: int = 0
    taken_back: list[DroppedDice] = field(default_factory=list)
    dropped: DroppedStep | None = None

    @property
    def last(self) -> str | None:
        return self.steps[self.position - 1] if self.position else None

    @property
    def undone(self) -> str | None:
        return self.steps[self.position] if self.position < len(self.steps) else None

    def add(self, step: str) -> None:
        self.steps[self.position :] = [step]
        self.position += 1
        self.dropped = None

    def take_back(self, round_number: int, label: Label, answers: Iterable[Answer]) -> None:
        """Remember the app's dice, so that an undo never buys a fresh roll unseen."""
        if dice := _app_dice(answers):
            dropped = DroppedDice(self.position, round_number, label, dice)
            self.taken_back = [*self.taken_back, dropped][-MOST_TAKEN_BACK:]

    def give_back(self, round_number: int, answers: Iterable[Answer]) -> None:
        """These dice stand again."""
        standing, still_gone = _app_dice(answers), list[DroppedDice]()
        for each in reversed(self.taken_back):
            is_here = (each.after_step, each.round) == (self.position, round_number)
            if is_here and all(each.dice.count(die) <= standing.count(die) for die in each.dice):
                for die in each.dice:
                    standing.remove(die)
            else:
                still_gone.append(each)
        self.taken_back = still_gone[::-1]
