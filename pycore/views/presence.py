"""What the possibilities put on a screen: buttons, markers, and the settings for taking one up."""

from collections.abc import Callable
from typing import NamedTuple

from pycore.book import Possibility, startable_possibilities
from pycore.engine import DEFINITIONS, Breaker, Button, Marker, Setting, State


class Presence(NamedTuple):
    """Of one possibility in effect."""

    possibility: Possibility
    buttons: list[Button]
    creatures: list[int]
    """Those that it brought, by their places in the snapshot's list."""
    marker: Marker | None
    beside_weather: str
    gives_conditions: bool


def presence_of(state: State, allows: Callable[[str], bool]) -> list[Presence]:
    return [
        Presence(
            breaker.possibility,
            [button for button in breaker.buttons(state) if allows(button.command)],
            [number for number, creature in enumerate(state.creatures) if creature.source == breaker.id],
            breaker.marker(),
            breaker.beside_weather,
            breaker.gives_conditions,
        )
        for breaker in Breaker.all_in(state)
    ]


def lasting_buttons(state: State, allows: Callable[[str], bool]) -> list[Button]:
    buttons = (each for definition in DEFINITIONS.values() for each in definition.lasting_buttons(state))
    return [each for each in buttons if allows(each.command)]


class TakeUp(NamedTuple):
    """What `correct_breaker` needs to know of one possibility."""

    possibility: Possibility
    settings: tuple[Setting, ...]
    advice: str


def take_ups(state: State) -> list[TakeUp]:
    lasting = (DEFINITIONS[each.id] for each in startable_possibilities() if not each.lasts.instant)
    return [TakeUp(each.possibility, each.settings(state), each.take_up_advice) for each in lasting]
