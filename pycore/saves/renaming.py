"""Carry a list's new names through a match: whatever has one of them, now and wherever undo can lead.

The log's lines keep the words that they were played in. The rows that they cite follow, as a reopened step reads those.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from pycore.book import CONDITION_LIST, CREATURES, LAYOUTS, WEIGHTS, Renames
from pycore.engine import Answer, Draft, Entry, Step
from pycore.saves.match_data import Loaded
from pycore.saves.steps import step_of, step_text

# The list that a field of the state, an argument or a part of an answer takes its name from.
_LISTS = {"weather": "weathers", "direction": "directions", "strength": "strengths"}
_LISTS |= {"weight": WEIGHTS, "kind": CREATURES, "condition": CONDITION_LIST}
_Part = TypeVar("_Part", bound=Answer | Entry | Draft | Step | None)


class _Renamer:
    def __init__(self, renames: Renames) -> None:
        self._renames = renames

    def _name(self, table: str, name: Any) -> Any:
        return self._renames.get(table, {}).get(name.lower(), name) if isinstance(name, str) else name

    def value(self, key: str, value: Any) -> Any:
        field = key.rpartition(".")[2]
        if isinstance(value, dict):
            return {key: self.value(key, each) for key, each in value.items()}
        if field == "wind" and value:
            return [*map(self.value, ("direction", "strength"), value)]
        if field == "conditions" and isinstance(value, list) and all(isinstance(each, list) for each in value):
            return [[self.value("condition", name), *rest] for name, *rest in value]
        if isinstance(value, list):
            return [self.value(key, each) for each in value]
        return self._name(_LISTS.get(field, ""), value)

    def _sources(self, sources: Sequence[list[Any]]) -> list[list[Any]]:
        def renamed(table: str, cells: dict[str, Any]) -> dict[str, Any]:
            listed = LAYOUTS[table].columns[-1].kind
            return {
                key: self._name(listed, cell) if key == "result" else self.value(key, cell)
                for key, cell in cells.items()
            }

        return [
            [table, self._name(table, key), renamed(table, cells), standing] for table, key, cells, standing in sources
        ]

    def part(self, old: _Part) -> _Part:
        new: Any = old
        if isinstance(new, Answer):
            new = new._replace(value=self.value("", new.value), sources=self._sources(new.sources))
        elif new:
            new = new._replace(arguments=self.value("", new.arguments))
        if isinstance(new, Draft):
            new = new._replace(given=[*map(self.part, new.given)], ahead=[*map(self.part, new.ahead)])
        elif isinstance(new, Step):
            patch = {key: [self.value(key, each) for each in pair] for key, pair in new.patch.items()}
            lines = [[*line[:3], *map(self._sources, line[3:])] for line in new.lines]
            new = new._replace(patch=patch, lines=lines, given=[*map(self.part, new.given)])
        renamed: _Part = new
        return renamed


def renamed_match(match: Loaded, renames: Renames) -> Loaded:
    if not any(renames.values()):
        return match
    renamer = _Renamer(renames)
    steps = [step_text(renamer.part(step_of(text))) for text in match.history.steps]
    waiting = [each._replace(what=renamer.part(each.what)) for each in match.history.waiting]
    history = replace(match.history, steps=steps, waiting=waiting)
    return match._replace(flat=renamer.value("", match.flat), history=history, open=renamer.part(match.open))
