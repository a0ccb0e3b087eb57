"""What the page's own scripts stored from format 2 on is still read: preferences, unsent typing, and the journal."""

import pytest
from playwright.sync_api import expect

from tests.browser.stores import put_on_disk
from tests.frozen.released import FORMAT_2, FORMAT_3, RELEASES

WRITE_JOURNAL = """(changes) => new Promise((done) => {
  const request = indexedDB.open("annustar:journal", 1);
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore("changes", { keyPath: "key" });
    store.createIndex("stamp", "stamp");
    changes.forEach((change) => store.put(change));
  };
  request.onsuccess = () => done(request.result.close());
})"""


@pytest.mark.parametrize("release", RELEASES, ids=str)
def test_the_storage_dump_opens_as_it_was_left(player, release):
    put_on_disk(player, release.data("storage.json"))
    page = player.visit().page
    assert (player.screen, page.locator("html").get_attribute("data-theme")) == ("night", "dark")
    expect(page.locator("html")).to_have_attribute("data-no-shortcuts", "")
    assert (page.locator("html").get_attribute("data-sound") == "") == (release is FORMAT_3)
    player.tap("Menu", "Matches", "Note*").sees("Red owes the pizza")
    expect(player.scope.get_by_role("textbox")).to_have_value("Red owes the pizza, and the drinks")
    player.reload().tap("Menu", "Matches", "New match")
    expect(page.get_by_label("Red's name")).to_have_value("Füchse")
    expect(page.locator("[name='plays.yellow']")).not_to_be_checked()
    expect(page.get_by_label("Yes: ask us where they stand")).to_be_checked()


def test_the_journal_of_a_crash_is_taken_up(player):
    put_on_disk(player, FORMAT_2.data("crash.json")["storage"])
    player.page.evaluate(WRITE_JOURNAL, FORMAT_2.data("crash.json")["journal"])
    player.visit().sees("for the quadrant")
    assert player.page.locator("html").get_attribute("data-theme") == "contrast"
