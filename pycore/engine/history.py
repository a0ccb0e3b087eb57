"""Finished steps, and all that was taken back. A step is text, parsed only when needed, so a long match stays quick."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pycore.engine.gaps import Gap, number_at
from pycore.engine.step import Draft, Entry, Given, Step, answers_in
from pycore.text import Label

MOST_TAKEN_BACK = 200


class TakenBack(NamedTuple):
    """Dice that the app rolled, and that the players then took back."""

    after_step: int
    round: int
    label: Any
    """In words, where a match shows it."""
    dice: list[list[int]]
    """Each as its sides and its face."""


class Waiting(NamedTuple):
    """What a way back took, unless that was a whole finished step, and where it left the match."""

    after_step: int
    is_inside: bool
    """Of a step that stayed open."""
    label: Label
    what: Entry | Draft | Step | None
    """An entry, or the open or the last step as it was. None: it was reopened, and is the first of those undone."""


def _app_dice(given: Sequence[Given]) -> list[list[int]]:
    return [[answer.question.sides or 0, answer.value] for answer in answers_in(given) if answer.by_app]


@dataclass(slots=True)
class History:
    steps: list[str] = field(default_factory=list)
    """Those that were undone stay at the end, until a new step replaces them."""
    position: int = 0
    taken_back: Sequence[TakenBack] = ()
    waiting: Sequence[Waiting] = ()
    """The latest comes last."""
    gaps: Sequence[Gap] = ()
    untouched: int = 0
    """How many steps the change under way has left as they were."""

    @property
    def played(self) -> int:
        """How many steps stand, with those that the log lacks."""
        return number_at(self.gaps, self.position)

    @property
    def last(self) -> str | None:
        return self.steps[self.position - 1] if self.position else None

    @property
    def undone(self) -> str | None:
        return self.steps[self.position] if self.position < len(self.steps) else None

    def waiting_here(self, is_inside: bool) -> Waiting | None:
        return next((each for each in reversed(self.waiting) if each[:2] == (self.position, is_inside)), None)

    def add(self, step: str) -> None:
        self.drop_undone()
        self.steps.append(step)
        self.position, self.waiting = self.position + 1, ()

    def drop_undone(self) -> None:
        del self.steps[self.position :]
        self.gaps = [gap for gap in self.gaps if gap.place <= self.position]
        self.untouched = min(self.untouched, self.played)

    def swap_last(self, step: str) -> None:
        self.steps[self.position - 1] = step
        self.untouched = min(self.untouched, self.played - 1)

    def forget(self, *, entries: bool = True, steps: bool = False) -> None:
        """What waits inside the open step, with or without its entries, and perhaps the steps that wait here."""

        def goes(each: Waiting) -> bool:
            if isinstance(each.what, Entry | Step):
                return each.is_inside and entries
            return each.is_inside or steps

        self.waiting = [each for each in self.waiting if each.after_step != self.position or not goes(each)]

    def take_back(self, round_number: int, label: Label, given: Sequence[Given]) -> None:
        """Remember the app's dice, so that going back never buys a fresh roll unseen."""
        if dice := _app_dice(given):
            self.taken_back = [*self.taken_back, TakenBack(self.position, round_number, label, dice)]

    def give_back(self, round_number: int, given: Sequence[Given]) -> None:
        """These dice stand again."""
        standing, still_gone = _app_dice(given), list[TakenBack]()
        for each in reversed(self.taken_back):
            dice = each.dice[:]
            for die in each.dice if each[:2] == (self.position, round_number) else ():
                if die in standing:
                    standing.remove(die)
                    dice.remove(die)
            still_gone += [each._replace(dice=dice)] if dice else []
        self.taken_back = still_gone[::-1]
