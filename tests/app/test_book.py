"""The players' book is never lost, and never changed behind their backs."""

import json
import re

import pytest

from annustar.app.storage import MemoryStorage, StorageFullError
from pycore import LAYOUTS, Tables
from tests.app.driver import Driver

PASTED = {
    "forecast": "d4\n1-2 clear\n3 rain\n4 fog",
    "epidemic": "1-3 gout\n4-6 nothing",
    "strengths": "breeze\nheavy\ngale",
}
THREE = Tables()
for _table, _text in PASTED.items():
    THREE = THREE.with_text(_table, _text)


@pytest.fixture
def storage():
    return MemoryStorage()


def with_three_tables(driver):
    for table, text in PASTED.items():
        driver.paste(table, text)
    assert driver.book == THREE
    return driver


def start_breaker(driver, face, *answers):
    driver.tap("start_breaker")
    for answer in (face, *answers):
        driver.tap("answer", value=answer)
    return driver


def results(tables, table):
    return [row["result"] for row in tables.rows(table)]


def go_back(driver, version=0):
    listed = re.findall(r"annustar:book:[\w-]+", driver.tap("show", panel="versions").regions["panel-body"])
    return driver.tap("offer_version", version=listed[version]).take()


# One edit, one table


def test_an_editor_left_open_leaves_a_table_that_another_tab_saved(storage):
    stale = Driver(storage).tap("open_table", table="saving_die")
    with_three_tables(Driver(storage))
    stale.edit(rows={"0": {"die": "12"}})
    assert Driver(storage).book == THREE.with_text("saving_die", "12")


def test_two_tabs_on_one_table_are_told_before_one_replaces_the_other(storage):
    stale = Driver(storage).tap("open_table", table="forecast")
    with_three_tables(Driver(storage))
    assert "changed in another tab" in stale.edit(text="1-6 snow").says()
    assert stale.book == THREE
    assert results(stale.edit(text="1-6 snow").book, "forecast") == ["snow"]


def test_a_table_that_storage_refused_joins_another_tabs_once_there_is_room(storage, monkeypatch):
    def refuse(key, text):
        raise StorageFullError

    first, second = Driver(storage), Driver(storage)
    with monkeypatch.context() as patch:
        patch.setattr(storage, "set", refuse)
        first.paste("saving_die", "8")
    with_three_tables(second)
    assert first.tap("refresh").book == Driver(storage).book == THREE.with_text("saving_die", "8")


# Imports


def test_a_file_with_some_tables_leaves_the_others(storage):
    file = json.loads(Tables().with_text("saving_die", "8").to_json())
    file["tables"] = {"saving_die": file["tables"]["saving_die"]}
    driver = with_three_tables(Driver(storage)).tap("import_file", json.dumps(file).encode())
    assert driver.book == THREE.with_text("saving_die", "8")


def test_a_file_replaces_a_table_of_the_players_own_only_when_they_say_so(storage):
    theirs = Tables().with_text("epidemic", "1-6 mumps")
    driver = with_three_tables(Driver(storage)).tap("import_file", theirs.to_json().encode())
    assert "Replaces your own" in driver.says()
    assert driver.book == THREE
    assert driver.take().book.differences(THREE) == ["epidemic"]


# Renaming, reordering, removing


@pytest.fixture
def with_forecast(storage):
    return Driver(storage).start().paste("forecast", PASTED["forecast"]).tap("weather", weather="rain")


def test_swapping_two_names_changes_no_row_and_no_marker(with_forecast):
    driver = with_forecast.retype("weathers", ["rain", "cloudy", "clear"])
    assert driver.book.names("weathers")[:3] == ["rain", "cloudy", "clear"]
    assert (results(driver.book, "forecast"), driver.match.state.weather) == (["clear", "rain", "fog"], "rain")


def test_mending_a_refused_duplicate_changes_no_row(with_forecast):
    driver = with_forecast.retype("weathers", ["rain"])
    assert 'class="warning"' in driver.regions["panel-body"]
    driver.edit(rows={"2": {"name": "clear"}})
    assert driver.book.names("weathers")[:3] == ["rain", "cloudy", "clear"]
    assert results(driver.book, "forecast") == ["clear", "rain", "fog"]


def test_moving_a_row_up_changes_only_the_order(with_forecast):
    driver = with_forecast.tap("open_table", table="weathers").edit("rows").edit("raise", row=2).edit("save_changes")
    assert driver.book.names("weathers")[:3] == ["clear", "rain", "cloudy"]
    assert driver.book.has_stand_ins("weathers")
    assert results(driver.book, "forecast") == ["clear", "rain", "fog"]


