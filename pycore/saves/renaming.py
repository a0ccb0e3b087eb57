"""Carry a list's new names through a match: its markers, weights and creatures, now and wherever undo can lead.

The log's lines keep the words that they were played in.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from pycore.book.tables.corrections import Renames
from pycore.book.tables.layouts import CREATURES, WEIGHTS
from pycore.engine.open_step import Unfinished
from pycore.engine.prompts import Answer
from pycore.saves.match_data import Loaded
from pycore.saves.steps import step_of, step_text

# The list that an argument, or an entry of an answer, takes its name from.
_LISTS = {
    "weather": "weathers",
    "direction": "directions",
    "strength": "strengths",
    "weight": WEIGHTS,
    "kind": CREATURES,
}
_PIECES_WEIGHT, _CREATURES_WEIGHT = 3, 5


class _Renamer:
    def __init__(self, renames: Renames) -> None:
        self._renames = renames

    def _name(self, field: str, name: Any) -> Any:
        return self._renames.get(_LISTS[field], {}).get(name.lower(), name) if isinstance(name, str) else name

    def _record(self, record: list[Any], fields: Mapping[int, str]) -> list[Any]:
        return [self._name(fields[at], value) if at in fields else value for at, value in enumerate(record)]

    def value(self, key: str, value: Any) -> Any:
        """One value of a flat state."""
        field = key.rpartition(".")[2]
        if field in _LISTS:
            return self._name(field, value)
        if field == "wind" and value:
            return self._record(value, {0: "direction", 1: "strength"})
        if field == "breakers":
            return [[number, nights, self.given(kept)] for number, nights, kept in value]
        if field == "creatures":
            return [self._record(creature, {0: "kind", _CREATURES_WEIGHT: "weight"}) for creature in value]
        return self._record(value, {_PIECES_WEIGHT: "weight"}) if field.isdigit() else value

    def given(self, given: Any) -> Any:
        """A command's arguments or an answer, which may have to be played again."""
        if not isinstance(given, dict):
            return given
        return {key: self._name(key, each) if key in _LISTS else self.given(each) for key, each in given.items()}

    def answers(self, answers: Any) -> list[Answer]:
        return [Answer(signature, self.given(value), by_app) for signature, value, by_app in answers]

    def unfinished(self, step: Unfinished) -> Unfinished:
        request = step.request._replace(arguments=self.given(step.request.arguments))
        return Unfinished(request, self.answers(step.answers), self.answers(step.ahead))

    def step(self, text: str) -> str:
        step = step_of(text)
        patch = {key: [self.value(key, each) for each in pair] for key, pair in step.patch.items()}
        answers = step.answers and self.answers(step.answers)
        return step_text(step._replace(arguments=self.given(step.arguments), patch=patch, answers=answers))


def renamed_match(match: Loaded, renames: Renames) -> Loaded:
    if not any(renames.values()):
        return match
    renamer, dropped = _Renamer(renames), match.history.dropped
    dropped = dropped and dropped._replace(step=renamer.unfinished(dropped.step))
    return match._replace(
        flat={key: renamer.value(key, value) for key, value in match.flat.items()},
        history=replace(match.history, steps=[*map(renamer.step, match.history.steps)], dropped=dropped),
        open=match.open and renamer.unfinished(match.open),
    )
