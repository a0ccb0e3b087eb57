"""Whether a flat state, read from outside, is one that the rules can play on. Faults raise `RuleError`."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any
from unicodedata import normalize

from pycore import checks, figures, pathway
from pycore.board.positions import optional_space
from pycore.board.sheets import RANGES
from pycore.catalogue import ANGELS, BODY_SWAP, OPHANIM, POSSIBILITIES, TORNADO, TRUE, TWENTY
from pycore.errors import RuleError
from pycore.flat_state import BREAKER_KEYS, Flat
from pycore.options import Options

Check = Callable[[Any], object]
_MOST_CREATURES = figures.MAX_CREATURES + len(figures.COLOURS)
_MOST_CONDITIONS = 4 * figures.MAX_CONDITIONS


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise RuleError(fault)


def _tidy_text(value: object) -> None:
    _require(checks.text(value, "A name") == normalize("NFC", str(value)), "A name has stray white space.")


def _optional(check: Check) -> Check:
    return lambda value: None if value is None else check(value)


def _each(check: Check, most: int) -> Check:
    return lambda values: [check(value) for value in checks.items(values, "A list", most)]


def _record(*parts: Check) -> Check:
    size = len(parts)
    return lambda row: [
        check(value) for check, value in zip(parts, checks.items(row, "A record", size, size), strict=True)
    ]


def _number(low: int, high: int | None) -> Check:
    return partial(checks.number, what="A figure", low=low, high=high)


class StateChecker:
    def __init__(self, options: Options) -> None:
        self._options = options
        flag = partial(checks.flag, what="A flag")
        party = partial(checks.one_of, what="A party", options=options.parties)
        parties = partial(checks.distinct, what="the parties", options=options.parties)
        source, name = _optional(_number(1, len(TWENTY))), _optional(_tidy_text)
        conditions = _each(_record(_tidy_text, source), _MOST_CONDITIONS)
        facing = partial(checks.one_of, what="A facing", options=figures.FACINGS)
        nights = _optional(_number(1, 2))
        breaker = _record(
            _number(1, len(TWENTY)), nights, optional_space, _number(-1, 1), _optional(party), parties, parties, flag
        )
        creature = _record(
            _tidy_text, optional_space, _number(1, figures.MAX_FIGURE), conditions, _optional(party), name, source
        )
        of_a_party: dict[str, Check] = {
            "marks": partial(checks.distinct, what="the marks", options=figures.MARKS),
            "crown_used": flag,
            "left": flag,
            "weight": name,
            "looted": _each(_tidy_text, figures.MAX_LOOTED),
            **{field: _optional(_number(*limits)) for field, limits in RANGES.items()},
            **dict.fromkeys("0123", _record(pathway.checked_place, facing, conditions, name)),
        }
        self._checks: dict[str, Check] = {
            "round": _number(1, None),
            "turn": _optional(party),
            "god_token": party,
            "over": flag,
            "winners": parties,
            "paused": flag,
            "wind": _optional(_record(_tidy_text, _tidy_text)),
            "weather": _tidy_text,
            "damage": _number(0, figures.BREAKING_DAMAGE),
            "breaker_count": _number(0, None),
            "ceasefire": _optional(_number(0, figures.CEASEFIRE_END)),
            "breakers": _each(breaker, 2),
            "creatures": _each(creature, _MOST_CREATURES),
            **{f"{colour}.{key}": check for colour in options.parties for key, check in of_a_party.items()},
        }

    def check_values(self, values: Iterable[tuple[str, Any]]) -> None:
        for key, value in values:
            _require(key in self._checks, f"The state has no place for {checks.shown(key)}.")
            try:
                self._checks[key](value)
            except RuleError as error:
                raise RuleError(f"Its “{key}” is wrong. {error}") from None

    def check(self, flat: object) -> Flat:
        given = checks.fields(flat, "The state", self._checks, self._checks)
        self.check_values(given.items())
        self.check_together(given)
        return given

    def check_together(self, flat: Flat) -> None:
        playing = [colour for colour in self._options.parties if not flat[f"{colour}.left"]]
        _require(flat["god_token"] in playing, "The god token is with a party that has left.")
        _require(
            (flat["ceasefire"] is not None) == self._options.ceasefire, "The ceasefire meter doesn't fit the set-up."
        )
        if flat["over"]:
            _require(flat["turn"] is None, "The match is over, yet it is somebody's turn.")
        else:
            _require(flat["turn"] in playing and len(playing) > 1, "It is nobody's turn, yet the match isn't over.")
            _require(not flat["winners"], "It has winners, yet the match isn't over.")
            _require(flat["ceasefire"] != figures.CEASEFIRE_END, "The ceasefire has come, yet the match isn't over.")
        for colour in playing:
            hp, most = flat[f"{colour}.hp"], flat[f"{colour}.max_hp"]
            _require(hp is None or most is None or hp <= most, "A party's HP is above its maximum.")
        ids = [values[0] for values in flat["breakers"]]
        _require(len(ids) < 2 or ids[0] == TRUE.id != ids[1], "Two Breakers are in effect that can't be together.")
        for values in flat["breakers"]:
            _check_breaker(dict(zip(BREAKER_KEYS, values, strict=True)), playing)
        sources = {creature[-1] for creature in flat["creatures"]} - {None}
        _require(sources == {OPHANIM.id, ANGELS.id} & {*ids}, "The creatures don't fit the Breaker in effect.")


def _check_breaker(breaker: dict[str, Any], playing: list[str]) -> None:
    possibility = POSSIBILITIES[breaker["id"]]
    nights, most = breaker["nights"], possibility.lasts.nights
    _require(
        not possibility.lasts.instant
        and (nights is None if most is None else nights is not None and nights <= most)
        and (breaker["space"] is not None) == (possibility is TORNADO)
        and bool(breaker["swap"]) == (possibility is BODY_SWAP)
        and (breaker["chosen"] is None or (possibility is TRUE and breaker["chosen"] in playing)),
        f"Its record of {possibility.name} is wrong.",
    )
