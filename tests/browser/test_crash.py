"""A crash loses no tap: the journal in IndexedDB."""

import os
import signal
import time
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from tests.browser.device import from_now_on, with_snapshot
from tests.browser.stores import READ_JOURNAL, fall_back_to, on_disk, put_on_disk
from tests.chromium import FRUGAL, launch_with_profile
from tests.player import TABLET, Player

NO_INDEXED_DB = {
    "refused": "IDBFactory.prototype.open = () => { throw new DOMException('Denied', 'SecurityError') }",
    "absent": "delete window.indexedDB",
    "silent": "IDBFactory.prototype.open = () => new EventTarget()",
    "full": "IDBObjectStore.prototype.put = () => { throw new DOMException('Full', 'QuotaExceededError') }",
}


@pytest.fixture
def open_browser(playwright, host, tmp_path):
    """Each time a new browser, on the same profile."""
    opened = []

    def start():
        context = launch_with_profile(
            playwright, tmp_path, *FRUGAL, shell=True, viewport=TABLET, service_workers="block"
        )
        opened.append(Player(context.new_page(), host.url))
        return opened[-1]

    yield start
    opened[-1].page.context.close()
    assert [error for player in opened for error in player.errors] == []


def kill(player):
    """Every process of this player's browser, two seconds after the last tap."""
    time.sleep(2)
    browser = player.page.context.browser
    for process in browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]:
        with suppress(ProcessLookupError):
            os.kill(process["id"], getattr(signal, "SIGKILL", signal.SIGTERM))
    time.sleep(1)


def lasting(storage):
    return {key: value for key, value in storage.items() if key != "annustar:screen"}


def test_killing_the_browser_loses_no_tap_in_a_new_match_or_a_resumed_one(open_browser):
    player = open_browser().start().tap("+3 damage")
    kill(player)
    player = open_browser().visit()
    player.shows_damage(3)
    player.page.wait_for_timeout(6000)  # Chromium writes the first changes after 5 s, and the next a minute later.
    saved = lasting(player.tap(*["+1 damage"] * 12, "End round").storage())
    kill(player)
    player = open_browser()
    assert lasting(on_disk(player)) != saved
    player.visit().sees("The Annustar mends to 14")
    player.tap("Undo*").shows_damage(15)


def test_all_else_that_was_entered_comes_back_too(player):
    earlier = player.start().storage()
    player.tap("+3 damage", "Menu", "Display", "High contrast", "Close", "Menu", "Matches", "Rename*")
    player.fill("Name (empty: the parties' names)", "Friday")
    saved = lasting(player.tap("Rename", "Rematch: Friday").breaker(17, 1).storage())
    fall_back_to(player, earlier)
    player.visit().sees("for the quadrant")
    assert (lasting(player.storage()), player.page.locator("html").get_attribute("data-theme")) == (saved, "contrast")


@pytest.mark.parametrize(
    ("taps_before", "tap", "words"),
    [
        ((), "+3 damage", "17 more to a Breaker"),
        ((), "End round", "Nothing changes"),
        (("±…*", "Deal 20", "End round", "Nothing changes", 17), 3, "for the quadrant"),
    ],
)
def test_the_outdated_screen_that_is_painted_first_gives_way(player, taps_before, tap, words):
    earlier = on_disk(player.start().tap(*taps_before))
    assert "annustar:screen" in earlier
    fall_back_to(player.visit().tap(tap), earlier)
    player.visit().sees(words)
    assert player.screen == {"+3 damage": "board", "End round": "night"}.get(tap, "scene")


def test_a_set_up_that_was_changed_back_stays_so(player):
    player.visit().fill("Green's name", "Frogs")
    earlier = player.storage()
    player.fill("Green's name", "")
    fall_back_to(player, earlier)
    expect(player.visit().page.get_by_label("Green's name")).to_have_value("")


