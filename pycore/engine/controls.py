"""What a possibility can put on a screen, as data."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple


class Choice(NamedTuple):
    label: str
    arguments: dict[str, Any]
    party: str | None = None
    token: str = ""
    """The piece that is tapped for it on the Main Board, in place of a button: "green.2"."""


class Amount(NamedTuple):
    argument: str
    label: str
    question: str


class Form(NamedTuple):
    """What is asked before a button's command can be given: one of some choices, and perhaps a number."""

    title: str
    choices: tuple[Choice, ...]
    amount: Amount | None = None
    note: str = ""


class Button(NamedTuple):
    label: str
    command: str
    arguments: Mapping[str, Any] = MappingProxyType({})
    form: Form | None = None
    is_due: bool = False
    """It is what the table should do next."""
    party: str | None = None
    """Whose it is, whoever's turn it is."""


class Setting(NamedTuple):
    """What is asked when a possibility that is already running is taken up."""

    argument: str
    label: str
    choices: tuple[tuple[Any, str], ...]
    current: Any = None


class Marker(NamedTuple):
    """A possibility's own thing on the pathway."""

    name: str
    look: str
    space: int


class Tag(NamedTuple):
    """What a possibility has made of a party, or left with it."""

    party: str
    label: str
    page: str
    """The name of the possibility's picture."""
