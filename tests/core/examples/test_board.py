"""Worked examples: the Track-Keeping Board and the Breaker cycle."""

import pytest
from table import breaker, do, each, night

from pycore import Match, RuleError


@pytest.fixture
def match():
    return Match.start(["green", "red"])


def test_damage_stops_at_20_and_waits_for_night(match):
    do(match, "damage", amount=25, by="red")
    state = do(match, "end_turn")
    assert (state["damage"], state["breaker_count"], state["breakers"]) == (20, 0, [])


@pytest.mark.parametrize(("before", "after"), [(1, 1), (2, 1), (19, 18)])
def test_the_annustar_mends_at_nightfall(match, before, after):
    do(match, "damage", amount=before, by=None)
    assert night(match)["damage"] == after


def test_solar_flare_shuts_down_two_rounds(match):
    state = breaker(match, "d20:3")
    assert (state["damage"], state["breaker_count"], state["breakers"]) == (1, 1, [3])
    assert [state["shutdown"], night(match)["shutdown"], night(match)["shutdown"]] == [True, True, False]


def test_surprising_stabilization_is_instant(match):
    state = breaker(match, "d20:13")
    assert (state["damage"], state["breakers"]) == (10, [])
    assert night(match)["damage"] == 9


def test_time_haste_lasts_a_round(match):
    assert each(breaker(match, "d20:6"), "actions") == [2, 2]
    assert each(night(match), "actions") == [1, 1]


def test_dodge_outlasts_the_turn_and_running_punch_does_not(match):
    do(match, "mark", party="green", action="dodge")
    do(match, "mark", party="green", action="running_punch")
    assert each(do(match, "end_turn"), "marks") == [["dodge"], []]
    assert each(night(match), "marks") == [[], []]


def test_one_crown_a_match(match):
    assert each(do(match, "crown", party="red"), "crown_used") == [False, True]
    with pytest.raises(RuleError):
        match.do("crown", party="red")


def test_the_god_token_passes_to_the_right():
    match = Match.start(["green", "yellow", "blue", "red"])
    assert [night(match)["god_token"] for _ in range(4)] == ["red", "blue", "yellow", "green"]


def test_the_ceasefire_ends_the_match_at_12():
    match = Match.start(["green", "red"], ceasefire=True)
    states = [night(match, say={"calendar": [{"lap": True}]}) for _ in range(11)]
    assert [(state["ceasefire"], state["over"]) for state in states[-2:]] == [(11, False), (12, True)]


def test_body_swap_on_an_even_roll_goes_clockwise():
    match = Match.start(["green", "yellow", "red"])
    assert each(breaker(match, "d20:16 d6:4"), "controller") == ["red", "green", "yellow"]
    assert each(night(match), "controller") == ["green", "yellow", "red"]


def test_undo_takes_back_a_whole_night(match):
    do(match, "damage", amount=20, by="green")
    before = do(match, "end_turn")
    after = night(match, "d20:10 d6:5")
    assert after["weather"] == "snow"
    match.undo()
    assert match.snapshot() == before
    match = Match.from_json(match.to_json())
    match.redo()
    assert match.snapshot() == after
