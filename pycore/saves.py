"""A match as data, and the checks that make outside data safe to play on. docs/saves.md has the format."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from pycore import checks, json_text
from pycore.errors import RuleError, SaveError
from pycore.figures import MAX_DIE
from pycore.flat_state import Flat, flatten, patched
from pycore.history import MOST_TAKEN_BACK, History, Step
from pycore.log import TakenBack
from pycore.open_step import Request
from pycore.options import Options, read_options
from pycore.pathway import checked_space
from pycore.phrases import PHRASES
from pycore.prompts import Answer
from pycore.registry import COMMANDS
from pycore.state import first_state
from pycore.tables import Tables
from pycore.tables.layouts import LAYOUTS
from pycore.tables.tables import BOOK, OWN, STAND_IN
from pycore.valid_state import StateChecker
from pycore.wording import fact_names, word

HEAD_KEYS = ("options", "state", "step_count", "position", "open", "taken_back")
_FILE_KEYS = (*json_text.envelope("match"), *HEAD_KEYS, "tables", "steps")


class Parts(NamedTuple):
    """A match cut up for storage, so that a step rewrites only the small head."""

    head: str
    tables: str
    steps: list[str]
    """The match's own list, to be read and not changed. It is only ever cut short and added to."""


class Loaded(NamedTuple):
    options: Options
    tables: Tables
    flat: Flat
    history: History
    request: Request | None = None
    answers: tuple[Answer, ...] = ()


@contextmanager
def _reading(where: str = "") -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise SaveError(f"This match is damaged{where}. {error}") from None


def new_match(options: Options, tables: Tables) -> Loaded:
    return Loaded(options, tables, flatten(first_state(options, tables.names("weathers")[0])), History())


def head_data(match: Loaded) -> dict[str, Any]:
    return {
        "options": match.options.to_data(),
        "state": match.flat,
        "step_count": len(match.history.steps),
        "position": match.history.position,
        "open": match.request._asdict() | {"answers": match.answers} if match.request else None,
        "taken_back": match.history.taken_back,
    }


def file_text(parts: Parts) -> str:
    opening = json_text.compact(json_text.envelope("match"))[:-1]
    steps = ",\n".join(parts.steps)
    return f'{opening},\n{parts.head[1:-1]},\n"tables":{parts.tables},\n"steps":[\n{steps}\n]}}\n'


def _read_answers(value: object) -> tuple[Answer, ...]:
    answers = tuple(Answer(*checks.items(each, "An answer", 3, 3)) for each in checks.items(value, "Its answers"))
    for signature, given, by_app in answers:
        _, _, sides, *_ = [*checks.text(signature, "A question's name", 4000).split(":"), "", ""]
        if checks.flag(by_app, "Who rolled"):
            checks.number(given, "A roll", 1, int(sides) if sides.isascii() and sides.isdigit() else 0)
    return answers


def _read_request(command: object, arguments: object, restarted: object = False) -> Request:
    if not isinstance(command, str) or command not in COMMANDS:
        raise RuleError(f"There is no such command as {checks.shown(command)}.")
    given = checks.fields(arguments, f"“{command}”", COMMANDS[command].allowed)
    return Request(command, given, checks.flag(restarted, "Whether it started over"))


def _check_die(die: object, size: int) -> list[Any]:
    values = checks.items(die, "A die", size, size)
    checks.number(values[1], "A die's face", 1, checks.number(values[0], "A die's sides", 2, MAX_DIE))
    return values


def _read_taken_back(value: object) -> TakenBack:
    after_step, round_number, label, dice = checks.items(value, "A roll that was taken back", 4, 4)
    return TakenBack(
        checks.number(after_step, "A step's number", 0),
        checks.number(round_number, "A round", 1),
        checks.text(label, "A step's name"),
        [_check_die(die, 2) for die in checks.items(dice, "The dice")],
    )


def _read_head(head: dict[str, Any], tables: Tables, steps: list[str]) -> Loaded:
    options = read_options(head["options"])
    if checks.number(head["step_count"], "Its number of steps", 0) != len(steps):
        raise RuleError(f"It should have {head['step_count']:,} steps, and has {len(steps):,}.")
    history = History(
        steps,
        checks.number(head["position"], "Its place in the history", 0, len(steps)),
        [_read_taken_back(each) for each in checks.items(head["taken_back"], "The rolls taken back", MOST_TAKEN_BACK)],
    )
    loaded = Loaded(options, tables, StateChecker(options).check(head["state"]), history)
    if head["open"] is None:
        return loaded
    keys = (*Request._fields, "answers")
    step = checks.fields(head["open"], "The open step", keys, keys)
    request = _read_request(step["command"], step["arguments"], step["restarted"])
    return loaded._replace(request=request, answers=_read_answers(step["answers"]))


