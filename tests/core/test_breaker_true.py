"""Annustaria Breaker True, its Take-Down and meteorites, and the Alternate Form."""

from fractions import Fraction

import pytest
from table import breaker, do, each, night, pieces, place

from pycore import Match, RuleError
from tests.core.playing import FOUR, asked, by_hand, said, with_hp

GREEN_CHOSEN = "d20:20 d4:1 d20:18"
NO_HITS = "d4:2 d12:1 " * 4


@pytest.fixture
def match():
    return with_hp()


def chosen(match, **spaces):
    place(match, **spaces)
    breaker(match, GREEN_CHOSEN)
    return match


def take_down(match, misses):
    return do(match, "take_down", say={"hit": [False] * misses}, piece=0)


def test_the_holder_rerolls_the_colour_and_the_chosen_ones_roll_the_companion(match):
    prompts = asked(match, "start_breaker", [20, 2, 3, 2, 4, 5])
    assert [prompt.party for prompt in prompts[:6]] == ["green"] * 5 + ["red"]


def test_the_same_colour_may_come_twice_running(match):
    chosen(match)
    assert breaker(match, f"{NO_HITS} {GREEN_CHOSEN}")["chosen"] == "green"


@pytest.mark.parametrize("companion", range(1, 20))
@pytest.mark.parametrize("play", [asked, by_hand])
def test_every_companion_starts_beside_it_and_keeps_its_own_time(match, companion, play):
    place(match, green=[30], red=[10])
    play(match, "start_breaker", [20, 1, companion])
    state = match.snapshot()
    assert state["breakers"] == ([20] if companion in (1, 4, 8, 13, 14, 19) else [20, companion])
    assert (state["breaker_count"], state["damage"]) == (1, 10 if companion == 13 else 1)
    state = night(match, NO_HITS)
    assert (state["breakers"], state["chosen"]) == ([companion] if companion in (2, 3, 9) else [], None)


def test_a_second_breaker_true_by_hand_brings_no_meteorites_for_the_first(match):
    assert do(chosen(match), "start_breaker", "d20:20 d4:4 d20:5")["breakers"] == [20, 5]


def test_entering_is_offered_and_declined_by_default(match):
    assert pieces(breaker(match, GREEN_CHOSEN), "green", "at") == ["yard"] * 4
    assert pieces(do(match, "enter_piece"), "green", "at")[0] == 0
    state = do(match, "start_breaker", "d20:20 d4:4 d20:5", {"enter": [True]})
    assert pieces(state, "red", "at") == [39, "yard", "yard", "yard"]


def test_a_lone_unconscious_piece_may_get_up_after_a_nuke(match):
    place(match, green=[9], red=[20])
    state = breaker(match, "d20:20 d4:1 d20:1", {"get_up": [True]})
    assert (pieces(state, "green", "conditions")[0], pieces(state, "red", "conditions")[0]) == ([], ["unconscious"])
    do(match, "set_condition", party="green", piece=0, condition="unconscious")
    assert pieces(do(match, "get_up"), "green", "conditions")[0] == []


@pytest.mark.parametrize(
    ("mode", "dice", "actions"),
    [
        ("plain", "d20:17", 1),
        ("plain", "d20:18", 2),
        ("advantage", "d20:3 d20:18", 2),
        ("advantage", "d20:17 d20:2", 1),
        ("disadvantage", "d20:20 d20:17", 1),
        ("disadvantage", "d20:19 d20:18", 2),
    ],
)
def test_the_extra_action(match, mode, dice, actions):
    assert each(do(chosen(match), "roll_extra_action", dice, mode=mode), "actions") == [actions, 1]
    assert not match.allows("roll_extra_action")
    assert each(night(match, NO_HITS), "actions") == [1, 1]


@pytest.mark.parametrize(
    ("mode", "first", "chances"),
    [
        ("advantage", 2, [Fraction(9, 25), Fraction(1, 5)]),
        ("advantage", 17, [Fraction(9, 25)]),
        ("disadvantage", 2, [Fraction(1, 25)]),
        ("disadvantage", 17, [Fraction(1, 25), Fraction(1, 5)]),
    ],
)
def test_the_odds_are_exact(match, mode, first, chances):
    prompts = asked(chosen(match), "roll_extra_action", [{"green": {"luck": 1}}, first], mode=mode)
    assert [prompt.chance for prompt in prompts if prompt.kind == "roll"] == chances


