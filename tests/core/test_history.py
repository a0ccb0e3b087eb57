"""Back, undo and redo, and what becomes of the app's dice."""

import pytest
from table import breaker, do

from pycore import Match, RuleError


@pytest.fixture
def match():
    return Match.start(["green", "red"])


@pytest.mark.parametrize("move", ["undo", "redo", "back"])
def test_with_nothing_to_take_back_it_is_refused(match, move):
    with pytest.raises(RuleError):
        getattr(match, move)()


def test_back_takes_one_answer_and_undo_the_whole_step(match):
    start = match.snapshot()
    match.do("start_breaker")
    match.answer(17)
    question, state = match.prompt, match.snapshot()
    match.answer(2)
    match.back()
    assert (match.prompt, match.snapshot()) == (question, state)
    match.undo()
    assert (match.prompt, match.snapshot(), match.redo_label) == (None, start, "Breaker")


@pytest.mark.parametrize("face", [0, 21, True, 3.0, "3", None, [3]])
def test_an_impossible_face_is_refused(match, face):
    match.do("start_breaker")
    with pytest.raises(RuleError, match="1 to 20"):
        match.answer(face)
    assert match.answer_count == 0


def test_a_question_must_be_answered_first(match):
    with pytest.raises(RuleError, match="No question"):
        match.answer(1)
    match.do("end_round")
    with pytest.raises(RuleError, match="question is open"):
        match.do("damage", amount=1)


def test_a_new_step_replaces_what_was_undone(match):
    do(match, "damage", amount=3)
    assert match.undo_label == "3 damage"
    match.undo()
    assert match.redo_label == "3 damage"
    do(match, "crown", party="red")
    assert match.redo_label is None


def test_the_log_keeps_the_dice_and_their_table(match):
    breaker(match, "d20:10 d6:5")
    line = next(line for line in match.log()[-1].lines if line.kind == "forecast")
    assert (line.dice, line.sources) == (((6, 5, False),), (("forecast", 5, "snow", "stand-in"),))


def test_app_rolls_that_were_taken_back_are_listed_until_they_are_redone(match):
    match.do("start_breaker")
    match.answer(10, by_app=True)
    match.back()
    match.answer(10)
    match.back()
    match.answer(5, by_app=True)
    match.undo()
    match = Match.from_json(match.to_json())
    assert [each.dice for each in match.taken_back] == [[[20, 10]], [[20, 5]]]
    match.redo()
    assert [each.dice for each in match.taken_back] == [[[20, 10]]]


def test_changing_a_snapshot_or_an_argument_changes_nothing(match):
    looted = ["axe"]
    state = do(match, "edit_party", party="red", looted=looted)
    looted.append("bow")
    state["parties"]["red"]["looted"].clear()
    assert match.snapshot()["parties"]["red"]["looted"] == ["axe"]
