"""A device has one book. Its own matches follow it, and one that came with another keeps that."""

import json
import re

import pytest

from annustar.app.storage import MemoryStorage, keys
from annustar.app.storage.links import read_link
from pycore import Match, Tables
from tests.app.driver import Driver, entries
from tests.app.test_book import THREE, go_back, results, start_breaker, with_three_tables
from tests.app.test_links import arrived, device, sent
from tests.frozen.format_2 import assert_holds
from tests.frozen.reading import FROZEN

THEIRS = Tables().with_text("epidemic", "1-6 mumps").with_text("saving_die", "8")


@pytest.fixture
def storage():
    return MemoryStorage()


def with_a_guest(driver, book=THEIRS):
    known = {entry.id for entry in entries(driver.storage)}
    driver.tap("import_file", Match.start(["green", "red"], tables=book).to_json().encode())
    assert driver.update["panel"] != "imported_tables"
    return driver.tap("open_match", match=next(each.id for each in entries(driver.storage) if each.id not in known))


def is_marked(driver):
    in_tables = "came with another book" in driver.tap("show", panel="tables").says()
    listed = re.search(
        f'id="match-{driver.match_id}".*?</li>', driver.tap("show", panel="matches").regions["panel-body"], re.DOTALL
    )
    assert ("with another book" in listed[0]) == in_tables
    assert driver.match.state.over or ("Another book" in driver.tap("close").says("margin")) == in_tables
    return in_tables


def exported(driver, do="export_match"):
    return driver.tap(do).update["download"]["text"]


# A match that was started here


def test_a_paused_match_gets_the_book_entered_since_and_says_so_once(storage):
    driver = Driver(storage).start().tap("hit", amount=3)
    paused = driver.match_id
    with_three_tables(driver.start()).tap("open_match", match=paused)
    assert (driver.match.tables, driver.match.state.damage, is_marked(driver)) == (THREE, 3, False)
    assert "follows it: Forecast table, Epidemic table, Wind strengths." in driver.says("notices")
    later = Driver(storage)
    assert (later.match.tables, later.says("notices"), driver.tap("dismiss").says("notices")) == (THREE, "", "")


def test_a_change_made_in_the_match_is_told_in_the_panel_alone(storage):
    driver = Driver(storage).start().paste("saving_die", "8")
    assert ("Saving die: saved." in driver.says(), driver.says("notices")) == (True, "")
    assert Driver(storage).match.tables == driver.book


def test_a_paused_matchs_marker_follows_renames_made_since(storage):
    driver = Driver(storage).start().tap("weather", weather="clear").tap("new_match")
    driver.retype("weathers", ["sunny"]).retype("weathers", ["bright"])
    assert driver.tap("back_to_match").match.state.weather == "bright"


def test_the_log_keeps_the_row_that_was_read(storage):
    driver = start_breaker(Driver(storage).start(), 10, 5).tap("carry_on").paste("forecast", "1-6 rain")
    (source,) = (each for line in driver.match.last_step.lines for each in line.sources if each.table == "forecast")
    assert (source.says, driver.match.state.weather) == ("snow", "snow")


def test_a_finished_match_keeps_its_tables_until_it_is_played_on(storage):
    driver = Driver(storage).start().paste("saving_die", "8").tap("end_match", winners=["red"])
    assert "is over, and keeps its tables" in driver.paste("saving_die", "10").says()
    assert (Driver(storage).match.tables.row("saving_die")["die"], is_marked(driver)) == (8, False)
    assert Driver(MemoryStorage(storage.items)).tap("rematch").match.tables == driver.book
    assert driver.tap("undo").match.tables == driver.book


def test_a_row_that_only_a_finished_match_takes_makes_its_book_another(storage):
    driver = Driver(storage).start().tap("end_match", winners=[]).paste("epidemic", "1-6 gout")
    assert is_marked(driver.tap("correct_row", table="epidemic", row=1, result="pox"))
    assert results(driver.tap("make_our_book").book, "epidemic")[0] == "pox"


def test_another_tab_follows_and_two_that_both_do_make_no_copy(storage):
    first, second = Driver(storage).start(), Driver(storage)
    Driver(storage).tap("new_match").paste("saving_die", "8")
    before = dict(storage.items)
    first.tap("refresh")
    storage.items.update(before)  # The second tab hasn't yet heard of the first one's save.
    for tab in (second, first, second):
        tab.tap("refresh")
    assert (first.match.tables, second.match.tables, len(entries(storage))) == (first.book, first.book, 1)


def test_tabs_with_different_books_of_their_site_dont_take_turns_at_a_match(storage):
    tabs = Driver(storage, THREE).start(), Driver(storage, THEIRS)
    settled = dict(tabs[0].tap("refresh").storage.items)
    assert all(tab.tap("refresh").storage.items == settled for tab in tabs * 2)


