"""Whether a flat state, read from outside, is one that the rules can play on. Faults raise `RuleError`."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache, partial
from types import MappingProxyType
from typing import Any
from unicodedata import normalize

from pycore import checks
from pycore.book import MAX_CONDITIONS, MAX_CREATURES, MAX_FIGURE, MAX_LOOTED, Geometry, stored_possibility
from pycore.book.constants import BREAKER_DIE, BREAKING_DAMAGE, CEASEFIRE_END, COLOURS, FACINGS, MARKS, PIECES_PER_PARTY
from pycore.book.options import KEEPING, Options, checked_keeping, checked_names
from pycore.engine import CREATURE, DEFINITIONS, LASTS, Breaker, Flat, Seating, patched
from pycore.errors import RuleError
from pycore.tabletop.sheets import RANGES

Check = Callable[[Any], object]
_MOST_CREATURES = MAX_CREATURES + len(COLOURS)
_ANY_SLOT = re.compile(rf"(?<=^{CREATURE})[1-9][0-9]{{0,8}}\.")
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


def _pair(first: Check, second: Check) -> Check:
    def check(row: object) -> object:
        one, other = checks.record(row, "A record", 2)
        return first(one), second(other)

    return check


def _number(low: int, high: int | None) -> Check:
    return partial(checks.number, what="A figure", low=low, high=high)


def _party_condition(row: object) -> None:
    name, source, *more = checks.record(row, "A record", 2, 5)
    _pair(_tidy_text, _optional(stored_possibility))([name, source])
    if more:
        _pair(_number(0, PIECES_PER_PARTY), _optional(partial(checks.one_of, what="An end", options=LASTS)))(more[:2])
        _require(all(each is True for each in more[2:]), "A condition's doubt is wrong.")
        _require(any(more), "A condition has neither its count nor its end.")


@lru_cache(maxsize=16)
def _checks_for(colours: tuple[str, ...], geometry: Geometry) -> Mapping[str, Check]:
    flag = partial(checks.flag, what="A flag")
    party = partial(checks.one_of, what="A party", options=colours)
    parties = partial(checks.distinct, what="the parties", options=colours)
    source, name = _optional(stored_possibility), _tidy_text
    conditions = _each(_pair(_tidy_text, source), _MOST_CONDITIONS)
    facing = partial(checks.one_of, what="A facing", options=FACINGS)
    of_a_piece = dict[str, Check](at=geometry.checked_place, facing=facing, conditions=conditions, weight=name)
    of_a_creature = of_a_piece | dict.fromkeys(("hp", "number"), _number(1, MAX_FIGURE))
    of_a_creature.update(kind=name, at=geometry.checked_space, owner=party, named_for=party, source=source)
    of_a_party: dict[str, Check] = {
        "marks": partial(checks.distinct, what="the marks", options=MARKS),
        "crown_used": flag,
        "left": flag,
        "weight": name,
        "conditions": _each(_party_condition, _MOST_CONDITIONS),
        "penalties": _number(0, None),
        "looted": _each(_tidy_text, MAX_LOOTED),
        **{field: _number(*limits) for field, limits in RANGES.items()},
        **{f"{number}.{key}": check for number in range(PIECES_PER_PARTY) for key, check in of_a_piece.items()},
    }
    by_key: dict[str, Check] = {
        "names": lambda names: checked_names(checks.fields(names, "The names"), colours),
        **{what: partial(checked_keeping, what) for what in KEEPING},
        "fouls": flag,
        "multiplayer": flag,
        "order": lambda order: _require(len(parties(order)) == len(colours), "A party is missing."),
        "round": _number(1, None),
        "turn": _optional(party),
        "god_token": party,
        "over": flag,
        "winners": parties,
        "paused": flag,
        "wind": _optional(_pair(_tidy_text, _tidy_text)),
        "weather": _tidy_text,
        "damage": _number(0, BREAKING_DAMAGE),
        "breaker_count": _number(0, None),
        "companions": _number(0, None),
        "coming": _optional(_number(1, BREAKER_DIE)),
        "ceasefire": _optional(_number(0, CEASEFIRE_END)),
        "breakers": _each(partial(_check_breaker, Seating(geometry, colours, colours)), 2),
        **{f"{each}.{key}": _optional(check) for each in colours for key, check in of_a_party.items()},
        **{f"{CREATURE}0.{key}": _optional(check) for key, check in of_a_creature.items()},
    }
    return MappingProxyType(by_key)


def check_values(values: Iterable[tuple[str, Any]], options: Options) -> None:
    by_key = _checks_for(options.parties, options.geometry)
    for key, value in values:
        known = key if key in by_key else _ANY_SLOT.sub("0.", key)
        if known not in by_key:
            checks.fields({known: value}, "The state", by_key)
        try:
            by_key[known](value)
        except RuleError as error:
            raise type(error)(f"Its “{key}” is wrong. {error}") from None


def read_state(flat: object, at_first: Flat, options: Options) -> Flat:
    """A key that is missing is one that didn't exist yet, so it is as `at_first`."""
    check_values((given := at_first | checks.fields(flat, "The state")).items(), options)
    given = patched({}, {key: [None, value] for key, value in given.items()}, forward=True)
    check_together(given, options)
    return given


