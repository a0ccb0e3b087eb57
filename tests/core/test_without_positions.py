"""A table that keeps its own pieces: counts, who was hit, and conditions on the parties."""

import json

import pytest
from table import do, each, night, place

from pycore import Match, RuleError
from tests.core.playing import FOUR, asked, said, with_hp
from tests.frozen.format_2 import frozen_text

LANDINGS = "d4:1 d12:1 d4:1 d12:2 d4:1 d12:3 d4:1 d12:4"


def at_the_table(parties=("green", "red"), **options):
    match = with_hp(parties, **{"pieces": "table", "sheets": "trust"} | options)
    for party in parties:
        do(match, "edit_party", party=party, luck=0, attack=1, weight="medium")
    return match


def under_true(parties=("green", "red"), **options):
    match = at_the_table(parties, **options)
    do(match, "correct_breaker", possibility=20, chosen="green")
    return match


def held(match):
    return {party: [each.words for each in conditions] for party, conditions in match.conditions().items()}


def left_behind(match):
    return [what for report in match.reports() for what in report.not_updated.what]


def names(prompt):
    return [target.name for target in prompt.targets]


@pytest.mark.parametrize(
    ("possibility", "words", "outlasts_the_night"),
    [
        (12, "restrained, on the pathway, until nightfall", False),
        (15, "airborne, on the pathway, until nightfall", False),
        (1, "unconscious, on the pathway", True),
    ],
)
def test_a_blanket_condition_reaches_each_party_and_says_that_it_may_not_apply(possibility, words, outlasts_the_night):
    match = at_the_table()
    do(match, "start_breaker", possibility=possibility)
    match = Match.from_json(match.to_json())
    assert held(match) == {"green": [words], "red": [words]}
    assert match.conditions()["red"][0].is_unsure
    do(match, "rule_out", party="red", condition=words.partition(",")[0])
    night(match)
    assert held(match) == {"green": [words] * outlasts_the_night, "red": []}


def test_ruling_one_out_keeps_what_the_players_gave_and_a_count_replaces_it():
    match = at_the_table()
    do(match, "set_party_condition", party="red", condition="restrained", pieces=1)
    do(match, "start_breaker", possibility=12)
    do(match, "rule_out", party="red", condition="restrained")
    do(match, "set_party_condition", party="green", condition="restrained", pieces=2, until=12)
    assert held(match) == {"green": ["restrained ×2, until nightfall"], "red": ["restrained ×1"]}


def test_a_second_nuke_doesnt_double_it_and_pieces_that_the_app_keeps_get_none():
    match, placed = at_the_table(), Match.start(["green", "red"])
    for _ in range(2):
        do(match, "start_breaker", possibility=1)
    assert held(match)["red"] == ["unconscious, on the pathway"]
    place(placed, red=[5])
    do(placed, "start_breaker", say={"pieces": [None]}, possibility=12)
    assert held(placed) == {"green": [], "red": []}


@pytest.mark.parametrize("command", ["get_up", "enter_piece"])
def test_the_chosen_ones_card_follows_getting_up_or_entering(command):
    match = at_the_table()
    do(match, "start_breaker", "d4:1 d20:1", possibility=20)
    do(match, command)
    assert held(match) == {"green": [], "red": ["unconscious, on the pathway"]}


def test_the_epidemic_takes_each_partys_rolls_and_then_the_creatures():
    match = at_the_table(FOUR)
    do(match, "add_creature", kind="wolf", at=None, hp=5)
    counts = {"red": 1, "green": 3, "yellow": 0, "blue": 1}
    state = do(match, "start_breaker", "d6:3 d6:1 d6:3 d6:6 d6:2 d6:4", {"counts": [counts]}, possibility=11)
    assert {party: [(it.name, it.pieces) for it in conditions] for party, conditions in match.conditions().items()} == {
        "green": [("frightened", 1), ("stunned", 2)],
        "yellow": [],
        "blue": [],
        "red": [("restrained", 1)],
    }
    assert (state["creatures"][0]["conditions"], left_behind(match)) == (["airborne"], [])
    night(match)
    assert not any(held(match).values())