def test_a_match_follows_its_sites_new_book(storage):
    Driver(storage, THREE).start()
    later = Driver(storage, newer := THREE.with_text("epidemic", "1-6 mumps"))
    assert (later.match.tables, "follows it: Epidemic table." in later.says("notices")) == (newer, True)


def test_a_damaged_book_takes_no_table_from_a_match(storage):
    with_three_tables(Driver(storage)).start()
    storage.items[keys.TABLES] = "torn"
    driver = Driver(storage).paste("saving_die", "8")
    assert (driver.match.tables, is_marked(driver)) == (THREE, True)
    assert driver.tap("make_our_book").book == THREE.with_text("saving_die", "8")


# A match that came with another book


def test_it_keeps_that_book_while_tables_edits_sends_prints_and_exports_ours(storage):
    driver = with_a_guest(with_three_tables(device(storage)))
    assert "keeps the book that it came with" in driver.paste("saving_die", "12").says()
    ours = THREE.with_text("saving_die", "12")
    assert (Driver(storage).match.tables, driver.book, is_marked(driver)) == (THEIRS, ours, True)
    assert Tables.from_json(exported(driver, "export_tables")) == ours
    assert [read_link(each).contents for each in sent(driver, book=True)] == [ours, ours]
    for shown in (
        driver.tap("open_table", table="epidemic").says(),
        driver.tap("print_sheet", sheet="tables").says("paper"),
    ):
        assert ("gout" in shown, "mumps" in shown) == (True, False)


def test_a_file_with_its_tables_is_still_offered_for_our_book(storage):
    driver = with_a_guest(Driver(storage)).tap("import_file", THEIRS.to_json().encode())
    assert "in use" not in driver.says("toast")
    assert driver.take().start().match.tables == THEIRS


def test_use_our_book_keeps_the_other_as_a_version(storage):
    driver = with_a_guest(with_three_tables(Driver(storage))).tap("use_our_book").tap("use_our_book")
    assert (Driver(storage).match.tables, is_marked(driver), driver.says("notices")) == (THREE, False, "")
    assert go_back(driver).book == driver.match.tables == THEIRS


def test_make_it_our_book_leaves_our_tables_where_it_has_stand_ins(storage):
    driver = with_a_guest(with_three_tables(Driver(storage)))
    assert "came with another book than ours" in driver.says("toast")
    assert "It replaces our own Epidemic table." in driver.tap("make_our_book").tap("make_our_book").says()
    joined = THREE.with_tables(THEIRS, THEIRS.own_tables())
    assert (driver.book, Driver(storage).match.tables, is_marked(driver)) == (joined, joined, False)
    assert go_back(driver).book == driver.match.tables == THREE


def test_a_finished_one_can_give_its_book_and_take_none(storage):
    driver = with_a_guest(Driver(storage)).tap("end_match", winners=[]).tap("show", panel="tables")
    assert ("Use our book" in driver.says(), "Make it our book" in driver.says()) == (False, True)
    assert driver.tap("use_our_book").match.tables == THEIRS


def test_one_that_came_with_our_own_book_follows_it():
    link = sent(with_three_tables(device()).start())[1]
    phone = arrived(link, with_three_tables(device()))
    assert (is_marked(phone), phone.paste("saving_die", "8").match.tables) == (False, phone.book)


def test_a_row_that_is_corrected_in_it_replaces_none_of_ours(storage):
    driver = with_a_guest(with_three_tables(Driver(storage))).tap("correct_row", table="forecast", row=1, result="snow")
    assert (results(driver.match.tables, "forecast")[0], driver.book) == ("snow", THREE)
    assert "this match only" in driver.says("toast")
    assert driver.tap("confirm_row", table="quadrant", row=1).book.differences(THREE) == ["quadrant"]


def test_a_row_of_its_own_that_is_corrected_has_an_earlier_version(storage):
    driver = with_a_guest(Driver(storage)).tap("correct_row", table="epidemic", row=1, result="gout")
    assert go_back(driver).book == THEIRS


def test_its_rematch_keeps_the_book_and_gains_what_ours_has_besides(storage):
    driver = with_a_guest(Driver(storage).paste("strengths", "breeze")).tap("rematch")
    assert (driver.match.tables, is_marked(driver)) == (THEIRS.with_text("strengths", "breeze"), True)


# Offers and backups


def test_an_offer_asks_no_where_and_an_earlier_ones_form_takes_nothing(storage):
    driver = with_three_tables(Driver(storage).start()).tap("offer_restoring")
    earlier = driver.app.session.panel.args["number"]
    assert "Where" not in driver.tap("import_file", THEIRS.to_json().encode()).says()
    assert driver.tap("take_tables", tables={"epidemic": True}, number=earlier).book == THREE


