"""The state as one flat dict of JSON values, which makes a step's patch a handful of keys."""

from copy import copy, deepcopy
from dataclasses import replace
from typing import Any

from pycore.book.options import Options
from pycore.engine.breaker import DEFINITIONS
from pycore.engine.state import Condition, Creature, Party, Piece, State, give_name
from pycore.engine.step import Patch

Flat = dict[str, Any]

MATCH_KEYS = (
    *("round", "turn", "god_token", "over", "winners", "paused"),
    *("wind", "weather", "damage", "breaker_count", "companions", "coming", "ceasefire"),
)
OPTION_KEYS = ("names", "pieces", "sheets")
"""The options that a step can change."""
PARTY_KEYS = (
    *("marks", "crown_used", "left", "hp", "max_hp"),
    *("luck", "neuroticism", "intelligence", "attack", "weight", "partner", "looted", "penalties"),
)


def _copy(value: Any) -> Any:
    return value[:] if type(value) is list else value


def _pairs(conditions: list[Condition]) -> list[list[Any]]:
    return [list(condition) for condition in conditions]


def _conditions(pairs: list[list[Any]]) -> list[Condition]:
    return [Condition(*pair) for pair in pairs]


def _creature_record(creature: Creature) -> list[Any]:
    record = [creature.kind, creature.at, creature.hp, _pairs(creature.conditions), creature.owner, creature.weight]
    return [*record, creature.source, creature.named_for, creature.number, creature.facing]


def flatten(state: State) -> Flat:
    flat = {key: _copy(getattr(state, key)) for key in MATCH_KEYS}
    flat |= {key: copy(getattr(state.options, key)) for key in OPTION_KEYS}
    flat["breakers"] = [[breaker.id, breaker.nights, deepcopy(breaker.kept)] for breaker in state.breakers]
    flat["creatures"] = [*map(_creature_record, state.creatures)]
    for colour, party in state.parties.items():
        for key in PARTY_KEYS:
            flat[f"{colour}.{key}"] = _copy(getattr(party, key))
        flat[f"{colour}.conditions"] = _pairs(party.conditions)
        for piece in party.pieces:
            flat[f"{colour}.{piece.number}"] = [piece.at, piece.facing, _pairs(piece.conditions), piece.weight]
    return flat


def _party(flat: Flat, colour: str) -> Party:
    stored = (flat[f"{colour}.0"], flat[f"{colour}.1"], flat[f"{colour}.2"], flat[f"{colour}.3"])
    pieces = [
        Piece(colour, number, at, facing, _conditions(pairs), *rest)
        for number, (at, facing, pairs, *rest) in enumerate(stored)
    ]
    figures = {key: _copy(flat[f"{colour}.{key}"]) for key in PARTY_KEYS}
    return Party(colour, pieces, conditions=_conditions(flat[f"{colour}.conditions"]), **figures)


def options_in(flat: Flat, options: Options) -> Options:
    changed = {key: copy(flat[key]) for key in OPTION_KEYS if flat[key] != getattr(options, key)}
    return replace(options, **changed) if changed else options


def _name_old_creatures(state: State) -> None:
    """Format 1 gave them no names."""
    for creature in state.creatures:
        if not creature.number:
            creature.named_for = creature.owner
            if creature.source and (brought_by := DEFINITIONS[creature.source].find(state)):
                brought_by.describe(state, creature)
            give_name(creature, state.creatures)


def unflatten(flat: Flat, options: Options) -> State:
    state = State(
        options_in(flat, options),
        parties={colour: _party(flat, colour) for colour in options.parties},
        breakers=[DEFINITIONS[number](nights, kept) for number, nights, kept in flat["breakers"]],
        creatures=[
            Creature(kind, at, hp, _conditions(pairs), *rest) for kind, at, hp, pairs, *rest in flat["creatures"]
        ],
        **{key: _copy(flat[key]) for key in MATCH_KEYS},
    )
    _name_old_creatures(state)
    return state


def difference(before: Flat, after: Flat) -> Patch:
    return {key: [before[key], value] for key, value in after.items() if value != before[key]}


def patched(flat: Flat, patch: Patch, *, forward: bool) -> Flat:
    return flat | {key: after if forward else before for key, (before, after) in patch.items()}
