"""A match: commands in, prompts out, and undo. docs/core.md is its manual."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from pycore import checks, json_text, saves
from pycore.errors import RuleError
from pycore.flat_state import difference, flatten, patched, unflatten
from pycore.history import Step
from pycore.log import Die, Line, LoggedStep, TakenBack, worded
from pycore.open_step import OpenStep, Request, allowed_command, as_data
from pycore.options import Options, read_options
from pycore.prompts import Answer, Prompt
from pycore.snapshot import snapshot_of
from pycore.state import State
from pycore.status import Status, status_of
from pycore.story import Story, story_of
from pycore.tables import Tables
from pycore.tables.corrections import TABLE_COMMANDS, changed_tables


class Match:
    """Make one with `start` or `from_json`."""

    def __init__(self, loaded: saves.Loaded) -> None:
        self._options, self._tables, self._flat, self._history = loaded[:4]
        self._state = unflatten(self._flat, self._options)
        self._open: OpenStep | None = None
        self._last_step: tuple[object, LoggedStep | None] = (None, None)
        if loaded.request:
            self._resume(loaded.request, loaded.answers)

    @classmethod
    def start(cls, parties: Sequence[str], *, tables: Tables | None = None, **options: object) -> "Match":
        if tables is not None and not isinstance(tables, Tables):
            raise RuleError("The tables must be a `Tables`.")
        return cls(saves.new_match(read_options({"parties": parties, **options}), tables or Tables()))

    # Playing

    def do(self, command: str, /, **arguments: Any) -> None:
        given = as_data(arguments)
        if command in TABLE_COMMANDS:
            self._change_tables(command, given)
            return
        if self._open:
            raise RuleError("A question is open. Answer it first, or undo.")
        with self._all_or_nothing():
            self._open = OpenStep(Request(command, given), self._state, self._options, self._tables)
            self._finish_if_done()

    def answer(self, value: object, by_app: bool = False) -> None:
        if self._open is None:
            raise RuleError("No question is open.")
        answer = self._open.check(value, by_app)
        with self._all_or_nothing():
            self._open.send(answer)
            self._finish_if_done()

    def back(self) -> None:
        if not self.can_go_back or self._open is None:
            raise RuleError("There is no answer to take back.")
        self._run_again(self._open.request, self._open.answers, len(self._open.answers) - 1)

    def undo(self) -> None:
        if step := self._open:
            self._history.take_back(step.round, step.game.label, step.answers)
            self._settle()
        elif last := self._history.last:
            self._step_back(last)
            self._history.take_back(last.round, last.label, last.given_answers())
        else:
            raise RuleError("There is nothing to undo.")

    def redo(self) -> None:
        if self._open or not (step := self._history.undone):
            raise RuleError("There is nothing to redo.")
        self._history.give_back(step)
        self._history.position += 1
        self._flat = patched(self._flat, step.patch, forward=True)
        self._settle()

    def revise(self, **arguments: Any) -> None:
        """Do the last step again with some other arguments, such as who dealt the damage."""
        if self._open or not (last := self._history.last):
            raise RuleError("There is no finished step to change.")
        with self._all_or_nothing():
            self._step_back(last)
            self._run_again(Request(last.command, last.arguments | as_data(arguments)), last.given_answers())

    def _change_tables(self, command: str, arguments: dict[str, Any]) -> None:
        tables, last = changed_tables(self._tables, command, arguments), self._history.last
        table = arguments["table"] if command == "correct_table" else None
        with self._all_or_nothing():
            self._tables = tables
            if self._open:
                self._run_again(self._open.request, self._open.answers)
            elif table and last and last.cites(table):
                self._step_back(last)
                self._run_again(Request(last.command, last.arguments), last.given_answers())

    # Steps

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        flat, tables, history = self._flat, self._tables, replace(self._history)
        request, answers = (self._open.request, self._open.answers[:]) if self._open else (None, [])
        try:
            yield
        except BaseException:
            self._flat, self._tables, self._history = flat, tables, history
            self._settle()
            if request:
                self._begin(request).replay(answers)
            raise

    def _settle(self) -> None:
        """Drop whatever has happened since the last finished step."""
        self._open, self._state = None, unflatten(self._flat, self._options)

    def _begin(self, request: Request) -> OpenStep:
        self._settle()
        self._open = OpenStep(request, self._state, self._options, self._tables)
        return self._open

    def _step_back(self, last: Step) -> None:
        self._history.position -= 1
        self._flat = patched(self._flat, last.patch, forward=False)
        self._settle()

    def _run_again(self, request: Request, answers: Sequence[Answer], keep: int | None = None) -> None:
        step = self._begin(request)
        step.replay(answers[:keep])
        self._history.take_back(step.round, step.game.label, answers[len(step.answers) :])
        self._finish_if_done()

    def _resume(self, request: Request, answers: Sequence[Answer]) -> None:
        try:
            step = self._begin(request)
            step.replay(answers)
            if len(step.answers) < len(answers):
                self._run_again(request._replace(restarted=True), answers, 0)
            self._finish_if_done()
        except RuleError:  # This release refuses the command, so the step never was.
            self._settle()

    def _finish_if_done(self) -> None:
        if (step := self._open) is None or step.prompt:
            return
        game, flat = step.game, flatten(self._state)
        answers = step.answers if game.is_worth_replaying else None
        self._history.add(
            Step(*step.request[:2], step.round, game.label, difference(self._flat, flat), game.lines, answers)
        )
        self._flat, self._open = flat, None

    # Looking

    @property
    def prompt(self) -> Prompt | None:
        return self._open.prompt if self._open else None

    @property
    def options(self) -> Options:
        return self._options

    @property
    def tables(self) -> Tables:
        return self._tables

    @property
    def state(self) -> State:
        """The live state, for reading only. `snapshot` is the promised form."""
        return self._state

    @property
    def step_count(self) -> int:
        return self._history.position

    @property
    def open_command(self) -> str | None:
        return self._open.request.command if self._open else None

    @property
    def answer_count(self) -> int:
        return len(self._open.answers) if self._open else 0

    @property
    def can_go_back(self) -> bool:
        return self.answer_count > 0

    @property
    def undo_label(self) -> str | None:
        step = self._open.game if self._open else self.last_step
        return step.label if step else None

    @property
    def redo_label(self) -> str | None:
        step = None if self._open else self._history.undone
        return step.label if step else None

    @property
    def taken_back(self) -> list[TakenBack]:
        return self._history.taken_back[:]

    def snapshot(self) -> dict[str, Any]:
        return snapshot_of(self._state, self._options)

    def status(self) -> Status:
        return status_of(self._state, self._options)

    def allows(self, command: str) -> bool:
        """Whether a command can be given now, with suitable arguments."""
        if command in TABLE_COMMANDS:
            return True
        try:
            allowed_command(command, self._state)
        except RuleError:
            return False
        return self._open is None

    def open_lines(self) -> list[Line]:
        """What the open step has done so far."""
        return worded(self._open.game.lines, self._options, self._tables) if self._open else []

    def open_dice(self) -> list[Die]:
        """Dice of the open step that belong to no line yet, such as the first of a spot roll."""
        return [Die(*die) for die in self._open.game.dice] if self._open else []

    def log(self, last: int | None = None) -> list[LoggedStep]:
        """The finished steps, oldest first: all, or only the `last` so many."""
        first = 0 if last is None else max(self.step_count - checks.number(last, "The number of steps", 0), 0)
        return [
            LoggedStep(
                number,
                step.round,
                step.command,
                step.arguments,
                step.label,
                worded(step.lines, self._options, self._tables),
            )
            for number, step in enumerate(self._steps(first), first + 1)
        ]

    @property
    def last_step(self) -> LoggedStep | None:
        """The same as `log(last=1)`, and kept, since a screen asks for it again and again."""
        source = (self.step_count, self._history.steps[self.step_count - 1 : self.step_count], self._tables)
        if self._last_step[0] != source:
            self._last_step = (source, next(iter(self.log(last=1)), None))
        return self._last_step[1]

    def story(self) -> Story:
        return story_of(self._steps(0), self._options.parties, self._flat["round"], self._flat["damage"])

    def _steps(self, first: int) -> Iterator[Step]:
        return map(Step.from_text, self._history.steps[first : self.step_count])

    # Saving

    def parts(self) -> saves.Parts:
        loaded = saves.Loaded(self._options, self._tables, self._flat, self._history)
        if self._open:
            loaded = loaded._replace(request=self._open.request, answers=tuple(self._open.answers))
        return saves.Parts(json_text.canonical(saves.head_data(loaded)), self._tables.text, self._history.steps)

    def to_json(self) -> str:
        return saves.file_text(self.parts())

    @classmethod
    def from_json(cls, text: str) -> "Match":
        return cls.from_data(json_text.parse(text))

    @classmethod
    def from_data(cls, data: object) -> "Match":
        return cls(saves.read_file(data))

    @classmethod
    def from_parts(cls, head: str, tables: str, steps: list[str]) -> "Match":
        return cls(saves.read_parts(saves.Parts(head, tables, steps)))

    @classmethod
    def salvage(cls, head: str, tables: str | None, steps: list[str]) -> "Match":
        return cls(saves.salvage(head, tables, steps))

    @classmethod
    def from_steps(cls, options: object, tables: str | None, steps: list[str]) -> "Match":
        return cls(saves.rebuild(options, tables, steps))