def test_only_the_chosen_ones_have_advantage_and_the_take_down_declines_the_roll(match):
    take_down(chosen(match, green=[3]), 0)
    with pytest.raises(RuleError, match="before the Take-Down"):
        match.do("roll_extra_action")
    do(match, "end_turn")
    with pytest.raises(RuleError, match="Only the chosen"):
        match.do("roll_extra_action", mode="advantage")


def test_shards_hit_creatures_that_can_be_damaged(match):
    do(match, "correct_table", table="creatures", row="ophanim", damageable=False)
    breaker(match, "d20:20 d4:1 d20:2 d4:2 d12:2")
    for hp in (1, 5):
        do(match, "add_creature", kind="wolf", at=None, hp=hp)
    place(match, green=["lane1"])
    state = do(match, "roll_extra_action", "d20:20")
    assert ([creature["hp"] for creature in state["creatures"]], each(state, "hp")) == ([30, 4], [20, 20])
    assert "tanks excepted" in said(match)


def test_the_take_down_is_once_and_on_the_chosen_ones_turn(match):
    take_down(chosen(match, green=[3]), 0)
    with pytest.raises(RuleError, match="already"):
        match.do("take_down", piece=0)
    do(match, "end_turn")
    with pytest.raises(RuleError, match="isn't their turn"):
        match.do("take_down", piece=0)


def test_a_missed_take_down_gets_a_warning(match):
    assert do(chosen(match, green=[3]), "end_turn")["turn"] == "red"
    assert "without the Take-Down" in said(match)


def test_with_no_piece_out_they_act_as_usual(match):
    take_down(chosen(match), 0)
    assert "acts as usual" in said(match)
    assert match.allows("take_down")


def test_targets_are_within_ten_round_the_corner_and_the_one_ahead_goes_first():
    match = chosen(with_hp(FOUR), green=[2, 5], red=[44, 43, 13], blue=[50, 6, "lane1"], yellow=[12])
    do(match, "add_creature", kind="pet", at=3, hp=3, owner="green")
    do(match, "add_creature", kind="wolf", at=2, hp=3)
    prompts = asked(match, "take_down", [{}, *[False] * 5], piece=0)
    assert [prompt.spaces[0] for prompt in prompts[1:]] == [2, 6, 50, 12, 44]
    assert pieces(match.snapshot(), "green", "at")[0] == 45


def test_it_stays_put_next_to_a_target(match):
    assert pieces(take_down(chosen(match, green=[10], red=[10, 11, 9]), 3), "green", "at")[0] == 10


def test_a_push_passes_down_the_row(match):
    state = take_down(chosen(match, green=[10, 15, 14, 12], red=[16]), 1)
    assert pieces(state, "green", "at") == [15, 14, 13, 12]


def test_a_pushed_target_is_attacked_where_it_stands_now(match):
    state = take_down(chosen(match, green=[10], red=[14, 5, 15]), 3)
    assert (pieces(state, "green", "at")[0], pieces(state, "red", "at")[:3]) == (6, [13, 5, 15])


@pytest.mark.parametrize(("origin", "target", "warned"), [(2, 49, True), (2, 51, False), (49, 1, True), (48, 0, False)])
def test_crossing_its_own_start_is_a_lap_at_stake(match, origin, target, warned):
    take_down(chosen(match, green=[origin], red=[target]), 1)
    assert ("lap is at stake" in said(match)) == warned


def test_a_full_ring_never_hangs_the_take_down(match):
    chosen(match, green=[10])
    for space in range(52):
        do(match, "add_creature", kind="rat", at=space, hp=1, owner="red" if space == 15 else "green")
    assert pieces(take_down(match, 1), "green", "at")[0] == 14


@pytest.mark.parametrize(
    ("attack", "dice", "hp"), [(2, "d6:3 d4:3", 15), (-2, "d6:1 d4:1", 19), (-2, "d6:2 d4:4 d6:6", 13)]
)
def test_the_sword_and_its_lightning(match, attack, dice, hp):
    do(match, "edit_party", party="green", attack=attack)
    assert each(do(chosen(match, green=[10], red=[12]), "take_down", dice, piece=0), "hp") == [20, hp]


