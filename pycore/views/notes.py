"""What the players' book notes on whatever is in force."""

from collections.abc import Iterable
from typing import NamedTuple

from pycore.book import BREAKERS, CONDITION_LIST, CREATURES, TableSet
from pycore.engine import State, condition_names
from pycore.text import note_on


class Notes(NamedTuple):
    """Each holds names with their notes, and only those that have one."""

    weather: dict[str, str]
    wind: dict[str, str]
    possibilities: dict[str, str]
    conditions: dict[str, str]
    creatures: dict[str, str]


def notes_in_force(state: State, tables: TableSet) -> Notes:
    def noted(table: str, names: Iterable[str]) -> dict[str, str]:
        return {name: note for name in dict.fromkeys(names) if (note := note_on(tables, table, name))}

    direction, strength = ([name] for name in state.wind) if state.wind else ([], [])
    return Notes(
        noted("weathers", [state.weather]),
        noted("strengths", strength) | noted("directions", direction),
        noted(BREAKERS, (breaker.possibility.name for breaker in state.breakers)),
        noted(CONDITION_LIST, (name for entity in state.everyone() for name in condition_names(entity))),
        noted(CREATURES, (creature.kind.lower() for creature in state.creatures)),
    )
