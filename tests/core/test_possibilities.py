"""The cycle, overlap, and every possibility but the Tornado and Breaker True."""

import pytest
from table import breaker, do, each, night, pieces, place

from pycore import Match, RuleError
from pycore.book.catalogue import POSSIBILITIES
from tests.core.playing import FOUR, asked, by_hand, on_the_turn, said, with_hp

INSTANT = {1, 4, 8, 13, 14, 19}
UNTIL_KILLED = {2, 9}


@pytest.fixture
def match():
    return with_hp()


def creature_spaces(state):
    return [creature["at"] for creature in state["creatures"]]


def conditions(state):
    held = [piece for party in state["parties"].values() for piece in party["pieces"]] + state["creatures"]
    return {name for holder in held for name in holder["conditions"]}


def test_the_new_holder_rolls_the_d20(match):
    do(match, "damage", amount=20)
    assert [(prompt.party, prompt.sides) for prompt in asked(match, "end_round", [{}, 5])][1] == ("red", 20)


@pytest.mark.parametrize("face", range(1, 20))
@pytest.mark.parametrize("play", [by_hand, asked])
def test_each_lasts_as_long_as_it_should_with_or_without_the_board(match, face, play):
    place(match, green=[30], red=[10])
    play(match, "start_breaker", [face])
    assert POSSIBILITIES[face].name in said(match)
    lasted = [face in state["breakers"] for state in (match.snapshot(), night(match), night(match))]
    nights = 0 if face in INSTANT else 3 if face in UNTIL_KILLED else 2 if face == 3 else 1
    assert lasted == [nights > each for each in range(3)]
    assert match.snapshot()["breaker_count"] == 1


@pytest.mark.parametrize("first", range(1, 21))
@pytest.mark.parametrize("second", range(1, 21))
def test_every_possibility_succeeds_every_other_and_leaves_nothing_behind(first, second):
    match = Match.start(FOUR)
    place(match, green=[30], red=[10])
    do(match, "add_creature", kind="wolf", at=40, hp=50)
    for face in (first, second):
        asked(match, "start_breaker", [20, 1, 7] if face == 20 else [face])
    state = match.snapshot()
    expected = [20, 7] if second == 20 else [20] * (first == 20) + [second] * (second not in INSTANT)
    assert state["breakers"] == expected
    assert [each["kind"] for each in state["creatures"]] == [
        "wolf",
        *{2: ["ophanim"], 9: ["angel"] * 4}.get(second, []),
    ]
    brought = {1: "unconscious", 11: "frightened", 12: "restrained", 15: "airborne"}
    assert conditions(state) == {brought[face] for face in (second, first if first == 1 else 0) if face in brought}
    assert (state["tornado"] is not None, state["shutdown"]) == (second == 17, second in (3, 7, 20))
    assert (each(state, "controller") != FOUR, each(state, "actions")[0]) == (second == 16, 1 + (second == 6))


def test_a_repeat_starts_afresh(match):
    breaker(match, "d20:3")
    breaker(match, "d20:3")
    assert [night(match)["shutdown"], night(match)["shutdown"]] == [True, False]


def test_a_repeat_brings_new_creatures(match):
    breaker(match, "d20:2 d4:1 d12:1")
    do(match, "hurt_creature", creature=0, amount=5)
    assert [(each["at"], each["hp"]) for each in breaker(match, "d20:2 d4:4 d12:12")["creatures"]] == [(51, 30)]


def test_a_condition_that_the_players_gave_outlasts_the_same_one_from_a_breaker(match):
    place(match, green=[4, 5])
    do(match, "set_condition", party="green", piece=0, condition="restrained")
    assert pieces(breaker(match, "d20:12"), "green", "conditions")[:2] == [["restrained"]] * 2
    assert pieces(do(match, "end_breaker"), "green", "conditions")[:2] == [["restrained"], []]


def test_a_condition_goes_with_its_breaker_even_off_the_pathway(match):
    place(match, green=[50])
    breaker(match, "d20:15")
    place(match, green=["lane2"])
    assert conditions(night(match)) == set()


def test_the_nuke_spares_creatures_and_lanes_and_asks_in_turn_order():
    match = Match.start(["red", "blue", "green"])
    place(match, green=[1, 2, 3, 4], blue=[5, 6, 7, "lane1"], red=["home", "home", "home", 9])
    do(match, "add_creature", kind="wolf", at=20, hp=3)
    prompts = asked(match, "start_breaker", [1])
    assert [prompt.party for prompt in prompts if prompt.id == "rescue"] == ["red", "green"]
    state = match.snapshot()
    assert (pieces(state, "blue", "conditions")[3], state["creatures"][0]["conditions"]) == ([], [])