def test_the_take_down_asks_which_piece(match):
    do(chosen(match, green=[10, 30], red=[33]), "take_down", say={"take_down_piece": [1], "hit": [False]})
    assert pieces(match.snapshot(), "green", "at")[:2] == [10, 32]


def test_a_take_down_on_the_table_is_all_instructions(match):
    assert asked(chosen(match, green=[10], red=[12]), "take_down", piece=None) == []
    assert all(
        words in said(match) for words in ("within 10 spaces", "pushed one space", "1d6 plus attack", "lightning")
    )
    assert not match.allows("take_down")


def test_meteorites_share_a_roll_and_can_hit_a_space_again(match):
    chosen(match, green=[14, 14], red=[14])
    do(match, "add_creature", kind="wolf", at=51, hp=5)
    state = night(match, "d4:2 d12:1 d8:1 d8:2  d4:2 d12:2  d4:2 d12:1 d8:1 d8:1  d4:4 d12:12 d8:4 d8:1")
    assert (each(state, "hp"), state["creatures"], state["breakers"]) == ([10, 15], [], [])


def test_each_meteorite_checks_its_own_space_once(match):
    place(match, red=[40])
    breaker(match, "d20:20 d4:4 d20:18")
    prompts = asked(match, "end_round", [1, 1, {}, 1, 2, {}, 1, 1, 1, 3])
    assert [prompt.spaces for prompt in prompts if prompt.id == "pieces"] == [(1,), (2,), (3,)]
    assert {prompt.party for prompt in prompts if prompt.kind == "roll"} == {"red"}


def test_meteorites_on_the_table_still_land(match):
    assert each(by_hand(chosen(match, red=[1]), "end_round"), "hp") == [20, 20]
    assert said(match).count("Roll 2d8 for meteorite 1, 2, 3 or 4 if anyone is on its space") == 1


def test_the_holder_rolls_for_chosen_ones_who_left():
    match = chosen(Match.start(FOUR))
    assert do(match, "leave", party="green")["chosen"] is None
    assert asked(match, "end_round")[0].party == "red"


@pytest.mark.parametrize(("before", "over"), [(4, True), (5, False)])
def test_the_alternate_form_ends_only_the_first_five(match, before, over):
    do(match, "correct", breaker_count=before)
    state = breaker(match, "d20:20 d4:1 d20:20")
    assert (state["over"], state["breakers"], state["breaker_count"]) == (over, [20], before + 1)


@pytest.mark.parametrize(
    ("green", "red", "winners"),
    [
        (["home", "home"], ["home", "lane5"], ["green"]),
        (["lane1"], [38], ["green"]),
        (["lane1"], ["lane2"], ["red"]),
        ([], [39], ["red"]),
        ([12], [51], ["green", "red"]),
        (["home"] * 4, ["home"] * 4, ["green", "red"]),
    ],
)
def test_the_ranking(match, green, red, winners):
    place(match, green=green, red=red)
    assert breaker(match, "d20:20 d4:1 d20:20")["winners"] == winners


def test_a_party_that_left_is_not_ranked():
    match = Match.start(FOUR)
    do(match, "leave", party="blue")
    assert breaker(match, "d20:20 d4:1 d20:20")["winners"] == ["green", "yellow", "red"]


def test_no_winner_is_named_from_unchecked_pieces(match):
    place(match, green=["home"])
    assert breaker(match, "d20:20 d4:1 d20:20", {"pieces": [None], "winners": [["red"]]})["winners"] == ["red"]


def true_for_green(match):
    for party in match.options.parties:
        do(match, "edit_party", party=party, luck=0, attack=0, weight="medium")
    do(match, "correct_breaker", possibility=20, chosen="green")
    return match


def buttons(match):
    return [
        each.label for each in (*(it for each in match.presence() for it in each.buttons), *match.lasting_buttons())
    ]


def test_each_piece_of_a_pushed_row_has_its_own_move_and_the_mover_only_one():
    match = true_for_green(with_hp())
    place(match, green=[2, 6, 5], red=[7, 11])
    take_down(match, 2)
    assert sorted(move[1:] for move in match.reports()[0].moves) == [(2, 10), (5, 4), (6, 5)]


