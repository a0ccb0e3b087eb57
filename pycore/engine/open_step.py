"""One command while it runs. It can always be rebuilt from the state before it and the answers so far."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from pycore import checks
from pycore.book.tables.table_set import TableSet
from pycore.engine.commands import allowed_command
from pycore.engine.game import Game
from pycore.engine.prompts import Answer, Procedure, Prompt
from pycore.engine.state import State
from pycore.errors import RuleError


class Request(NamedTuple):
    command: str
    arguments: dict[str, Any]
    restarted: bool = False


class OpenStep:
    """It changes `state` as it goes, also when it then raises."""

    def __init__(self, request: Request, state: State, tables: TableSet) -> None:
        command = allowed_command(request.command, state)
        checks.fields(request.arguments, f"“{request.command}”", command.allowed, command.required)
        self.request = request
        self.round = state.round
        self.game = Game(state, tables, [request.command, {}])
        self.answers: list[Answer] = []
        if request.restarted:
            self.game.tell("restarted")
        self._procedure: Procedure | None = command.run(self.game, **request.arguments)
        self.prompt: Prompt | None = next(self._procedure, None) if self._procedure else None

    def check(self, value: object, by_app: object) -> Answer:
        if self.prompt is None:
            raise RuleError("No question is open.")
        given = checks.as_data(value)
        self.prompt.check(given)
        return Answer(self.prompt.signature, given, checks.flag(by_app, "“by_app”") and self.prompt.kind == "roll")

    def send(self, answer: Answer) -> None:
        self.answers.append(answer)
        try:
            self.prompt = self._procedure.send(answer) if self._procedure else None
        except StopIteration:
            self.prompt = None

    def replay(self, answers: Sequence[Answer]) -> None:
        """Give earlier answers again, for as long as the questions match."""
        for signature, value, by_app in answers:
            if self.prompt is None or self.prompt.signature != signature:
                return
            try:
                answer = self.check(value, by_app)
            except RuleError:
                return
            self.send(answer)
