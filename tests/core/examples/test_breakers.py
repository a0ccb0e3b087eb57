"""Worked examples: possibilities that touch pieces, sheets and creatures, on the stand-in tables."""

import pytest
from table import breaker, do, each, night, pieces, place

from pycore import Match


@pytest.fixture
def match():
    match = Match.start(["green", "red"])
    for party in ("green", "red"):
        do(match, "edit_party", party=party, hp=20, max_hp=30)
    return match


def test_nuke_lets_a_party_with_nobody_awake_save_one_piece(match):
    place(match, green=[4, 9, 11, "home"], red=[41])
    state = breaker(match, "d20:1", {"rescue": [1]})
    assert pieces(state, "green", "at") == [4, "yard", 11, "home"]
    assert pieces(state, "green", "conditions") == [["unconscious"], [], ["unconscious"], []]
    assert pieces(night(match), "red", "conditions")[0] == ["unconscious"]


def test_the_ophanim_eliminates_the_piece_under_it(match):
    place(match, red=[33])
    state = breaker(match, "d20:2 d4:3 d12:7")
    assert [(c["kind"], c["at"]) for c in state["creatures"]] == [("ophanim", 33)]
    assert (pieces(state, "red", "at")[0], each(state, "hp")) == ("yard", [20, 30])
    assert night(match)["breakers"] == [2]
    assert do(match, "hurt_creature", creature=0, amount=99)["breakers"] == []


def test_sheets(match):
    do(match, "edit_party", party="red", partner=4, looted=["axe", "bow"])
    assert each(breaker(match, "d20:8"), "partner") == [12, 4]
    assert each(breaker(match, "d20:14"), "partner") == [7, 1]
    assert each(breaker(match, "d20:4"), "looted") == [["ball of sun power"]] * 2
    assert each(breaker(match, "d20:19"), "hp") == [30, 30]


def test_angels_take_the_nearest_empty_spaces(match):
    place(match, green=[5, 20], red=[19])
    assert [angel["at"] for angel in breaker(match, "d20:9")["creatures"]] == [18, 17]


@pytest.mark.parametrize(("face", "condition"), [(12, "restrained"), (15, "airborne")])
def test_shackles_and_wings_cover_the_pathway_until_nightfall(match, face, condition):
    place(match, green=[4, "lane1"])
    do(match, "add_creature", kind="wolf", at=30, hp=8)
    state = breaker(match, f"d20:{face}")
    assert pieces(state, "green", "conditions")[:2] == [[condition], []]
    assert state["creatures"][0]["conditions"] == [condition]
    assert night(match)["creatures"][0]["conditions"] == []


def test_the_epidemic_starts_nearest_the_start_space(match):
    place(match, red=[2, 40])
    assert pieces(breaker(match, "d20:11 d6:2 d6:4"), "red", "conditions")[:2] == [["airborne"], ["restrained"]]
    assert pieces(night(match), "red", "conditions")[:2] == [[], []]


def test_the_tornado_frightens_a_piece_that_faces_it(match):
    place(match, green=[31])
    do(match, "edit_party", party="green", neuroticism=-1)
    state = breaker(match, "d20:17 d4:3 d4:3 d12:7 d6:2")
    assert (state["tornado"], state["wind"]) == (33, {"direction": "south", "strength": "heavy"})
    assert pieces(state, "green", "conditions")[0] == ["frightened"]


def test_true_with_haste_gives_three_actions_and_shards(match):
    place(match, green=[3, 8], red=[44])
    do(match, "edit_party", party="green", luck=1)
    state = breaker(match, "d20:20 d4:2 d4:4 d20:6")
    assert (state["breakers"], state["chosen"], state["breaker_count"]) == ([20, 6], "red", 1)
    state = do(match, "roll_extra_action", "d20:17")
    assert (each(state, "actions"), each(state, "hp")) == ([3, 2], [18, 19])


def test_take_down_goes_nearest_first(match):
    place(match, green=[10], red=[13, 5, 21])
    breaker(match, "d20:20 d4:1 d20:18")
    state = do(match, "take_down", "d6:3 d4:1  d6:2 d4:4 d6:5", piece=0)
    assert (pieces(state, "green", "at")[0], each(state, "hp")) == (6, [20, 10])


def test_the_alternate_form_ends_an_early_match(match):
    place(match, green=["home", 30], red=["home", 20])
    state = breaker(match, "d20:20 d4:1 d20:20")
    assert (state["over"], state["winners"]) == (True, ["red"])
