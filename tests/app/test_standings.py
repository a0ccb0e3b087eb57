"""The standings in Matches, and what they cost."""

import re
from itertools import count

import pytest

from annustar.app.storage import Library, MemoryStorage, keys
from pycore import Match
from tests.app.driver import Driver
from tests.endings import by_the_alternate_form, crowded, of_an_evening, played, won


def with_matches(*matches):
    driver = Driver(MemoryStorage())
    for match in matches:
        driver.now += 60
        driver.resume(match)
    return driver


def rows(driver):
    shown = driver.tap("show", panel="matches").regions["panel-body"]
    return [driver.says_in(row) for row in re.findall('<tr><th scope="row">.*?</tr>', shown)]


def met(driver):
    shown = driver.tap("show", panel="matches").regions["panel-body"]
    return [
        driver.says_in(each).removesuffix(" : met") for each in re.findall('<li class="met">.*?</li>', shown, re.DOTALL)
    ]


def duel(winners, hits=None, **names):
    return won(played(hits or {}, parties=["red", "blue"], names=names), *winners)


@pytest.fixture
def calls(monkeypatch):
    """The names of the slow methods, as they are called."""
    made = []

    def watch(owner, name):
        method = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *args: made.append(name) or method(*args))

    for owner, name in ((Match, "story"), (Library, "peek"), (Library, "entries")):
        watch(owner, name)
    return made


def test_a_name_is_the_same_whatever_its_colour_capitals_or_spaces():
    driver = with_matches(duel(["red"], {"red": 3}, red=" ANN "), duel(["blue"], {"blue": 4, "red": 9}, blue="Ann"))
    assert rows(driver) == ["Ann 2 in 2 7", "Red 0 in 1 9", "Blue 0 in 1 0"]


def test_a_shared_win_counts_for_each_and_no_winner_for_none():
    assert rows(with_matches(duel(["red", "blue"], {None: 5}), duel([]))) == ["Red 1 in 2 0", "Blue 1 in 2 0"]


def test_only_finished_matches_count_that_are_neither_deleted_nor_damaged():
    driver = with_matches(duel(["red"], {"red": 1}), played({"red": 20, "faces": [1]}, {}), duel(["red"], {"red": 2}))
    last = driver.match_id
    assert (rows(driver)[0], met(driver)) == ("Red 2 in 2 3", [])
    assert rows(driver.tap("delete_match", match=last))[0] == "Red 1 in 1 1"
    assert rows(driver.tap("restore_match", match=last))[0] == "Red 2 in 2 3"
    driver.storage.items[keys.key_of(last, keys.ORIGIN)] = "torn"
    assert rows(driver)[0] == "Red 1 in 1 1"
    assert rows(driver.tap("open_match", match=last))[0] == "Red 2 in 2 3"
    assert "rescued" in driver.says()


def test_there_are_none_until_a_match_is_finished():
    driver = with_matches(played({"red": 2}))
    assert (rows(driver), "Standings begin with the first finished match" in driver.says()) == ([], True)


def test_they_follow_a_cancelled_end_and_an_amended_hit():
    driver = with_matches(duel(["red"], {"red": 5}))
    assert rows(driver) == ["Red 1 in 1 5", "Blue 0 in 1 0"]
    assert rows(driver.tap("undo")) == []
    driver.match.do("amend", step=1, amount=2, by="blue")
    assert rows(driver.tap("end_match", winners=["blue"])) == ["Blue 1 in 1 2", "Red 0 in 1 0"]


def test_they_follow_what_another_tab_does_to_a_match_that_was_read():
    driver = with_matches(duel(["red"], {"red": 5}))
    first = driver.match_id
    assert rows(driver.tap("rematch"))[0] == "Red 1 in 1 5"
    other = Driver(driver.storage)
    other.now += 600
    other.tap("open_match", match=first).tap("undo").tap("hit", amount=3).tap("end_match", winners=["red"])
    assert rows(driver)[0] == "Red 1 in 1 8"


def test_companions_and_what_others_brought_count_as_met():
    taken_up = played({})
    taken_up.do("correct_breaker", possibility=5)
    driver = with_matches(crowded(), by_the_alternate_form(), won(taken_up))
    assert met(driver) == ["Nuke", "Time Slow", "Tornado", "Breaker True", "Alternate Form"]
    assert ("5 of 21" in driver.says(), driver.says().count(": not met yet")) == (True, 16)
    assert "<b>Tom & 'Jo'</b> 1 in 1 19" in rows(driver)


def test_nothing_is_stored_for_them():
    driver = with_matches(of_an_evening(), crowded())
    before = dict(driver.storage.items)
    assert (len(rows(driver)), driver.storage.items) == (8, before)


def test_a_start_on_an_end_screen_reads_no_other_match_and_not_yet_the_list(calls):
    storage = with_matches(duel(["red"]), duel(["red"]), duel(["red"])).storage
    calls.clear()
    driver = Driver(storage)
    assert (calls, "data-unfinished" in driver.regions["end"]) == (["story"], True)
    assert "3 wins in 3" in driver.tap("refresh").says("end")
    assert ("peek" in calls, "data-unfinished" in driver.regions["end"]) == (False, False)


def test_a_start_and_a_tap_on_the_board_work_nothing_out(calls):
    storage = with_matches(duel(["red"]), played({})).storage
    calls.clear()
    Driver(storage).tap("hit", amount=1).tap("show", panel="menu")
    assert calls == []


def test_each_match_is_read_once(calls):
    driver = Driver(with_matches(duel(["red"]), duel(["blue"]), played({})).storage)
    calls.clear()
    rows(driver)
    assert calls.count("story") == 2
    driver.tap("close").tap("hit", amount=1).tap("show", panel="matches")
    for entry in driver.app.session.library.entries():
        driver.tap("rename_match", match=entry.id, name="Friday")
    assert calls.count("story") == calls.count("peek") == 2


def test_the_list_doesnt_wait_for_slow_matches_and_no_partial_sum_is_shown():
    driver = with_matches(*(duel(["red"], {"red": 2}) for _ in range(3)), played({}))
    driver.app.session.now = count(driver.now).__next__
    assert rows(driver)[0] == "Red 3 in 3 …"
    assert (driver.says().count("Resume"), "2 to go" in driver.says(), "of 21" in driver.says()) == (4, True, False)
    assert "data-unfinished" in driver.tap("refresh").regions["panel-body"]
    assert "data-unfinished" not in driver.tap("refresh").regions["panel-body"]
    assert "Red 3 in 3 6" in driver.says()
