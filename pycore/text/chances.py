"""How a chance is put to a player."""

from fractions import Fraction


def chance_words(chance: Fraction) -> str:
    percent = f"{float(chance) * 100:.2f}".rstrip("0").rstrip(".")
    if 10_000 % chance.denominator:
        percent = f"about {min(max(round(chance * 100), 1), 99)}"
    return f"{chance.numerator} in {chance.denominator}, {percent}%"