@pytest.mark.parametrize("answer", [0, 4, True, "1", [1]])
def test_only_a_piece_on_the_pathway_can_be_rescued(match, answer):
    place(match, green=["home", 2, 3, 4])
    match.do("start_breaker", possibility=1)
    match.answer({})
    with pytest.raises(RuleError, match="on the pathway"):
        match.answer(answer)


@pytest.mark.parametrize("face", [1, 11, 12, 15])
def test_with_nobody_on_the_pathway_nothing_is_rolled(match, face):
    assert conditions(breaker(match, f"d20:{face}")) == set()
    assert "Nobody is on the pathway" in said(match)


def test_the_ophanim_eliminates_all_who_share_its_space(match):
    place(match, green=[14, 14], red=[14, 15])
    do(match, "set_condition", party="green", piece=0, condition="stunned")
    do(match, "add_creature", kind="wolf", at=14, hp=3)
    state = breaker(match, "d20:2 d4:2 d12:1")
    assert (pieces(state, "green", "at")[:2], pieces(state, "red", "at")[:2]) == (["yard"] * 2, ["yard", 15])
    assert (each(state, "hp"), conditions(state), len(state["creatures"])) == ([30, 30], set(), 1)


def test_a_question_names_only_what_matters_and_takes_the_truth(match):
    moved = {"red": [{"at": 33, "facing": "backward"}]}
    *_, where, sheet = asked(match, "start_breaker", [2, 3, 7, moved, {"red": {"max_hp": 44}}])
    assert (where.spaces, where.text) == ((33,), "Is anyone standing 7 past Blue's start?")
    assert (sheet.fields, each(match.snapshot(), "hp")) == ({"red": ("max_hp",)}, [20, 44])


def test_on_the_table_the_app_moves_nobody(match):
    place(match, red=[33])
    state = by_hand(match, "start_breaker", [2, 3, 7])
    assert (pieces(state, "red", "at")[0], each(state, "hp"), creature_spaces(state)) == (33, [20, 20], [33])
    assert "Whatever stood there is eliminated" in said(match)


@pytest.mark.parametrize(
    ("spaces", "angels"),
    [
        ({}, [51, 38]),
        ({"green": [0], "red": [51, 38]}, [50, 37]),
        ({"green": [51, "lane3"], "red": [40, 1]}, [50, 0]),
        ({"green": ["home"], "red": [51]}, [50, 49]),
    ],
)
def test_where_angels_land(match, spaces, angels):
    place(match, **spaces)
    assert creature_spaces(breaker(match, "d20:9")) == angels


def test_angels_land_on_a_full_ring(match):
    for space in range(52):
        do(match, "add_creature", kind="rat", at=space, hp=1)
    assert creature_spaces(breaker(match, "d20:9"))[52:] == [51, 38]


def test_the_angels_end_with_the_last_of_them_even_on_the_table(match):
    assert creature_spaces(by_hand(match, "start_breaker", [9])) == [None, None]
    do(match, "add_creature", kind="angel", at=3, hp=10)
    assert do(match, "hurt_creature", creature=0, amount=10)["breakers"] == [9]
    state = do(match, "remove_creature", creature=0)
    assert (state["breakers"], creature_spaces(state)) == ([], [3])


def test_the_epidemic_goes_by_turn_order_then_creatures_from_greens_start():
    match = Match.start(["red", "green"])
    place(match, green=[7], red=[38, 39])
    for space in (50, 2):
        do(match, "add_creature", kind="wolf", at=space, hp=3, owner="green")
    prompts = asked(match, "start_breaker", [11, {}, 1, 2, 3, 5, 6])
    assert [(prompt.party, prompt.spaces[0]) for prompt in prompts[2:]] == [
        *(("red", 39), ("red", 38), ("green", 7), ("red", 2), ("red", 50))
    ]
    assert [each["conditions"] for each in match.snapshot()["creatures"]] == [[], ["unconscious"]]


def test_the_epidemic_on_the_table_recites_its_table(match):
    by_hand(match, "start_breaker", [11])
    assert "1 frightened, 2 restrained, 3 stunned, 4 airborne, 5 unconscious, 6 nothing" in said(match)


