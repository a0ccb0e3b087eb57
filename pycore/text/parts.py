"""Text in styled parts, and the small words that sentences are filled with."""

from collections.abc import Iterable
from typing import NamedTuple

from pycore.book import POSSIBILITIES
from pycore.book.tables.links import compass_point


class Part(NamedTuple):
    text: str
    style: str = ""
    """Empty, "bold", or a party's colour."""


Words = tuple[Part, ...]


def plain(words: Iterable[Part]) -> str:
    return "".join(part.text for part in words)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def number_word(number: int) -> str:
    return {1: "one", 2: "two", 3: "three", 4: "four"}.get(number, str(number))


def direction_name(name: str) -> str:
    """Names are kept in lower case, which makes "ne" of "NE"."""
    return name.upper() if compass_point(name) == name else name


def creature_name(kind: str, named_for: str | None = None, number: int = 1) -> str:
    """Such as "Ophanim", "Green's angel" or "wolf 2". It goes by a colour, since a party's name can change."""
    name = next((each.creature for each in POSSIBILITIES.values() if each.creature.lower() == kind), kind)
    name = f"{named_for.capitalize()}'s {name}" if named_for else name
    return f"{name} {number}" if number > 1 else name
