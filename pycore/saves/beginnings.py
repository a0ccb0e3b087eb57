"""Matches that begin from something other than a bare set-up: a rematch, and a match without its past."""

from pycore.book import MODIFIERS
from pycore.engine import CREATURE, Flat, History, difference, patched
from pycore.saves.match_data import Loaded, new_match
from pycore.saves.steps import step_of

_MARKS_IN_A_CODE = 3


def with_sheets_of(played: Flat, fresh: Loaded) -> Loaded:
    """What lasts from week to week is there before the first step, so that no Undo takes it away."""
    flat = fresh.flat.copy()
    for key, value in played.items():
        owner, _, field = key.rpartition(".")
        if field == "max_hp":
            flat[f"{owner}.hp"] = flat[key] = value
        elif field in MODIFIERS or (field == "weight" and value in fresh.tables.weights and CREATURE not in key):
            flat[key] = value
    return fresh._replace(flat=flat)


def without_history(match: Loaded, last: int) -> Loaded:
    steps = match.history.steps[max(match.history.position - last, 0) : match.history.position]
    return match._replace(history=History(steps, len(steps)), marks=match.marks[-_MARKS_IN_A_CODE:])


def first_figures(match: Loaded) -> Flat:
    """How the state before the first step differs from what the set-up alone gives."""
    flat = match.flat
    for text in reversed(match.history.steps[: match.history.position]):
        flat = patched(flat, step_of(text).patch, forward=False)
    return {key: value for key, (_, value) in difference(new_match(match.options, match.tables).flat, flat).items()}
