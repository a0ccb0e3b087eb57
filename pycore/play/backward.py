"""Going back, and forward again. Each way back leaves what it took on one stack, from which Redo takes the latest."""

from contextlib import suppress

from pycore import checks
from pycore.engine import Answer, Draft, Entry, Step, Waiting, answers_in, draft_of, mending_of, patched
from pycore.engine.entries import arguments_in
from pycore.errors import RuleError
from pycore.play.onward import Onward
from pycore.saves.steps import step_of
from pycore.text import Label
from pycore.views.log import label_words

_ANSWERS: Label = ["answers", {}]
_WORK_OUT: Label = ["work_out", {}]


class Backward(Onward):
    def _put_by(self, label: Label, what: Entry | Draft | Step | None) -> None:
        self._history.waiting = [*self._history.waiting, Waiting(self._history.position, bool(self._open), label, what)]

    # Answers

    @property
    def answer_count(self) -> int:
        return len(answers_in(self._open.given)) if self._open else 0

    @property
    def is_at_one_off(self) -> bool:
        """The open question is the first that `work_out` brought, so `back` calls that off."""
        return bool(self._open and self._open.game.known.is_first_of_one_off)

    @property
    def can_reopen(self) -> bool:
        return bool(not self._open and (last := self._last) and answers_in(last.given))

    def back(self) -> None:
        if not (self._open and (self.answer_count or self.is_at_one_off)):
            raise RuleError("There is no answer to take back.")
        draft, scope, latest = self._open.draft, self._open.game.known.scope, self._history.waiting_here(True)
        with self._change():
            if self.is_at_one_off:
                self._history.forget()
                step = self._run(draft._replace(worked_out=[each for each in draft.worked_out if each != scope]))
                step.enter_what_is_due()
                self._give_again(step, only_dice=True)
                self._finish_if_done()
                self._put_by(_WORK_OUT, draft)
                return
            self._take_answer_back(draft)
            if not (latest and latest.label == _ANSWERS):  # One Redo brings back what several took.
                self._put_by(_ANSWERS, draft)

    def reopen(self) -> None:
        if not self.can_reopen:
            raise RuleError("The last step has no question to go back to.")
        with self._change():
            if (step := self._take_up()).asking:  # It is asked differently by now.
                step.keep_facts()
            else:
                self._take_answer_back(step.draft)
            self._put_by(_ANSWERS, None)

    def _take_answer_back(self, draft: Draft) -> None:
        last = max((at for at, each in enumerate(draft.given) if isinstance(each, Answer)), default=0)
        taken_back = draft._replace(given=draft.given[:last], ahead=[*draft.given[last:], *draft.ahead])
        (step := self._run(taken_back)).keep_facts()
        # A figure that was mended since can settle the roll. It then waits for the answer.
        if not (step.asking or self._run(taken_back).asking):
            raise RuleError("The last step has no question to go back to.")

    # Undo and Redo

    def _last_entry(self) -> tuple[Entry, Step | None] | None:
        """A loss or a move that is the latest thing entered and, for a finished step, that step without it."""
        entry = step.given[-1] if (step := self._open or self._last) and step.given else None
        if not (isinstance(entry, Entry) and mending_of(entry.command) in ("loss", "move")):
            return None
        if not isinstance(step, Step):
            return entry, None
        without = self._kept("without", (step, self._flat, self._tables), lambda: self._without_its_entry(step))
        return (entry, without) if without and not entry.owed_to else None

    def _without_its_entry(self, step: Step) -> Step | None:
        draft = draft_of(step, self._tables.facts)
        with suppress(RuleError):  # If the step would go otherwise by now, it can only be undone whole.
            again = self._tried(draft._replace(given=draft.given[:-1]), self._before_last, back=1)
            return None if again.asking else again.finish(self._before_last)
        return None

    def _words(self, label: Label) -> str:
        return label_words(label, self._state.options)

    @property
    def undo_label(self) -> str | None:
        if found := self._last_entry():
            return self._words([found[0].command, {}])
        step = self._open.game if self._open else self._last
        return self._words(step.label) if step else None

    @property
    def redo_label(self) -> str | None:
        if waiting := self._history.waiting_here(bool(self._open)):
            return self._words(waiting.label)
        if self._open:
            return self._words(_ANSWERS) if self._open.offer else None
        return self._history.undone and self._words(step_of(self._history.undone).label)

    def undo(self, *, keep_entries: bool = False) -> None:
        if not (self._open or self._history.position):
            raise RuleError("There is nothing to undo.")
        with self._change():
            if self._open and keep_entries:
                self._leave(self._open.draft, self._open.game.label)
            elif found := self._last_entry():
                self._take_entry_back(*found)
            else:
                self._undo_step()

    def _undo_step(self) -> None:
        step = self._open
        self._take_back()
        if step:
            self._put_by(step.game.label, step.draft)

    def _leave(self, draft: Draft, label: Label) -> None:
        self._take_back()
        for entry in (each for each in draft.given if isinstance(each, Entry)):
            with suppress(RuleError):  # It holds only inside the step.
                self.do(entry.command, **arguments_in(self._state, entry))
                draft = draft._replace(given=[each for each in draft.given if each is not entry])
        self._put_by(label, draft)

    def _take_entry_back(self, entry: Entry, without: Step | None) -> None:
        self._put_by([entry.command, {}], self._last if without else entry)
        if without:
            self._swap_last(without)
        else:
            draft = self._draft_taken_back()
            self._run(draft._replace(given=draft.given[:-1]))

    def redo(self) -> None:
        if not self.redo_label:
            raise RuleError("There is nothing to redo.")
        with self._change():
            self._redo()

    def _redo(self) -> None:
        history = self._history
        waiting = history.waiting_here(bool(self._open))
        history.waiting = [each for each in history.waiting if each is not waiting]
        what = waiting and waiting.what
        if isinstance(what, Entry):
            self._enter(what)
        elif isinstance(what, Step):
            self._swap_last(what)
        elif isinstance(what, Draft):
            if waiting and waiting.label == _WORK_OUT:
                self._take_back()
            self._run(what)
        elif self._open and not waiting:
            self._give_again(self._open)
        else:
            if self._open:
                self._take_back()
            step = step_of(history.undone or "")
            history.give_back(step.round, step.given)
            history.position, self._flat = history.position + 1, patched(self._flat, step.patch, forward=True)
            self._settle()
        self._finish_if_done()

    def go_to(self, step_count: int) -> None:
        history = self._history
        wanted = checks.number(step_count, "The number of steps", 0, len(history.steps))
        with self._change():
            while self._open or history.position > wanted:
                self._undo_step()
            while history.position < min(wanted, len(history.steps)):
                history.forget(steps=True)
                self._redo()
