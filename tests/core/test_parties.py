"""The turn order and the optional rules in mid-match, the parties' names, and leaving."""

import pytest

from pycore import Match, RuleError
from tests.core.playing import FOUR, asked, said


def turns_until_night(match):
    turns = []
    while not match.prompt:
        turns.append(match.state.turn)
        match.do("end_turn")
    match.answer({})
    return turns


def test_a_new_turn_order_leaves_the_round_as_many_turns_and_lasts():
    match = Match.start(FOUR)
    match.do("end_turn")
    match.do("set_order", parties=["green", "red", "blue", "yellow"])
    match = Match.from_json(match.to_json())
    assert turns_until_night(match) == ["red", "blue", "yellow"]
    assert turns_until_night(match) == [*match.rematch().options.parties] == ["green", "red", "blue", "yellow"]
    head, tables, steps = match.parts()
    assert (
        Match.from_steps(match.origin(), tables, steps).snapshot() == Match.from_parts(head, tables, steps).snapshot()
    )
    match.go_to(1)
    assert turns_until_night(match) == ["yellow", "blue", "red"]


def test_the_order_names_just_those_who_still_play():
    match = Match.start(FOUR)
    match.do("leave", party="blue")
    for order in (FOUR, ["red", "green"], ["red", "red", "green"], "red"):
        with pytest.raises(RuleError):
            match.do("set_order", parties=order)
    assert not match.do("set_order", parties=["green", "yellow", "red"])
    match.do("set_order", parties=["red", "yellow", "green"])
    assert turns_until_night(Match.from_json(match.to_json())) == ["red", "yellow", "green"]


def test_optional_rules_come_and_go_in_mid_match():
    match = Match.start(FOUR)
    match.do("set_rules", ceasefire=True, fouls=True, multiplayer=True)
    match = Match.from_json(match.to_json())
    (night,) = asked(match, "end_round", [{"lap": True}])
    assert (match.state.ceasefire, match.options.fouls, "Sargent" in night.text) == (2, True, True)
    assert not match.do("set_rules", ceasefire=True)
    match.do("set_rules", ceasefire=False)
    assert (match.state.ceasefire, match.rematch().options.ceasefire) == (None, False)
    match.undo()
    assert (match.state.ceasefire, match.options.ceasefire) == (2, True)


@pytest.mark.parametrize("names", [{"green": "Ann", "red": " ann"}, {"green": "RED"}])
def test_two_parties_cant_have_one_name(names):
    with pytest.raises(RuleError, match="can't both be called"):
        Match.start(FOUR, names=names)
    match = Match.start(FOUR, names={party: name for party, name in names.items() if party != "green"})
    with pytest.raises(RuleError, match="can't both be called"):
        match.do("rename_party", party="green", name=names["green"])


def test_a_saved_match_with_two_of_one_name_opens_and_can_be_mended_or_played_again():
    text = Match.start(FOUR, names={"green": "Ann", "red": "Bob"}).to_json().replace("Bob", "Ann")
    match = Match.from_json(text).rematch()
    assert not match.do("rename_party", party="red", name="Ann")
    assert match.do("rename_party", party="red", name="Annie")


def test_a_party_that_leaves_is_in_the_story_and_its_creatures_are_named():
    match = Match.start(FOUR)
    for owner in ("red", None):
        match.do("add_creature", kind="wolf", hp=8, owner=owner, at=None)
    asked(match, "end_round")
    match.do("leave", party="red")
    assert "Still on the board, until you take them off: Red's wolf." in said(match)
    assert [(each.number, each.left) for each in match.story().rounds] == [(1, []), (2, ["red"])]
