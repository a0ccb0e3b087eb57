"""Reopening a finished step, answers that were taken back, and mending while a question is open."""

import json
from contextlib import suppress

import pytest
from table import breaker, do, each, pieces, place

from pycore import Match, RuleError
from tests.core.playing import with_hp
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
    while match.answer_count:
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


def test_redo_gives_the_later_answers_again_after_one_is_mended():
    match = Match.start(TWO, pieces="table")
    breaker(match, "d20:17 d4:1 d4:1 d12:8")
    match.reopen()
    match.back()
    match.back()
    match.answer(3)
    match.redo()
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
    assert (match.redo_label, len(match.taken_back)) == ("2 damage", 1)
    match.redo()
    assert match.redo_label == "Breaker"
    match.redo()
    assert (match.prompt, match.answer_count, match.taken_back) == (question, 3, [])


def test_redo_brings_back_the_step_that_was_undone_last():
    match = Match.start(TWO)
    match.do("start_breaker")
    give(match, 17).undo()
    match.do("end_round")
    match.undo()
    assert match.redo_label == "night 1"
    do(match, "damage", amount=1)
    match.undo()
    match.do("start_breaker")
    give(match, 17).undo()
    match.go_to(1)
    match.undo()
    assert match.redo_label == "1 damage"
    match.redo()
    assert (match.prompt, match.snapshot()["damage"]) == (None, 1)


def test_the_log_goes_back_to_a_step_and_forward_again():
    match = Match.start(TWO)
    for _ in range(5):
        do(match, "damage", amount=1)
    match.do("end_round")
    match.go_to(2)
    assert (match.snapshot()["damage"], match.undone_count) == (2, 3)
    match.go_to(5)
    match.redo()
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
    match.undo()
    match.undo()
    assert (each(match.snapshot(), "hp"), match.prompt, match.step_count) == ([20, 20], None, steps)
    match = reloaded(match)
    match.redo()
    assert (each(match.snapshot(), "hp"), match.undo_label, match.redo_label) == ([20, 11], *["losing HP"] * 2)
    back_to(match, "spot")
    assert each(give(reloaded(match), 9, None).snapshot(), "hp") == [20, 11]
    match.redo()
    match.work_out(match.reports()[0].scope_to_work_out)
    assert each(give(match, {"red": [{"at": 8}]}, {}, 3).snapshot(), "hp") == [20, 17]


def test_going_back_from_a_one_off_leads_back_to_its_instructions():
    match = Match.start(TWO, pieces="table")
    breaker(match, "d20:12")
    (report,) = match.reports()
    match.work_out(report.scope_to_work_out)
    match.back()
    assert match.reports() == [report]


def meteorites(**spaces):
    match = with_hp(sheets="trust")
    place(match, **spaces)
    do(match, "correct_breaker", possibility=20, chosen="green")
    match.do("end_round")
    return match


def back_to(match, name, subject=""):
    if not match.prompt:
        match.reopen()
    while (match.prompt.id, match.prompt.subject) != (name, subject):
        match.back()
    return match


def accept(match):
    while match.prompt and match.prompt.previous is not None:
        match.answer(match.prompt.previous)
    return match


def test_a_meteorite_keeps_its_own_damage_dice():
    match = give(meteorites(green=[1], red=[2]), 1, 1, {}, 8, 8, 1, 2, {}, 1, 2)
    assert each(match.snapshot(), "hp") == [4, 17]
    accept(give(back_to(match, "spot", "meteorite.1"), 5))
    assert (each(match.snapshot(), "hp"), match.prompt.subject) == ([20, 17], "meteorite.3")


def test_a_piece_keeps_its_own_epidemic_die_when_the_order_changes():
    match = Match.start(TWO)
    place(match, green=[3, 9])
    match.do("start_breaker", possibility=11)
    give(match, {}, 1, 2)
    accept(give(back_to(match, "pieces"), {"green": [{"at": 12}]}))
    assert pieces(match.snapshot(), "green", "conditions")[:2] == [["frightened"], ["restrained"]]


def test_a_rescue_is_offered_again_to_its_own_party_only():
    match, home = Match.start(TWO), [{"at": "home"}] * 3
    match.do("start_breaker", possibility=1)
    give(match, {"green": [{"at": 1}, *home], "red": [*home, {"at": 2}]}, 0, None)
    give(back_to(match, "pieces"), {"red": [{"at": 2}, *home]})
    assert (match.prompt.party, match.prompt.previous) == ("red", None)


@pytest.mark.parametrize(("name", "answers"), [("spot", [8]), ("breaker", [17, 1, 3, 7])])
def test_pieces_that_were_entered_are_offered_again_for_other_spaces_or_another_breaker(name, answers):
    match, entered = Match.start(TWO), {"red": [{"at": 33}, {"at": 34}]}
    match.do("start_breaker")
    give(match, 2, 3, 7, entered)
    assert give(back_to(match, name), *answers).prompt.previous == entered


