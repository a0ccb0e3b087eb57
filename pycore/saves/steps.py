"""A step as data, and a finished one as one line of text. `valid_steps` checks the values."""

import json
from collections.abc import Sequence
from typing import Any

from pycore import checks
from pycore.engine import About, Answer, Draft, Entry, Episode, Given, Question, Step
from pycore.errors import RuleError
from pycore.saves import json_text, migrations

_CURRENT = f"[{json_text.FORMAT},"


def _said(record: Any) -> dict[str, Any]:
    """Without the fields that have their default."""
    fields, unsaid = zip(record._fields, record, strict=True), record._field_defaults
    return {key: value for key, value in fields if key not in unsaid or unsaid[key] != (() if value == [] else value)}


def _short(record: Any) -> list[Any]:
    """Up to the last field that hasn't its default."""
    fields, defaults = [*record], [*record._field_defaults.values()]
    while defaults and defaults.pop() == (() if fields[-1] == [] else fields[-1]):
        fields.pop()
    return fields


def given_data(given: Sequence[Given]) -> list[Any]:
    return [[_short(each[0]), *_short(each)[1:]] if isinstance(each, Answer) else _short(each) for each in given]


def given_from_data(data: object) -> list[Given]:
    given = list[Given]()
    for each in checks.items(data, "Its answers"):
        first, *rest = checks.record(each, "An answer", 2, len(Answer._fields))
        if isinstance(first, str):
            given.append(Entry(*checks.record(each, "An entry", 2, len(Entry._fields))))
        else:
            given.append(Answer(Question(*checks.record(first, "A question", 4, len(Question._fields))), *rest))
    return given


def draft_data(draft: Draft) -> dict[str, Any]:
    return _said(draft._replace(given=given_data(draft.given), ahead=given_data(draft.ahead)))


def step_data(step: Step) -> list[Any]:
    return [json_text.FORMAT, *step[:-2], given_data(step.given), _said(step.about)]


def step_text(step: Step) -> str:
    return checks.canonical(step_data(step))


def step_from_data(data: object) -> Step:
    step = Step(*checks.record(migrations.current_step(data), "A step", len(Step._fields)))
    about = About(**checks.fields(step.about, "What a step is about", About._fields))
    if about.episodes is not None:
        sizes = len(Episode._fields) - len(Episode._field_defaults), len(Episode._fields)
        records = (checks.record(each, "A result", *sizes) for each in checks.items(about.episodes, "It"))
        about = about._replace(episodes=[Episode(*record) for record in records])
    return step._replace(given=given_from_data(step.given), about=about)


def step_of(text: str) -> Step:
    """For a step that the match already holds."""
    with json_text.reading("This match's history is damaged."):
        try:
            return step_from_data(json.loads(text))
        except ValueError:
            raise RuleError("A step isn't valid JSON.") from None


def is_amendment(text: str) -> bool:
    """Without parsing it."""
    return text.startswith('"amend"', text.index(",") + 1)


def in_current_format(text: str) -> str:
    return text if text.startswith(_CURRENT) else step_text(step_of(text))
