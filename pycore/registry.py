"""How a rule makes itself known: as a command, or as what a possibility does."""

from collections.abc import Callable
from inspect import Parameter, signature
from typing import Any, NamedTuple, TypeVar

from pycore.catalogue import Possibility
from pycore.game import Game
from pycore.prompts import Procedure
from pycore.state import Breaker, State

Guard = Callable[[State], object]
"""Raises `RuleError` when a command can't be given, whatever its arguments."""
Effect = Callable[[Game, Breaker], Procedure | None]
_Rule = TypeVar("_Rule", bound=Callable[..., Procedure | None])

UNSAID: Any = object()
"""The default of an argument for which None means something."""


class Command(NamedTuple):
    run: Callable[..., Procedure | None]
    label: str
    needs: tuple[Guard, ...]
    allowed: tuple[str, ...]
    required: tuple[str, ...]


COMMANDS: dict[str, Command] = {}
EFFECTS: dict[int, Effect] = {}


def command(label: str, *needs: Guard, more: tuple[str, ...] = ()) -> Callable[[_Rule], _Rule]:
    """The function's name is the command's, and its keyword-only parameters, with `more`, are the arguments."""

    def register(rule: _Rule) -> _Rule:
        named = [each for each in signature(rule).parameters.values() if each.kind is Parameter.KEYWORD_ONLY]
        required = tuple(each.name for each in named if each.default is Parameter.empty)
        COMMANDS[rule.__name__] = Command(rule, label, needs, (*(each.name for each in named), *more), required)
        return rule

    return register


def possibility(*which: Possibility) -> Callable[[Effect], Effect]:
    def register(effect: Effect) -> Effect:
        EFFECTS.update((each.id, effect) for each in which)
        return effect

    return register
