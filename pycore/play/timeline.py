"""What a match holds, and the few moves that every way forward and back is made of."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from sys import maxsize
from typing import Any, TypeVar, cast

from pycore.engine import MOST_TAKEN_BACK, WRITER_LENGTH, Flat, OpenStep, digest, draft_of, patched, unflatten
from pycore.engine.step import Answer, Draft, Past, Step, answers_in
from pycore.errors import RuleError
from pycore.saves.match_data import Loaded, head_text
from pycore.saves.steps import step_of, step_text
from pycore.tables import Tables

_Value = TypeVar("_Value")


class Unchanged(Exception):
    """Leaves a change that turns out to be none."""


class Timeline:
    def __init__(self, loaded: Loaded) -> None:
        self.writer: str | None = None
        """A name that no other copy of the match has, or will have. Without one, each change is named by its result."""
        self._identity, self._revision = loaded.identity, loaded.revision
        self._tables = Tables(loaded.tables)
        self._made: dict[str, tuple[object, Any]] = {}
        self._restore(loaded)

    def _restore(self, loaded: Loaded) -> None:
        self._flat, self._history = loaded.flat, loaded.history
        self._state = unflatten(self._flat, loaded.options)
        self._open: OpenStep | None = None
        try:
            self._open = loaded.open and self._opened(loaded.open)
        except RuleError:  # This release refuses the command, so the step never was.
            self._settle()
        self._finish_if_done()

    def _loaded(self) -> Loaded:
        held = self._state.options, self._tables.facts, self._flat, self._history
        return Loaded(self._identity, self._revision, *held, self._open.draft if self._open else None)

    @contextmanager
    def _change(self, *, is_play: bool = True) -> Iterator[None]:
        """The list of steps isn't copied, so it may change only once nothing can be refused any more."""
        was, tables = self._loaded()._replace(history=replace(self._history)), self._tables
        self._history.untouched = maxsize
        try:
            yield
            self._finish_if_done()
        except BaseException as error:
            self._tables = tables
            self._restore(was)
            if isinstance(error, Unchanged):
                return
            raise
        history = self._history
        history.taken_back = history.taken_back[-MOST_TAKEN_BACK:]
        writer = self.writer or digest(head_text(self._loaded()), self._tables.text, history.last or "")[:WRITER_LENGTH]
        self._revision = self._revision.after(writer, history.played, history.untouched, is_play=is_play)

    def _kept(self, name: str, source: object, make: Callable[[], _Value]) -> _Value:
        """What a screen asks for again and again is made once, for as long as its source is the same."""
        if name not in self._made or self._made[name][0] != source:
            self._made[name] = source, make()
        return cast(_Value, self._made[name][1])

    @property
    def _last(self) -> Step | None:
        text = self._history.last
        return self._kept("last", text, lambda: step_of(text) if text else None)

    @property
    def _before_last(self) -> Flat:
        return patched(self._flat, self._last.patch if self._last else {}, forward=False)

    def _past(self, back: int = 0) -> Past:
        history = self._history
        return Past(history.position - back, lambda place: step_of(history.steps[place - 1]), history.gaps)

    def _tried(self, draft: Draft, flat: Flat, back: int = 0) -> OpenStep:
        """On a copy of the state as it was so many steps back."""
        return OpenStep(draft, unflatten(flat, self._state.options), self._tables.facts, self._past(back))

    def _settle(self) -> None:
        """Drop whatever has happened since the last finished step."""
        self._open, self._state = None, unflatten(self._flat, self._state.options)

    def _take_back(self) -> None:
        """The open step, or else the last, whole."""
        if step := self._open:
            self._history.take_back(step.round, step.game.label, step.given)
        elif last := self._last:
            self._flat = self._before_last
            self._history.position -= 1
            self._history.take_back(last.round, last.label, last.given)
        self._settle()

    def _draft_taken_back(self) -> Draft:
        if not (draft := self._open.draft if self._open else self._last and draft_of(self._last, self._tables.facts)):
            raise RuleError("There is no step to go back to.")
        self._take_back()
        return draft

    def _opened(self, draft: Draft) -> OpenStep:
        if any(each.question.rule is None for each in answers_in(draft.ahead)):
            # Format 2 didn't say what they were about. Giving them once more, on a copy, tells.
            whole = self._tried(draft._replace(given=[*draft.given, *draft.ahead], ahead=()), self._flat)
            places = [at for at, each in enumerate(whole.given) if isinstance(each, Answer)]
            if later := places[len(answers_in(draft.given)) :]:
                draft = draft._replace(ahead=[*whole.given[later[0] :], *whole.ahead])
        return OpenStep(draft, self._state, self._tables.facts, self._past())

    def _swap_last(self, step: Step) -> None:
        self._flat = patched(self._before_last, step.patch, forward=True)
        self._history.swap_last(step_text(step))
        self._settle()

    def _run(self, draft: Draft) -> OpenStep:
        """In place of the open step, if there is one."""
        if self._open:
            self._take_back()
        self._open = step = self._opened(draft)
        self._history.give_back(step.round, step.given)
        return step

    def _take_up(self) -> OpenStep:
        """The open step, or else the last run once more, which tells what its older answers were about."""
        return self._open or self._run(self._draft_taken_back())

    def _give_again(self, step: OpenStep, *, only_dice: bool = False) -> None:
        """What is offered, for as long as something is. Counts and hits go with the dice, as does what follows them."""
        while (offer := step.offer) and (asking := step.asking):
            only_dice = only_dice and not asking.is_in_place_of_positions
            if only_dice and not asking.sides:
                return
            step.send(offer)
            self._history.give_back(step.round, [offer])

    def _finish_if_done(self) -> None:
        if self._open and not self._open.asking:
            step, self._open = self._open.finish(self._flat), None
            self._history.add(step_text(step))
            self._flat = patched(self._flat, step.patch, forward=True)
