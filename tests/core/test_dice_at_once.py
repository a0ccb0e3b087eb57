"""The keys of a roll, and a total or a row in place of single dice."""

import pytest
from table import do

from pycore import Match, RuleError, SaveError, Tables
from tests.core.playing import FOUR
from tests.evening import EIGHT_WINDS

SUMS, PERCENT = "2d6\n2-5 Rain\n6-9 Clear\n10-12 Fog", "d100\n1-15 Rain\n16-90 Clear\n91-100 Fog"


def rolling(*answers, tables=None, possibility=None):
    match = Match.start(FOUR, tables=tables)
    match.do("start_breaker", possibility=possibility)
    for answer in answers:
        match.answer(answer)
    return match


def forecast(text):
    return rolling(tables=Tables().with_text("forecast", text), possibility=10)


def labels(match):
    return [f"{key.number} {key.says}".strip() for key in match.keypad().keys]


def test_each_face_has_its_row_from_the_players_book():
    assert labels(rolling())[16] == "17 Tornado"
    assert labels(rolling(17)) == ["1 north", "2 east", "3 south", "4 west"]
    assert labels(rolling(17, 1, 1)) == [*map(str, range(1, 13))]
    match, table = rolling(tables=EIGHT_WINDS, possibility=10), EIGHT_WINDS.rows("forecast")
    assert {key.says for key in match.keypad().keys} == {row["result"] for row in table}
    assert [key.answer for key in match.keypad().keys] == [*range(1, EIGHT_WINDS.die("forecast") + 1)]


def test_the_d20_says_what_is_at_stake_and_the_companions_twenty_is_the_alternate_form():
    assert (labels(rolling())[-1], labels(rolling(20, 1))[-1]) == ("20 Annustaria Breaker True", "20 Alternate Form")
    notes = []
    for earlier in (4, 5):
        match = Match.start(FOUR)
        do(match, "correct", breaker_count=earlier)
        match.do("start_breaker")
        notes.append(match.keypad().note)
        for answer in (20, 1):
            match.answer(answer)
        notes.append(match.keypad().note)
    assert ["1 in 400" in notes[0], "1 in 20" in notes[1], notes[2], "too late" in notes[3]] == [True, True, "", True]


@pytest.mark.parametrize(
    ("text", "keys", "dice"),
    [
        (SUMS, ["2-5 rain", "6-9 clear", "10-12 fog"], "2d6"),
        (PERCENT, ["1-15 rain", "16-90 clear", "91-100 fog"], "d100"),
    ],
)
def test_sums_and_many_faces_have_a_key_for_each_row_and_the_log_invents_no_face(text, keys, dice):
    match = forecast(text)
    assert (labels(match), match.keypad().dice) == (keys, dice)
    match.answer(match.keypad().keys[2].answer)
    match = Match.from_json(match.to_json())
    ((die,),) = [line.dice for line in match.last_step.lines if line.dice]
    assert (match.snapshot()["weather"], die.dice, die.total) == ("fog", dice, keys[2].split()[0])


@pytest.mark.parametrize(
    "answer", [{"2d6": 1}, {"2d6": 13}, {"2d6": "5-6"}, {"d6": 3}, {"2d6": None}, {"2d6": True}, {}, "7"]
)
def test_a_total_that_the_dice_cant_make_or_that_picks_no_one_row_is_refused(answer):
    match = forecast(SUMS)
    with pytest.raises(RuleError):
        match.answer(answer)
    assert match.answer_count == 0


def test_a_total_cant_follow_the_first_die():
    match = forecast(SUMS)
    match.answer(3)
    assert labels(match) == [*"123456"]
    with pytest.raises(RuleError):
        match.answer({"2d6": 7})


def test_a_row_that_was_tapped_stands_when_the_table_is_edited_and_is_asked_again_when_it_is_split():
    match = rolling(tables=Tables().with_text("tornado_wind", "2d6\n2-6 north\n7-12 south"), possibility=17)
    for answer in ({"2d6": "7-12"}, 1, 1, None):
        match.answer(answer)
    split = Tables().with_text("tornado_wind", "3d6\n3-9 east\n10-18 west").to_data()
    match.do("edit_tables", tables=split)
    match.reopen()
    assert (match.prompt.id, match.snapshot()["wind"]["direction"]) == ("pieces", "south")
    match.do("correct_table", table="tornado_wind", row=3, result="north")
    assert (match.prompt.id, match.prompt.previous) == ("tornado_wind", None)


def test_a_saved_total_is_checked():
    match = forecast(SUMS)
    match.answer({"2d6": "6-9"})
    text = match.to_json()
    assert '2,"6-9"]' in text
    with pytest.raises(SaveError):
        Match.from_json(text.replace('2,"6-9"]', '2,"6-99"]'))