def test_a_party_that_the_epidemic_has_no_count_for_is_told_to_roll():
    match = at_the_table()
    do(match, "start_breaker", "d6:1", {"counts": [{"green": 1}]}, possibility=11)
    assert "Red: roll for each piece" in said(match)


def test_shards_ask_only_where_hp_is_kept_and_show_what_follows():
    match = under_true(FOUR)
    do(match, "edit_party", party="blue", hp=None, max_hp=None)
    do(match, "edit_party", party="red", hp=2)
    match.do("roll_extra_action")
    match.answer(20)
    prompt = match.prompt
    assert (prompt.id, prompt.default, prompt.parties) == ("counts", None, ("green", "yellow", "red"))
    match.mend("edit_party", party="green", hp=9)
    assert [match.prompt.hp_after[party] for party in ("green", "red")] == [(9, 8, 7, 6, 5), (2, 1, 0, 0, 0)]
    match.answer({"green": 4, "yellow": 0})
    assert (each(match.snapshot(), "hp"), match.reports()[0].not_updated.hp) == ([5, 20, None, 2], ["red"])


@pytest.mark.parametrize("answer", [{"green": 5}, {"green": -1}, {"green": "2"}, {"green": True}, {"blue": 1}, [2], 2])
def test_a_wrong_count_is_refused(answer):
    match = under_true()
    match.do("roll_extra_action")
    match.answer(20)
    with pytest.raises(RuleError):
        match.answer(answer)
    assert (match.prompt.id, each(match.snapshot(), "hp")) == ("counts", [20, 20])


@pytest.mark.parametrize("command", ["roll_extra_action", "take_down", "end_round"])
@pytest.mark.parametrize("keeping", [{"pieces": "ask"}, {"sheets": "paper"}, None])
def test_nothing_new_is_asked_where_it_would_change_no_figure_or_the_app_asks_for_positions(command, keeping):
    match = under_true(**keeping or {})
    for party in () if keeping else ("green", "red"):
        do(match, "edit_party", party=party, hp=None, max_hp=None)
    match.do(command)
    seen = set()
    while prompt := match.prompt:
        seen.add(prompt.id)
        match.answer(prompt.sides or (None if prompt.id == "pieces" else prompt.default))
    assert not seen & {"counts", "who_was_hit"}


@pytest.mark.parametrize(
    ("command", "dice"), [("roll_extra_action", "d20:20"), ("take_down", ""), ("end_round", LANDINGS)]
)
def test_the_default_leaves_it_to_the_table(command, dice):
    match = under_true()
    assert each(do(match, command, dice), "hp") == [20, 20]
    assert "hasn't updated the HP of Green and Red" in said(match)


def test_a_take_down_asks_whom_it_hit_among_the_opponents():
    match = under_true(FOUR)
    do(match, "add_creature", kind="wolf", at=None, hp=9)
    do(match, "add_creature", kind="pet", at=None, hp=9, owner="green")
    prompts = asked(match, "take_down", ["red", 3, 1, "Wolf", 2, 4, 1, "red", 1, 2, "nobody"])
    assert (names(prompts[0]), names(prompts[-1])) == (["Yellow", "Blue", "Red", "Wolf"], ["Yellow", "Blue", "Red"])
    state = match.snapshot()
    assert (each(state, "hp"), [each["hp"] for each in state["creatures"]]) == ([20, 20, 20, 14], [5, 9])
    assert (left_behind(match), match.reports()[0].was_seen) == ([], True)


@pytest.mark.parametrize("answer", ["green", "blue", "Wolf", 0, True, [1, "red"], {"red": 1}])
def test_nobody_else_can_be_named_as_hit(answer):
    match = under_true()
    match.do("take_down")
    with pytest.raises(RuleError, match="can have been hit"):
        match.answer(answer)


