"""Matches that begin from something other than a bare set-up: a rematch, and a match without its past."""

from pycore.book import MODIFIERS
from pycore.engine import Flat, History, State, difference, first_state, flatten, patched
from pycore.saves.match_data import Loaded, new_match
from pycore.saves.steps import step_of

_MARKS_IN_A_CODE = 3


def with_sheets_of(played: State, fresh: Loaded) -> Loaded:
    """What lasts from week to week is there before the first step, so that no Undo takes it away."""
    state, weights = first_state(fresh.options, fresh.flat["weather"]), fresh.tables.weights
    for colour, party in state.parties.items():
        old = played.parties[colour]
        party.hp = party.max_hp = old.max_hp
        for modifier in MODIFIERS:
            setattr(party, modifier, getattr(old, modifier))
        party.weight = old.weight if old.weight in weights else None
        for piece, old_piece in zip(party.pieces, old.pieces, strict=True):
            piece.weight = old_piece.weight if old_piece.weight in weights else None
    return fresh._replace(flat=flatten(state))


def without_history(match: Loaded, last: int) -> Loaded:
    steps = match.history.steps[max(match.history.position - last, 0) : match.history.position]
    return match._replace(history=History(steps, len(steps)), marks=match.marks[-_MARKS_IN_A_CODE:])


def first_figures(match: Loaded) -> Flat:
    """How the state before the first step differs from what the set-up alone gives."""
    flat = match.flat
    for text in reversed(match.history.steps[: match.history.position]):
        flat = patched(flat, step_of(text).patch, forward=False)
    return {key: value for key, (_, value) in difference(new_match(match.options, match.tables).flat, flat).items()}