def test_nobody_holds_only_for_the_spaces_that_it_was_said_of():
    match = Match.start(TWO)
    match.do("start_breaker", possibility=2)
    give(match, 3, 7, "nobody")
    assert give(back_to(match, "spot"), 8).prompt.previous is None


def test_a_figure_that_was_given_with_one_attack_is_offered_at_the_next():
    match = Match.start(["green", "red", "blue"])
    place(match, green=[2], red=[5], blue=[8])
    do(match, "correct_breaker", possibility=20, chosen="green")
    match.do("take_down")
    give(match, {}, True, {"green": {"attack": 2}}, 6, 1, True, 1, 1)
    assert give(back_to(match, "hit", "red.0"), False, True).prompt.previous == {"green": {"attack": 2}}


@pytest.mark.parametrize(
    ("command", "arguments"),
    [
        ("hurt_party", {"party": "red", "amount": 5}),
        ("place", {"party": "red", "piece": 0, "at": 9}),
        ("correct_hp", {"party": "red", "by": -3}),
        ("set_party_condition", {"party": "red", "condition": "wet", "until": 10}),
    ],
)
@pytest.mark.parametrize(("name", "answers"), [("forecast", [3]), ("breaker", [10, 3])])
def test_what_was_entered_on_a_result_outlasts_another_answer(command, arguments, name, answers):
    match, straight = with_hp(), with_hp()
    for each_match, face in ((match, 5), (straight, 3)):
        do(each_match, "start_breaker", f"d20:10 d6:{face}")
        each_match.mend(command, **arguments)
    assert give(reloaded(back_to(match, name)), *answers).snapshot() == straight.snapshot()


def test_a_sheet_that_was_edited_after_its_question_isnt_overwritten_by_the_older_answer():
    match = Match.start(TWO)
    do(match, "damage", amount=20)
    match.do("end_round")
    give(match, {}, 8, {"red": {"partner": 3}}).mend("edit_party", party="red", partner=9)
    assert each(back_to(match, "calendar").snapshot(), "partner") == [None, 9]
    assert each(accept(reloaded(match)).snapshot(), "partner") == [12, 9]


@pytest.mark.parametrize("hp", [None, 5, 20])
@pytest.mark.parametrize(("command", "arguments"), [("edit_party", {"hp": 12}), ("correct_hp", {"by": 7})])
def test_hp_that_was_typed_after_the_damage_comes_after_it_again(hp, command, arguments):
    match = Match.start(TWO, sheets="trust")
    do(match, "edit_party", party="red", weight="light", hp=hp)
    do(match, "correct_breaker", possibility=17, space=5)
    do(match, "tornado_strike", "d8:6", party="red")
    with suppress(RuleError):
        match.mend(command, party="red", **arguments)
    before = match.snapshot(), match.last_step
    match.reopen()
    assert each(match.snapshot(), "hp") == [None, hp]
    match = give(reloaded(match), 6)
    assert (match.snapshot(), match.last_step) == before


def test_a_partner_that_was_typed_after_the_hormones_isnt_cooled_again():
    match = Match.start(TWO)
    do(match, "start_breaker", possibility=14, say={"sheets": [{"red": {"partner": 9}}]})
    match.mend("edit_party", party="red", partner=7)
    assert each(accept(back_to(match, "sheets")).snapshot(), "partner") == [None, 7]


def test_an_answer_that_is_offered_again_lacks_a_figure_that_was_mended_since():
    match = Match.start(TWO)
    do(match, "correct_breaker", possibility=17, space=5)
    match.do("tornado_strike", party="red")
    give(match, {"red": {"weight": "medium", "luck": 1}}).mend("edit_party", party="red", weight="light")
    match.back()
    assert (match.prompt.previous, accept(match).prompt.sides) == ({"red": {"luck": 1}}, 8)


def test_a_loss_that_the_app_worked_out_instead_returns_when_that_is_called_off():
    match = with_hp(pieces="table", sheets="trust")
    breaker(match, "d20:17 d4:1 d4:1 d12:8")
    match.mend("hurt_party", party="red", amount=6)
    before = match.snapshot(), match.last_step
    match.work_out(match.reports()[0].scope_to_work_out)
    match = reloaded(give(match, "nobody"))
    assert (each(match.snapshot(), "hp"), match.undo_label) == ([20, 20], "night 1")
    match.reopen()
    match.back()
    match.answer(None)
    assert (match.snapshot(), match.last_step) == before


def test_a_loss_that_one_breaker_left_to_the_players_isnt_given_to_another():
    match = with_hp(pieces="table", sheets="trust")
    do(match, "start_breaker", "d20:17 d4:1 d4:1 d12:8")
    match.mend("hurt_party", party="red", amount=6)
    assert each(give(back_to(match, "breaker"), 2, 1, 8).snapshot(), "hp") == [20, 20]


