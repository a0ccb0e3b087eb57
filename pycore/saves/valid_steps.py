"""Whether steps, read from outside, can be shown, undone and redone. Faults raise `RuleError`."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar, get_args

from pycore import checks
from pycore.book import BOOK, LAYOUTS, MAX_DIE, OWN, STAND_IN, Options, stored_possibility
from pycore.book.tables.dice import Dice, read_faces
from pycore.engine import ELSEWHERE, Draft, Entry, Flat, Given, Step, TakenBack, Waiting, known_command, patched
from pycore.errors import RuleError, UnknownNameError
from pycore.saves.steps import given_from_data, step_from_data
from pycore.saves.valid_state import check_together, check_values
from pycore.text import LABELS, PHRASES, Phrase
from pycore.text.forms import check_facts, checked_row

_Record = TypeVar("_Record", bound=tuple[Any, ...])
_LONGEST_TOTAL = 4 * MAX_DIE
_PLAIN = {kind: get_args(kind) or (kind,) for kind in (int, bool, str, int | None, str | None)}


def _check_command(command: Any, arguments: object) -> None:
    checks.fields(arguments, f"“{command}”", known_command(command).allowed)


def checked(record: _Record) -> _Record:
    """Each field that is a count, a flag or a text must be one."""
    for name, kind in type(record).__annotations__.items():
        value = getattr(record, name)
        if kind in _PLAIN and (type(value) not in _PLAIN[kind] or (type(value) is int and value < 0)):
            raise RuleError(f"Its “{name}” can't be {checks.shown(value)}.")
        for scope in checks.items(value, "What was worked out") if name == "worked_out" else ():
            checks.number(scope, "A scope", 0)
        if name in ("possibility", "brought_by") and value is not None:
            stored_possibility(value)
    return record


def _check_given(given: Iterable[Given]) -> None:
    for each in map(checked, given):
        if isinstance(each, Entry):
            _check_command(each.command, each.arguments)
        else:
            sides = checks.optional_number(checked(each.question).sides, "A die's sides", 2, MAX_DIE)
            checks.number(each.value if each.by_app else 1, "A roll", 1, sides or int(not each.by_app))
            _check_sources(each.sources)


def read_draft(value: object) -> Draft:
    draft = checked(Draft(**checks.fields(value, "The open step", Draft._fields, Draft._fields[:2])))
    draft = draft._replace(given=given_from_data(draft.given), ahead=given_from_data(draft.ahead))
    _check_command(draft.command, draft.arguments)
    _check_given([*draft.given, *draft.ahead])
    return draft


def read_waiting(value: object, step_count: int, options: Options) -> Waiting:
    after_step, is_inside, label, held = checks.record(value, "What was taken back", 4)
    what: Entry | Draft | Step | None = None
    if "draft" in checks.fields(held, "What was taken back", ("draft", "entry", "step")):
        what = read_draft(held["draft"])
    elif "step" in held:
        what = read_step(held["step"], options)
    elif "entry" in held:
        _check_given([what := Entry(*checks.record(held["entry"], "An entry", 2, len(Entry._fields)))])
    _check_label(label, options)
    checks.number(after_step, "A step's number", int("step" in held), step_count - (what is None))
    return checked(Waiting(after_step, is_inside and "step" not in held, label, what))


def _check_die(die: object) -> list[Any]:
    values = checks.items(die, "A die", 2, 2)
    checks.number(values[1], "A die's face", 1, checks.number(values[0], "A die's sides", 2, MAX_DIE))
    return values


def _check_roll(roll: object) -> None:
    sides, face, by_app, *at_once = checks.record(roll, "A die", 3, 5)
    checks.flag(by_app, "Who rolled")
    _check_die([sides, 1 if at_once else face])
    if at_once:
        count, total = checks.items(at_once, "A total", 2, 2)
        dice = Dice(checks.number(count, "The number of dice", 1, MAX_DIE), sides)
        lowest = read_faces(checks.text(total, "A total", _LONGEST_TOTAL), dice)[0]
        checks.number(face, "A total", lowest, lowest)


def _check_facts(kind: object, facts: object, known: Mapping[str, Phrase], options: Options) -> None:
    """A kind that only a later release knows is kept as it is, and shown as such."""
    if not isinstance(kind, str) or not isinstance(facts, dict):
        raise RuleError("A line or a label must be a kind with its facts.")
    if kind in known:
        check_facts(facts, known[kind].facts, f"“{kind}”", options)


def _check_label(value: object, options: Options) -> None:
    kind, facts = checks.record(value, "A step's label", 2)
    _check_facts(kind, facts, LABELS, options)


def read_dropped_dice(value: object, options: Options) -> TakenBack:
    dropped = checked(TakenBack(*checks.record(value, "A roll that was taken back", 4)))
    _check_label(dropped.label, options)
    return dropped._replace(dice=[_check_die(die) for die in checks.items(dropped.dice, "The dice")])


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
        _check_roll(die)
    _check_sources(sources)


def read_step(data: object, options: Options) -> Step:
    step = step_from_data(data)
    for record in (step, step.about, *(step.about.episodes or ())):
        checked(record)
    if step[:2] != (ELSEWHERE, {}):
        _check_command(step.command, step.arguments)
    _check_label(step.label, options)
    changes = checks.fields(step.patch, "Its changes").items()
    check_values(((key, each) for key, pair in changes for each in checks.items(pair, "A change", 2, 2)), options)
    for line in checks.items(step.lines, "Its log"):
        _check_line(line, options)
    _check_given(step.given)
    return step


def follow(flat: Flat, step: Step, options: Options, *, forward: bool) -> Flat:
    if any(flat.get(key) != pair[not forward] for key, pair in step.patch.items()):
        raise RuleError("It doesn't fit the steps around it.")
    flat = patched(flat, step.patch, forward=forward)
    check_together(flat, options)
    return flat
