"""The one place where the state becomes a flat dict of JSON values, and back. That keeps a step's patch small.

A key is a field of the match ("damage"), or of a party, piece or creature ("red.hp", "red.0.at", "creature.2.hp").
Those of the second kind are left out while they have their default, for which a patch has None.
"""

from collections import defaultdict
from copy import deepcopy
from dataclasses import MISSING, fields, replace
from operator import attrgetter
from typing import Any

from pycore.book import PIECES_PER_PARTY, Options
from pycore.engine.breaker import DEFINITIONS
from pycore.engine.state import Condition, Creature, Party, Piece, State, give_name
from pycore.engine.step import Patch

Flat = dict[str, Any]
CREATURE = "creature."
_OPTIONS = ("names", "pieces", "sheets", "fouls", "multiplayer")
"""Those that a step can change. So can the turn order, and the ceasefire rules go with their meter."""


def _defaults(kind: Any, *left_out: str) -> dict[str, Any]:
    defaults: dict[str, Any] = {
        each.name: [] if each.default_factory is list else each.default for each in fields(kind)
    }
    return {name: None if value is MISSING else value for name, value in defaults.items() if name not in left_out}


_MATCH = _defaults(State, "options", "parties", "breakers", "creatures")
_PARTY = _defaults(Party, "colour", "pieces")
_PIECE = _defaults(Piece, "party", "number")
_CREATURE = _defaults(Creature, "slot")
_values_of_piece, _UNTOUCHED_PIECE = attrgetter(*_PIECE), (*_PIECE.values(),)


def _own(value: Any) -> Any:
    return value[:] if type(value) is list else value


def _condition(held: Condition) -> list[Any]:
    """A count and an end are left out where it has neither, as older saves have it."""
    return [*held[: 5 if held.is_unsure else 4 if held.pieces or held.lasts else 2]]


def _put(flat: Flat, prefix: str, owner: object, defaults: dict[str, Any]) -> None:
    for name, default in defaults.items():
        if (value := getattr(owner, name)) != default:
            flat[f"{prefix}.{name}"] = [*map(_condition, value)] if name == "conditions" else _own(value)


def flatten(state: State) -> Flat:
    flat = {name: _own(getattr(state, name)) for name in _MATCH}
    flat |= {name: getattr(state.options, name) for name in _OPTIONS}
    flat["order"] = [*state.options.parties]
    flat["breakers"] = [[breaker.id, breaker.nights, deepcopy(breaker.kept)] for breaker in state.breakers]
    for colour, party in state.parties.items():
        _put(flat, colour, party, _PARTY)
        for piece in party.pieces:
            if _values_of_piece(piece) != _UNTOUCHED_PIECE:
                _put(flat, f"{colour}.{piece.number}", piece, _PIECE)
    for creature in state.creatures:
        _put(flat, f"{CREATURE}{creature.slot}", creature, _CREATURE)
    return flat


def first_flat(options: Options, weather: str) -> Flat:
    ceasefire = options.ceasefire_start if options.ceasefire else None
    return flatten(State(options, {}, options.parties[0], options.god_token, weather, ceasefire))


def unflatten(flat: Flat, options: Options) -> State:
    owners = defaultdict[str, dict[str, Any]](dict)
    for key, value in flat.items():
        owner, _, name = key.rpartition(".")
        owners[owner][name] = [Condition(*each) for each in value] if name == "conditions" else _own(value)
    ways = {name: owners[""].pop(name) for name in _OPTIONS}
    ways |= {"parties": (*owners[""].pop("order"),), "ceasefire": flat["ceasefire"] is not None}
    changed = {name: way for name, way in ways.items() if way != getattr(options, name)}
    breakers = [DEFINITIONS[number](nights, kept) for number, nights, kept in owners[""].pop("breakers")]
    state = State(replace(options, **changed) if changed else options, {}, **owners[""], breakers=[*breakers])
    for colour in state.options.parties:
        pieces = [Piece(colour, number, **owners[f"{colour}.{number}"]) for number in range(PIECES_PER_PARTY)]
        state.parties[colour] = Party(colour, pieces, **owners[colour])
    slots = sorted(int(owner.removeprefix(CREATURE)) for owner in owners if owner.startswith(CREATURE))
    state.creatures = [Creature(**owners[f"{CREATURE}{slot}"], slot=slot) for slot in slots]
    _name_old_creatures(state)
    return state


def _name_old_creatures(state: State) -> None:
    """Format 1 gave them no names."""
    for creature in state.creatures:
        if not creature.number:
            creature.named_for = creature.owner
            if creature.source and (brought_by := DEFINITIONS[creature.source].find(state)):
                brought_by.describe(state, creature)
            give_name(creature, state.creatures)


def difference(before: Flat, after: Flat) -> Patch:
    return {key: [before.get(key), after.get(key)] for key in before | after if before.get(key) != after.get(key)}


def patched(flat: Flat, patch: Patch, *, forward: bool) -> Flat:
    changed = flat.copy()
    for key, pair in patch.items():
        changed[key] = pair[forward]
        if pair[forward] is None and "." in key:
            del changed[key]
    return changed