def test_a_later_edit_replaces_one_that_waits_for_its_answer():
    match = Match.start(TWO)
    do(match, "start_breaker", "d6:5", possibility=10)
    match.mend("edit_party", party="red", luck=2)
    match.reopen()
    match.mend("edit_party", party="red", luck=-1)
    assert each(give(match, 5).snapshot(), "luck") == [None, -1]


def test_a_loss_stays_with_its_creature_when_another_is_no_longer_eliminated():
    match = Match.start(TWO)
    do(match, "add_creature", kind="rat", at=33, hp=9)
    do(match, "add_creature", kind="wolf", at=5, hp=9)
    do(match, "start_breaker", "d4:3 d12:7", possibility=2)
    match.mend("hurt_creature", creature=0, amount=4)
    creatures = accept(give(back_to(match, "spot"), 8)).snapshot()["creatures"]
    assert [(each["name"], each["hp"]) for each in creatures] == [("Rat", 9), ("Wolf", 5), ("Ophanim", 30)]


def test_leaving_a_step_can_keep_what_was_entered_in_it():
    match = Match.start(TWO)
    do(match, "end_round", say={"calendar": [{"weather": "fog"}]})
    match.reopen()
    match.mend("edit_party", party="red", luck=2)
    match.undo(keep_entries=True)
    assert (match.prompt, match.snapshot()["round"], each(match.snapshot(), "luck")) == (None, 1, [None, 2])
    match.redo()
    assert match.prompt.previous == {"weather": "fog"}


def test_leaving_a_step_gives_an_entry_to_its_own_creature():
    match = Match.start(TWO)
    do(match, "correct_breaker", possibility=9)
    do(match, "add_creature", kind="wolf", at=5, hp=9)
    match.do("start_breaker", possibility=2)
    match.mend("hurt_creature", creature=0, amount=4)
    match.undo(keep_entries=True)
    assert [each["hp"] for each in match.snapshot()["creatures"]] == [10, 10, 5]


def test_undoing_an_entry_keeps_the_later_steps_for_redo():
    match = with_hp()
    do(match, "start_breaker", "d6:5", possibility=10)
    match.mend("hurt_party", party="red", amount=5)
    finished = do(match, "damage", amount=4)
    labels = []
    for _ in range(3):
        labels.append(match.undo_label)
        match.undo()
    assert labels == ["4 damage", "losing HP", "Breaker"]
    match = reloaded(match)
    match.go_to(match.step_count + match.undone_count)
    assert match.snapshot() == finished


@pytest.mark.parametrize("rows", ["1 red\n2 green\n3 blue\n4 yellow", "d8\n1-2 red\n3-4 green\n5-6 blue\n7-8 yellow"])
def test_a_standing_die_keeps_its_row_until_it_is_rolled_again_or_its_table_is_corrected(rows):
    match = Match.start(TWO, pieces="table")
    do(match, "start_breaker", "d4:1 d20:6", possibility=20)
    match.do("edit_tables", tables=match.tables.with_text("meteorite", rows).to_data())
    match.reopen()
    assert give(reloaded(match), 5).snapshot()["chosen"] == "green"
    again = reloaded(match)
    again.back()
    assert give(again, 1, 5).snapshot()["chosen"] == "red"
    match.do("correct_table", table="meteorite", row=1, result="red")
    assert (match.prompt.id, match.prompt.party) == (("meteorite", "green") if "d8" in rows else ("breaker", "red"))


def test_undoing_an_entry_keeps_the_result_that_was_read_and_follows_a_new_name():
    match = with_hp()
    do(match, "start_breaker", "d6:5", possibility=10)
    match.mend("hurt_party", party="red", amount=5)
    weathers = {"rows": [{"name": "sleet" if name == "snow" else name} for name in match.tables.names("weathers")]}
    book = match.tables.with_table("weathers", weathers, {"snow": "sleet"}).with_text("forecast", "1-6 fog")
    match.do("edit_tables", tables=book.to_data(), renames={"weathers": {"snow": "sleet"}})
    match.undo()
    assert (match.snapshot()["weather"], each(match.snapshot(), "hp")) == ("sleet", [20, 20])


def test_a_step_stores_only_the_figure_that_changed():
    match = Match.start(TWO)
    for kind in ("rat", "wolf", "bat"):
        do(match, "add_creature", kind=kind, at=3, hp=9)
    do(match, "remove_creature", creature=0)
    do(match, "hurt_creature", creature=0, amount=2)
    *_, removal, hit = (step[5] for step in json.loads(match.to_json())["steps"])
    assert (hit, {key.rpartition(".")[0] for key in removal}) == ({"creature.1.hp": [9, 7]}, {"creature.0"})
