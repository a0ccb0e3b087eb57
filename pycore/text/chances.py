"""How a chance is put to a player."""

from fractions import Fraction

_PLAINEST = 6


def chance_words(chance: Fraction) -> str:
    """Such as "2 in 3" or "about 1 in 4"."""
    if chance <= Fraction(1, 3):
        near = Fraction(1, round(1 / chance))
    elif chance >= Fraction(2, 3):
        near = 1 - Fraction(1, round(1 / (1 - chance)))
    else:
        near = chance.limit_denominator(_PLAINEST)
    return f"{'' if near == chance else 'about '}{near.numerator} in {near.denominator}"