def test_wings_outlast_the_pieces_own_turn(match):
    place(match, green=[3], red=[4])
    breaker(match, "d20:15")
    state = do(match, "end_turn")
    assert [pieces(state, party, "conditions")[0] for party in ("green", "red")] == [["airborne"]] * 2


@pytest.mark.parametrize(("face", "words"), [(8, "value 12"), (14, "falls by 5"), (19, "goes to its maximum.")])
def test_on_paper_the_sheets_are_left_alone(match, face, words):
    do(match, "edit_party", party="red", partner=9)
    before = match.snapshot()["parties"]
    assert by_hand(match, "start_breaker", [face])["parties"] == before
    assert words in said(match)


def test_hp_that_is_kept_on_paper_is_announced_and_not_asked_for():
    match = Match.start(["green", "red"])
    assert [prompt.id for prompt in asked(match, "start_breaker", [19])] == ["breaker"]
    assert (each(match.snapshot(), "hp"), "Red's HP goes to its maximum" in said(match)) == ([None, None], True)


def test_time_slow_says_what_it_forbids(match):
    breaker(match, "d20:5")
    assert on_the_turn(match) == ("no bonus actions", "no reactions", "movement halved")


def test_two_parties_swap_without_a_roll_and_prompts_address_the_controller(match):
    assert each(breaker(match, "d20:20 d4:1 d20:16"), "controller") == ["red", "green"]
    prompt = asked(match, "roll_extra_action")[-1]
    assert (prompt.party, prompt.text.startswith("Red (playing Green), roll")) == ("green", True)
    assert match.turn().player == "red"


def test_an_odd_swap_goes_counter_clockwise_by_seat_and_closes_up():
    match = Match.start(["red", "green", "blue", "yellow"])
    assert each(breaker(match, "d20:16 d6:3"), "controller") == ["green", "yellow", "red", "blue"]
    assert each(do(match, "leave", party="yellow"), "controller")[1] == "blue"


@pytest.mark.parametrize(("fouls", "words"), [(True, "victim foul against Red"), (False, "penalty roll")])
def test_harming_a_sheet(fouls, words):
    match = Match.start(["green", "red"], fouls=fouls)
    breaker(match, "d20:16")
    do(match, "penalty", party="green")
    assert words in said(match)


def test_a_pause_suspends_the_silence(match):
    assert not match.allows("penalty")
    breaker(match, "d20:18")
    do(match, "penalty", party="red")
    assert said(match) == "Red broke the silence, and takes a penalty roll."
    do(match, "pause")
    assert (match.allows("penalty"), match.allows("end_turn")) == (False, False)
    assert match.status().in_force[0].effects == ("Silence suspended",)
    assert do(match, "resume")["breakers"] == [18]


@pytest.mark.parametrize(
    ("command", "arguments", "words"),
    [
        ("edit_party", {"party": "red", "hp": 31}, "above its maximum"),
        ("edit_party", {"party": "red", "max_hp": 5}, "above its maximum"),
        ("edit_party", {"party": "red", "luck": 3}, "-2 to 2"),
        ("edit_party", {"party": "red", "weight": "huge"}, "light, medium or heavy"),
        ("edit_party", {"party": "red", "looted": "axe"}, "list"),
        ("place", {"party": "red", "piece": 0, "at": 52}, "52"),
        ("place", {"party": "red", "piece": 4, "at": 1}, "piece"),
        ("place", {"party": "blue", "piece": 0, "at": 1}, "blue"),
        ("add_creature", {"kind": " ", "at": 1, "hp": 1}, "empty"),
        ("hurt_creature", {"creature": -1, "amount": 1}, "no such creature"),
        ("damage", {"amount": 0}, "1 or more"),
        ("damage", {"amount": True}, "whole number"),
        ("damage", {"amount": float("nan")}, "plain values"),
        ("damage", {"amount": 1, "by": "blue"}, "blue"),
        ("damage", {}, "lacks"),
        ("end_turn", {"game": 1}, "no place"),
        ("dance", {}, "no such command"),
        ("tornado_strike", {"party": "red"}, "isn't in effect"),
        ("correct_breaker", {"possibility": 17}, "no such space"),
        ("correct", {"damage": 3, "ceasefire": 2}, "without the ceasefire"),
    ],
)
def test_what_is_impossible_is_refused_and_changes_nothing(match, command, arguments, words):
    before = (match.to_json(), match.snapshot())
    with pytest.raises(RuleError, match=words):
        match.do(command, **arguments)
    assert (match.to_json(), match.snapshot()) == before
