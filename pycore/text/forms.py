"""The forms that a fact can take in a sentence. Facts may come from a file, so every form checks its value."""

from collections.abc import Callable
from typing import Any

from pycore import checks
from pycore.book import COLOURS, LAYOUTS, MARKER_KEEPER, MARKS, Options, Row, stored_possibility
from pycore.errors import RuleError
from pycore.text.parts import Part, counted, creature_name, direction_name, plain, signed
from pycore.text.places import space_name, whereabouts
from pycore.text.rows import recital
from pycore.text.sheets import FIELD_NAMES, sheet_words

_LONGEST_FACT = 4000


def _number(value: object) -> int:
    if type(value) is not int:
        raise RuleError(f"A figure must be a whole number, not {checks.shown(value)}.")
    return value


def _text(value: object) -> str:
    return str(value) if type(value) is int else checks.text(value, "A fact", _LONGEST_FACT)


def checked_row(table: str, value: object, *, has_faces: bool = False) -> Row:
    """A row as a line keeps it: without `confirmed` or notes, and in a source without its faces."""
    layout = LAYOUTS[table]
    if layout.is_ruling:
        raise RuleError(f"No result comes from “{layout.title}”.")
    columns = {each.key: each.kind for each in (*layout.columns, *layout.extras) if has_faces or each.kind != "faces"}
    row = checks.fields(value, "A table's row", columns, columns.keys() - layout.defaults.keys())
    readers: dict[str, Callable[[Any], object]] = {
        "number": _number,
        "possibility": stored_possibility,
        "flag": lambda cell: checks.flag(cell, "A flag"),
    }
    for key, cell in row.items():
        readers.get(columns[key], _text)(cell)
    return row


def _sheet(value: object) -> str:
    figures = checks.fields(value, "A sheet", FIELD_NAMES)
    for field, figure in figures.items():
        if field == "looted":
            for weapon in checks.items(figure, "The looted weapons"):
                checks.text(weapon, "A looted weapon", _LONGEST_FACT)
        elif figure is not None:
            _text(figure) if field == "weight" else _number(figure)
    return sheet_words(figures)


def _fields(value: object) -> str:
    return checks.listed(FIELD_NAMES[field] for field in checks.distinct(value, "the figures", FIELD_NAMES))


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
    party, kind, at, *naming = checks.items(value, "The piece or creature", 5, 3)
    if at is not None:
        options.geometry.checked_space(at) if party is None else options.geometry.checked_place(at)
    if party is None:
        named_for, number = [*naming, None, None][:2]
        colour = named_for and checks.one_of(named_for, "A creature's colour", options.parties)
        name = creature_name(checks.text(kind, "The creature"), colour, 1 if number is None else _number(number))
        return [Part(name if colour or number not in (None, 1) else f"the {name}")]
    for number in naming:
        _number(number)
    return [*_party(party, options), Part("'s piece")]


def _whos(value: object, options: Options) -> list[Part]:
    return [Part(checks.listed(plain(_who(each, options)) for each in checks.items(value, "The creatures")))]


def _kind(value: Any, _: Options) -> list[Part]:
    """Such as "Ophanim", or "angels" for one that is named for a colour."""
    return [Part(creature_name(value[1]) + "s" * any(value[3:4]))]


def _on(value: object, options: Options) -> list[Part]:
    return [Part(whereabouts(options.geometry.checked_place(value), options.geometry))]


def _entity(value: Any, options: Options) -> list[Part]:
    parts = _who(value, options)
    if value[2] is None or (value[0] is None and value[3:]):  # A creature has a name, and may have moved unseen.
        return parts
    return _placed(value, options)


def _placed(value: Any, options: Options) -> list[Part]:
    parts = _who(value, options)
    if value[2] is None:
        return parts
    # "Wolf 2 4 past Red's start" would read as 24.
    before, after = (" (", [Part(")")]) if plain(parts)[-1].isdigit() else (" ", [])
    return [*parts, Part(before), *_on(value[2], options), *after]


def _space(value: object, options: Options) -> list[Part]:
    return [Part(space_name(options.geometry.checked_space(value), options.geometry))]


_PLAIN: dict[str, Callable[[Any], str]] = {
    "": _text,
    "n": lambda value: str(_number(value)),
    "signed": lambda value: signed(_number(value)),
    "mark": lambda value: MARKS[checks.one_of(value, "The action", MARKS)],
    "breaker": lambda value: stored_possibility(value).name,
    "colour": lambda value: checks.one_of(value, "The colour", COLOURS).capitalize(),
    "either": lambda value: checks.listed((str(_number(each)) for each in checks.items(value, "The numbers")), "or"),
    "direction": lambda value: direction_name(_text(value)),
    "sheet": _sheet,
    "fields": _fields,
}
_OF_THE_MATCH: dict[str, Callable[[Any, Options], list[Part]]] = {
    "party": _party,
    "parties": _parties,
    "player": _player,
    "who": _who,
    "whos": _whos,
    "entity": _entity,
    "placed": _placed,
    "kind": _kind,
    "on": _on,
    "space": _space,
}


_COUNTS = "actions amount before count die distance face goal home hp number round spaces targets total value"
USUAL_FORMS = {
    **{name: name for name in ("breaker", "direction", "parties", "party", "player", "who")},
    **dict.fromkeys(_COUNTS.split(), "n"),
    **dict.fromkeys(("attack", "bonus", "by"), "signed"),
    "holder": "party",
    "victim": "party",
    "target": "who",
    "creatures": "whos",
    "at": "on",
    "spot": "space",
    "to": "space",
    "action": "mark",
    "figures": "sheet",
    "modifiers": "fields",
}
"""By a fact's name. Any other is text."""


def check_facts(facts: object, declared: str, what: str, options: Options) -> None:
    forms = {name: form for name, _, form in (each.partition(":") for each in declared.split())}
    for name, value in checks.fields(facts, what, forms, forms).items():
        in_form(forms[name] or USUAL_FORMS.get(name, ""), value, options)


def in_form(form: str, value: Any, options: Options) -> list[Part]:
    """Beside the named forms, `#space` counts ("1 space", "3 spaces"), and `@epidemic` recites rows of that table."""
    if form in _PLAIN:
        return [Part(_PLAIN[form](value))]
    if form[0] == "#":
        return [Part(counted(_number(value), form[1:]))]
    if form[0] == "@":
        rows = [checked_row(form[1:], row, has_faces=True) for row in checks.items(value, "The rows")]
        return [Part(recital(form[1:], rows))]
    return _OF_THE_MATCH[form](value, options)
