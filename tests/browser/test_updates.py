"""From one real build to another, on a host that lets the browser cache for ten minutes."""

import os
import shutil
import time
from zipfile import ZipFile

import pytest

from annustar.builder.site import build
from pycore import Tables
from tests.browser.cache import damage_cache
from tests.browser.device import from_now_on, with_snapshot
from tests.browser.releases import after_closing, assets_of, lightened, publish, runs, settles_on
from tests.hosting import LIKE_CLOUDFLARE, LIKE_NETLIFY

HOLD_TAKE_UP = """{
  const post = ServiceWorker.prototype.postMessage;
  ServiceWorker.prototype.postMessage = function (...message) {
    const send = () => post.apply(this, message);
    if (message[0] === "take-up" && !window.letGo) window.letGo = send;
    else send();
  };
}"""
NOTE_MESSAGES = """{
  const post = ServiceWorker.prototype.postMessage;
  window.messages = [];
  ServiceWorker.prototype.postMessage = function (...message) {
    messages.push(message[0]);
    post.apply(this, message);
  };
}"""
NOTE_BUTTONS_ON_LEAVING = """addEventListener("beforeunload", () => {
  sessionStorage.buttons = [...document.querySelectorAll("button")].filter((each) => each.checkVisibility()).length;
})"""
OLD, NEW = "for the quadrant", "for the quarters"


@pytest.fixture(scope="session")
def next_release(site, tmp_path_factory):
    """The same project, with one question worded differently in its bytecode."""
    folder = tmp_path_factory.mktemp("next")
    with ZipFile(next(site.glob("release-*/python.zip"))) as old, ZipFile(folder / "python.zip", "w") as new:
        for module in old.infolist():
            new.writestr(module, old.read(module).replace(OLD.encode(), NEW.encode()))
    shutil.copy(next(site.glob("seats-*/seats.zip")), folder)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("annustar.builder.site.compiled_python", lambda _: folder)
        build(folder / "site")
    for path in (folder / "site").rglob("*"):
        os.utime(path, (time.time() + 2,) * 2)  # The host tells what has changed by dates, to the second.
    return folder / "site"


@pytest.fixture
def playing(new_player, host):
    def start(release):
        host.folder = release
        player = new_player(offline=True).start()
        player.until_offline()
        return player

    return start


@pytest.fixture
def player(playing, site):
    return playing(lightened(site))


@pytest.fixture
def offered(playing, host, site, next_release):
    """A player on the board, with 2 damage, for whom the next release waits."""
    player = playing(lightened(site, with_python=False))
    publish(player.tap("+2 damage"), host, lightened(next_release, with_python=False))
    player.sees("A new release is ready")
    return player


def comes_to_offer_an_update(player):
    """The page learns of a waiting release only a moment after it is live."""
    player.page.wait_for_timeout(1500)
    return player.has("Update now")


def let_take_up(player, release):
    """Send the message that was held, and give the page the time to reload, if it were to."""
    player.page.wait_for_function("() => window.letGo")
    player.page.evaluate("() => letGo()")
    is_served = "async (assets) => (await (await fetch('index.html')).text()).includes(assets)"
    assert player.comes_true(is_served, assets_of(release))
    player.page.wait_for_timeout(1500)


def test_an_update_waits_for_the_question_and_then_for_the_players(playing, host, site, next_release):
    player = playing(site)
    player.page.evaluate("async () => void (await caches.open('another-project'))")
    publish(with_snapshot(player).breaker(17, 1), host, next_release)
    assert settles_on(player, "installing", "none") == "waiting"
    player.reload().sees(OLD)
    assert not comes_to_offer_an_update(player)
    player.tap(1, 1).finish_scene()
    with player.page.expect_navigation():
        player.tap("Update now")
    host.stop()
    player.until_live().tap("Menu", "Start a Breaker now", 2).sees(NEW)
    names = player.page.evaluate("() => caches.keys()")
    assert (sum(name.startswith("annustar:") for name in names), "another-project" in names) == (2, True)


def test_an_open_question_carries_over_to_the_next_start(player, new_player, host, next_release):
    publish(player.breaker(17, 1), host, lightened(next_release))
    assert settles_on(player, "installing", "none") == "waiting"
    later = after_closing(player, new_player)
    from_now_on(later).visit().sees(NEW)
    later.tap(3, 7).sees("7 past Blue's start")


def test_a_reload_on_the_board_takes_up_a_waiting_release(offered, next_release):
    offered.page.add_init_script(NOTE_BUTTONS_ON_LEAVING)
    offered.page.reload(wait_until="commit")
    runs(offered, next_release).shows_damage(2)
    # A tap on the old page, while the new one was on its way, would have been lost.
    assert offered.page.evaluate("() => sessionStorage.buttons") == "0"


