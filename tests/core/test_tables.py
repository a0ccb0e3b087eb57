"""The players' own tables: correcting, editing, and passing them on."""

import json

import pytest
from table import breaker, do, each, pieces, place

from pycore import Match, RuleError, SaveError, Tables
from tests.core.playing import asked, with_hp


@pytest.fixture
def match():
    return with_hp()


def standings(match):
    return [source.standing for line in match.log(last=1)[0].lines for source in line.sources]


def edited(**tables):
    return Tables().to_data() | tables


def rolled(die, **rows):
    return {"die": die, "rows": [{"faces": faces, "result": result} for result, faces in rows.items()]}


def test_a_confirmed_row_loses_its_mark(match):
    breaker(match, "d20:10 d6:5")
    assert standings(match) == ["stand-in", "stand-in"]
    match.do("confirm_table", table="forecast", row=5)
    assert standings(match) == ["stand-in", "own"]


def test_a_correction_redoes_the_last_step_with_the_same_dice(match):
    breaker(match, "d20:10 d6:5")
    steps = match.step_count
    match.do("correct_table", table="forecast", row=5, result="Hail")
    assert (match.snapshot()["weather"], match.step_count, match.prompt) == ("hail", steps, None)
    assert "hail" in match.tables.names("weathers")


def test_a_correction_of_the_d20_swaps_two_faces_and_asks_the_rest_afresh(match):
    breaker(match, "d20:10 d6:5")
    match.do("correct_table", table="breaker", row=10, result="Tornado")
    assert (match.prompt.id, match.snapshot()["weather"]) == ("tornado_wind", "clear")
    assert match.tables.possibility_on(17).name == "Inaccurate Weather Forecast"


def test_a_correction_during_a_question_keeps_no_answer_about_other_spaces(match):
    place(match, red=[33])
    match.do("start_breaker")
    for answer in (17, 3, 3, 7, {}):
        match.answer(answer)
    match.do("correct_table", table="quadrant", row=3, result="yellow")
    assert (match.snapshot()["tornado"], match.prompt.id, match.prompt.spaces[0]) == (20, "pieces", 20)


def test_a_corrected_die_is_rolled_afresh(match):
    breaker(match, "d20:17 d4:3 d4:3 d12:7")
    do(match, "tornado_strike", "d6:6", party="red", piece=0)
    match.do("correct_table", table="tornado_chart", row="medium", dice=2, die=10, push=5)
    match.answer(1)
    match.answer(2)
    assert (each(match.snapshot(), "hp")[1], pieces(match.snapshot(), "red", "at")[0]) == (17, 28)


def test_a_correction_can_take_back_the_end_of_the_match(match):
    assert breaker(match, "d20:20 d4:1 d20:20")["over"]
    match.do("correct_table", table="meteorite", row=1, result="blue")
    assert (match.snapshot()["over"], match.prompt.id) == (False, "meteorite")


def test_editing_never_changes_the_past(match):
    breaker(match, "d20:10 d6:5")
    before = (match.snapshot(), [line.text for step in match.log() for line in step.lines])
    match.do("edit_tables", tables=edited(forecast=rolled(8, rain="1-7", fog=8)))
    assert (match.snapshot(), [line.text for step in match.log() for line in step.lines]) == before
    assert asked(match, "start_breaker", [10, 7])[1].sides == 8
    assert Match.from_json(match.to_json()).snapshot()["weather"] == "rain"


def test_the_odds_follow_the_saving_die():
    match = Match.start(["green", "red"], tables=Tables(edited(saving_die={"rows": [{"die": 20}]})))
    place(match, red=[32])
    assert str(asked(match, "start_breaker", [17, 3, 3, 7])[-1].chance) == "9/10"


@pytest.mark.parametrize(
    ("tables", "words"),
    [
        ({"forecast": rolled(6, rain="1-2", fog="4-6")}, "Forecast table, after row 1: there is a gap"),
        ({"forecast": rolled(6, rain="1-4", fog="4-6")}, "Forecast table, row 2: it overlaps row 1"),
        ({"forecast": rolled(2, rain=1, lava=2)}, "Forecast table, row 2:.*lava"),
        ({"meteorite": rolled(4, green="1-2", red="3-4")}, "Meteorite colour table.*reroll for ever"),
        ({"weathers": {"rows": []}}, "Weathers"),
        ({"saving_die": {"rows": [{"die": 1}]}}, "Saving die, row 1"),
    ],
)
def test_a_faulty_table_is_refused_by_name_and_row(match, tables, words):
    with pytest.raises(RuleError, match=words):
        match.do("edit_tables", tables=edited(**tables))
    assert match.tables == Tables()
    with pytest.raises(SaveError, match=words):
        Tables.from_json(json.dumps(json.loads(Tables().to_json()) | {"tables": edited(**tables)}))


def as_text(value):
    if isinstance(value, dict):
        return {f" {key.upper()} ": as_text(item) for key, item in reversed(value.items())}
    return [as_text(item) for item in value] if isinstance(value, list) else f" {value} ".upper()


def test_case_spaces_order_and_numbers_as_text_make_no_difference():
    tables = Tables(edited(forecast=rolled(8, rain="1-7", fog=8)))
    retyped = json.dumps(as_text(json.loads(tables.to_json())), indent=4).replace("\n", "\r\n")
    assert Tables.from_json(f"\ufeff{retyped}") == tables


def test_an_accent_is_the_same_however_it_is_encoded():
    composed, decomposed = ("\u00e9" * 20, "e\u0301" * 20)
    assert Tables(edited(epidemic=rolled(2, **{decomposed: "1-2"}))).row("epidemic", 1)["result"] == composed