def test_the_tornado_strikes_once_when_the_take_down_is_over_and_the_mover_first():
    match = true_for_green(with_hp(sheets="trust"))
    place(match, green=[14, 18], red=[19, 8])
    do(match, "correct_breaker", possibility=17, space=17)
    state = do(match, "take_down", "d6:1 d6:2", {"hit": [False, False]}, piece=0)
    assert (each(state, "hp"), pieces(state, "green", "at")[:2]) == ([17, 20], [15, 15])
    assert [line.facts["amount"] for line in match.last_step.lines if line.kind == "struck"] == [1, 2]
    assert sorted(move[1:] for move in match.reports()[0].moves) == [(14, 15), (18, 15)]


def test_on_the_table_the_take_down_tells_of_the_tornado():
    match = true_for_green(Match.start(FOUR, pieces="table"))
    do(match, "correct_breaker", possibility=17, space=17)
    do(match, "take_down")
    assert "across the tornado is struck" in said(match)


@pytest.mark.parametrize(("face", "hp"), [(17, [20, 16]), (18, [19, 15])])
def test_the_chosen_ones_have_one_button_for_the_d20_and_the_take_down(face, hp):
    match = true_for_green(with_hp(sheets="trust"))
    place(match, green=[2], red=[4])
    assert buttons(match) == ["Roll, and Take-Down"]
    state = do(match, "roll_and_take_down", f"d20:3 d20:{face} d6:4 d4:1", {"mode": ["advantage"]})
    assert (each(state, "hp"), buttons(match)) == (hp, [])


@pytest.mark.parametrize("pieces_are", ["ask", "table"])
def test_the_ball_of_sun_power_is_offered_only_after_the_take_down(pieces_are):
    match = true_for_green(Match.start(FOUR, pieces=pieces_are))
    place(match, green=[2])
    do(match, "start_breaker", possibility=4)
    assert "Use the ball of sun power" not in buttons(match)
    do(match, "roll_and_take_down", "d20:1")
    assert "Use the ball of sun power" in buttons(match)
    assert do(match, "use_sun_ball", party="green")["parties"]["green"]["looted"] == []


@pytest.mark.parametrize("pieces_are", ["ask", "table"])
@pytest.mark.parametrize(
    ("turn", "command", "arguments"),
    [
        ("yellow", "end_turn", {}),
        ("yellow", "skip_turn", {}),
        ("green", "end_round", {}),
        ("green", "correct", {"turn": "blue"}),
        ("yellow", "set_order", {"parties": ["yellow", "green", "blue", "red"]}),
    ],
)
def test_however_their_turn_is_passed_over_the_chosen_ones_get_a_warning(pieces_are, turn, command, arguments):
    match = Match.start(FOUR, pieces=pieces_are)
    place(match, yellow=[20])
    do(match, "correct", turn=turn)
    do(match, "correct_breaker", possibility=20, chosen="yellow")
    match.do(command, **arguments)
    shown = match.report_so_far().news if match.prompt else match.subject.recap
    assert sum("without the Take-Down" in line.text for line in shown) == 1


def test_shards_spare_a_tank(match):
    for kind in ("Tank", "wolf"):
        do(match, "add_creature", kind=kind, at=None, hp=5)
    state = do(true_for_green(match), "roll_extra_action", "d20:20")
    assert [creature["hp"] for creature in state["creatures"]] == [5, 4]


def test_with_no_piece_out_the_take_down_says_that_one_may_be_entered(match):
    take_down(chosen(match, red=[9]), 0)
    assert "unless it enters one" in said(match)


def test_a_tie_can_be_broken_by_eye():
    match = Match.start(FOUR, pieces="table")
    match.do("start_breaker", possibility=20)
    for answer in (1, 20, {"home": {"green": 1, "yellow": 0, "blue": 1, "red": 1}}):
        match.answer(answer)
    assert match.prompt.ahead.parties == ("green", "blue", "red")
    for wrong in ([], ["yellow"]):
        with pytest.raises(RuleError):
            match.answer(wrong)
    match.answer(["red", "blue"])
    assert match.snapshot()["winners"] == ["blue", "red"]
