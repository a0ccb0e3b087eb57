"""The state as plain data, for the page and for scripts."""

from typing import Any

from pycore.book import MODIFIERS
from pycore.engine import Breaker, Creature, Party, State, condition_names


def snapshot_of(state: State) -> dict[str, Any]:
    snapshot = {
        "round": state.round,
        "turn": state.turn,
        "god_token": state.god_token,
        "over": state.over,
        "winners": state.winners[:],
        "paused": state.paused,
        "wind": {"direction": state.wind[0], "strength": state.wind[1]} if state.wind else None,
        "weather": state.weather,
        "damage": state.damage,
        "breaker_count": state.breaker_count,
        "breakers": [breaker.id for breaker in state.breakers],
        "shutdown": False,
        "ceasefire": state.ceasefire,
        "chosen": None,
        "tornado": None,
        "creatures": [_creature(creature) for creature in state.creatures],
        "parties": {colour: _party(party, state) for colour, party in state.parties.items()},
    }
    # The interface promises `shutdown`, `chosen` and `tornado` even when nothing in effect fills them in.
    for breaker in Breaker.all_in(state):
        snapshot |= breaker.in_snapshot()
    return snapshot


def _creature(creature: Creature) -> dict[str, Any]:
    """Its `colour` is the one that it is named for. That and the others in `optional` appear only where it has them."""
    optional = {
        "owner": creature.owner,
        "weight": creature.weight,
        "facing": creature.facing,
        "colour": creature.named_for,
    }
    always = {"kind": creature.kind, "at": creature.at, "hp": creature.hp, "conditions": condition_names(creature)}
    return {"name": creature.name} | always | {key: value for key, value in optional.items() if value}


def _party(party: Party, state: State) -> dict[str, Any]:
    return {
        "marks": party.marks[:],
        "crown_used": party.crown_used,
        "left": party.left,
        "controller": state.controller(party.colour),
        "actions": state.actions_of(party.colour),
        **{key: getattr(party, key) for key in ("hp", "max_hp", *MODIFIERS, "weight", "partner")},
        "looted": party.looted[:],
        "conditions": condition_names(party),
        "penalties": party.penalties,
        "pieces": [
            {"at": piece.at, "facing": piece.facing, "conditions": condition_names(piece)}
            | ({"weight": piece.weight} if piece.weight else {})
            for piece in party.pieces
        ],
    }
