"""Whether a flat state, read from outside, is one that the rules can play on. Faults raise `RuleError`."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any
from unicodedata import normalize

from pycore import checks
from pycore.book.catalogue import stored_possibility
from pycore.book.constants import BREAKER_DIE, BREAKING_DAMAGE, CEASEFIRE_END, COLOURS, FACINGS, MARKS
from pycore.book.limits import MAX_CONDITIONS, MAX_CREATURES, MAX_FIGURE, MAX_LOOTED
from pycore.book.options import KEEPING, Options, checked_keeping, checked_names
from pycore.engine.breaker import DEFINITIONS, Breaker, Seating
from pycore.engine.flat_state import Flat
from pycore.errors import RuleError
from pycore.tabletop.sheets import RANGES

Check = Callable[[Any], object]
_MOST_CREATURES = MAX_CREATURES + len(COLOURS)
_CREATURES_SOURCE = 6
_MOST_CONDITIONS = 4 * MAX_CONDITIONS


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise RuleError(fault)


def _tidy_text(value: object) -> None:
    _require(checks.text(value, "A name") == normalize("NFC", str(value)), "A name has stray white space.")


def _optional(check: Check) -> Check:
    return lambda value: None if value is None else check(value)


def _each(check: Check, most: int) -> Check:
    return lambda values: [check(value) for value in checks.items(values, "A list", most)]


def _record(*parts: Check, added: tuple[Check, ...] = ()) -> Check:
    """The fields that were `added` since a record was first saved may be missing, and then take their defaults."""
    every = (*parts, *added)
    return lambda row: [
        check(value)
        for check, value in zip(every, checks.record(row, "A record", len(parts), len(every)), strict=False)
    ]


def _number(low: int, high: int | None) -> Check:
    return partial(checks.number, what="A figure", low=low, high=high)


class StateChecker:
    def __init__(self, options: Options) -> None:
        self.options, geometry = options, options.geometry
        flag = partial(checks.flag, what="A flag")
        party = partial(checks.one_of, what="A party", options=options.parties)
        parties = partial(checks.distinct, what="the parties", options=options.parties)
        source, name = _optional(stored_possibility), _optional(_tidy_text)
        conditions = _each(_record(_tidy_text, source), _MOST_CONDITIONS)
        facing = partial(checks.one_of, what="A facing", options=FACINGS)
        creature = _record(
            *(_tidy_text, geometry.optional_space, _number(1, MAX_FIGURE), conditions, _optional(party), name, source),
            added=(_optional(party), _number(1, MAX_FIGURE), _optional(facing)),
        )
        of_a_party: dict[str, Check] = {
            "marks": partial(checks.distinct, what="the marks", options=MARKS),
            "crown_used": flag,
            "left": flag,
            "weight": name,
            "conditions": conditions,
            "penalties": _number(0, None),
            "looted": _each(_tidy_text, MAX_LOOTED),
            **{field: _optional(_number(*limits)) for field, limits in RANGES.items()},
            **dict.fromkeys("0123", _record(geometry.checked_place, facing, conditions, name)),
        }
        self._checks: dict[str, Check] = {
            "names": lambda names: _require(checked_names(names, options.parties) == names, "A name isn't tidy."),
            **{what: partial(checked_keeping, what) for what in KEEPING},
            "round": _number(1, None),
            "turn": _optional(party),
            "god_token": party,
            "over": flag,
            "winners": parties,
            "paused": flag,
            "wind": _optional(_record(_tidy_text, _tidy_text)),
            "weather": _tidy_text,
            "damage": _number(0, BREAKING_DAMAGE),
            "breaker_count": _number(0, None),
            "companions": _number(0, None),
            "coming": _optional(_number(1, BREAKER_DIE)),
            "ceasefire": _optional(_number(0, CEASEFIRE_END)),
            "breakers": _each(lambda record: _check_breaker(record, Seating(options, [*options.parties])), 2),
            "creatures": _each(creature, _MOST_CREATURES),
            **{f"{colour}.{key}": check for colour in options.parties for key, check in of_a_party.items()},
        }

    def check_values(self, values: Iterable[tuple[str, Any]]) -> None:
        for key, value in values:
            checks.fields({key: value}, "The state", self._checks)
            try:
                self._checks[key](value)
            except RuleError as error:
                raise type(error)(f"Its “{key}” is wrong. {error}") from None

    def check(self, flat: object, at_first: Flat) -> Flat:
        """A key that is missing is one that didn't exist yet, so it is as `at_first`."""
        given = at_first | checks.fields(flat, "The state", self._checks)
        self.check_values(given.items())
        self.check_together(given)
        return given

    def check_together(self, flat: Flat) -> None:
        playing = [colour for colour in self.options.parties if not flat[f"{colour}.left"]]
        _require(flat["god_token"] in playing, "The god token is with a party that has left.")
        _require(
            (flat["ceasefire"] is not None) == self.options.ceasefire, "The ceasefire meter doesn't fit the set-up."
        )
        _require(flat["companions"] <= flat["breaker_count"], "More companions are counted than Breakers.")
        _require(flat["coming"] is None or flat["damage"] == BREAKING_DAMAGE, "A Breaker is coming before its time.")
        if flat["over"]:
            _require(flat["turn"] is None, "The match is over, yet it is somebody's turn.")
        else:
            _require(flat["turn"] in playing and len(playing) > 1, "It is nobody's turn, yet the match isn't over.")
            _require(not flat["winners"], "It has winners, yet the match isn't over.")
            _require(flat["ceasefire"] != CEASEFIRE_END, "The ceasefire has come, yet the match isn't over.")
        for colour in playing:
            hp, most = flat[f"{colour}.hp"], flat[f"{colour}.max_hp"]
            _require(hp is None or most is None or hp <= most, "A party's HP is above its maximum.")
        self._check_breakers(flat, Seating(self.options, playing))

    def _check_breakers(self, flat: Flat, seating: Seating) -> None:
        definitions = [_check_breaker(record, seating) for record in flat["breakers"]]
        _require(
            len(definitions) < 2 or (definitions[0].takes_companion and not definitions[1].takes_companion),
            "Two Breakers are in effect that can't be together.",
        )
        sources = {creature[_CREATURES_SOURCE] for creature in flat["creatures"]} - {None}
        bringers = {each.possibility.id for each in definitions if each.possibility.creature}
        _require(sources == bringers, "The creatures don't fit the Breaker in effect.")


def _check_breaker(record: object, seating: Seating) -> type[Breaker]:
    number, nights, kept = checks.record(record, "A Breaker", 3)
    definition = DEFINITIONS[stored_possibility(number).id]
    name, lasts = definition.possibility.name, definition.possibility.lasts
    _require(not lasts.instant and (nights is None) == (lasts.nights is None), f"Its record of {name} is wrong.")
    checks.optional_number(nights, "The nightfalls left", 1, lasts.nights)
    given = checks.fields(kept, name, definition.keeps)
    for key, each in definition.keeps.items():
        each.check(given.get(key, each.default), seating)
    return definition