def test_retyping_the_directions_leaves_the_tornados_wind(storage):
    driver = Driver(storage).tap("open_table", table="tornado_wind").edit()
    before = driver.book.rows("tornado_wind")
    driver.retype("directions", ["south", "west", "north", "east"])
    driver.paste("directions", "north\nnorth-east\neast\nsouth\nwest")
    assert (len(driver.book.names("directions")), driver.book.rows("tornado_wind")) == (5, before)


def test_a_row_of_the_players_own_follows_a_rename_only_when_they_call_it_one(with_forecast):
    driver = with_forecast.retype("weathers", ["clear", "cloudy", "Drizzle"])
    assert "Your Forecast table gives “rain”" in driver.says()
    assert "rain" in driver.book.names("weathers")
    driver.edit(fates={"0": ["rain", "drizzle"]})
    assert results(driver.book, "forecast") == results(driver.match.tables, "forecast") == ["clear", "drizzle", "fog"]
    assert driver.match.state.weather == "drizzle"
    go_back(driver)
    assert (results(driver.book, "forecast"), driver.match.state.weather) == (["clear", "rain", "fog"], "rain")
    assert "drizzle" not in driver.book.names("weathers")


def test_removing_a_name_that_a_row_gives_is_refused_unless_it_is_kept(with_forecast):
    driver = with_forecast.paste("weathers", "clear\nfog")
    assert "Say whether it is renamed or stays" in driver.says()
    assert driver.edit(fates={"0": ["rain", "+"]}).book.names("weathers") == ["clear", "fog", "rain"]


def test_markers_and_weights_follow_a_rename(storage):
    driver = Driver(storage).start().tap("wind", wind={"direction": "east", "strength": "heavy"})
    driver.tap("edit_party", party="red", weight="light")
    driver.retype("directions", ["north", "sunrise"]).retype("tornado_chart", ["feather"])
    state = driver.match.snapshot()
    assert (state["wind"]["direction"], state["parties"]["red"]["weight"]) == ("sunrise", "feather")


def test_a_pasted_list_asks_after_a_name_on_a_marker(storage):
    driver = Driver(storage).start().tap("weather", weather="rain").tap("open_table", table="weathers")
    assert "This match uses “rain”" in driver.edit("", text="sun\nshowers").says()
    assert driver.edit(fates={"0": ["rain", "showers"]}).match.state.weather == "showers"


# Going back


def test_the_book_comes_back_after_the_stand_ins_a_reload_and_other_edits(storage):
    driver = with_three_tables(Driver(storage)).tap("offer_restoring")
    assert driver.book == THREE
    assert driver.take().book == Tables()
    later = Driver(storage).start().paste("saving_die", "8")
    assert go_back(later, 1).book == later.match.tables == THREE
    assert go_back(later).book.own_tables() == ["saving_die"]


def test_many_small_changes_never_push_the_fullest_version_out(storage):
    driver = with_three_tables(Driver(storage)).tap("offer_restoring").take()
    for sides in range(2, 60):
        driver.paste("saving_die", str(sides))
    assert len([key for key in storage.items if key.startswith("annustar:book:")]) <= 41
    fullest = max(driver.app.session.library.book_versions.newest_first(), key=lambda each: each.own)
    assert driver.tap("offer_version", version=fullest.key).take().book == THREE


def test_a_damaged_version_is_left_out_and_left_alone(storage):
    driver = with_three_tables(Driver(storage))
    key = max(key for key in storage.items if key.startswith("annustar:book:"))
    storage.items[key] = damaged = storage.items[key][:-9]
    assert driver.paste("saving_die", "8").tap("show", panel="versions").says().count("Before “") == 3
    assert storage.items[key] == damaged


# Typing


@pytest.mark.parametrize("leaving", ["close", "new_match", "enter_book"])
def test_typing_outlasts_the_editor_and_the_page(storage, leaving):
    driver = Driver(storage).tap("open_table", table="epidemic").tap("type_table", table="epidemic", text="1-3 gou")
    driver.tap(leaving)
    for each in (driver, Driver(storage)):
        assert "Unsaved typing" in each.tap("show", panel="tables").says()
        assert "1-3 gou" in each.tap("open_table", table="epidemic").says()
    assert "Unsaved typing" not in driver.edit(text=PASTED["epidemic"]).says()


def test_changed_rows_show_as_text_and_still_tell_a_rename(storage):
    driver = Driver(storage).start().tap("weather", weather="clear").retype("weathers", ["sunny"], act="text")
    shown = re.search(r"<textarea[^>]*>\n(.*)</textarea>", driver.regions["panel-body"], re.DOTALL)[1]
    assert "sunny" in shown
    assert driver.edit(text=shown).match.snapshot()["weather"] == "sunny"


