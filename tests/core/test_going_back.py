"""Reopening a finished step, answers that were taken back, and mending while a question is open."""

import random

import pytest
from table import breaker, do, each, pieces, place

from pycore import Match, RuleError
from tests.core.playing import FOUR, random_command, random_move, with_hp
from tests.core.test_released import opened

TWO = ["green", "red"]


def give(match, *answers):
    for answer in answers:
        match.answer(answer)
    return match


def reloaded(match):
    return Match.from_json(match.to_json())


def test_a_step_without_kept_answers_cant_be_reopened():
    match, old = Match.start(TWO), opened("last-party-left")
    do(match, "damage", amount=1)
    for refusing in (Match.start(TWO), match, old):
        with pytest.raises(RuleError, match="no question"):
            refusing.reopen()


def test_each_question_shows_its_earlier_answer_also_after_a_reload():
    match, calendar = Match.start(TWO, ceasefire=True), {"weather": "fog", "lap": True}
    do(match, "damage", amount=20)
    match.do("end_round")
    answers = [calendar, 2, 3, 7, {"red": [{"at": 33}]}]
    finished = give(match, *answers).snapshot()
    match.reopen()
    while match.can_go_back:
        match.back()
    for answer in answers:
        match = reloaded(match)
        assert match.prompt.previous == answer
        match.answer(answer)
    assert match.snapshot() == finished


def test_another_breaker_doesnt_inherit_the_answers_of_the_last():
    match = Match.start(TWO)
    match.do("start_breaker")
    give(match, 2, 3)
    match.back()
    match.back()
    assert give(match, 17, 1).prompt.previous is None


def test_advancing_gives_the_later_answers_again_after_one_is_mended():
    match = Match.start(TWO, pieces="table")
    breaker(match, "d20:17 d4:1 d4:1 d12:8")
    match.reopen()
    match.back()
    match.back()
    match.answer(3)
    match.advance()
    assert (match.prompt, match.snapshot()["tornado"], match.snapshot()["wind"]["direction"]) == (None, 8, "south")


def test_an_open_step_that_was_undone_comes_back_with_its_answers_and_its_dice():
    match = Match.start(TWO)
    do(match, "damage", amount=2)
    match.do("start_breaker")
    for face in (17, 1, 2):
        match.answer(face, by_app=True)
    question = match.prompt
    match.undo()
    match.undo()
    match = reloaded(match)
    assert (match.advance_label, len(match.taken_back)) == ("2 damage", 1)
    match.advance()
    assert (match.advance_label, match.redo_label) == ("Breaker", None)
    match.advance()
    assert (match.prompt, match.answer_count, match.taken_back) == (question, 3, [])


def test_a_dropped_step_outlasts_a_false_start_and_goes_with_a_finished_step():
    match = Match.start(TWO)
    match.do("start_breaker")
    give(match, 17).undo()
    match.do("end_round")
    match.undo()
    assert match.advance_label == "Breaker"
    do(match, "damage", amount=1)
    match.undo()
    assert match.advance_label == "1 damage"


def test_the_log_goes_back_to_a_step_and_forward_again():
    match = Match.start(TWO)
    for _ in range(5):
        do(match, "damage", amount=1)
    match.do("end_round")
    match.go_to(2)
    assert (match.snapshot()["damage"], match.undone_count) == (2, 3)
    match.go_to(5)
    match.advance()
    assert match.prompt.id == "calendar"


def test_a_mended_modifier_changes_the_open_roll_and_outlasts_back():
    match = Match.start(TWO, sheets="trust")
    place(match, green=[32])
    do(match, "edit_party", party="green", neuroticism=0)
    match.do("start_breaker", possibility=17)
    assert "need 3 or more" in give(match, 1, 3, 7, {}).prompt.note
    match.mend("edit_party", party="green", neuroticism=-2)
    assert "need 5 or more" in reloaded(match).prompt.note
    match.back()
    assert "need 5 or more" in give(match, {}).prompt.note
    assert pieces(give(match, 4).snapshot(), "green", "conditions")[0] == ["frightened"]


def test_a_mended_weight_changes_the_open_die():
    match = with_hp(sheets="trust")
    do(match, "edit_party", party="red", weight="light")
    do(match, "correct_breaker", possibility=17, space=5)
    match.do("tornado_strike", party="red")
    match.mend("edit_party", party="red", weight="heavy")
    assert match.prompt.sides == 4
    assert [source.row for line in give(match, 3).last_step.lines for source in line.sources] == ["heavy"]


def test_mended_hp_is_as_typed_and_a_piece_waits_for_the_result():
    match = with_hp(sheets="trust")
    place(match, green=[10], red=[12, 14])
    do(match, "correct_breaker", possibility=20, chosen="green")
    match.do("take_down")
    give(match, {}, True, {}, 3, 1)
    match.mend("edit_party", party="red", hp=10)
    match.mend("set_condition", party="red", piece=1, condition="stunned")
    with pytest.raises(RuleError, match="question is open"):
        match.mend("place", party="green", piece=0, at="yard")
    with pytest.raises(RuleError, match="can't be given"):
        match.mend("end_turn")
    state = give(reloaded(match), True, 2, 1).snapshot()
    assert (each(state, "hp"), pieces(state, "red", "conditions")[1]) == ([20, 8], ["stunned"])


def test_damage_entered_on_a_result_is_undone_alone_outlasts_back_and_is_never_counted_twice():
    match = with_hp(pieces="table", sheets="trust")
    breaker(match, "d20:17 d4:1 d4:1 d12:8")
    steps = match.step_count
    match.mend("hurt_party", party="red", amount=9)
    match.mend("hurt_party", party="green", amount=1)
    match.take_back()
    match.take_back()
    assert (each(match.snapshot(), "hp"), match.prompt, match.step_count) == ([20, 20], None, steps)
    match = reloaded(match)
    match.advance()
    assert (each(match.snapshot(), "hp"), match.take_back_label, match.advance_label) == ([20, 11], *["losing HP"] * 2)
    match.reopen()
    assert each(give(reloaded(match), 9).snapshot(), "hp") == [20, 11]
    match.advance()
    match.work_out(match.reports()[0].scope_to_work_out)
    assert each(give(match, {"red": [{"at": 8}]}, {}, 3).snapshot(), "hp") == [20, 17]


def test_retreating_from_a_one_off_leads_back_to_its_instructions():
    match = Match.start(TWO, pieces="table")
    breaker(match, "d20:12")
    (report,) = match.reports()
    match.work_out(report.scope_to_work_out)
    assert match.retreat()
    assert match.reports() == [report]


@pytest.mark.parametrize("seed", range(24))
def test_random_ways_back_and_mends_leave_a_match_that_reloads_as_it_stands(seed):
    dice = random.Random(seed)
    match = Match.start(FOUR, pieces=dice.choice(["ask", "table"]), sheets=dice.choice(["ask", "paper", "trust"]))

    def mend():
        command, arguments = random_command(match, dice)
        match.mend(command, **arguments)

    def work_out():
        for report in match.reports():
            match.work_out(report.scope_to_work_out)

    for number in range(260):
        if dice.random() < 0.6:
            random_move(match, dice)
            continue
        before = match.parts().head
        try:
            dice.choice(
                [match.retreat, match.advance, match.advance, match.reopen, match.take_back, work_out, mend, mend, mend]
            )()
        except RuleError:
            assert match.parts().head == before
        again = reloaded(match) if number % 10 == 0 else Match.from_parts(*match.parts())
        for view in (Match.snapshot, Match.reports, Match.report_so_far, Match.to_json):
            assert view(again) == view(match)