def test_a_party_is_hit_once_for_each_of_its_pieces_at_most():
    prompts = asked(under_true(), "take_down", [*["red", 1, 1] * 4, "nobody"])
    assert names(prompts[-1]) == []


def test_one_roll_serves_all_whom_a_meteorite_hit():
    match = under_true()
    hits = [[2, "red"], [2, "red"], [4, "green"], [2, "green"], "nobody"]
    state = do(match, "end_round", f"{LANDINGS} d8:1 d8:2 d8:4 d8:4", {"who_was_hit": hits})
    assert (each(state, "hp"), "hasn't updated" in said(match)) == ([9, 14], False)


def test_whoever_stands_under_two_meteorites_is_named_once_and_takes_both():
    match, twice = under_true(), [1, 1, 2, 2, 1, 1, 3, 3]
    do(match, "add_creature", kind="wolf", at=None, hp=2)
    prompts = asked(match, "end_round", [*twice, [1, "Wolf"], {"2d8": 3}, [1, "red"], {"2d8": 5}, "nobody"])
    assert [(each.group, each.hits) for each in prompts[-2].targets if each.party == "red"] == [(1, 1), (2, 0), (4, 0)]
    assert (each(match.snapshot(), "hp"), said(match).count("Take the wolf")) == ([20, 12], 1)


def test_the_tornado_strikes_whoever_stands_where_it_lands():
    match = at_the_table()
    state = do(
        match, "start_breaker", "d4:1 d4:3 d12:7 d6:4 d6:1", {"who_was_hit": ["red", "red", "nobody"]}, possibility=17
    )
    (report,) = match.reports()
    assert (each(state, "hp"), report.moves, report.not_updated.what) == ([20, 15], [("red", 33, 31)] * 2, [])


def test_a_die_isnt_offered_for_another_who_was_hit():
    match = under_true(FOUR)
    match.do("take_down")
    for answer in ("red", 5):
        match.answer(answer)
    match.back()
    match.back()
    match.answer("blue")
    assert match.prompt.previous is None


def test_calling_off_a_one_off_brings_back_the_hits_and_the_weights_given_for_them():
    match = with_hp(pieces="table", sheets="trust")
    do(match, "start_breaker", "d4:1 d4:3 d12:7 d6:4 d6:2", {"who_was_hit": ["red", "green", "nobody"]}, possibility=17)
    before = match.snapshot()
    match.work_out(match.reports()[0].scope_to_work_out)
    assert each(match.snapshot(), "hp") == [20, 20]
    match.back()
    assert (match.prompt, match.snapshot()) == (None, before)


def test_a_result_with_news_is_not_taken_as_seen():
    match = under_true()
    do(match, "edit_party", party="red", hp=1)
    do(match, "roll_extra_action", "d20:20", {"counts": [{"green": 0, "red": 1}]})
    assert ("0 HP" in said(match), match.reports()[0].was_seen) == (True, False)


def test_a_night_that_format_2_left_open_past_its_meteorites_opens_where_it_was():
    old = json.loads(frozen_text("a-one-off.match.json"))
    dice = [[f"{name}:green:{sides}:", 1, False] for name, sides in (("quadrant", 4), ("spot", 12)) * 4]
    old["state"] |= {"breakers": [[20, 1, {"chosen": "green"}]], "creatures": []}
    old |= {
        "steps": [],
        "step_count": 0,
        "position": 0,
        "taken_back": [],
        "open": {"command": "end_round", "arguments": {}},
    }
    old["open"]["answers"] = [*dice, ["@hurt_party", {"party": "red", "amount": 4}, False]]
    match = Match.from_json(Match.from_json(json.dumps(old)).to_json())
    assert (match.prompt.id, match.snapshot()["parties"]["red"]["hp"]) == ("calendar", 16)
