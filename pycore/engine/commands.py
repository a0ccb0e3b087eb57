"""How a rule makes itself known as a command."""

from collections.abc import Callable, Iterable
from inspect import Parameter, signature
from typing import Any, Literal, NamedTuple, TypeVar

from pycore import checks
from pycore.engine.prompts import Procedure
from pycore.engine.state import State
from pycore.errors import RuleError, UnknownNameError
from pycore.text import LABELS

Guard = Callable[[State], object]
"""Raises `RuleError` when a command can't be given, whatever its arguments."""
Scope = Literal["match", "turn", "step"]
Mends = Literal["", "fact", "loss", "move"]
"""Whether a command can be given inside another step. A fact stays when an answer is taken back; a loss or a move
goes and returns with the answer. A move must wait for the result, since an open rule relies on places."""
_Rule = TypeVar("_Rule", bound=Callable[..., Procedure | None])

UNSAID: Any = object()
"""The default of an argument for which None means something."""


class Command(NamedTuple):
    run: Callable[..., Procedure | None]
    label: str
    needs: tuple[Guard, ...]
    named: tuple[str, ...]
    required: tuple[str, ...]
    more: Iterable[str]
    scope: Scope
    """How long it means the same: "End turn" only within a turn, and a creature's number only until the next step."""
    mends: Mends
    is_event: bool
    """It tells of something done on the table, so its lines are worth logging even where the state stays."""

    @property
    def allowed(self) -> tuple[str, ...]:
        return (*self.named, *self.more)


COMMANDS: dict[str, Command] = {}


def command(
    name: str,
    label: str,
    *needs: Guard,
    more: Iterable[str] = (),
    scope: Scope = "match",
    mends: Mends = "",
    is_event: bool = False,
) -> Callable[[_Rule], _Rule]:
    """Saves and programs know it by `name`. The function's keyword-only parameters, with `more`, are its arguments."""

    def register(rule: _Rule) -> _Rule:
        if name in COMMANDS or name in LABELS:
            raise ValueError(f"The name {name} is taken.")
        named = [each for each in signature(rule).parameters.values() if each.kind is Parameter.KEYWORD_ONLY]
        required = tuple(each.name for each in named if each.default is Parameter.empty)
        arguments = tuple(each.name for each in named)
        COMMANDS[name] = Command(rule, label, needs, arguments, required, more, scope, mends, is_event)
        return rule

    return register


def known_command(name: object) -> Command:
    if not isinstance(name, str) or name not in COMMANDS:
        raise UnknownNameError(f"There is no such command as {checks.shown(name)}.")
    return COMMANDS[name]


def allowed_command(name: object, state: State) -> Command:
    found = known_command(name)
    if state.over:
        raise RuleError("The match is over. Undo to play on.")
    for need in found.needs:
        need(state)
    return found


def checked_command(name: str, arguments: object, state: State) -> Command:
    found = allowed_command(name, state)
    checks.fields(arguments, f"“{name}”", found.allowed, found.required)
    return found


def scope_of(name: str) -> Scope:
    return COMMANDS[name].scope if name in COMMANDS else "match"


def mending_of(name: str) -> Mends:
    return COMMANDS[name].mends if name in COMMANDS else ""


def not_paused(state: State) -> None:
    if state.paused:
        raise RuleError("The match is paused. Resume it first.")
