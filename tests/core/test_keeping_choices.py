"""What the app keeps, what it leaves to the table, and what it says about that."""

from fractions import Fraction

import pytest
from table import breaker, do, each, night, pieces, place

from pycore import Match, RuleError, chance_words
from tests.core.playing import FOUR, asked, on_the_turn, said, with_hp
from tests.core.test_released import opened

TWO = ["green", "red"]


def questions(match, command, answers=(), **arguments):
    return [prompt.id for prompt in asked(match, command, answers, **arguments) if prompt.kind != "roll"]


def true_for_green(match):
    do(match, "correct_breaker", possibility=20, chosen="green")
    return match


def buttons(match):
    return {button.label: button for each in match.presence() for button in each.buttons}


def test_the_choices_change_in_mid_match_and_are_undone_and_saved():
    match = Match.start(TWO)
    do(match, "set_keeping", pieces="table", sheets="paper")
    again = Match.from_json(match.to_json())
    assert questions(again, "start_breaker", possibility=12) == questions(again, "start_breaker", possibility=8) == []
    match.undo()
    assert (match.options.pieces, questions(match, "start_breaker", possibility=12)) == ("ask", ["pieces"])


@pytest.mark.parametrize(
    ("command", "arguments", "words"),
    [
        ("set_keeping", {"pieces": "trust"}, "ask or table"),
        ("set_keeping", {}, "Say how"),
        ("hurt_party", {"party": "red", "amount": 1}, "doesn't keep Red's HP"),
        ("heal_party", {"party": "red", "amount": 1}, "doesn't keep Red's HP"),
        ("rename_party", {"party": "red", "name": "x" * 21}, "20 characters"),
        ("use_sun_ball", {"party": "red"}, "has no ball"),
    ],
)
def test_refusals(command, arguments, words):
    with pytest.raises(RuleError, match=words):
        Match.start(TWO).do(command, **arguments)


def test_healing_stops_at_the_maximum():
    assert each(do(with_hp(), "heal_party", party="red", amount=25), "hp") == [20, 30]


def test_a_party_is_renamed_and_its_angel_is_not():
    match = Match.start(TWO, pieces="table")
    breaker(match, "d20:9")
    state = do(match, "rename_party", party="green", name="Frogs")
    assert (Match.from_json(match.to_json()).options.name_of("green"), state["creatures"][0]["name"]) == (
        "Frogs",
        "Green's angel",
    )
    match.undo()
    assert match.options.name_of("green") == "Green"


def test_a_round_of_breaker_true_asks_for_each_modifier_once_and_never_for_hp():
    match = true_for_green(with_hp(sheets="trust"))
    place(match, green=[10], red=[12, 13, 1])
    answers = [{"green": {"luck": 0}}, 20, {}, {}, {"green": {"attack": 1}}]
    prompts = asked(match, "roll_extra_action", answers[:3]) + asked(match, "take_down", [{}, True, answers[4]])
    prompts += asked(match, "end_round")
    assert [prompt.fields for prompt in prompts if prompt.id == "sheets"] == [
        {"green": ("luck",)},
        {"green": ("attack",)},
    ]
    assert each(match.snapshot(), "hp")[1] < 17


def test_one_breaker_is_worked_out_for_a_table_that_keeps_its_own_pieces():
    match = with_hp(pieces="table", sheets="trust")
    breaker(match, "d20:2 d4:3 d12:7")
    match.work_out(match.reports()[0].scope_to_work_out)
    match = Match.from_json(match.to_json())
    assert match.prompt.spaces == (33,)
    match.answer({"red": [{"at": 33}]})
    assert (each(match.snapshot(), "hp"), match.reports()[0].scope_to_work_out) == ([20, 30], None)
    assert questions(match, "start_breaker", possibility=12) == []


def test_working_out_the_meteorites_keeps_their_dice_and_leaves_that_nights_breaker_alone():
    match = true_for_green(Match.start(TWO, pieces="table"))
    do(match, "damage", amount=20)
    match.do("end_round")
    for face in (1, 1, 2, 2, 3, 3, 4, 4):
        match.answer(face)
    match.work_out(match.reports()[0].scope_to_work_out)
    for space in (1, 15, 29, 43):
        assert match.prompt.spaces == (space,)
        match.answer("nobody")
    match.answer({})
    match.answer(12)
    assert match.prompt is None


def test_on_the_table_for_a_meteorite_doesnt_decide_that_nights_breaker():
    for answer, later in (("by_hand", ["pieces"]), (None, [])):
        match = true_for_green(Match.start(TWO))
        do(match, "damage", amount=20)
        assert questions(match, "end_round", [1, 1, answer, *[1] * 6, {}, 12]) == ["pieces", "calendar", *later]


def test_one_partys_paper_leaves_anothers_damage_and_push():
    match = with_hp()
    place(match, green=[33], red=[33])
    state = do(match, "start_breaker", "d4:1 d4:3 d12:7 d6:4 d6:6", {"sheets": ["by_hand"]}, possibility=17)
    assert (each(state, "hp"), pieces(state, "red", "at")[0], pieces(state, "green", "at")[0]) == ([20, 16], 31, 33)
    assert "hasn't updated the HP of Green" in said(match)
    assert "hasn't updated the pieces of Green" in said(match)


