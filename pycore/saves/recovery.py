"""The best match that can be made of parts that aren't all whole."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from pycore import checks
from pycore.book import TableSet, read_options
from pycore.engine import Revision, digest
from pycore.errors import NewerSaveError, RuleError, SaveError, UnknownNameError
from pycore.saves import json_text, migrations
from pycore.saves.beginnings import latest
from pycore.saves.match_data import DAMAGED, MOST_PLAYED, Loaded, new_match, parsed_head, read_head, take_in_history
from pycore.saves.steps import step_text
from pycore.saves.tables_data import stored_table_set
from pycore.saves.valid_state import read_state
from pycore.saves.valid_steps import follow, read_step

FIRST, IDENTITY = "first", "identity"


@contextmanager
def _if_whole() -> Iterator[None]:
    """Give up on what is damaged, but never on what a later release could read."""
    try:
        yield
    except (UnknownNameError, NewerSaveError):
        raise
    except (RuleError, SaveError):
        pass


def _parsed(step: str) -> object:
    return checks.as_data(json_text.parse(step))


def _tables_or_stand_ins(text: str | None) -> TableSet:
    with _if_whole():
        return stored_table_set(text or "")
    return TableSet()


def salvage(head: str, tables: str | None, steps: list[str]) -> Loaded:
    """The head's state, with the tables and the history if they are whole."""
    with json_text.reading(DAMAGED):
        data, found = parsed_head(head), _tables_or_stand_ins(tables)
        with _if_whole():
            loaded = read_head(data, found, list(steps))
            take_in_history(loaded, [_parsed(step) for step in steps])
            return loaded
        # Read with blanks for its steps, so that it still knows how many were played.
        blanks = [""] * checks.number(data.get("step_count"), "Its number of steps", 0, MOST_PLAYED)
        whole = read_head(data | {"waiting": []}, found, blanks)
        return whole._replace(history=replace(latest(whole.history, 0), taken_back=whole.history.taken_back))


def rebuild(origin: object, tables: str | None, steps: list[str]) -> Loaded:
    """With no head left: the set-up, and as many of the first steps as fit together."""
    with json_text.reading(DAMAGED):
        options = checks.fields(checks.as_data(origin), "The set-up")
        first, identity = migrations.current_flat(options.pop(FIRST, {})), options.pop(IDENTITY, None)
        loaded = new_match(read_options(options), _tables_or_stand_ins(tables), identity)
        flat, has_weather = read_state(first, loaded.flat, loaded.options), False
        with _if_whole():
            for text in steps:
                step = read_step(_parsed(text), loaded.options)
                if "weather" in step.patch and not has_weather:
                    # The list that gave the match its first weather may have changed since.
                    flat, has_weather = flat | {"weather": step.patch["weather"][0]}, True
                flat = follow(flat, step, loaded.options, forward=True)
                loaded.history.add(step_text(step))
    # Its revision went with the heads, so no other copy is known to continue it.
    return loaded._replace(flat=flat, revision=Revision.first(digest(*loaded.history.steps), loaded.history.position))
