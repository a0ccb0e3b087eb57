"""Fill a sentence with facts. The result is plain text in styled parts, so what players type is never markup.

A template has `**bold**` stretches and `{fact:form}` fields; the forms are the functions in `_FORMS`.
Facts may come from a file, so every form checks its value.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from string import Formatter
from typing import Any, NamedTuple

from pycore import checks, pathway
from pycore.catalogue import POSSIBILITIES
from pycore.errors import RuleError
from pycore.figures import MARKER_KEEPER
from pycore.options import Options
from pycore.state import Entity, Piece

_LONGEST_FACT = 4000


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


def creature_name(kind: str) -> str:
    return "Ophanim" if kind == "ophanim" else kind


def mention(entity: Entity) -> list[Any]:
    """A piece or creature as a fact: its party, its kind and its place."""
    return [entity.party, None, entity.at] if isinstance(entity, Piece) else [None, entity.kind, entity.at]


def whereabouts(at: pathway.Place, seats: tuple[str, ...]) -> str:
    name = pathway.place_name(at, seats)
    if isinstance(at, int):
        return name if at % pathway.QUADRANT else f"on {name}"
    return {pathway.YARD: f"in {name}", pathway.HOME: "at home"}.get(at, f"on {name}")


def _number(value: object) -> int:
    if type(value) is not int:
        raise RuleError(f"A figure must be a whole number, not {checks.shown(value)}.")
    return value


def _text(value: object, _: Options) -> list[Part]:
    return [Part(str(value) if type(value) is int else checks.text(value, "A fact", _LONGEST_FACT))]


def _party(value: object, options: Options) -> list[Part]:
    colour = checks.one_of(value, "The party", options.parties)
    return [Part(options.name_of(colour), colour)]


def _parties(value: object, options: Options) -> list[Part]:
    colours, parts = checks.items(value, "The parties"), []
    for position, colour in enumerate(colours):
        if position:
            parts.append(Part(" and " if position == len(colours) - 1 else ", "))
        parts += _party(colour, options)
    return parts


def _player(value: object, options: Options) -> list[Part]:
    """Who acts for a party: its controller, the party, and whether the task is the marker keeper's."""
    controller, party, is_keeper = checks.items(value, "The player", 3, 3)
    parts = _party(controller, options)
    if is_keeper:
        parts.append(Part(f"'s {MARKER_KEEPER}"))
    return parts if controller == party else [*parts, Part(" (playing "), *_party(party, options), Part(")")]


def _who(value: object, options: Options) -> list[Part]:
    party, kind, at = checks.items(value, "The piece or creature", 3, 3)
    if at is not None:
        pathway.checked_space(at) if party is None else pathway.checked_place(at)
    if party is None:
        return [Part(f"the {creature_name(checks.text(kind, 'The creature'))}")]
    return [*_party(party, options), Part("'s piece")]


def _on(value: object, options: Options) -> list[Part]:
    return [Part(whereabouts(pathway.checked_place(value), options.seats))]


def _entity(value: Any, options: Options) -> list[Part]:
    parts = _who(value, options)
    return parts if value[2] is None else [*parts, Part(" "), *_on(value[2], options)]


_FORMS: dict[str, Callable[[Any, Options], list[Part]]] = {
    "": _text,
    "n": lambda value, _: [Part(str(_number(value)))],
    "signed": lambda value, _: [Part(signed(_number(value)))],
    "party": _party,
    "parties": _parties,
    "player": _player,
    "who": _who,
    "entity": _entity,
    "on": _on,
    "space": lambda value, options: [Part(pathway.space_name(pathway.checked_space(value), options.seats))],
    "breaker": lambda value, _: [Part(POSSIBILITIES[checks.number(value, "The Breaker", 1, len(POSSIBILITIES))].name)],
}


@cache
def _pieces_of(template: str) -> list[tuple[str, str | None, str, str]]:
    return [
        (literal, name, form or "", "bold" if stretch % 2 else "")
        for stretch, text in enumerate(template.split("**"))
        for literal, name, form, _ in Formatter().parse(text)
    ]


def fact_names(template: str) -> set[str]:
    return {name for _, name, _, _ in _pieces_of(template) if name}


def word(template: str, facts: Mapping[str, Any], options: Options) -> Words:
    """The form `#space` counts: "1 space", "3 spaces"."""
    parts: list[Part] = []
    for literal, name, form, style in _pieces_of(template):
        if literal:
            parts.append(Part(literal, style))
        if name is not None:
            value = facts.get(name)
            found = [Part(counted(_number(value), form[1:]))] if form[:1] == "#" else _FORMS[form](value, options)
            parts += (Part(part.text, part.style or style) for part in found)
    if parts and parts[0].style not in options.parties:
        parts[0] = Part(parts[0].text[:1].upper() + parts[0].text[1:], parts[0].style)
    return tuple(parts)
