"""Exact chances, and how they are put to a player."""

from fractions import Fraction

from pycore.figures import BREAKER_DIE, LAST_FATAL_BREAKER


def chance_of(sides: int, needed: int, mode: str = "plain") -> Fraction:
    """The chance of `needed` or more on a die, or on the better or worse of two."""
    once = Fraction(min(max(sides - needed + 1, 0), sides), sides)
    return {"plain": once, "advantage": 1 - (1 - once) ** 2, "disadvantage": once**2}[mode]


def chance_of_ending(breaker_count: int) -> Fraction:
    """That the next Breaker ends the match: it must be Breaker True twice over, and come early enough."""
    return Fraction(1 if breaker_count < LAST_FATAL_BREAKER else 0, BREAKER_DIE**2)


def chance_words(chance: Fraction) -> str:
    percent = f"{float(chance) * 100:.2f}".rstrip("0").rstrip(".")
    if 10_000 % chance.denominator:
        percent = f"about {min(max(round(chance * 100), 1), 99)}"
    return f"{chance.numerator} in {chance.denominator}, {percent}%"


def need_words(needed: int, chance: Fraction) -> str:
    if chance == 1:
        return "any roll passes"
    if chance == 0:
        return "no roll can pass"
    return f"you need {needed} or more ({chance_words(chance)})"
