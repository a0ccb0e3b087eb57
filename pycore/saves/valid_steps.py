"""Whether steps, read from outside, can be shown, undone and redone. Faults raise `RuleError`."""

from collections.abc import Mapping, Sequence
from typing import Any

from pycore import checks
from pycore.book.catalogue import stored_possibility
from pycore.book.limits import MAX_DIE
from pycore.book.options import Options
from pycore.book.tables.layouts import LAYOUTS
from pycore.book.tables.table_set import BOOK, OWN, STAND_IN
from pycore.engine.commands import known_command
from pycore.engine.flat_state import Flat, patched
from pycore.engine.history import DroppedDice, Waiting
from pycore.engine.step import About, Draft, Entry, Episode, Given, Step
from pycore.errors import RuleError, UnknownNameError
from pycore.saves.steps import given_from_data, step_from_data
from pycore.saves.valid_state import StateChecker
from pycore.text.forms import check_facts, checked_row
from pycore.text.phrases import PHRASES, Phrase
from pycore.text.titles import LABELS, Label


def _check_command(command: Any, arguments: object) -> None:
    checks.fields(arguments, f"“{command}”", known_command(command).allowed)


def _check_given(given: Sequence[Given]) -> None:
    for each in given:
        if isinstance(each, Entry):
            _check_command(each.command, each.arguments)
            checks.flag(each.is_owed, "Whether it was owed")
            continue
        name, party, sides, terms, rule, subject, _ = each.question
        if not all(isinstance(text, str) for text in (name, party or "", terms, rule or "", subject)):
            raise RuleError("A question isn't named.")
        checks.optional_number(sides, "A die's sides", 2, MAX_DIE)
        checks.number(each.dice, "The number of dice", 0, MAX_DIE)
        if checks.flag(each.by_app, "Who rolled"):
            checks.number(each.value, "A roll", 1, sides or 0)
        _check_sources(each.sources)


def _check_scopes(value: object) -> None:
    for each in checks.items(value, "What was worked out"):
        checks.number(each, "A scope", 0)


def read_draft(value: object) -> Draft:
    draft = Draft(**checks.fields(value, "The open step", Draft._fields, Draft._fields[:2]))
    draft = draft._replace(given=given_from_data(draft.given), ahead=given_from_data(draft.ahead))
    _check_command(draft.command, draft.arguments)
    _check_given([*draft.given, *draft.ahead])
    _check_scopes(draft.worked_out)
    checks.flag(draft.restarted, "Whether it started over")
    return draft


def read_waiting(value: object, step_count: int, checker: StateChecker) -> Waiting:
    after_step, is_inside, label, held = checks.record(value, "What was taken back", 4)
    what: Entry | Draft | Step | None = None
    if "draft" in checks.fields(held, "What was taken back", ("draft", "entry", "step")):
        what = read_draft(held["draft"])
    elif "step" in held:
        what = read_step(held["step"], checker)
    elif "entry" in held:
        what = Entry(*checks.record(held["entry"], "An entry", 2, len(Entry._fields)))
        _check_given([what])
    is_inside = checks.flag(is_inside, "Whether its step is open") and "step" not in held
    after_step = checks.number(after_step, "A step's number", int("step" in held), step_count - (what is None))
    return Waiting(after_step, is_inside, _read_label(label, checker.options), what)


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


def _check_sources(sources: object) -> None:
    for source in checks.items(sources, "A line's sources"):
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
    _check_sources(sources)


def _check_topic(about: About | Episode) -> None:
    if not isinstance(about.topic, str):
        raise RuleError("Its topic isn't named.")
    for possibility in (about.possibility, about.brought_by):
        if possibility is not None:
            stored_possibility(possibility)


def _check_about(about: About) -> None:
    _check_topic(about)
    _check_scopes(about.worked_out)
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
    _check_command(step.command, step.arguments)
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
    _check_given(step.given)
    return step


def follow(flat: Flat, step: Step, checker: StateChecker, *, forward: bool) -> Flat:
    if any(flat.get(key) != pair[not forward] for key, pair in step.patch.items()):
        raise RuleError("It doesn't fit the steps around it.")
    flat = patched(flat, step.patch, forward=forward)
    checker.check_together(flat)
    return flat