def _check_line(line: object, options: Options) -> None:
    kind, facts, *rest = checks.items(line, "A line of the log", 4, 2)
    dice, sources = checks.items(rest or [[], []], "A line's dice and sources", 2, 2)
    if not isinstance(kind, str) or kind not in PHRASES:
        raise RuleError(f"The log has no such line as {checks.shown(kind)}.")
    template = PHRASES[kind].template
    word(template, checks.fields(facts, "A line of the log", fact_names(template)), options)
    for key in ("spot", "to"):
        checked_space(facts.get(key, 0))
    for die in checks.items(dice, "A line's dice"):
        checks.flag(_check_die(die, 3)[2], "Who rolled")
    for source in checks.items(sources, "A line's sources"):
        table, row, says, standing = checks.items(source, "A source", 4, 4)
        checks.one_of(table, "A source's table", LAYOUTS)
        checks.one_of(standing, "A source's standing", (BOOK, OWN, STAND_IN))
        checks.text(says, "What a source says", 200)
        if row is not None and type(row) is not int:
            checks.text(row, "A source's row")


def _read_step(value: object, options: Options, checker: StateChecker) -> Step:
    step = Step(*checks.items(value, "A step", len(Step._fields), len(Step._fields)))
    _read_request(step.command, step.arguments)
    checks.number(step.round, "Its round", 1)
    checks.text(step.label, "Its name")
    if not isinstance(step.patch, dict):
        raise RuleError("Its changes aren't named.")
    checker.check_values(
        (key, each) for key, pair in step.patch.items() for each in checks.items(pair, "A change", 2, 2)
    )
    for line in checks.items(step.lines, "Its log"):
        _check_line(line, options)
    _read_answers([] if step.answers is None else step.answers)
    return step


def _follow(flat: Flat, step: Step, checker: StateChecker, *, forward: bool) -> Flat:
    if any(flat[key] != pair[not forward] for key, pair in step.patch.items()):
        raise RuleError("It doesn't fit the steps around it.")
    flat = patched(flat, step.patch, forward=forward)
    checker.check_together(flat)
    return flat


def _check_history(loaded: Loaded, steps: list[Any]) -> None:
    """Every state that undo or redo can reach must be a valid one."""
    checker, position = StateChecker(loaded.options), loaded.history.position
    for forward, numbers in ((False, range(position, 0, -1)), (True, range(position + 1, len(steps) + 1))):
        flat = loaded.flat
        for number in numbers:
            with _reading(f" at step {number:,}"):
                flat = _follow(flat, _read_step(steps[number - 1], loaded.options, checker), checker, forward=forward)


def read_file(data: object) -> Loaded:
    file = json_text.checked_envelope(data, "match")
    with _reading():
        checks.fields(file, "It", _FILE_KEYS, _FILE_KEYS)
        steps = checks.items(file["steps"], "Its steps")
        try:
            head, texts = (
                json.loads(json_text.canonical([file[key] for key in HEAD_KEYS])),
                [*map(json_text.canonical, steps)],
            )
        except (TypeError, ValueError, RecursionError):
            raise RuleError("It holds a value that no match has.") from None
        loaded = _read_head(dict(zip(HEAD_KEYS, head, strict=True)), Tables(file["tables"] or {}), texts)
    _check_history(loaded, steps)
    return loaded


def _tables_of(text: str) -> Tables:
    return Tables() if text == Tables().text else Tables(json_text.parse(text) or {})


def _head_of(text: str) -> dict[str, Any]:
    return checks.fields(json_text.parse(text), "It", HEAD_KEYS, HEAD_KEYS)


def read_parts(parts: Parts) -> Loaded:
    """The steps are taken on trust: whoever stored them has checked that they are as written."""
    with _reading():
        return _read_head(_head_of(parts.head), _tables_of(parts.tables), list(parts.steps))


def _tables_or_stand_ins(text: str | None) -> Tables:
    with suppress(RuleError, SaveError):
        return _tables_of(text or "")
    return Tables()


def salvage(head: str, tables: str | None, steps: list[str]) -> Loaded:
    """The head's state, with the tables and the history if they are whole."""
    with _reading():
        data, found = _head_of(head), _tables_or_stand_ins(tables)
        with suppress(RuleError, SaveError):
            loaded = _read_head(data, found, list(steps))
            _check_history(loaded, [json_text.parse(step) for step in steps])
            return loaded
        return _read_head(data | {"step_count": 0, "position": 0}, found, [])


def rebuild(options: object, tables: str | None, steps: list[str]) -> Loaded:
    """With no head left: the set-up, and as many of the first steps as fit together."""
    with _reading():
        loaded = new_match(read_options(options), _tables_or_stand_ins(tables))
    checker, flat = StateChecker(loaded.options), loaded.flat
    with suppress(RuleError, SaveError):
        for text in steps:
            step = _read_step(json_text.parse(text), loaded.options, checker)
            flat = _follow(flat, step, checker, forward=True)
            loaded.history.add(step)
    return loaded._replace(flat=flat)
