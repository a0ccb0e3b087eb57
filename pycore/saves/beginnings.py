"""Matches that begin from something other than a bare set-up: a rematch, and a match without its past."""

from pycore.book import MODIFIERS
from pycore.engine import CREATURE, Flat, Gap, History, difference, number_at, patched
from pycore.saves.match_data import Loaded, new_match
from pycore.saves.steps import step_of

_LAST_MARKS, _UP_TO_ARRIVAL = 12, 2
"""Those that a code keeps: each takes some 10 of its characters."""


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


def latest(history: History, count: int) -> History:
    first = max(history.position - count, 0)
    gaps = [Gap(gap.place - first, gap.end) for gap in history.gaps if first < gap.place <= history.position]
    before = [Gap(0, earlier)] if (earlier := number_at(history.gaps, first)) else []
    return History(history.steps[first : history.position], history.position - first, gaps=before + gaps)


def without_history(match: Loaded, last: int) -> Loaded:
    marks, _, arrived_as = match.revision
    end = next((at for at, mark in enumerate(marks, 1) if mark.writer == arrived_as), 0)
    kept = {*marks[:end][-_UP_TO_ARRIVAL:], *marks[-_LAST_MARKS:]}
    revision = match.revision._replace(marks=[mark for mark in marks if mark in kept])
    return match._replace(history=latest(match.history, last), revision=revision)


def first_figures(match: Loaded) -> Flat:
    """How the state before the first step differs from what the set-up alone gives."""
    flat = match.flat
    for text in reversed(match.history.steps[: match.history.position]):
        flat = patched(flat, step_of(text).patch, forward=False)
    return {key: value for key, (_, value) in difference(new_match(match.options, match.tables).flat, flat).items()}
