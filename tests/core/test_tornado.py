"""The Tornado. Unless a test says otherwise it lands on 33, 7 past Blue's start."""

from fractions import Fraction

import pytest
from table import breaker, do, each, night, pieces, place

from tests.core.playing import asked, by_hand, said, with_hp

AT_33 = "d20:17 d4:3 d4:3 d12:7"


@pytest.fixture
def match():
    return with_hp()


@pytest.fixture
def blowing(match):
    breaker(match, AT_33)
    return match


def first(state, party, key):
    return pieces(state, party, key)[0]


def test_it_asks_about_four_spaces_and_leaves_the_weather(match):
    do(match, "set_weather", weather="rain")
    assert asked(match, "start_breaker", [17, 4, 1, 1])[-1].spaces == (1, 0, 51, 50)
    assert (match.snapshot()["weather"], match.snapshot()["wind"]["direction"]) == ("rain", "west")


@pytest.mark.parametrize(("weight", "die", "lands"), [("light", 8, 30), (None, 6, 31), ("heavy", 4, 32)])
def test_whoever_stands_there_is_struck_by_weight_and_then_saves(match, weight, die, lands):
    place(match, green=[33])
    do(match, "edit_party", party="green", weight=weight, neuroticism=-2)
    state = breaker(match, f"{AT_33} d{die}:3 d6:1")
    assert (first(state, "green", "at"), each(state, "hp")[0]) == (lands, 17)
    assert first(state, "green", "conditions") == ["frightened"]


@pytest.mark.parametrize(("past", "lands", "save"), [(1, 3, ""), (2, 0, "d6:6")])
def test_a_push_never_carries_a_piece_past_its_own_start(match, past, lands, save):
    place(match, green=[past])
    assert first(breaker(match, f"d20:17 d4:1 d4:1 d12:{past} d6:1 {save}"), "green", "at") == lands


def test_another_partys_piece_is_pushed_round_the_corner(match):
    place(match, red=[1])
    assert first(breaker(match, "d20:17 d4:1 d4:1 d12:1 d6:1 d6:6"), "red", "at") == 51


@pytest.mark.parametrize(("at", "goal"), [(32, 3), (31, 2), (30, 1)])
@pytest.mark.parametrize("short", [0, 1])
def test_meeting_the_goal_passes(match, at, goal, short):
    place(match, red=[at])
    do(match, "edit_party", party="red", neuroticism=-1)
    assert first(breaker(match, f"{AT_33} d6:{goal + 1 - short}"), "red", "conditions") == ["frightened"] * short


def test_only_pieces_just_behind_that_face_it_save_and_the_nearest_first(match):
    place(match, green=[30, 29, 34], red=[32])
    do(match, "place", party="red", piece=1, at=31, facing="backward")
    do(match, "place", party="red", piece=2, at=34, facing="backward")
    do(match, "add_creature", kind="wolf", at=32, hp=4)
    *_, sheets, near = asked(match, "start_breaker", [17, 3, 3, 7])
    assert sheets.fields == {"green": ("neuroticism",), "red": ("neuroticism",)}
    assert "counts as 0" in sheets.note
    saves = [line.facts["who"][0] for line in match.last_step.lines if line.kind in ("condition", "keeps_nerve")]
    assert (near.party, near.chance, saves) == ("red", Fraction(2, 3), ["red", "green"])
    assert near.note == "Goal 3, neuroticism never entered, so 0: you need 3 or more (2 in 3)."


def test_fright_and_wind_outlast_the_tornado(match):
    place(match, red=[32])
    breaker(match, f"{AT_33} d6:1")
    state = night(match)
    assert (state["tornado"], first(state, "red", "conditions")) == (None, ["frightened"])
    assert state["wind"]["strength"] == "heavy"


def test_all_who_share_its_space_are_struck(match):
    do(match, "place", party="red", piece=0, at=33, facing="backward")
    for hp in (2, 9):
        do(match, "add_creature", kind="ox", at=33, hp=hp, weight="heavy")
    state = breaker(match, f"{AT_33} d6:5 d4:2 d4:3")
    assert (each(state, "hp")[1], [(ox["at"], ox["hp"]) for ox in state["creatures"]]) == (15, [(32, 6)])


def test_a_reported_strike_pushes_from_the_tornado_wherever_the_app_had_the_piece(blowing):
    do(blowing, "set_weight", party="red", piece=2, weight="light")
    state = do(blowing, "tornado_strike", "d8:8", party="red", piece=2)
    assert (pieces(state, "red", "at")[2], each(state, "hp")[1]) == (30, 12)
    assert blowing.log(last=1)[0].lines[-1].moves == (("red", 33, 30),)


def test_a_strike_on_an_unnamed_piece_moves_none_in_the_app(blowing):
    state = do(blowing, "tornado_strike", "d6:6", party="red", piece=None)
    assert (pieces(state, "red", "at"), each(state, "hp")[1]) == (["yard"] * 4, 14)
    assert "back 2, to 5 past Blue's start" in said(blowing)


def test_hp_stops_at_0_and_the_app_says_so(blowing):
    assert each(do(blowing, "tornado_strike", "d6:6", {"sheets": [{"red": {"hp": 2}}]}, party="red"), "hp")[1] == 0
    assert "reached 0 HP" in said(blowing)


def test_no_0_hp_is_named_from_an_unchecked_sheet(blowing):
    do(blowing, "edit_party", party="red", hp=1)
    do(blowing, "set_weight", party="red", piece=0, weight="heavy")
    assert each(by_hand(blowing, "tornado_strike", [4], party="red", piece=0), "hp")[1] == 1
    assert "Red loses 4 HP." in said(blowing)
    assert "0 HP" not in said(blowing)


@pytest.mark.parametrize(("origin", "stops"), [(29, 32), (36, 34)])
def test_a_flight_that_passes_stops_on_its_own_side(blowing, origin, stops):
    place(blowing, red=[origin])
    do(blowing, "edit_party", party="red", intelligence=2, neuroticism=-1)
    assert first(do(blowing, "tornado_flight", "d6:4", party="red", piece=0, spaces=5), "red", "at") == stops


def test_a_flight_that_fails_is_struck(blowing):
    place(blowing, red=[36])
    state = do(blowing, "tornado_flight", "d6:4 d6:2", party="red", piece=0, spaces=5)
    assert (first(state, "red", "at"), each(state, "hp")[1]) == (31, 18)


def test_a_creature_flees_too(blowing):
    do(blowing, "add_creature", kind="wolf", at=35, hp=9)
    assert do(blowing, "tornado_flight", "d6:3", creature=0, spaces=3)["creatures"][0]["at"] == 34


def test_on_paper_the_players_say_whether_a_close_roll_passed(blowing):
    prompts = asked(blowing, "tornado_flight", [None, 4, True], party="red", spaces=6)
    assert prompts[-1].text == "Red, does 4 plus your intelligence and neuroticism make 6 or more?"
    assert "stops just short" in said(blowing)


def test_on_the_table_it_gives_the_chart_and_the_save(match):
    assert by_hand(match, "start_breaker", [17, 3, 3, 7])["tornado"] == 33
    assert "light: 1d8, pushed 3" in said(match)
    assert "d6 plus neuroticism" in said(match)
