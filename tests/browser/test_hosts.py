"""On hosts that rewrite each page and drop ".html" from its address."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.cache import damage_cache
from tests.browser.device import from_now_on
from tests.browser.releases import lightened
from tests.hosting import LIKE_CLOUDFLARE, LIKE_NETLIFY, fetch

PAGE_AT = {
    "rules/tornado": "rules/tornado.html",
    "rules/tornado.html": "rules/tornado.html",
    "rules/tornado/": "rules/tornado.html",
    "rules": "rules/index.html",
    "rules/": "rules/index.html",
    "rules/index": "rules/index.html",
    "big-screen": "big-screen.html",
    "index": "index.html",
    "": "index.html",
}
pytestmark = pytest.mark.usefixtures("fewer_rule_pages")


@pytest.fixture(params=[LIKE_NETLIFY, LIKE_CLOUDFLARE], ids=["like Netlify", "like Cloudflare"])
def new_visitor(request, new_player, host):
    """Our Content-Security-Policy refuses what the host adds, and says so. No other error is allowed."""
    host.manner, players = request.param, []

    def make(**options):
        players.append(new_player(**options))
        return players[-1]

    yield make
    for player in players:
        player.errors[:] = [error for error in player.errors if "Content Security Policy" not in error]


def go_offline(player, host):
    host.stop()
    player.devtools.send("Network.clearBrowserCache")


def test_it_gets_ready_and_has_each_page_offline_as_it_was_built_however_it_is_spelled(new_visitor, host, site):
    assert fetch(host.url + "rules/tornado.html") != fetch(host.url + "rules/tornado.html")
    player = new_visitor(offline=True).start().tap("+2 damage")
    player.until_offline()
    assert not player.has("Update now")
    go_offline(player, host)
    for address, page in PAGE_AT.items():
        for rest in ("", "?from=chat#top"):
            assert player.page.goto(player.url + address + rest).body() == (site / page).read_bytes(), address
            assert player.page.url.endswith(rest)
            assert player.page.evaluate("() => document.styleSheets[0].cssRules.length"), address
            if page == "index.html":
                player.until_live()
    from_now_on(player).reload().shows_damage(2)


def test_a_page_that_the_host_has_of_the_last_release_is_never_fetched(new_player, host, site, tmp_path):
    host.folder = shutil.copytree(lightened(site), tmp_path / "site")
    (host.folder / "rules/tornado.html").write_text("Of the last release")
    player = new_player(offline=True).visit()
    player.until_offline()
    assert (host.served.count("pages.json"), "rules/tornado.html" in host.served) == (1, False)
    assert player.page.goto(player.url + "rules/tornado").body() == (site / "rules/tornado.html").read_bytes()


def test_it_isnt_ready_while_the_file_of_pages_is_another_releases(new_player, host, site, tmp_path):
    host.folder = shutil.copytree(lightened(site), tmp_path / "site")
    pages = json.loads((site / "pages.json").read_bytes())
    (host.folder / "pages.json").write_text(json.dumps(pages | {"rules/tornado.html": "Of the last release"}))
    player = new_player(offline=True).visit()
    player.sees("Not saved for offline use")
    host.folder = lightened(site)  # The browser's cache still has the other.
    player.page.evaluate("() => dispatchEvent(new Event('online'))")
    player.until_offline()


def test_damaged_pages_are_mended(new_visitor, host, site):
    player = new_visitor(offline=True).start()
    player.until_offline()
    damage_cache(player, ".html", "middle")
    player.reload().until_offline()
    go_offline(player, host)
    assert player.page.goto(player.url + "rules/tornado").body() == (site / "rules/tornado.html").read_bytes()


def test_on_a_first_visit_the_rules_open_in_the_app_and_search_go_back_and_print(new_visitor, host):
    player = from_now_on(new_visitor())
    host.gate.clear()  # Until Python is live, the link is as the host spelled it.
    player.page.goto(player.url)
    player.page.get_by_role("link", name="Rules", exact=True).click()
    rules = player.page.frame_locator("#rules iframe")
    expect(rules.get_by_role("link", name="All rules")).to_have_attribute("aria-current", "page")
    host.gate.set()
    player.until_live()
    rules.get_by_role("searchbox").fill("tornado")
    rules.locator("#search-results a").first.click()
    expect(rules.get_by_role("heading", level=1)).to_have_text("Tornado")
    player.page.evaluate("() => dispatchEvent(new Event('beforeprint'))")
    expect(player.page.locator("#rules-on-paper article h1")).to_have_text("Tornado")
    expect(player.page.locator("#rules-on-paper .bar a").first).to_have_css("min-height", "44px")
    rules.get_by_role("button", name="Back").click()
    expect(rules.get_by_role("heading", level=1)).to_have_text("Rules")
    rules.get_by_role("link", name="Match", exact=True).click()
    player.tap("Start match", "+1 damage").shows_damage(1)


def test_on_a_first_visit_the_big_screen_follows(new_visitor):
    player = new_visitor().start()
    with player.page.expect_popup() as opening:
        player.tap("Menu", "Display", "Big screen")
    expect(opening.value.get_by_text("Round 1")).to_be_visible()
