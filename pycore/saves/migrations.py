"""The one place where old data is brought up to date, from files and from storage alike.

A head and each step say their own format, so a long history is never rewritten just to be opened. What only adds
something needs no entry here, since a table, column, option or key that is missing takes its default.
"""

from collections.abc import Callable
from typing import Any

from pycore import checks
from pycore.errors import RuleError
from pycore.saves import format_1, format_2, json_text

_Upgrade = Callable[[Any], Any]
# For each format, what turns it into the next.
_HEADS: dict[int, _Upgrade] = {1: format_1.head, 2: format_2.head}
_STEPS: dict[int, _Upgrade] = {1: format_1.step, 2: format_2.step}


def _upgraded(data: Any, version: object, upgrades: dict[int, _Upgrade]) -> Any:
    for older in range(json_text.checked_format(version), json_text.FORMAT):
        try:
            data = upgrades[older](data)
        except (AttributeError, LookupError, TypeError, ValueError):
            raise RuleError(f"It isn't as format {older} was written.") from None
    return data


def current_head(head: dict[str, Any]) -> dict[str, Any]:
    """Without its `format`, which a stored head of format 1 lacks."""
    return dict(_upgraded({key: head[key] for key in head if key != "format"}, head.get("format", 1), _HEADS))


def current_step(step: object) -> list[Any]:
    """Without its format, which comes first in all but format 1."""
    first, *rest = fields = checks.items(step, "A step", least=1)
    return list(_upgraded(fields, 1, _STEPS) if isinstance(first, str) else _upgraded(rest, first, _STEPS))


def current_flat(flat: object) -> object:
    """For the figures that a match began with, which don't say their format."""
    return _upgraded(flat, 2, {2: format_2.flat})


def current_tables(tables: object) -> object:
    """Tables are also typed by hand and passed in by programs, so their shape tells their format."""
    return format_1.tables(tables)