def test_steady_typing_is_kept_without_a_pause_and_comes_out_whole(player):
    text = "Sunny\nDrizzle\nHail\nAshfall\nSleet\nSandstorm\nFog\nFrost"
    field = player.visit().tap("Enter your book").scope.get_by_label("Your book's table")
    field.evaluate("field => field.addEventListener('input', () => (window.keptSoFar = JSON.stringify(localStorage)))")
    field.press_sequentially(text, delay=80)
    assert "Sunny\\\\nDrizzle" in player.page.evaluate("() => keptSoFar")
    expect(field).to_have_value(text)


def test_a_figure_under_the_cursor_is_kept_when_the_page_is_hidden(player):
    player.start().tap("Menu", "Parties").fill("HP", 17)
    player.page.evaluate("""() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    assert '.hp\\":17' in player.page.evaluate("() => JSON.stringify(localStorage)")


def test_a_match_removed_for_good_stays_gone_and_leaves_nothing_in_the_journal(player):
    player.visit().fill("Green's name", "Frogs")
    player.tap("Start match", "Menu", "Matches", "New match").fill("Green's name", "Toads")
    earlier = player.tap("Start match").storage()
    player.tap("Menu", "Matches", "Delete: Frogs*", "Remove the deleted*", "Remove them for good")
    assert "Frogs" not in str(player.page.evaluate(READ_JOURNAL))
    fall_back_to(player, earlier)
    assert "Frogs" not in str(player.visit().storage())


def test_the_taps_of_two_tabs_come_back(player, new_player):
    earlier = player.start().storage()
    other_tab = new_player(beside=player).visit().tap("+2 damage")
    player.shows_damage(2)
    player.tap("+3 damage")
    other_tab.page.close()
    fall_back_to(player, earlier)
    player.visit().tap("Undo*").shows_damage(2)


def test_storage_from_before_there_was_a_journal_is_brought_up_to_date(player, new_player):
    earlier = player.start().tap("+2 damage").storage()
    del earlier["annustar:journal"]
    device = new_player()
    put_on_disk(device, earlier)
    fall_back_to(device.visit().tap("+3 damage"), earlier)
    device.visit().shows_damage(5)


def test_it_is_not_applied_to_storage_that_it_doesnt_follow_from(player, new_player):
    others = new_player().start().tap("+2 damage").storage()
    del others["annustar:journal"]
    fall_back_to(player.start().tap("+3 damage"), others)
    player.visit().shows_damage(2)
    assert lasting(player.storage()) == lasting(others)


def test_changes_that_it_couldnt_take_go_in_with_the_next(player):
    earlier = player.start().storage()
    player.page.evaluate(f"() => {{ window.put = IDBObjectStore.prototype.put; {NO_INDEXED_DB['full']} }}")
    player.tap("Menu", "Display", "High contrast", "Close", "+3 damage")
    player.page.evaluate("() => void (IDBObjectStore.prototype.put = put)")
    saved = lasting(player.tap("+1 damage").storage())
    fall_back_to(player, earlier)
    assert lasting(player.visit().storage()) == saved


def test_it_keeps_only_the_last_day_of_play(player):
    player.start().tap("Menu", "Display", "High contrast", "Close")
    player.page.add_init_script("{ const { now } = Date; Date.now = () => now() + 2 * 86_400_000 }")
    player.reload().tap("+1 damage").reload()
    assert player.comes_true(f"async () => (await ({READ_JOURNAL})()).every(({{ key }}) => /:(a|b|view)$/.test(key))")
    assert player.storage()["annustar:theme"] == "contrast"


@pytest.mark.parametrize("script", NO_INDEXED_DB.values(), ids=NO_INDEXED_DB)
def test_without_indexed_db_play_goes_on(new_player, script):
    player = with_snapshot(new_player(script=script)).start().tap("+3 damage")
    from_now_on(player, own_python=False).reload().tap("+1 damage").shows_damage(4)
    assert player.page.locator("#notices").inner_text() == ""
