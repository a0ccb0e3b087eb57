"""The players' conditions and causes of damage, and their names as they spell them."""

import pytest

from annustar.app.storage import MemoryStorage
from pycore import Tables
from tests.app.driver import Driver
from tests.app.test_taps import taps_in

PAGE = " ".join(f"Clause {number} holds." for number in range(280))


@pytest.fixture
def driver():
    return Driver(MemoryStorage()).start()


def deal(driver, cause):
    taps = taps_in(driver.tap("show", panel="damage").regions["panel-body"])
    do, args = next(each for each in taps if each[1].get("cause") == cause)
    return driver.tap(do, **args)


def test_both_lists_start_empty_and_count_as_no_table_to_enter(driver):
    assert "0 of 14" in driver.tap("show", panel="tables").says()
    assert "Conditions Empty Causes of damage Empty" in driver.says()
    assert "By cause" not in driver.tap("show", panel="damage").regions["panel-body"]


@pytest.mark.parametrize("note", ["<Skips> its move.", PAGE])
def test_a_conditions_note_shows_on_the_turn_on_the_chip_and_in_its_panel(driver, note):
    driver.paste("conditions", f"Condition\tNote\nHex of Baal\t{note}\nStunned\tNo action.")
    assert "Hex of Baal Stunned Frightened" in driver.tap("show", panel="conditions", colour="green").says()
    driver.tap("set_party_condition", party="green", condition="Hex of Baal", pieces=2)
    assert f"Hex of Baal ×2 ( {note} )" in driver.says("in-force")
    assert f"Hex of Baal ×2 {note}" in driver.says("party-0")
    assert f"Hex of Baal ×2 {note}" in driver.tap("show", panel="conditions", colour="green").says()
    assert "has the condition Hex of Baal" in driver.tap("show", panel="log").says()
    assert driver.match.conditions()["green"][0].name == "hex of baal"


def test_a_note_reaches_a_condition_that_a_breaker_gave():
    driver = (
        Driver(MemoryStorage()).start(pieces="table").paste("conditions", "Condition\tNote\nRestrained\tNo moving.")
    )
    assert "No moving." in driver.tap("start_breaker", possibility=12).tap("carry_on").says("in-force")


def test_a_cause_is_one_tap_behind_the_keypad_and_is_named_in_the_log_and_the_story(driver):
    driver.paste("causes", "Cause\tDamage\nRunning Punch\t2\n<EMP>\t9").tap("close")
    deal(deal(deal(driver.tap("hit", amount=1), "Running Punch"), "Running Punch").tap("hit", amount=1), "<EMP>")
    assert (driver.match.state.damage, driver.update["panel"]) == (15, None)
    driver.paste("causes", "Cause\tDamage\nOther\t1")
    for said in (
        driver.tap("show", panel="log").says(),
        driver.says_in(driver.tap("save_story").update["download"]["text"]),
    ):
        assert ("By cause <EMP> 9 Running Punch 4" in said, said.count("The cause: Running Punch")) == (True, 2)


def test_a_cause_never_joins_a_run_of_quick_taps(driver):
    deal(driver.paste("causes", "Cause\tDamage\nSpell\t3").tap("hit", amount=1), "Spell")
    assert driver.app.session.run.total == 3
    assert driver.tap("hit", amount=1).app.session.run.total == 1


@pytest.mark.parametrize("table", ["conditions", "causes"])
def test_a_list_is_typed_row_by_row_and_can_be_emptied(driver, table):
    driver.tap("open_table", table=table).edit("rows").edit("add").edit(rows={"0": {"name": "Ice", "amount": "2"}})
    assert driver.book.written_rows(table)[0]["name"] == "Ice"
    assert driver.tap("open_table", table=table).edit("rows").edit("remove", row=0).edit().book == Tables()


def test_a_weather_keeps_its_capitals_through_an_edit_and_a_rename(driver):
    driver.paste("weathers", "Clear\nSt. Elmo's Fire").tap("weather", weather="st. elmo's fire")
    driver.tap("open_table", table="weathers").edit("rows").edit(rows={"1": {"note": "Eerie"}})
    for said in (driver.says("sky"), driver.says("in-force"), driver.tap("show", panel="log").says()):
        assert "St. Elmo's Fire" in said
    assert "Clear St. Elmo's Fire" in driver.tap("show", panel="weather", do="weather").says()
    assert "El Niño" in driver.retype("weathers", ["Clear", "El Niño"]).says("sky")


def test_the_wind_follows_a_list_that_is_typed_again_in_letters(driver):
    driver.paste("tornado_wind", "1 south\n2 north-east").tap("wind", wind={"direction": "west", "strength": "light"})
    driver.paste("directions", "N\nNE\nE\nSE\nS\nSW\nW\nNW")
    assert ([row["result"] for row in driver.book.rows("tornado_wind")], driver.match.state.wind) == (
        ["s", "ne"],
        ["w", "light"],
    )


def test_a_partys_condition_follows_a_rename_but_for_one_that_the_rules_know(driver):
    driver.paste("conditions", "Cursed: No luck.\nUnconscious: No moving.")
    for condition in ("cursed", "unconscious"):
        driver.tap("set_party_condition", party="green", condition=condition, pieces=2)
    driver.retype("conditions", ["Hexed", "Out cold"]).tap("close").tap("undo").tap("redo")
    assert "Hexed ×2 ( No luck. ) unconscious ×2" in Driver(driver.storage).says("in-force")
    assert "has the condition Cursed" in driver.tap("show", panel="log").says()


def test_the_picks_of_an_open_night_follow_a_rename_and_go_with_a_removal(driver):
    driver.tap("end_round").tap("calendar", weather="fog").tap(
        "calendar", wind={"direction": "west", "strength": "light"}
    )
    driver.retype("weathers", ["clear", "cloudy", "rain", "thunderstorm", "snow", "Pea Soup"])
    state = driver.paste("strengths", "moderate\nheavy").tap("close").tap("answer_draft").match.state
    assert (state.round, state.weather, state.wind) == (2, "pea soup", None)


def test_a_marker_on_a_name_that_is_gone_is_told_of(driver):
    driver.paste("weathers", "Clear\nAcid Rain").tap("weather", weather="acid rain").tap("new_match")
    assert "still on “Acid Rain”" in driver.paste("weathers", "Clear\nFog").tap("back_to_match").says("notices")
