"""A match's identity and revision, and how two copies stand to each other."""

import random

import pytest

from pycore import Match
from tests.core.playing import random_move
from tests.frozen.format_2 import frozen_text

TWO = ["green", "red"]


def copy_of(match, writer=None):
    copy = Match.from_json(match.to_json())
    copy.writer = writer
    return copy


def hit(match, times):
    for _ in range(times):
        match.do("damage", amount=1)
        match.undo()
    match.do("damage", amount=1)
    return match


def test_the_identity_travels_and_a_rematch_gets_another():
    match = hit(Match.start(TWO, identity="friday"), 0)
    _, tables, steps = match.parts()
    copies = copy_of(match), match.without_history(), Match.from_steps(match.origin(), tables, steps)
    assert {each.identity for each in copies} == {"friday"}
    again = match.rematch()
    assert len({match.identity, again.identity, again.rematch().identity}) == 3
    assert (match.rematch(identity="saturday").identity, again.compare(match).relation) == ("saturday", "unrelated")


@pytest.mark.parametrize("writer", [None, "tablet"])
def test_the_revision_never_repeats_and_changes_with_nothing_else(writer):
    dice, match = random.Random(1), copy_of(Match.start(TWO), writer)
    seen = {match.revision: match.to_json()}
    for move in range(200):
        match.undo() if move % 3 == 2 and match.undo_label else random_move(match, dice)
        assert seen.setdefault(match.revision, match.to_json()) == match.to_json()
    assert (len(seen) > 100, copy_of(match).revision) == (True, match.revision)


@pytest.mark.parametrize("writers", [(None, None), ("tablet", "phone")])
def test_a_copy_that_was_played_on_continues_the_match_however_far_it_went(writers):
    home = hit(copy_of(Match.start(TWO), writers[0]), 2)
    away = copy_of(home.without_history(), writers[1])
    assert home.compare(away).relation == "same"
    away.note_arrival()
    hit(away, 40)
    assert (home.compare(copy_of(away)).relation, away.compare(home).relation) == ("behind", "ahead")


@pytest.mark.parametrize("writers", [(None, None), ("tablet", "phone")])
def test_copies_that_were_both_played_on_know_where_they_parted(writers):
    home = hit(copy_of(Match.start(TWO), writers[0]), 2)
    parted_at, away = home.revision, copy_of(home, writers[1])
    home.do("crown", party="red")
    away.note_arrival()
    hit(away, 40)
    relation, shared = home.compare(away)
    assert (relation, f"{shared.number}-{shared.writer}", shared.steps) == ("parted", parted_at, 1)


def test_copies_that_began_alike_and_went_on_differently_have_parted():
    first, second = (hit(Match.start(TWO), 0) for _ in range(2))
    first.do("crown", party="red")
    assert first.compare(hit(second, 3)).relation == "parted"


def test_an_old_save_has_one_identity_wherever_it_is_opened():
    first, second, other = (
        Match.from_json(frozen_text(f"{name}.match.json")) for name in ("a-one-off", "a-one-off", "alternate-form")
    )
    second.undo()
    assert (first.compare(copy_of(second)).relation, first.compare(other).relation) == ("behind", "unrelated")
