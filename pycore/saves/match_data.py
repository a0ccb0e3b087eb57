"""A match as data: written as parts or as a file, and read back with the checks that make it safe to play on."""

from collections import defaultdict
from itertools import pairwise
from typing import Any, NamedTuple

from pycore import checks
from pycore.book import Options, TableSet, read_options
from pycore.engine import MOST_MARKS, MOST_TAKEN_BACK, UNNAMED, Draft, Entry, Gap, History, Mark, Revision, Step, digest
from pycore.engine.flat_state import Flat, first_flat, patched
from pycore.errors import RuleError
from pycore.saves import json_text, migrations
from pycore.saves.steps import draft_data, given_data, in_current_format, step_data, step_text
from pycore.saves.tables_data import stored_table_set
from pycore.saves.valid_state import read_state
from pycore.saves.valid_steps import checked, follow, read_draft, read_dropped_dice, read_step, read_waiting

_OF_EVERY_FORMAT = ("options", "state", "step_count", "position", "open", "taken_back")
_HEAD_KEYS = (*_OF_EVERY_FORMAT, "identity", "marks", "waiting")
_ONLY_IF_ANY = ("last_play", "arrived_as", "gaps")
_BESIDE_THE_HEAD = ("app", "kind", "tables", "steps")
_LABEL_KEYS = ("name", "note", "played", "result")
"""What the page's list says of a match. A file may have them, and the core passes over them."""
MOST_PLAYED = 1_000_000
DAMAGED = "This match is damaged."


class Parts(NamedTuple):
    """A match cut up for storage, so that a step rewrites only the small head."""

    head: str
    tables: str
    steps: list[str]
    """The match's own list, to be read and not changed."""


class Loaded(NamedTuple):
    identity: str
    revision: Revision
    options: Options
    tables: TableSet
    flat: Flat
    history: History
    open: Draft | None = None


def new_match(options: Options, tables: TableSet, identity: object = None) -> Loaded:
    """Without an `identity`, it is known by its set-up."""
    name = UNNAMED + digest(checks.canonical(options.to_data())) if identity is None else identity
    flat = first_flat(options, tables.names("weathers")[0])
    return Loaded(checks.text(name, "The identity"), Revision.first(), options, tables, flat, History())


def _held_data(what: Entry | Draft | Step | None) -> dict[str, Any]:
    if isinstance(what, Entry):
        return {"entry": given_data([what])[0]}
    return {"draft": draft_data(what)} if isinstance(what, Draft) else {"step": step_data(what)} if what else {}


def _head_data(match: Loaded) -> dict[str, Any]:
    rare = zip(_ONLY_IF_ANY, (*match.revision[1:], match.history.gaps), strict=True)
    return {key: value for key, value in rare if value} | {
        "identity": match.identity,
        "marks": match.revision.marks,
        "options": match.options.to_data(),
        "state": match.flat,
        "step_count": len(match.history.steps),
        "position": match.history.position,
        "open": match.open and draft_data(match.open),
        "waiting": [[*each[:3], _held_data(each.what)] for each in match.history.waiting],
        "taken_back": match.history.taken_back,
    }


def head_text(match: Loaded) -> str:
    return checks.canonical(_head_data(match) | {"format": json_text.FORMAT})


def file_text(match: Loaded) -> str:
    opening = json_text.compact(json_text.envelope("match"))[:-1]
    head = checks.canonical(_head_data(match._replace(revision=match.revision._replace(arrived_as=None))))[1:-1]
    steps = ",\n".join(map(in_current_format, match.history.steps))
    return f'{opening},\n{head},\n"tables":{match.tables.text},\n"steps":[\n{steps}\n]}}\n'


def parsed_head(text: str) -> dict[str, Any]:
    if not isinstance(data := json_text.parse(text), dict):
        raise RuleError("It has no head.")
    return migrations.current_head(data)


def _read_mark(value: object) -> Mark:
    return checked(Mark(*checks.record(value, "A mark", 3)))


