"""The state as plain data, for the page and for scripts."""

from typing import Any

from pycore.breakers.true import actions_of
from pycore.catalogue import SOLAR_FLARE, TORNADO, TRUE, Y7K
from pycore.figures import MODIFIERS
from pycore.options import Options
from pycore.state import Creature, Party, State, condition_names


def snapshot_of(state: State, options: Options) -> dict[str, Any]:
    true, tornado = state.breaker(TRUE.id), state.breaker(TORNADO.id)
    return {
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
        "shutdown": bool(state.breaker(SOLAR_FLARE.id) or state.breaker(Y7K.id)),
        "ceasefire": state.ceasefire,
        "chosen": true.chosen if true else None,
        "tornado": tornado.space if tornado else None,
        "creatures": [_creature(creature) for creature in state.creatures],
        "parties": {colour: _party(party, state, options) for colour, party in state.parties.items()},
    }


def _creature(creature: Creature) -> dict[str, Any]:
    """`owner` and `weight` appear only where they were given."""
    optional = {"owner": creature.owner, "weight": creature.weight}
    always = {"kind": creature.kind, "at": creature.at, "hp": creature.hp, "conditions": condition_names(creature)}
    return always | {key: value for key, value in optional.items() if value}


def _party(party: Party, state: State, options: Options) -> dict[str, Any]:
    return {
        "marks": party.marks[:],
        "crown_used": party.crown_used,
        "left": party.left,
        "controller": state.controller(party.colour, options.seats),
        "actions": actions_of(state, party.colour),
        **{key: getattr(party, key) for key in ("hp", "max_hp", *MODIFIERS, "weight", "partner")},
        "looted": party.looted[:],
        "pieces": [
            {"at": piece.at, "facing": piece.facing, "conditions": condition_names(piece)}
            | ({"weight": piece.weight} if piece.weight else {})
            for piece in party.pieces
        ],
    }