def test_bringing_typing_back_keeps_what_it_replaces(storage):
    driver = Driver(storage).paste("strengths", "breeze", act="discard").edit("bring_back", text="gale")
    assert driver.edit("bring_back").edit().book.names("strengths") == ["gale"]


def test_refused_text_is_never_hidden_behind_the_rows(storage):
    driver = Driver(storage).paste("weathers", "Sunny\nSunny\nRain", act="rows")
    assert "mend that or discard the typing" in driver.says()
    assert driver.edit().book == Tables()
    assert "Sunny Sunny Rain" in Driver(storage).tap("open_table", table="weathers").says()


def test_rows_that_text_replaced_can_be_brought_back(storage):
    driver = Driver(storage).tap("open_table", table="strengths").edit("rows")
    driver.edit("text", rows={"0": {"note": "Hats fly"}}).edit("rows", text="gale").edit("bring_back").edit()
    assert driver.book.rows("strengths")[0]["note"] == "Hats fly"


@pytest.mark.parametrize(
    ("table", "first", "then", "warning"),
    [
        ("creatures", "Dragon; 50; 2; 3; yes", "Goblin; 5", "This drops your own “dragon”."),
        ("weathers", "Name;Note\nash;Cough\nsoot;", "ash\nsoot", "This drops what you wrote about “ash”."),
        ("epidemic", "d2;Condition;Note\n1;gout;Limp\n2;pox;", "1 pox\n2 gout", "what you wrote about “gout”."),
    ],
)
def test_text_says_what_it_leaves_out_of_the_players_own(storage, table, first, then, warning):
    driver = Driver(storage).paste(table, first)
    assert "This drops" not in driver.paste(table, first, act="text").says()
    assert warning in driver.edit("text", text=then).says()
    assert warning in driver.edit().says()


@pytest.mark.parametrize(
    ("table", "text", "effect"),
    [
        ("tornado_wind", "1-3 north\n4-6 south", "Your last 3 answers are taken back"),
        ("quadrant", "1 red\n2 blue\n3 yellow\n4 green", "now give another result"),
        ("epidemic", PASTED["epidemic"], None),
    ],
)
def test_an_edit_says_what_it_does_to_an_open_question(storage, table, text, effect):
    driver = start_breaker(Driver(storage).start(), 17, 2, 2, 2)
    assert "A question is open" in driver.tap("open_table", table=table).says()
    said = driver.edit(text=text).says()
    assert [each for each in ("taken back", "another result") if each in said and each not in (effect or "")] == []
    assert effect is None or effect in said


def test_a_stand_in_that_follows_the_players_list_offers_no_restoring(storage):
    driver = Driver(storage).paste("weathers", "ash\nember")
    assert "Restore this stand-in" not in driver.tap("open_table", table="forecast").says()
    assert "Restore this stand-in" in driver.edit().tap("open_table", table="forecast").says()


def test_restoring_a_list_says_which_names_stay(storage):
    driver = Driver(storage).paste("forecast", "1 ash\n2 rain")
    assert "still has “ash”" in driver.tap("offer_restoring", table="weathers").take().says()


def test_points_of_the_compass_keep_their_capitals(storage):
    driver = Driver(storage).paste("directions", "N\nNE\nSSW\nNew").start()
    assert "N NE SSW New" in driver.tap("show", panel="wind", do="wind").says()
    driver.tap("wind", wind={"direction": "ne", "strength": "light"})
    assert ("Light, NE" in driver.says("sky"), ", NE" in driver.says("go")) == (True, True)


def test_discarded_typing_can_be_brought_back(storage):
    driver = Driver(storage).tap("open_table", table="epidemic").edit("discard", text="1-3 gou")
    assert "gou" not in driver.says()
    assert "1-3 gou" in driver.edit("bring_back", text="").says()


def test_a_half_typed_correction_is_there_when_its_panel_opens_again(storage):
    driver = Driver(storage).start().tap("type_row", table="epidemic", row=2, result="lurg")
    assert 'value="lurg"' in driver.tap("show", panel="source", table="epidemic", row=2).regions["panel-body"]
    assert "lurg" not in driver.tap("show", panel="source", table="epidemic", row=3).regions["panel-body"]


def test_four_weathers_are_taken_though_a_stand_in_row_gives_another(storage):
    book = Driver(storage).paste("weathers", "sun\nrain\nhail\nmist").book
    assert set(results(book, "forecast")) == {"sun", "rain", "hail", "mist"}
    assert book.own_tables() == ["weathers"]


