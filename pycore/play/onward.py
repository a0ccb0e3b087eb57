"""Going on: commands, answers, entries inside a step, and changes of the tables."""

from dataclasses import replace
from typing import Any

from pycore import checks
from pycore.book.tables.corrections import TABLE_COMMANDS, read_renames
from pycore.book.tables.set_up import rulings_after
from pycore.engine import Draft, Entry, Game, Step, difference, flatten, read_afresh, unflatten
from pycore.engine.entries import enter
from pycore.errors import RuleError
from pycore.play.timeline import Timeline, Unchanged
from pycore.saves.renaming import renamed_match


class Onward(Timeline):
    def do(self, command: str, /, **arguments: Any) -> bool:
        given = checks.as_data(arguments)
        if command in TABLE_COMMANDS:
            return self._change_tables(command, given)
        if self._open:
            raise RuleError("A question is open. Answer it first, or undo.")
        with self._change():
            if self._run(Draft(command, given)).is_idle(self._flat):
                raise Unchanged
            self._history.forget(steps=True)
            return True
        return False

    def would_change(self, command: str, /, **arguments: Any) -> bool:
        flat, draft = flatten(self._state), Draft(command, checks.as_data(arguments))
        return not self._tried(draft, flat).is_idle(flat)

    def answer(self, value: object, by_app: bool = False) -> None:
        if (step := self._open) is None:
            raise RuleError("No question is open.")
        answer = step.checked(value, by_app)
        with self._change():
            is_new_to_one_off = step.game.known.is_one_off and not step.offer
            step.send(answer)
            if is_new_to_one_off:  # The dice that were rolled before it was asked for still stand.
                self._give_again(step, only_dice=True)
            self._history.forget()

    def mend(self, command: str, /, **arguments: Any) -> bool:
        entry = Entry(command, checks.as_data(arguments))
        with self._change():
            if not self._enter(entry):
                raise Unchanged
            if self._open:
                self._open.overrule(entry, len(self._open.ahead))
                self._history.forget()
            else:
                self._history.waiting = ()
            return True
        return False

    def _enter(self, entry: Entry) -> bool:
        if self._open:
            return self._open.enter(entry)
        if (last := self._last) is None:
            raise RuleError("There is no step to mend.")
        game, about = Game(self._state, self._tables.facts, Draft(*last[:2]), self._past(1)), last.about
        if (entered := enter(game, entry, is_asking=False)) is None:
            return False
        about = about._replace(mended_from=about.mended_from or len(last.lines)) if about.episodes else about
        patch = difference(self._before_last, flatten(self._state))
        self._swap_last(Step(*last[:4], patch, last.lines + game.lines, [*last.given, entered], about))
        self._history.drop_undone()
        return True

    def work_out(self, scope: int) -> None:
        with self._change():
            draft = self._take_up().draft
            self._run(draft._replace(worked_out=[*draft.worked_out, checks.number(scope, "The scope", 0)])).keep_facts()
            self._history.forget()

    def revise(self, steps: int = 1, /, **arguments: Any) -> None:
        if self._open or not self._last:
            raise RuleError("There is no finished step to change.")
        count = checks.number(steps, "The number of steps", 1, self._history.position)
        with self._change():
            self._history.steps = self._history.steps[:]  # A later step's refusal must bring the earlier ones back.
            for draft in [self._draft_taken_back() for _ in range(count)][::-1]:
                if self._open:
                    raise RuleError("Those steps can't be changed together.")
                self._run(draft._replace(arguments=draft.arguments | checks.as_data(arguments))).keep_facts()
                self._finish_if_done()

    def _change_tables(self, command: str, arguments: dict[str, Any]) -> bool:
        """An open step is read afresh by the tables that changed, and so is the last if its table is corrected."""
        before, tables, last = self._tables, self._tables.after(command, arguments), self._last
        corrected = [arguments["table"]] if command == "correct_table" else []
        is_reread = bool(self._open or (last and any(map(last.cites, corrected))))
        if tables == before and not (corrected and is_reread):
            return False
        with self._change(is_play=bool(corrected and is_reread)):
            was = renamed_match(self._loaded(), read_renames(arguments.get("renames"), before.facts, tables.facts))
            options = replace(was.options, rulings=rulings_after(was.options, before.facts, tables.facts))
            self._tables, self._flat, self._history = tables, was.flat, was.history
            self._state = state = unflatten(was.flat, options)
            if not was.history.steps and state.round == 1 and state.weather not in (names := tables.names("weathers")):
                state.weather = names[0]
                self._flat = flatten(state)
            if is_reread:
                draft = self._draft_taken_back()
                self._run(read_afresh(was.open or draft, [*before.differences(tables), *corrected])).keep_facts()
                self._history.forget(entries=False)
        return True
