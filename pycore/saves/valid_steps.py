"""Whether steps, read from outside, can be shown, undone and redone. Faults raise `RuleError`."""

from collections.abc import Mapping
from typing import Any

from pycore import checks
from pycore.book.catalogue import stored_possibility
from pycore.book.limits import MAX_DIE
from pycore.book.options import Options
from pycore.book.tables.layouts import LAYOUTS
from pycore.book.tables.table_set import BOOK, OWN, STAND_IN
from pycore.engine.commands import known_command
from pycore.engine.flat_state import Flat, patched
from pycore.engine.history import DroppedDice, DroppedStep
from pycore.engine.open_step import Request, Unfinished
from pycore.engine.prompts import Answer
from pycore.engine.step import About, Episode, Step
from pycore.errors import RuleError, UnknownNameError
from pycore.saves.steps import step_from_data
from pycore.saves.valid_state import StateChecker
from pycore.text.forms import check_facts, checked_row
from pycore.text.phrases import PHRASES, Phrase
from pycore.text.titles import LABELS, Label


def read_answers(value: object) -> tuple[Answer, ...]:
    answers = tuple(Answer(*checks.items(each, "An answer", 3, 3)) for each in checks.items(value, "Its answers"))
    for signature, given, by_app in answers:
        _, _, sides, *_ = [*checks.text(signature, "A question's name", 4000).split(":"), "", ""]
        if checks.flag(by_app, "Who rolled"):
            checks.number(given, "A roll", 1, int(sides) if sides.isascii() and sides.isdigit() else 0)
    return answers


def read_request(command: Any, arguments: object, restarted: object = False) -> Request:
    given = checks.fields(arguments, f"“{command}”", known_command(command).allowed)
    return Request(command, given, checks.flag(restarted, "Whether it started over"))


def _read_scopes(value: object) -> tuple[int, ...]:
    return tuple(checks.number(each, "A scope", 0) for each in checks.items(value, "What was worked out"))


def read_unfinished(value: object) -> Unfinished:
    required = ("command", "arguments", "restarted", "answers")
    step = checks.fields(value, "The open step", (*required, "worked_out", "ahead"), required)
    request = read_request(step["command"], step["arguments"], step["restarted"])
    request = request._replace(worked_out=_read_scopes(step.get("worked_out", [])))
    return Unfinished(request, read_answers(step["answers"]), read_answers(step.get("ahead", [])))


def read_dropped_step(value: object, options: Options) -> DroppedStep:
    after_step, label, step = checks.record(value, "The step that was dropped", 3)
    number = checks.number(after_step, "A step's number", 0)
    return DroppedStep(number, _read_label(label, options), read_unfinished(step))


def _check_die(die: object, size: int) -> list[Any]:
    values = checks.items(die, "A die", size, size)
    checks.number(values[1], "A die's face", 1, checks.number(values[0], "A die's sides", 2, MAX_DIE))
    return values


def _check_facts(kind: object, facts: object, known: Mapping[str, Phrase], options: Options) -> None:
    """A kind that only a later release knows is kept as it is, and shown as such."""
    if not isinstance(kind, str) or not isinstance(facts, dict):
        raise RuleError("A line or a label must be a kind with its facts.")
    if kind in known:
        check_facts(facts, known[kind].facts, f"“{kind}”", options)


def _read_label(value: object, options: Options) -> Label:
    kind, facts = checks.record(value, "A step's label", 2)
    _check_facts(kind, facts, LABELS, options)
    return [kind, facts]


def read_dropped_dice(value: object, options: Options) -> DroppedDice:
    after_step, round_number, label, dice = checks.record(value, "A roll that was taken back", 4)
    return DroppedDice(
        checks.number(after_step, "A step's number", 0),
        checks.number(round_number, "A round", 1),
        _read_label(label, options),
        [_check_die(die, 2) for die in checks.items(dice, "The dice")],
    )


def _check_source(source: object) -> None:
    table, key, row, standing = checks.record(source, "A source", 4)
    if not isinstance(table, str) or table not in LAYOUTS:
        raise UnknownNameError(f"There is no such table as {checks.shown(table)}.")
    checked_row(table, row)
    checks.one_of(standing, "A source's standing", (BOOK, OWN, STAND_IN))
    if key is not None and type(key) is not int:
        checks.text(key, "A source's row")


def _check_line(line: object, options: Options) -> None:
    kind, facts, *rest = checks.record(line, "A line of the log", 2, 4)
    dice, sources = checks.items(rest or [[], []], "A line's dice and sources", 2, 2)
    _check_facts(kind, facts, PHRASES, options)
    for die in checks.items(dice, "A line's dice"):
        checks.flag(_check_die(die, 3)[2], "Who rolled")
    for source in checks.items(sources, "A line's sources"):
        _check_source(source)


def _check_topic(about: About | Episode) -> None:
    if not isinstance(about.topic, str):
        raise RuleError("Its topic isn't named.")
    for possibility in (about.possibility, about.brought_by):
        if possibility is not None:
            stored_possibility(possibility)


def _check_about(about: About) -> None:
    _check_topic(about)
    _read_scopes(about.worked_out)
    checks.optional_number(about.mended_from, "The first line added", 0)
    for episode in about.episodes or ():
        _check_topic(episode)
        checks.number(episode.first_line, "A result's first line", 0)
        checks.optional_number(episode.end_line, "A result's end", 0)
        checks.number(episode.scope, "A scope", 0)
        checks.flag(episode.is_on_table, "Whether it was done on the table")
        checks.flag(episode.can_work_out, "Whether it can be worked out")
    checks.flag(about.at_night, "Whether it was at night")
    checks.flag(about.is_reported, "Whether it has a report")


def read_step(data: object, checker: StateChecker) -> Step:
    step = step_from_data(data)
    read_request(step.command, step.arguments)
    checks.number(step.round, "Its round", 1)
    _read_label(step.label, checker.options)
    _check_about(step.about)
    if not isinstance(step.patch, dict):
        raise RuleError("Its changes aren't named.")
    checker.check_values(
        (key, each) for key, pair in step.patch.items() for each in checks.items(pair, "A change", 2, 2)
    )
    for line in checks.items(step.lines, "Its log"):
        _check_line(line, checker.options)
    read_answers([] if step.answers is None else step.answers)
    return step


def follow(flat: Flat, step: Step, checker: StateChecker, *, forward: bool) -> Flat:
    if any(flat[key] != pair[not forward] for key, pair in step.patch.items()):
        raise RuleError("It doesn't fit the steps around it.")
    flat = patched(flat, step.patch, forward=forward)
    checker.check_together(flat)
    return flat
