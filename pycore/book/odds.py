"""Exact chances."""

from fractions import Fraction


def chance_of(sides: int, needed: int, mode: str = "plain") -> Fraction:
    """The chance of `needed` or more on a die, or on the better or worse of two."""
    once = Fraction(min(max(sides - needed + 1, 0), sides), sides)
    return {"plain": once, "advantage": 1 - (1 - once) ** 2, "disadvantage": once**2}[mode]