def test_edits_while_trying_a_breaker_reach_the_match_in_play(storage):
    driver = Driver(storage).start().tap("try_breaker", possibility=10)
    assert driver.paste("saving_die", "8").match.tables.row("saving_die")["die"] == 8
    driver.tap("correct_row", table="forecast", row=1, result="snow").tap("end_practice")
    assert Driver(storage).match.tables == driver.book
    assert driver.book.own_tables() == ["forecast", "saving_die"]


def test_saving_only_the_changes_passes_no_stand_in_off_as_the_books(storage):
    book = Driver(storage).retype("weathers", ["sunny"], "save_changes").book
    assert [row["confirmed"] for row in book.rows("weathers")] == [True] + [False] * 5


@pytest.mark.parametrize("table", [name for name, layout in LAYOUTS.items() if not layout.fixed_rows])
def test_a_row_that_is_added_and_left_empty_is_no_row(storage, table):
    book = Driver(storage).tap("open_table", table=table).edit("rows").edit("add").edit().book
    assert (len(book.rows(table)), book.has_stand_ins(table)) == (len(Tables().rows(table)), False)


# The walk, the board and the site's book


def test_the_walk_confirms_each_table_in_one_tap_and_skips_those_that_are_in(storage):
    driver = with_three_tables(Driver(storage)).tap("enter_book")
    assert driver.says().startswith("Weathers Close Table 1 of 14 · 3 in so far")
    assert "http://www.projectannustaria.com/chapter-11.html" in driver.regions["panel-body"]
    for _ in range(11):
        driver.edit()
    assert (driver.update["panel"], driver.book.has_stand_ins(*LAYOUTS)) == ("tables", False)
    assert "14 of 14" in driver.says("book")


def test_a_second_tap_never_confirms_the_next_table(storage):
    driver = Driver(storage).tap("enter_book").edit().tap("edit_table", table="weathers", act="save")
    assert driver.book.own_tables() == ["weathers"]


def test_a_match_keeps_its_board_and_the_next_has_the_new_one(storage):
    driver = Driver(storage).start().tap("open_table", table="board")
    driver.edit(rows={"0": {"ring": "60", "lane": "6", "seats": "green, red, blue, yellow"}})
    assert "This match keeps the board that it started with" in driver.says()
    assert driver.match.options.ring == driver.app.session.tables_as_played.geometry.ring == 52
    assert driver.tap("rematch").match.options.geometry == driver.book.geometry
    assert driver.start().match.options.parties == ("green", "red", "blue", "yellow")


@pytest.mark.parametrize(("ring", "lane"), [(24, 1), (40, 2), (120, 12)])
def test_a_breaker_can_be_tried_on_any_board(storage, ring, lane):
    driver = Driver(storage).tap("open_table", table="board").edit(rows={"0": {"ring": ring, "lane": lane}})
    assert driver.tap("try_breaker", possibility=17).match.options.ring == ring


def test_a_switched_ruling_holds_in_the_match_and_shows_the_coming_breaker(storage):
    driver = Driver(storage).start().tap("open_table", table="rulings").edit(rows={"0": {"reading": True}})
    driver.tap("close").tap("damage", amount=20, by="green").tap("answer", value=17).tap("carry_on")
    assert "17 · Tornado It comes tonight." in driver.says("in-force")


def test_notes_show_where_their_result_is_in_force(storage):
    driver = Driver(storage).start().paste("weathers", "sun\nhail").tap("open_table", table="weathers").edit("rows")
    driver.edit(rows={"1": {"note": "<b>Lose</b> a step"}}).tap("close")
    assert "Lose" not in driver.says("in-force")
    driver.tap("weather", weather="hail")
    assert "Hail <b>Lose</b> a step" in driver.says("in-force")
    assert "Hail: <b>Lose</b> a step" in driver.tap("show", panel="weather", do="weather").says()
    assert "Hail: <b>Lose</b> a step" in driver.tap("end_round").says("night-outlook")


def test_the_first_match_has_the_sites_book_and_the_devices_own_tables_come_first(storage):
    driver = Driver(storage, THREE).start()
    assert driver.match.tables == THREE
    driver.paste("epidemic", "1-6 mumps")
    newer_site = THREE.with_text("saving_die", "8").with_text("strengths", "calm\nheavy")
    later = Driver(storage, newer_site)
    assert later.book == newer_site.with_text("epidemic", "1-6 mumps")
    assert later.tap("offer_restoring").take().book == newer_site
