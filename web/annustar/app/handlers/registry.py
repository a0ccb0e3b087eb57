"""How a handler makes itself known."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

# How many parts of the `Moment` that was on screen must still hold.
NOTHING, MATCH, TURN, STEP = range(4)
_Run = TypeVar("_Run", bound=Callable[..., None])


class Handler(NamedTuple):
    run: Callable[..., object]
    relies_on: int
    is_background: bool = False
    """Sent by the browser, not by a player."""


HANDLERS: dict[str, Handler] = {}


def handler(relies_on: int = NOTHING, *, is_background: bool = False) -> Callable[[_Run], _Run]:
    def register(run: _Run) -> _Run:
        HANDLERS[run.__name__] = Handler(run, relies_on, is_background)
        return run

    return register
