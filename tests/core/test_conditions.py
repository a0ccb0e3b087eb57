"""Conditions by name, on a party and on its turn; penalties; and commands that change nothing."""

import pytest

from pycore import Match, RuleError, Tables
from tests.core.playing import on_the_turn, said
from tests.evening import EIGHT_WINDS, answer_plainly, under_an_epidemic, with_hp


def words(match, party):
    return [each.words for each in match.conditions()[party]]


def test_a_turn_names_its_conditions_and_an_old_fright_goes_on_being_named():
    match = under_an_epidemic()
    assert on_the_turn(match) == ("frightened ×1", "blinded ×2, until nightfall")
    for _ in range(10):
        match.do("end_round")
        answer_plainly(match)
    match.do("end_turn")
    assert on_the_turn(match) == ("frightened ×1",)


def test_clearing_a_partys_condition_clears_its_pieces_and_no_other_partys():
    match = under_an_epidemic()
    match.do("set_party_condition", party="red", condition="Blinded")
    match.do("set_party_condition", party="yellow", condition="blinded", on=False)
    assert (words(match, "yellow"), words(match, "red")[0]) == (["frightened ×1"], "blinded")


def test_a_table_without_pieces_enters_what_it_rolled_and_nightfall_clears_that():
    match = with_hp()
    match.do("start_breaker", possibility=11)
    match.answer(None)
    assert match.turn().effects == ("each piece has the condition that it rolled",)
    match.do("set_party_condition", party="green", condition="burning", until=11)
    match.do("set_party_condition", party="green", condition="cursed")
    match = Match.from_json(match.to_json())
    assert on_the_turn(match) == ("burning, until nightfall", "cursed")
    match.do("end_round")
    assert match.snapshot()["parties"]["green"]["conditions"] == ["cursed"]


@pytest.mark.parametrize(
    ("party", "commands", "lasts_through"),
    [
        ("green", ["end_turn"], 0),
        ("yellow", ["end_turn", "end_turn"], 1),
        ("yellow", ["end_turn", "skip_turn"], 1),
        ("red", ["end_round"], 0),
    ],
)
def test_a_turns_condition_ends_with_that_partys_turn_and_is_logged(party, commands, lasts_through):
    match = with_hp()
    match.do("set_party_condition", party=party, condition="stunned", pieces=2, lasts="turn")
    assert words(match, party) == [f"stunned ×2, {'this' if party == 'green' else 'next'} turn"]
    for done, command in enumerate(commands):
        match = Match.from_json(match.to_json())
        match.do(command)
        assert words(match, party) == ["stunned ×2, this turn"] * (done < lasts_through)
    assert f"The condition stunned ends for {party.capitalize()}." in said(match)


def test_a_condition_of_a_party_that_has_played_outlasts_the_night_unless_it_lasts_until_then():
    match = with_hp()
    match.do("end_turn")
    for name, lasts in (("stunned", "turn"), ("wet", "night"), ("cursed", None)):
        match.do("set_party_condition", party="green", condition=name, lasts=lasts)
    match.do("end_round")
    answer_plainly(match)
    assert words(match, "green") == ["stunned, this turn", "cursed"]
    assert "The condition wet ends for Green." in said(match)


def test_whatever_ends_with_a_breaker_is_logged_by_name():
    match = under_an_epidemic()
    match.do("set_party_condition", party="blue", condition="blinded", until=11)
    match.do("end_round")
    assert "The condition blinded ends for Blue and Yellow." in said(match)
    assert "The condition stunned ends for Blue's wolf." in said(match)
    assert "frightened" not in said(match)


def test_giving_a_condition_again_changes_it_in_its_place_or_changes_nothing():
    match = with_hp()
    for name in ("burn", "wet"):
        match.do("set_party_condition", party="red", condition=name, pieces=1)
    assert not match.do("set_party_condition", party="red", condition="burn", pieces=1)
    match.do("set_party_condition", party="red", condition="burn", pieces=3, lasts="night")
    assert words(match, "red") == ["burn ×3, until nightfall", "wet ×1"]


def test_sentences_work_for_any_name_and_the_match_remembers_it():
    match = with_hp(pieces="ask")
    for command, target in (("set_party_condition", {}), ("set_condition", {"piece": 0})):
        for is_on in (True, False):
            match.do(command, party="green", condition="burn", on=is_on, **target)
            assert "has the condition burn" in said(match)
    assert Match.from_json(match.to_json()).conditions_given() == ["burn"]


@pytest.mark.parametrize(
    "arguments",
    [
        *({"until": 11}, {"until": "night"}, {"condition": " "}, {"party": "pink"}),
        *({"pieces": 0}, {"pieces": 5}, {"pieces": True}, {"lasts": "week"}, {"lasts": "turn", "until": 11}),
    ],
)
def test_a_partys_condition_is_checked(arguments):
    match = with_hp()
    before = match.to_json()
    with pytest.raises(RuleError):
        match.do("set_party_condition", **{"party": "red", "condition": "prone"} | arguments)
    assert match.to_json() == before


def test_each_round_opens_with_a_reminder_of_the_creatures():
    match = with_hp()
    match.do("add_creature", kind="wolf", hp=8, owner="blue", at=None)
    seen = []
    for _ in range(5):
        seen.append(match.turn().reminders)
        match.do("end_turn")
        answer_plainly(match)
    assert seen == [("Blue's wolf to move this round",), (), (), (), ("Blue's wolf to move this round",)]


def test_penalties_are_tallied_by_party():
    match = with_hp()
    match.do("start_breaker", possibility=18)
    for party in ("red", "blue", "red", "green"):
        match.do("penalty", party=party)
    match.undo()
    tally = {party: sheet["penalties"] for party, sheet in match.snapshot()["parties"].items()}
    assert (tally, match.story().penalties) == ({"green": 0, "yellow": 0, "blue": 1, "red": 2}, {"red": 2, "blue": 1})


@pytest.mark.parametrize(
    ("command", "arguments"),
    [("set_weather", {"weather": "clear"}), ("correct", {"round": 1}), ("edit_tables", {"tables": None})],
)
def test_a_command_that_changes_nothing_makes_no_step_and_keeps_redo(command, arguments):
    match = Match.start(["green", "red"])
    assert match.do("damage", amount=2) is True
    match.undo()
    before = match.to_json()
    assert (match.do(command, **arguments), match.to_json(), match.redo_label) == (False, before, "2 damage")


def test_a_refused_revision_of_several_steps_loses_none():
    match = Match.start(["green", "red"])
    match.do("damage", amount=1, by="green")
    match.do("end_turn")
    before = match.to_json()
    with pytest.raises(RuleError):
        match.revise(2, by="red")
    assert match.to_json() == before


def test_a_weathers_icon_outlasts_a_file_a_paste_and_a_rename():
    book = Tables.from_json(EIGHT_WINDS.with_icon("hail", "skull").to_json())
    book = book.with_text("weathers", "\n".join([*book.names("weathers"), "ash"]))
    rows = [{"name": name.replace("hail", "sleet")} for name in book.names("weathers")]
    book = book.with_table("weathers", {"rows": rows}, {"hail": "sleet"})
    assert {row["name"]: row["icon"] for row in book.rows("weathers") if "icon" in row} == {"sleet": "skull"}
    assert Tables().with_icon("rain", "skull").own_tables() == []


def test_a_creatures_number_doesnt_run_into_its_space():
    match = Match.start(["green", "red"], pieces="ask")
    for at in (3, 4):
        match.do("add_creature", kind="wolf", hp=8, at=at)
    assert "olf 2 (4 past Green's start)" in " ".join(line.text for line in match.log()[-1].lines)
