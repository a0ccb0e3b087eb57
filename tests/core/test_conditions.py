"""Conditions by name, on a party and on its turn; penalties; and commands that change nothing."""

import pytest

from pycore import Match, RuleError, Tables
from tests.core.playing import on_the_turn
from tests.evening import EIGHT_WINDS, answer_plainly, under_an_epidemic, with_hp


def words(match, party):
    return [each.words for each in match.conditions()[party]]


def test_a_turn_names_its_conditions_and_an_old_fright_goes_on_being_named():
    match = under_an_epidemic()
    assert on_the_turn(match) == ("one piece frightened", "two pieces blinded until nightfall")
    for _ in range(10):
        match.do("end_round")
        answer_plainly(match)
    match.do("end_turn")
    assert on_the_turn(match) == ("one piece frightened",)


def test_clearing_a_partys_condition_clears_its_pieces_and_no_other_partys():
    match = under_an_epidemic()
    match.do("set_party_condition", party="red", condition="Blinded")
    match.do("set_party_condition", party="yellow", condition="blinded", on=False)
    assert (words(match, "yellow"), words(match, "red")[0]) == (["one piece frightened"], "blinded")


def test_a_table_without_pieces_enters_what_it_rolled_and_nightfall_clears_that():
    match = with_hp()
    match.do("start_breaker", possibility=11)
    assert match.turn().effects == ("each piece has the condition that it rolled",)
    match.do("set_party_condition", party="green", condition="burning", until=11)
    match.do("set_party_condition", party="green", condition="cursed")
    match = Match.from_json(match.to_json())
    assert on_the_turn(match) == ("burning until nightfall", "cursed")
    match.do("end_round")
    assert match.snapshot()["parties"]["green"]["conditions"] == ["cursed"]


@pytest.mark.parametrize("arguments", [{"until": 11}, {"until": "night"}, {"condition": " "}, {"party": "pink"}])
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
    match.do("start_breaker", possibility=11)
    answer_plainly(match)
    assert "olf 2 (4 past Green's start)" in " ".join(line.text for line in match.log()[-1].lines)