def check_together(flat: Flat, options: Options) -> None:
    playing = [colour for colour in options.parties if not flat.get(f"{colour}.left")]
    _require(flat["god_token"] in playing, "The god token is with a party that has left.")
    _require(flat["companions"] <= flat["breaker_count"], "More companions are counted than Breakers.")
    _require(flat["coming"] is None or flat["damage"] == BREAKING_DAMAGE, "A Breaker is coming before its time.")
    if flat["over"]:
        _require(flat["turn"] is None, "The match is over, yet it is somebody's turn.")
    else:
        _require(flat["turn"] in playing and len(playing) > 1, "It is nobody's turn, yet the match isn't over.")
        _require(not flat["winners"], "It has winners, yet the match isn't over.")
        _require(flat["ceasefire"] != CEASEFIRE_END, "The ceasefire has come, yet the match isn't over.")
    for each in playing:
        hp, most = flat.get(f"{each}.hp", 0), flat.get(f"{each}.max_hp", MAX_FIGURE)
        _require(hp <= most, "A party's HP is above its maximum.")
    creatures = {key.rpartition(".")[0] for key in flat if key.startswith(CREATURE)}
    for each in creatures:
        _require(f"{each}.kind" in flat and f"{each}.hp" in flat, "A creature lacks its kind or its HP.")
    _require(len(creatures) <= _MOST_CREATURES, "It has too many creatures.")
    breakers = [
        _check_breaker(Seating(options.geometry, options.parties, playing), record) for record in flat["breakers"]
    ]
    hosts = [each.takes_companion for each in breakers]
    bringers = {each.possibility.id for each in breakers if each.possibility.creature}
    _require(len(hosts) < 2 or hosts == [True, False], "Two Breakers are in effect that can't be together.")
    sources = {flat.get(f"{each}.source") for each in creatures} - {None}
    _require(sources == bringers, "The creatures don't fit the Breaker in effect.")


def _check_breaker(seating: Seating, record: object) -> type[Breaker]:
    number, nights, kept = checks.record(record, "A Breaker", 3)
    definition = DEFINITIONS[stored_possibility(number).id]
    name, lasts = definition.possibility.name, definition.possibility.lasts
    _require(not lasts.instant and (nights is None) == (lasts.nights is None), f"Its record of {name} is wrong.")
    checks.optional_number(nights, "The nightfalls left", 1, lasts.nights)
    given = checks.fields(kept, name, definition.keeps)
    for key, each in definition.keeps.items():
        each.check(given.get(key, each.default), seating)
    return definition