def _read_revision(head: dict[str, Any]) -> Revision:
    marks = [*map(_read_mark, checks.items(head["marks"], "It", MOST_MARKS, 1))]
    last_play = _read_mark(head["last_play"]) if "last_play" in head else None
    return checked(Revision(marks, last_play, head.get("arrived_as")))


def _read_gaps(value: object, step_count: int) -> list[Gap]:
    """Each stands for a step or more."""
    gaps = [checked(Gap(*checks.record(each, "A gap", 2))) for each in checks.items(value, "Its gaps")]
    for before, gap in pairwise([Gap(-1, -1), *gaps]):
        checks.number(gap.place, "A gap's place", before.place + 1, step_count)
        checks.number(gap.end, "A gap's end", before.end + gap.place - before.place, MOST_PLAYED)
    return gaps


def read_head(head: dict[str, Any], tables: TableSet, steps: list[str]) -> Loaded:
    options = read_options(checks.fields(head, "It", (*_HEAD_KEYS, *_ONLY_IF_ANY), _HEAD_KEYS)["options"])
    if checks.number(head["step_count"], "Its number of steps", 0) != len(steps):
        raise RuleError(f"It should have {head['step_count']:,} steps, and has {len(steps):,}.")
    dropped = checks.items(head["taken_back"], "The rolls taken back", MOST_TAKEN_BACK)
    history = History(
        steps,
        checks.number(head["position"], "Its place in the history", 0, len(steps)),
        [read_dropped_dice(each, options) for each in dropped],
    )
    waiting = (read_waiting(each, len(steps), options) for each in checks.items(head["waiting"], "What was taken back"))
    history.waiting = [each for each in waiting if each.after_step >= history.position]
    history.gaps = _read_gaps(head.get("gaps", []), len(steps))
    new = new_match(options, tables, head["identity"])
    draft = None if head["open"] is None else read_draft(head["open"])
    flat = read_state(head["state"], new.flat, options)
    return new._replace(revision=_read_revision(head), flat=flat, history=history, open=draft)


def take_in_history(loaded: Loaded, steps: list[Any]) -> None:
    """Check that every state which undo or redo can reach is a valid one, and keep the steps as they were read."""
    options, position = loaded.options, loaded.history.position
    fuller = defaultdict[int, list[Step]](list)
    for waiting in reversed(loaded.history.waiting):
        fuller[waiting.after_step] += [waiting.what] if isinstance(waiting.what, Step) else []
    flat = loaded.flat
    # The last standing step is gone through twice, since Redo may first bring its entries back.
    for forward, numbers in ((False, range(position, 0, -1)), (True, range(max(position, 1), len(steps) + 1))):
        for number in numbers:
            with json_text.reading(f"This match is damaged at step {number:,}."):
                step = read_step(steps[number - 1], options)
                flat = loaded.flat if forward and number == position else follow(flat, step, options, forward=forward)
                loaded.history.steps[number - 1] = step_text(step)
                for whole in fuller[number] if forward else ():
                    flat, step = follow(patched(flat, step.patch, forward=False), whole, options, forward=True), whole


def read_file(data: object) -> Loaded:
    with json_text.reading(DAMAGED):
        json_text.checked_envelope(data, "match")
        file = checks.fields(checks.as_data(data), "It", required=(*_OF_EVERY_FORMAT, *_BESIDE_THE_HEAD))
        steps = checks.items(file["steps"], "Its steps")
        head = migrations.current_head({key: file[key] for key in file if key not in (*_BESIDE_THE_HEAD, *_LABEL_KEYS)})
        tables = json_text.compact(checks.fields(file["tables"] or {}, "The set of tables"))
        loaded = read_head(head, stored_table_set(tables), [""] * len(steps))
    take_in_history(loaded, steps)
    return loaded


def read_parts(parts: Parts) -> Loaded:
    """The steps are taken on trust: whoever stored them has checked that they are as written."""
    with json_text.reading(DAMAGED):
        return read_head(parsed_head(parts.head), stored_table_set(parts.tables), list(parts.steps))
