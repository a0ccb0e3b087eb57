"""Faces and dice as books print them, and as a table keeps them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pycore import checks
from pycore.book.limits import MAX_DICE, MAX_DIE, MAX_FIGURE
from pycore.errors import RuleError

DASH = "[-\u2010-\u2015\u2212\ufe58\ufe63\uff0d~]"
_FACE = r"[0-9]{1,3}(?:\.0+(?![0-9]))?"
_TO = rf"\s*(?:{DASH}+|to|through|thru|\.\.+|…)\s*"
_UPWARD = r"\+|\s+(?:or|and)\s+(?:more|higher|above|over|up)\b"
_SPAN = rf"({_FACE})(?:{_TO}({_FACE})|({_UPWARD}))?"
_AND = r"\s*(?:[,;&]\s*+(?:or|and)?|or|and)\s*"
FACES = rf"(?:{_SPAN})(?:{_AND}(?:{_SPAN}))*"
"""A pattern for one face, a range, or a list of those."""
DICE = r"([0-9]{0,2})\s?d\s?([0-9]{1,3}|%)"
DAMAGE = rf"{DICE}(?:\s*(\+|{DASH})\s*([0-9]{{1,4}}))?"


class Dice(NamedTuple):
    number: int
    sides: int

    @property
    def faces(self) -> range:
        """All that they can add up to."""
        return range(self.number, self.number * self.sides + 1)

    def __str__(self) -> str:
        return f"{self.number if self.number > 1 else ''}d{self.sides}"


def _sides(typed: str) -> int:
    return MAX_DIE if typed in ("%", "00") else int(typed)


def read_dice(value: object, what: str) -> Dice:
    """Such as 6, "d6", "2d6" or "d%"."""
    typed = str(value).strip().lower().removesuffix(".0")
    if not (found := re.fullmatch(DICE, typed if "d" in typed else f"d{typed}")):
        raise RuleError(f"{what} must be like d6 or 2d6, not {checks.shown(value)}.")
    dice = Dice(int(found[1] or 1), _sides(found[2]))
    if not dice.number or dice.sides < 2 or dice.faces[-1] > MAX_DIE:
        raise RuleError(f"{what} needs 2 sides or more, and a highest roll of {MAX_DIE} at most: not {dice}.")
    return dice


def _face(typed: str, dice: Dice | None) -> int:
    digits = typed.partition(".")[0]
    if digits in ("00", "000"):
        return MAX_DIE
    return 10 if digits == "0" and dice == Dice(1, 10) else int(digits)  # Such a die shows its ten as 0.


def read_faces(value: object, dice: Dice | None) -> list[int]:
    """Without `dice`, any die may be meant."""
    typed, faces = str(value).strip().lower(), list[int]()
    if not re.fullmatch(FACES, typed):
        raise RuleError(f"The faces must be a number, a range like 1-3 or a list like 1, 4, not {checks.shown(value)}.")
    possible = dice.faces if dice else range(1, MAX_DIE + 1)
    for first, last, upward in re.findall(_SPAN, typed):
        if upward and not dice:
            raise RuleError(f"{checks.shown(value)} has no end. Write the die above the rows, such as d6.")
        low, high = _face(first, dice), possible[-1] if upward else _face(last or first, dice)
        for face in (low, high):
            checks.number(face, f"A roll of {dice}" if dice else "A face", possible[0], possible[-1])
        if high < low:
            raise RuleError(f"The range {checks.shown(value)} runs backwards, from {low} down to {high}.")
        faces += range(low, high + 1)
    return sorted(set(faces))


def faces_text(faces: Iterable[int]) -> str:
    """Such as "1-3, 6"."""
    runs = ([face for _, face in run] for _, run in groupby(enumerate(faces), lambda each: each[1] - each[0]))
    return ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


@lru_cache(maxsize=256)
def faces_in(text: str) -> tuple[int, ...]:
    """The reverse of `faces_text`."""
    spans = (span.partition("-") for span in text.split(", "))
    return tuple(face for low, _, high in spans for face in range(int(low), int(high or low) + 1))


def read_damage(value: object) -> dict[str, int]:
    """Such as "2d6+1", 4 or 0, as a row's `dice`, `die` and `plus`."""
    typed = str(value).strip().lower().removesuffix(".0")
    if re.fullmatch("[0-9]{1,4}", typed):
        return {"dice": 0, "die": 0, "plus": int(typed)}
    if not (found := re.fullmatch(DAMAGE, typed)):
        raise RuleError(f"The damage must be like 2d6+1, 4 or 0, not {checks.shown(value)}.")
    return {
        "dice": checks.number(int(found[1] or 1), "The number of dice", 1, MAX_DICE),
        "die": checks.number(_sides(found[2]), "A die's sides", 2, MAX_DIE),
        "plus": min(int(found[4] or 0), MAX_FIGURE) * (1 if found[3] == "+" else -1),
    }


def damage_text(dice: int, die: int, plus: int) -> str:
    return f"{dice}d{die}{f'{plus:+}' if plus else ''}" if dice else str(plus)
