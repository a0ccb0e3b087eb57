"""A damaged cache mends itself, and "Ready for offline use" is said only when it is true."""

import pytest
from playwright.sync_api import expect

from tests.browser.cache import damage_cache
from tests.browser.device import from_now_on, with_snapshot

NEEDED_TO_START = ("annustar/index.html", "page.js", "page.css", "core.js", ".asm.mjs", ".wasm", "python.zip")
pytestmark = pytest.mark.usefixtures("fewer_rule_pages")


@pytest.fixture
def player(new_player):
    player = new_player(offline=True).start().tap("+2 damage")
    player.until_offline()
    return player


def go_offline(player, host):
    host.stop()
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")


@pytest.mark.parametrize("how", ["cut", "middle", "missing"])
def test_online_the_next_visit_works_and_so_does_the_one_after_offline(player, host, how):
    with_snapshot(player)
    for ending in (*NEEDED_TO_START, "rules/tornado.html"):
        damage_cache(player, ending, how)
    player.reload().tap("+1 damage").until_offline()
    go_offline(player, host)
    player.reload().shows_damage(3)
    assert (
        player.page.goto(player.url + "rules/tornado.html").body() == (host.folder / "rules/tornado.html").read_bytes()
    )


def test_a_cache_that_was_swept_away_is_filled_again(player, host):
    player.page.evaluate("async () => caches.delete((await caches.keys())[0])")
    player.reload().until_offline()
    go_offline(player, host)
    from_now_on(player).reload().shows_damage(2)


def test_it_isnt_called_ready_while_a_file_is_missing(player, host):
    damage_cache(player, "rules/tornado.html", "missing")
    host.missing = ["pages.json"]
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.page.add_init_script("""new MutationObserver(() => {
      const line = document.querySelector("#top .offline");
      window.wasCalledReady ||= line?.checkVisibility({ visibilityProperty: true }) && /Ready/.test(line.textContent);
    }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true })""")
    player.reload().sees("Not saved for offline use")
    assert not player.page.evaluate("() => wasCalledReady")
    host.missing = []
    player.page.evaluate("() => dispatchEvent(new Event('online'))")
    player.until_offline()


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        (".wasm", "on this device is damaged or missing"),
        ("python.zip", "on this device is damaged or missing"),
        ("page.css", "on this device is damaged or missing"),
        ("page.js", "Connect, turn JavaScript on"),
        ("annustar/index.html", "damaged or missing on this device"),
    ],
)
def test_offline_it_names_the_cause_and_mends_itself_once_connected(player, ending, words):
    if ending in (".wasm", "python.zip"):
        with_snapshot(player)
    damage_cache(player, ending, "cut")
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    worker = player.page.context.service_workers[-1]
    worker.evaluate("() => void ([self.online, self.fetch] = [fetch, () => Promise.reject(new TypeError())])")
    player.page.reload()
    player.sees(words)
    expect(player.page.get_by_text("Saved matches aren't touched")).to_be_in_viewport()
    expect(player.page.get_by_text("Ready for offline use")).to_be_hidden()
    worker.evaluate("() => void (self.fetch = online)")
    player.reload().shows_damage(2)
    player.errors.clear()


@pytest.mark.parametrize("was_saved", [True, False])
def test_a_rule_page_that_cant_be_had_says_so_and_can_be_closed(new_player, host, was_saved):
    player = new_player(offline=was_saved).start()
    if was_saved:
        player.until_offline()
        damage_cache(player, "rules/index.html", "missing")
    go_offline(player, host)
    player.page.get_by_role("link", name="Rules", exact=True).click()
    player.sees("This rule page isn't on the device")
    player.tap("Close", "+1 damage").shows_damage(1)
    player.errors.clear()