@pytest.mark.parametrize(("saves", "words"), [(True, "d6 plus neuroticism"), (False, "no fright save")])
def test_a_piece_struck_on_paper_is_told_whether_it_saves(saves, words):
    match = Match.start(TWO, sheets="paper", rulings={"thrown_piece_saves": saves})
    place(match, green=[33])
    breaker(match, "d20:17 d4:1 d4:3 d12:7")
    assert words in said(match)
    assert "No piece faces" not in said(match)


def test_a_take_down_with_attack_on_paper_says_that_the_ophanim_wasnt_updated():
    match = Match.start(TWO, sheets="paper")
    place(match, green=[3])
    breaker(match, "d20:20 d4:1 d20:2 d4:1 d12:5")
    assert do(match, "take_down", "d6:4 d4:4 d6:2")["creatures"][0]["hp"] == 30
    assert match.reports()[0].not_updated.creatures == ["Ophanim"]
    match.mend("hurt_creature", creature=0, amount=7)
    assert [(card.hp, card.hp_note) for card in match.reports()[0].cards if card.hp] == [("−7 HP", "23 left")]


def test_an_ophanim_on_the_table_doesnt_share_its_space_with_a_known_creature():
    match = Match.start(TWO, pieces="table")
    do(match, "add_creature", kind="wolf", at=5, hp=3)
    assert [creature["at"] for creature in breaker(match, "d20:2 d4:1 d12:5")["creatures"]] == [None, 5]
    assert "The app had the wolf on that space" in said(match)


def test_nobody_clears_the_spaces_that_were_asked_about_and_no_others():
    match = Match.start(TWO)
    place(match, green=[33, 20], red=[31])
    do(match, "add_creature", kind="wolf", at=32, hp=3)
    state = breaker(match, "d20:17 d4:1 d4:3 d12:7", {"pieces": ["nobody"]})
    assert (pieces(state, "green", "at")[:2], pieces(state, "red", "at")[0]) == (["yard", 20], "yard")
    assert state["creatures"][0]["at"] is None


@pytest.mark.parametrize("way", ["ask", "table"])
def test_the_alternate_form_needs_only_a_count_and_the_tied_parties_furthest(way):
    match = Match.start(FOUR, pieces=way)
    count = {"home": {"green": 1, "yellow": 2, "blue": 0, "red": 2}}
    prompts = asked(match, "start_breaker", [1, 20, count, 38, 20], possibility=20)
    assert [(prompt.id, prompt.party) for prompt in prompts[3:]] == [("furthest", "yellow"), ("furthest", "red")]
    assert match.snapshot()["winners"] == ["red"]
    match.undo()
    assert len(asked(match, "start_breaker", [1, 20, {"home": count["home"] | {"blue": 3}}], possibility=20)) == 3
    assert match.snapshot()["winners"] == ["blue"]


@pytest.mark.parametrize("count", [{"green": 1}, {"green": 5, "red": 0}, [1, 2]])
def test_a_count_must_be_whole(count):
    match = Match.start(TWO, pieces="table")
    match.do("start_breaker", possibility=20)
    match.answer(1)
    match.answer(20)
    with pytest.raises(RuleError, match="pieces home"):
        match.answer({"home": count})


@pytest.mark.parametrize("sheets", ["trust", "ask"])
def test_a_roll_that_cant_fail_is_left_out(sheets):
    match = Match.start(TWO, sheets=sheets)
    place(match, green=[30])
    do(match, "edit_party", party="green", neuroticism=0)
    assert "fright" not in [prompt.id for prompt in asked(match, "start_breaker", [1, 3, 7], possibility=17)]
    assert "isn't frightened" in said(match)


@pytest.mark.parametrize(("mode", "first", "dice"), [("advantage", 18, 1), ("advantage", 3, 2), ("disadvantage", 3, 1)])
def test_a_second_die_that_cant_matter_is_left_out(mode, first, dice):
    match = true_for_green(Match.start(TWO, pieces="table", sheets="trust"))
    do(match, "edit_party", party="green", luck=0)
    assert len(asked(match, "roll_extra_action", [first], mode=mode)) == dice


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        ("111/400", "about 1 in 4"),
        ("1/4", "1 in 4"),
        ("5/6", "5 in 6"),
        ("9/20", "about 1 in 2"),
        ("1/400", "1 in 400"),
    ],
)
def test_odds_are_plain(chance, words):
    assert chance_words(Fraction(chance)) == words


@pytest.mark.parametrize("way", ["ask", "table"])
def test_entering_a_piece_doesnt_make_the_app_think_that_it_knows_the_board(way):
    match = true_for_green(Match.start(TWO, pieces=way))
    do(match, "enter_piece")
    assert not match.state.follows_pieces
    asked(match, "take_down", ["by_hand"] * (way == "ask"))
    assert "0 targets" not in said(match)
    assert "ignoring corners and divides" in said(match)