@pytest.mark.parametrize("how", ["reload", "Update now"])
def test_a_release_is_taken_up_though_the_old_worker_stays(playing, new_player, host, site, next_release, how):
    player = playing(lightened(site, with_python=False))
    other_tab = new_player(beside=player).visit()
    publish(player, host, lightened(next_release, with_python=False))
    player.sees("A new release is ready")
    # A worker doesn't step down in the middle of a request.
    host.gate.clear()
    other_tab.page.evaluate("() => void fetch('held.wasm')")
    if how == "reload":
        player.page.reload(wait_until="commit")
    else:
        player.tap(how)
    runs(player, next_release).page.wait_for_timeout(1000)
    assert (settles_on(player), player.has("Update now")) == ("waiting", False)
    # Let it end, since Chromium crashes if its workers are wiped in the middle of this.
    host.gate.set()
    assert settles_on(player, "waiting") == "none"
    other_tab.errors.clear()


def test_the_new_worker_follows_its_release_and_leaves_no_note(offered, next_release):
    offered.page.add_init_script(NOTE_MESSAGES)
    runs(offered.tap("Update now"), next_release)
    assert settles_on(offered, "waiting") == "none"
    # The other way round, the old worker is started again as it stops, about every second time.
    messages = offered.page.evaluate("() => messages")
    assert messages.index("mend") < messages.index("take-over")
    offered.until_offline()
    is_tidy = "async () => (await caches.keys()).every((name) => name.startsWith('annustar:'))"
    assert offered.comes_true(is_tidy)


def test_with_no_room_for_the_note_the_new_worker_takes_over_first(offered, next_release):
    offered.page.context.service_workers[-1].evaluate("() => void (Cache.prototype.put = () => Promise.reject())")
    runs(offered.tap("Update now"), next_release).shows_damage(2)


def test_a_start_goes_on_without_the_new_worker_and_heeds_its_late_answer(offered, site, next_release):
    offered.page.add_init_script(HOLD_TAKE_UP)
    runs(offered.reload(), site).page.evaluate("() => letGo()")
    runs(offered, next_release).shows_damage(2)


def test_a_tap_at_the_start_puts_the_update_off(offered, site, next_release):
    offered.page.add_init_script(HOLD_TAKE_UP)
    offered.page.reload()
    let_take_up(offered.tap("+1 damage"), next_release)
    runs(offered, site).shows_damage(3)
    runs(offered.tap("Update now"), next_release).shows_damage(3)


def test_a_slow_update_leaves_players_who_have_gone_on(offered, site, next_release):
    offered.page.evaluate(f"() => {HOLD_TAKE_UP}")
    let_take_up(offered.tap("Update now", "Menu"), next_release)
    runs(offered, site).sees("Start a Breaker now")


def test_an_interrupted_download_leaves_the_old_release_working_offline(player, host, next_release):
    with_snapshot(player)
    host.missing, host.served[:] = ["python.zip"], []
    publish(player, host, next_release)
    new_script = f"{assets_of(next_release)}page.js"
    assert any(new_script in host.served or player.page.wait_for_timeout(100) for _ in range(200))
    assert settles_on(player, "installing") == "none"
    host.stop()
    player.reload().breaker(2).sees(OLD)
    assert not comes_to_offer_an_update(player)


@pytest.mark.parametrize("manner", [LIKE_NETLIFY, LIKE_CLOUDFLARE], ids=["like Netlify", "like Cloudflare"])
def test_an_update_arrives_on_a_host_that_rewrites_pages(playing, host, site, next_release, manner):
    host.manner = manner
    player = playing(lightened(site, with_python=False))
    player.errors.clear()  # What the host added was refused.
    publish(player.tap("+2 damage"), host, lightened(next_release, with_python=False))
    runs(player.tap("Update now"), next_release).until_offline()
    host.stop()
    player.page.goto(player.url + "index")
    runs(player, next_release).shows_damage(2)


@pytest.mark.parametrize("manner", [None, LIKE_CLOUDFLARE], ids=["plain", "like Cloudflare"])
@pytest.mark.parametrize("ending", ["python.zip", "page.js"])
def test_a_damaged_release_that_the_host_no_longer_has_gives_way_to_the_next(
    player, host, next_release, ending, manner
):
    host.manner = manner
    player.follow(player.url + "index.html").until_offline()
    damage_cache(from_now_on(player).tap("+2 damage"), ending, "cut")
    player.page.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    host.folder, host.missing = next_release, ["sw.js"]  # So that no new worker comes to the rescue first.
    player.page.reload(wait_until="commit")
    if ending == "page.js":
        player.page.wait_for_load_state()
        player.sees("all of its files")
        player.page.reload()
    runs(player, next_release).shows_damage(2)
    player.errors.clear()


def test_an_update_of_only_the_sites_book_arrives_at_the_next_reload(playing, host, site, tmp_path):
    build(tmp_path / "site", Tables().with_text("forecast", "1-6 ashfall"))
    for path in tmp_path.rglob("*"):
        os.utime(path, (time.time() + 2,) * 2)
    player = playing(lightened(site))
    publish(player, host, lightened(tmp_path / "site"))
    assert settles_on(player, "none", "installing") == "waiting"
    player.reload().sees("Your book has changed, and this match follows it: Forecast table, Weathers.")
    player.breaker(10, 2).sees("the round's weather is ashfall")
