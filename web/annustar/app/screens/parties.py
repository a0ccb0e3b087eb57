"""Parties and creatures on the board, and the panels that open from them."""

from collections import Counter

from annustar.app.rendering import say
from annustar.app.screens import Context
from annustar.app.session import Session
from pycore import CONDITIONS_TABLE, CREATURES, FIELD_NAMES, NO_CONDITION, Held, Match, Tables, constants

_MOST_CHIPS = 6


def known_conditions(tables: Tables, *more: str) -> list[str]:
    in_book = (row["result"] for row in tables.rows(CONDITIONS_TABLE) if row["result"] != NO_CONDITION)
    return list(dict.fromkeys((*constants.CONDITIONS, *in_book, *more)))


def _chips(held: list[Held]) -> list[str]:
    """A name once, however many ways the party has it."""
    pieces = Counter[str]()
    for each in held:
        pieces[each.name] += each.pieces
    chips = [f"{name} ×{count}" if count > 1 else name for name, count in pieces.items()]
    if len(chips) <= _MOST_CHIPS:
        return chips
    return [*chips[: _MOST_CHIPS - 1], say("play.more_conditions", count=len(chips) - _MOST_CHIPS + 1)]


def cards(match: Match, state: Context) -> list[Context]:
    """One for each place on the board, in turn order. A place that no party has stays empty."""
    shown = ("marks", "crown_used", "hp", "max_hp", "penalties")
    filled = [
        {key: state["parties"][colour][key] for key in shown}
        | {"colour": colour, "name": match.options.name_of(colour), "is_on_turn": colour == state["turn"]}
        | {"chips": _chips(held)}
        for colour, held in match.conditions().items()
    ]
    return filled + [{"colour": None}] * (len(constants.COLOURS) - len(filled))


def _described(tables: Tables, creature: Context, number: int) -> Context:
    kind = creature["kind"].lower()
    row = {} if tables.position(CREATURES, kind) is None else tables.row(CREATURES, kind)
    return creature | {"number": number, "stats": row.get("stats", ""), "note": tables.note_on(CREATURES, kind)}


def creature_rows(session: Session, state: Context) -> list[Context]:
    """One that has just gone keeps its row for the rest of the turn, so that no other takes its place."""
    tables = session.match.tables
    rows = {each["name"]: _described(tables, each, number) for number, each in enumerate(state["creatures"])}
    return [rows.get(name) or {"name": name, "hp": None} for name in session.creature_order()]


def _ways_to_end(match: Match) -> list[tuple[int | None, str]]:
    givers = [each.possibility for each in match.presence() if each.gives_conditions]
    nightfalls = [(each.id, say("play.until_nightfall", possibility=each.name)) for each in givers]
    return [*nightfalls, (None, say("play.until_cleared"))]


def conditions_context(session: Session, colour: str) -> Context:
    match = session.match
    held = match.conditions().get(colour, [])
    names = dict.fromkeys(each.name for each in held)
    return {
        "colour": colour,
        "name": match.options.name_of(colour),
        "held": {name: [each.words for each in held if each.name == name] for name in names},
        "on_pieces": any(each.pieces > 1 for each in held),
        "notes": match.notes().conditions,
        "others": [name for name in known_conditions(match.tables) if name not in names],
        "ends": _ways_to_end(match),
    }


def creature_context(session: Session, creature: int) -> Context:
    match = session.match
    creatures = match.snapshot()["creatures"]
    if creature >= len(creatures):
        return {"creature": None}
    found = _described(match.tables, creatures[creature], creature)
    return {
        "creature": found,
        "notes": {name: note for name, note in match.notes().conditions.items() if name in found["conditions"]},
        "others": [name for name in known_conditions(match.tables) if name not in found["conditions"]],
        "ends": _ways_to_end(match),
    }


def sheets_context(session: Session, only: str | None = None) -> Context:
    match = session.match
    sheets = {
        colour: sheet | {"name": match.options.names.get(colour, ""), "looted": ", ".join(sheet["looted"])}
        for colour, sheet in match.snapshot()["parties"].items()
        if not sheet["left"] and only in (None, colour)
    }
    refused = {colour: session.refused.get(colour, {}) for colour in sheets}
    return {
        "sheets": {
            colour: sheet | {field: each.typed for field, each in refused[colour].items()}
            for colour, sheet in sheets.items()
        },
        "refused": {colour: [*fields] for colour, fields in refused.items()},
        "names": {colour: match.options.name_of(colour) for colour in sheets},
        "labels": FIELD_NAMES,
        "weights": match.tables.weights,
    }