def test_entering_and_getting_up_show_only_where_they_can_apply_and_state_their_condition():
    match = true_for_green(Match.start(TWO, pieces="table"))
    assert "no piece on the pathway" in buttons(match)["Enter a piece…"].form.note
    assert "unconscious" in buttons(match)["Get up…"].form.note
    do(match, "end_turn")
    assert [*buttons(match)] == ["Extra action", "Enter a piece…", "Get up…"]
    do(match, "set_keeping", pieces="ask")
    place(match, green=[5])
    assert [*buttons(match)] == ["Extra action"]
    do(match, "set_condition", party="green", piece=0, condition="unconscious")
    assert [*buttons(match)] == ["Extra action", "Get up…"]


@pytest.mark.parametrize("command", ["enter_piece", "get_up"])
def test_no_success_is_reported_when_nothing_could_happen(command):
    match = true_for_green(Match.start(TWO))
    place(match, green=[5, "home", "home", "lane1"])
    before = match.snapshot()
    assert do(match, command) == before
    assert "nothing changes" in said(match)


def test_an_unconscious_piece_cant_make_the_take_down():
    match = true_for_green(Match.start(TWO))
    place(match, green=[5, 30], red=[7])
    do(match, "set_condition", party="green", piece=0, condition="unconscious")
    assert pieces(do(match, "take_down", piece=0), "green", "at")[:2] == [5, 30]
    assert "nobody is within 10 spaces" in said(match)


@pytest.mark.parametrize("lying", [[], [5]])
def test_acting_as_usual_is_not_followed_by_a_warning(lying):
    match = true_for_green(Match.start(TWO))
    place(match, green=lying)
    do(match, "set_condition", party="green", piece=0, condition="unconscious", on=bool(lying))
    do(match, "take_down")
    assert "acts as usual" in said(match)
    assert not any("Take-Down" in note for note in on_the_turn(match))
    do(match, "end_turn")
    assert "Take-Down" not in said(match)


def test_breaker_true_leads_with_the_d20_and_then_the_take_down():
    match = true_for_green(Match.start(TWO, sheets="paper"))
    assert [label for label, button in buttons(match).items() if button.is_due] == ["Roll, and Take-Down"]
    do(match, "roll_extra_action", "d20:2")
    assert [label for label, button in buttons(match).items() if button.is_due] == ["Take-Down"]


@pytest.mark.parametrize("ending", [("end_breaker", {}), ("start_breaker", {"possibility": 5})])
def test_the_calendars_weather_comes_back_however_the_forecast_ends(ending):
    match = Match.start(TWO)
    breaker(match, "d20:10 d6:5", {"calendar": [{"weather": "rain"}]})
    assert do(match, "start_breaker", "d6:6", possibility=10)["weather"] == "fog"
    assert do(Match.from_json(match.to_json()), ending[0], **ending[1])["weather"] == "rain"


def test_a_forecast_that_was_taken_up_asks_for_the_calendars_weather():
    match = Match.start(TWO)
    do(match, "correct_breaker", possibility=10)
    night(match)
    assert "set the calendar's" in said(match)


def test_creatures_of_one_kind_are_told_apart_in_the_snapshot_and_the_log():
    match = Match.start(TWO)
    for owner in (None, None, "red", "red"):
        do(match, "add_creature", kind="wolf", at=None, hp=3, owner=owner)
    state = do(match, "remove_creature", creature=0)
    assert [creature["name"] for creature in state["creatures"]] == ["Wolf 2", "Red's wolf", "Red's wolf 2"]
    do(match, "hurt_creature", creature=2, amount=1)
    assert said(match) == "Red's wolf 2 loses 1 HP, and has 2 left."


def test_the_creatures_of_a_released_save_get_names_that_last():
    match = opened("angels")
    names = [creature["name"] for creature in match.snapshot()["creatures"]]
    assert len(set(names)) == len(names) > 1
    do(match, "remove_creature", creature=0)
    assert [creature["name"] for creature in Match.from_json(match.to_json()).snapshot()["creatures"]] == names[1:]


def test_the_ophanim_has_a_facing():
    match = Match.start(TWO)
    assert breaker(match, "d20:2 d4:1 d12:5")["creatures"][0]["facing"] == "forward"
    assert do(match, "move_creature", creature=0, at=4, facing="backward")["creatures"][0]["facing"] == "backward"


@pytest.mark.parametrize(("way", "is_named"), [("ask", True), ("table", False)])
def test_shutdown_names_who_cant_rizz_remotely(way, is_named):
    match = Match.start(TWO, pieces=way)
    place(match, green=[1, 2, "home", "lane1"], red=[40])
    breaker(match, "d20:7")
    assert ("leaves Green with no remote rizz" in said(match)) == is_named
    assert ("no remote rizz" in on_the_turn(match)) == is_named
    do(match, "end_turn")
    assert "no remote rizz" not in on_the_turn(match)


def test_a_ball_of_sun_power_is_used_up():
    match = Match.start(TWO)
    breaker(match, "d20:4")
    (button,) = match.lasting_buttons()
    assert each(do(match, button.command, **button.arguments), "looted") == [[], ["ball of sun power"]]
    assert match.lasting_buttons() == []
