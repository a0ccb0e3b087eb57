"""Never lose a match: several matches, two tabs, failing storage, damage, files and hostile text."""

import json
import re

import pytest
from playwright.sync_api import expect

from annustar.app.storage import records
from pycore import Match, Tables, json_text
from tests.browser.device import from_now_on
from tests.browser.stores import rewrite
from tests.player import PHONE

ALL_FOUR = "Green, Yellow, Blue and Red"
HOSTILE = "<img src=x>\"'&{{7}}"
FILL_STORAGE = """() => {
  for (let size = 1 << 22, number = 0; size; ) {
    try { localStorage.setItem(`other:${number++}`, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""
NO_STORAGE = """for (const name of ["localStorage", "indexedDB", "caches"]) {
  const get = () => { throw new DOMException("Denied", "SecurityError"); };
  Object.defineProperty(window, name, { get, configurable: true });
}"""
NO_NEWS = """addEventListener("storage", (event) => event.stopImmediatePropagation());
  document.addEventListener("visibilitychange", (event) => event.stopImmediatePropagation());
  delete Navigator.prototype.locks;"""


def test_several_matches(player):
    player.start().tap("+3 damage", "Menu", "Matches", "Rename*")
    player.fill("Name (empty: the parties' names)", "Friday")
    player.tap("Rename", "Rematch: Friday").shows_damage(0)
    player.tap("+1 damage", "Menu", "Matches", "Delete: Friday")
    player.reload().tap("Menu", "Matches", "Bring back: Friday", "Resume: Friday").shows_damage(3)
    player.tap("Menu", "Matches", "Delete: Friday", "Remove the deleted*", "Remove them for good")
    expect(player.page.locator(".matches li")).to_have_count(1)
    player.tap(f"Resume: {ALL_FOUR}").shows_damage(1)
    assert {key.partition(":")[0] for key in player.storage()} == {"annustar"}


def test_the_tab_behind_catches_up(player, new_player):
    second = new_player(beside=player.start()).visit()
    player.tap("+3 damage")
    second.shows_damage(3)
    second.tap("+2 damage")
    player.shows_damage(5)


def test_a_tap_on_an_outdated_screen_is_refused(player, new_player):
    second = new_player(beside=player.start(), script=NO_NEWS).visit()
    player.tap("+3 damage", "End turn")
    second.page.wait_for_timeout(300)
    second.tap("End turn").sees("moved on in another tab")
    second.sees("Yellow’s turn")
    second.tap("+1 damage")
    player.reload().shows_damage(4)


def test_with_storage_full_play_goes_on_and_saving_resumes(player):
    player.start()
    player.page.wait_for_function("() => localStorage['annustar:screen']")
    player.page.evaluate("() => localStorage.removeItem('annustar:screen')")
    player.page.evaluate(FILL_STORAGE)
    others = {key: len(value) for key, value in player.storage().items() if key.startswith("other:")}
    assert others
    player.tap("+3 damage", "+2 damage").sees("storage is full")
    assert json.loads(player.download("Export"))["matches"][0]["match"]["state"]["damage"] == 5
    assert {key: len(value) for key, value in player.storage().items() if key.startswith("other:")} == others
    player.page.evaluate("() => localStorage.removeItem('other:0')")
    expect(player.page.get_by_text("storage is full")).to_be_hidden()
    player.reload().shows_damage(5)


def test_with_storage_blocked_play_goes_on(new_player):
    player = from_now_on(new_player(script=NO_STORAGE)).start().tap("+3 damage")
    player.sees("blocking storage")
    player.shows_damage(3)


def test_storage_cleared_during_play_is_written_afresh(player):
    player.start().tap("+3 damage")
    player.page.evaluate("() => localStorage.clear()")
    player.tap("+1 damage").sees("saved afresh")
    player.reload().tap("Undo*").shows_damage(3)


def test_a_damaged_save_opens_as_far_as_it_is_whole_and_is_kept(player):
    def cut_the_latest_head(items):
        heads = [key for key in items if key.endswith((":a", ":b"))]
        latest = max(heads, key=lambda key: len(items[key]))
        return {latest: items[latest][:200]}

    player.start().tap("+3 damage", "+2 damage")
    damaged = rewrite(player, cut_the_latest_head)
    player.visit().sees("The last tap may be lost")
    player.shows_damage(3)
    raw = json.loads(player.tap("+1 damage", "See the matches").download("Save the raw data*"))["raw"]
    assert damaged.items() <= raw.items()
    assert damaged.items() <= player.storage().items()


def test_a_save_from_a_newer_release_is_left_alone(player):
    player.start()
    head = records.seal(f"{json_text.FORMAT + 1} 9\n?")
    newer = rewrite(player, lambda items: {key: head for key in items if key.endswith(":a")})
    player.visit().sees("Update the app")
    player.tap("Start match", "+1 damage")
    assert len(newer) == 1
    assert newer.items() <= player.storage().items()


def test_a_match_moves_to_a_phone_in_the_middle_of_a_question(player, new_player):
    exported = player.start().breaker(17).tap("Menu", "Matches").download("Export: *")
    edited = json.dumps(json.loads(exported), indent=3, sort_keys=True).replace("\n", "\r\n").encode("utf-16")
    phone = new_player(viewport=PHONE).visit().tap("Matches")
    for content, words in (
        (exported[:900], "cut short"),
        (b"\x89PNG\0", "isn't text"),
        (b"[" * 99, "nested too deeply"),
        (b'{"app": 1, "app": 2}', "stands twice"),
    ):
        phone.upload(content)
        phone.sees(words)
    for content, words in ((edited, "Imported 1 match"), (exported, "here already, just as it stands")):
        phone.upload(content, "from a chat.txt")
        phone.sees(words)
    expect(phone.page.locator(".matches li")).to_have_count(1)
    phone.tap("Resume*").sees("for the wind's direction")


def test_the_share_sheet_gets_everything(new_player):
    sheet = """navigator.canShare = () => true;
      navigator.share = async ({ files }) => { window.shared = await files[0].text(); }"""
    player = new_player(script=sheet).start().tap("Menu", "Matches", "Rematch*", "Menu", "Matches", "Share everything")
    assert len(json.loads(player.page.wait_for_function("() => window.shared").json_value())["matches"]) == 2


@pytest.mark.parametrize(("agent", "advised"), [("Mozilla/5.0 (iPad; CPU OS 18_0 like Mac OS X)", 1), ("Android", 0)])
def test_installing_first_is_advised_on_ios(new_player, agent, advised):
    expect(new_player(user_agent=agent).visit().page.get_by_text("install this before your first match")).to_have_count(
        advised
    )


def test_hostile_text_stays_text(player):
    tables = Tables().to_data()
    tables["weathers"]["rows"][0]["name"] = tables["forecast"]["rows"][0]["result"] = HOSTILE
    tables["epidemic"]["rows"][0]["result"] = tables["tornado_chart"]["rows"][0]["weight"] = HOSTILE
    match = Match.start(["green", "red"], names={"green": HOSTILE}, tables=Tables(tables))
    match.do("add_creature", kind=HOSTILE, at=3, hp=3, owner="green")
    match.do("edit_party", party="green", looted=[HOSTILE])
    player.visit().tap("Matches").upload(match.to_json().encode())
    player.tap("Resume*", "Another book*").scope.locator("summary").first.click()
    player.sees(HOSTILE)
    assert player.page.locator("img").count() == 0
    player.tap("Close", "Menu", "Matches", "Rename*").fill("Name (empty: the parties' names)", HOSTILE)
    player.tap("Rename", "Resume*", "Menu", "Start a Breaker now", 11, "It's as shown", 1)
    for taps in ((), ("Continue",), ("Menu", "Main Board"), ("Close", "Menu", "Matches"), ("Close", "Log")):
        player.tap(*taps).sees(HOSTILE)
        assert player.page.locator("img").count() == 0
    story = player.download("Save the story").decode()
    assert ("<img" in story, "&lt;img" in story) == (False, True)
    player.tap("Close").page.get_by_role("link", name="Weather", exact=True).click()
    expect(player.page.frame_locator("#rules iframe").get_by_role("cell", name=HOSTILE)).to_be_visible()


def test_the_page_runs_no_injected_script(player):
    player.visit().page.evaluate(
        "() => document.body.insertAdjacentHTML('beforeend', '<p onclick=\"window.ran = 1\">x</p>')"
    )
    player.page.evaluate("() => document.body.lastChild.click()")
    assert player.page.evaluate("() => window.ran") is None
    assert re.search("Content.Security.Policy", player.errors.pop())
