"""A finished step as one line of text, and back."""

import json

from pycore import checks
from pycore.engine.step import About, Episode, Step
from pycore.errors import RuleError
from pycore.saves import json_text, migrations

_CURRENT = f"[{json_text.FORMAT},"
_FIELDS_OF_FORMAT_2 = 8
_NOT_SAID = About()._asdict()


def step_text(step: Step) -> str:
    about = {key: value for key, value in step.about._asdict().items() if value != _NOT_SAID[key]}
    return json_text.canonical([json_text.FORMAT, *(about if field is step.about else field for field in step)])


def step_from_data(data: object) -> Step:
    """Its values are as they came: `valid_steps` checks them."""
    values = checks.record(migrations.current_step(data), "A step", _FIELDS_OF_FORMAT_2, len(Step._fields))
    given = dict(zip(Step._fields, values, strict=False))
    about = About(**checks.fields(given["about"], "What a step is about", About._fields))
    if about.episodes is not None:
        records = (checks.record(each, "A result", len(Episode._fields)) for each in checks.items(about.episodes, "It"))
        about = about._replace(episodes=[Episode(*record) for record in records])
    given["about"] = about
    return Step(**given)


def step_of(text: str) -> Step:
    """For a step that the match already holds."""
    with json_text.reading("This match's history is damaged."):
        try:
            return step_from_data(json.loads(text))
        except ValueError:
            raise RuleError("A step isn't valid JSON.") from None


def in_current_format(text: str) -> str:
    return text if text.startswith(_CURRENT) else step_text(step_of(text))
