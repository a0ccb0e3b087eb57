"""One command while it runs. It can always be rebuilt from the state before it and the answers so far."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from pycore import checks
from pycore.board import corrections, creatures, markers, positions, sheets, turns
from pycore.breakers import afflictions, conduct, cycle, simple, summonings, take_down, tornado, true
from pycore.errors import RuleError
from pycore.game import Game
from pycore.json_text import canonical
from pycore.options import Options
from pycore.prompts import Answer, Procedure, Prompt
from pycore.registry import COMMANDS, Command
from pycore.state import State
from pycore.tables import Tables

# Importing a module is what registers its rules.
RULE_MODULES = (
    *(corrections, creatures, markers, positions, sheets, turns),
    *(afflictions, conduct, cycle, simple, summonings, take_down, tornado, true),
)


class Request(NamedTuple):
    command: str
    arguments: dict[str, Any]
    restarted: bool = False


def as_data(value: object) -> Any:
    """A private copy, exactly as it would come back from a save."""
    try:
        return json.loads(canonical(value))
    except (TypeError, ValueError, RecursionError):
        raise RuleError("Only plain values can be given: text, whole numbers, yes or no, and lists of those.") from None


def allowed_command(name: object, state: State) -> Command:
    if not isinstance(name, str) or name not in COMMANDS:
        raise RuleError(f"There is no such command as {checks.shown(name)}.")
    if state.over:
        raise RuleError("The match is over. Undo to play on.")
    for need in COMMANDS[name].needs:
        need(state)
    return COMMANDS[name]


class OpenStep:
    """It changes `state` as it goes, also when it then raises."""

    def __init__(self, request: Request, state: State, options: Options, tables: Tables) -> None:
        command = allowed_command(request.command, state)
        checks.fields(request.arguments, f"“{request.command}”", command.allowed, command.required)
        self.request = request
        self.round = state.round
        self.game = Game(state, options, tables, command.label)
        self.answers: list[Answer] = []
        if request.restarted:
            self.game.tell("restarted")
        self._procedure: Procedure | None = command.run(self.game, **request.arguments)
        self.prompt: Prompt | None = next(self._procedure, None) if self._procedure else None

    def check(self, value: object, by_app: object) -> Answer:
        if self.prompt is None:
            raise RuleError("No question is open.")
        given = as_data(value)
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