@pytest.mark.parametrize("has_a_book", [False, True])
def test_a_backup_brings_the_earlier_versions_and_which_matches_follow(storage, has_a_book):
    source = Driver(storage).paste("epidemic", "1-6 pox").start(red="Paused")
    source = with_a_guest(with_three_tables(source.tap("new_match")))
    target = Driver(MemoryStorage())
    if has_a_book:
        target.paste("epidemic", "1-6 flu").tap("import_file", exported(source).encode()).take()
    else:
        target.tap("import_file", exported(source).encode())
    books = {each.name: target.tap("open_match", match=each.id).match.tables for each in entries(target.storage)}
    assert books == {"Green and Red": THEIRS, "Green, Yellow, Blue and Paused": THREE}
    versions = [
        [each.tables() for each in it.app.session.library.book_versions.newest_first()] for it in (source, target)
    ]
    assert set(versions[0]) <= set(versions[1])
    assert has_a_book or versions[0] == versions[1][1:]
    assert "earlier version" not in target.tap("import_file", exported(source).encode()).says("toast")


def test_a_book_without_a_match_can_be_backed_up(storage):
    assert Driver(storage).tap("export_match").update["download"] is None
    driver = with_three_tables(Driver(storage)).tap("offer_restoring").take().tap("show", panel="matches")
    assert go_back(Driver(MemoryStorage()).tap("import_file", exported(driver).encode())).book == THREE


@pytest.mark.parametrize("damage", [{"at": "noon"}, {"tables": {"forecast": 3}}, {"renames": {"weathers": {"a": []}}}])
def test_a_backup_with_a_damaged_version_is_refused_whole(storage, damage):
    backup = json.loads(exported(with_three_tables(Driver(storage)).start()))
    backup["versions"][0] |= damage
    target = Driver(MemoryStorage()).tap("import_file", json.dumps(backup).encode())
    assert ("damaged" in target.says("toast"), target.storage.items) == (True, {})


def test_a_backups_versions_go_in_only_as_far_as_they_leave_room_for_play(storage):
    source = Driver(storage).paste("conditions", "".join(f"hex {n}\t{'word ' * 700}\n" for n in range(30)))
    for sides in range(2, 8):
        source.paste("saving_die", str(sides))
    target = Driver(MemoryStorage(quota=620_000)).tap("import_file", exported(source).encode())
    assert (target.book, target.update["trouble"], "3 earlier versions" in target.says("toast")) == (
        source.book,
        False,
        True,
    )


def test_versions_of_a_wordy_book_leave_room_for_play(storage):
    driver = Driver(storage).paste("conditions", "".join(f"hex {n}\t{'word ' * 1000}\n" for n in range(30)))
    for sides in range(2, 14):
        driver.paste("saving_die", str(sides))
    sizes = [len(text) for key, text in storage.items.items() if key.startswith(keys.BOOK_VERSION)]
    assert (len(sizes) > 4, sum(sizes) < 1_100_000) == (True, True)


# A site's book


@pytest.mark.parametrize(
    "change",
    [
        lambda driver: driver.tap("choose_icon", weather="ash", icon="skull"),
        lambda driver: driver.paste("forecast", "1-6 ash"),
    ],
)
def test_a_list_that_was_not_edited_goes_on_following_the_site(storage, change):
    site = Tables().with_text("weathers", "sun\nash").with_text("forecast", "1 sun\n2 ash")
    ours = change(Driver(storage, site)).book
    later = Driver(storage, site.with_text("weathers", "sun: warm\nash\nhail")).book
    assert (later.names("weathers"), later.row("weathers", "sun")["note"]) == (["sun", "ash", "hail"], "warm")
    assert (later.row("weathers", "ash"), later.rows("forecast")) == (
        ours.row("weathers", "ash"),
        ours.rows("forecast"),
    )


def test_a_list_that_format_2_copied_for_an_icon_follows_the_site_again(storage):
    site = Tables().with_text("weathers", "sun\nash")
    storage.items[keys.TABLES] = json.dumps({"format": 2, "tables": site.with_icon("ash", "skull").to_data()})
    Driver(storage, site)
    later = Driver(storage, site.with_text("weathers", "sun\nash\nhail")).book
    assert [row.get("icon") for row in later.rows("weathers")] == [None, "skull", None]


# Storage of the releases, which kept a book in every match


@pytest.mark.parametrize("folder", ["format-1", "format-2"])
@pytest.mark.parametrize("is_edited_first", [False, True])
def test_stored_matches_with_many_books_open_whole(folder, is_edited_first):
    files = (FROZEN.with_name(folder) / f"storage-many-books{ending}" for ending in (".json", ".expected.json"))
    stored, expected = (json.loads(each.read_text("utf-8")) for each in files)
    driver = Driver(MemoryStorage(stored))
    assert driver.book == Tables(expected["book"])
    if is_edited_first:
        driver.paste("epidemic", "1-6 flu").paste("saving_die", "20")
    for match_id, was in expected["matches"].items():
        match = Driver(driver.tap("open_match", match=match_id).storage).match
        tables = driver.book if was["follows"] and not match.state.over else Tables(was["tables"])
        assert (match.tables, match.step_count, is_marked(driver)) == (tables, was["steps"], not was["follows"])
        assert_holds(match.snapshot(), was["snapshot"])
