"""The letters that stand for conditions on the picture."""

from collections import Counter
from collections.abc import Iterable
from itertools import chain, count

_MOST_LETTERS = 4


def initial(name: str) -> str:
    return name[:1].upper()[:1]


def badges_for(conditions: Iterable[str]) -> dict[str, str]:
    """Its initial, and where that is shared, the first further letter that tells it from the others."""
    names, badges = sorted({*conditions}), dict[str, str]()
    sharing = Counter(map(initial, names))
    for name in names:
        endings = chain([""] * (sharing[initial(name)] == 1), filter(str.isalpha, name[1:]), map(str, count(2)))
        badges[name] = next(badge for each in endings if (badge := initial(name) + each) not in badges.values())
    return badges


def marks_of(badges: list[str]) -> str:
    """As many as a token has room for."""
    for shown in range(len(badges), 0, -1):
        marks = "".join(badges[:shown]) + "+" * (shown < len(badges))
        if len(marks) <= _MOST_LETTERS:
            return marks
    return "+" * bool(badges)
