"""One command while it runs. It can always be rebuilt from the state before it and the answers so far."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import Any, NamedTuple

from pycore import checks
from pycore.book.tables.table_set import TableSet
from pycore.engine.commands import Command, allowed_command, known_command, mending_of
from pycore.engine.flat_state import Flat, flatten
from pycore.engine.game import Game, MendedError
from pycore.engine.prompts import MEND, Answer, Procedure, Prompt
from pycore.engine.state import State
from pycore.engine.step import About
from pycore.errors import RuleError


class Request(NamedTuple):
    command: str
    arguments: dict[str, Any]
    restarted: bool = False
    worked_out: Sequence[int] = ()


class Unfinished(NamedTuple):
    """All that it takes to open a step again."""

    request: Request
    answers: Sequence[Answer] = ()
    ahead: Sequence[Answer] = ()
    """Answers that were taken back, in their order."""


def _command_for(name: str, arguments: object, state: State) -> Command:
    command = allowed_command(name, state)
    checks.fields(arguments, f"“{name}”", command.allowed, command.required)
    return command


def run_mend(game: Game, name: str, arguments: Any, *, is_asking: bool) -> Answer:
    """Give a command inside another step."""
    command = _command_for(name, arguments, game.state)
    if not command.mends:
        raise RuleError(f"“{name}” can't be given as part of another step.")
    if is_asking and command.mends == "move":
        raise RuleError("A question is open. Pieces can be moved once it is answered.")
    game.aside(lambda: command.run(game, **arguments))
    return Answer(MEND + name, arguments, False)


class OpenStep:
    """It changes `state` as it goes, also when it then raises."""

    def __init__(self, request: Request, state: State, tables: TableSet) -> None:
        command = _command_for(request.command, request.arguments, state)
        self.request = request
        self.round = state.round
        self.game = Game(state, tables, [request.command, {}], request.worked_out)
        self.answers: list[Answer] = []
        self.ahead: list[Answer] = []
        if request.restarted:
            self.game.tell("restarted")
        self._procedure: Procedure | None = command.run(self.game, **request.arguments)
        self._prompt: Prompt | None = next(self._procedure, None) if self._procedure else None

    @property
    def prompt(self) -> Prompt | None:
        taken_back = self.taken_back
        return replace(self._prompt, previous=taken_back.value) if self._prompt and taken_back else self._prompt

    @property
    def taken_back(self) -> Answer | None:
        """From the open question."""
        signature = self._prompt and self.ahead and self._prompt.signature
        return next((each for each in self.ahead if each.signature == signature), None)

    @property
    def unfinished(self) -> Unfinished:
        return Unfinished(self.request, tuple(self.answers), tuple(self.ahead))

    @property
    def about(self) -> About:
        game = self.game
        episodes = game.episodes.latest if game.about.is_reported else None
        mended_from = game.episodes.mended_from if episodes else None
        return game.about._replace(episodes=episodes, worked_out=(*self.request.worked_out,), mended_from=mended_from)

    def is_idle(self, before: Flat) -> bool:
        """It is done, and leaves nothing to keep, do or tell of."""
        is_news = self._prompt or self.game.about.is_reported or known_command(self.request.command).is_event
        return not is_news and flatten(self.game.state) == before

    def check(self, value: object, by_app: object) -> Answer:
        if self._prompt is None:
            raise RuleError("No question is open.")
        given = checks.as_data(value)
        self._prompt.check(given)
        return Answer(self._prompt.signature, given, checks.flag(by_app, "“by_app”") and self._prompt.kind == "roll")

    def send(self, answer: Answer) -> None:
        entered: list[Answer] = []
        if earlier := self.taken_back:
            at = self.ahead.index(earlier)
            entered = [*takewhile(lambda each: each.mend, self.ahead[at + 1 :])]
            del self.ahead[at : at + 1 + len(entered)]
            if self._prompt and self._prompt.is_decisive and earlier.value != answer.value:
                self.ahead, entered = [], []  # They answered the questions of another outcome.
        self.answers.append(answer)
        self._go_on(lambda procedure: procedure.send(answer))
        if self.game.known.has_left_figures:  # What the players entered after this answer is still theirs to enter.
            self.replay(entered)

    def mend(self, name: str, arguments: Any) -> None:
        first_line = len(self.game.lines)
        self.answers.append(run_mend(self.game, name, arguments, is_asking=self._prompt is not None))
        if self.game.can_ask_afresh:
            self._go_on(lambda procedure: procedure.throw(MendedError()))
        else:
            self.game.episodes.note_mend(first_line)

    def _go_on(self, resume: Callable[[Procedure], Prompt]) -> None:
        try:
            self._prompt = resume(self._procedure) if self._procedure else None
        except StopIteration:
            self._prompt = None

    def give_again(self, answer: Answer) -> bool:
        """False if it doesn't fit the open question. A mend that no longer applies is passed over."""
        if answer.mend:
            with suppress(RuleError):
                self.mend(answer.mend, answer.value)
            return True
        if self._prompt is None or self._prompt.signature != answer.signature:
            return False
        try:
            checked = self.check(answer.value, answer.by_app)
        except RuleError:
            return False
        self.send(checked)
        return True

    def replay(self, answers: Sequence[Answer], keep: int | None = None) -> list[Answer]:
        """Give the first `keep` again, for as long as the questions match. Returns the answers that are left over."""
        given = 0
        while given < len(answers[:keep]) and self.give_again(answers[given]):
            given += 1
        for left in answers[given:]:
            if mending_of(left.mend) == "fact":
                self.give_again(left)
        return [left for left in answers[given:] if mending_of(left.mend) != "fact"]
