"""The memory snapshot that each device makes for itself, old iPads included."""

import hashlib
import shutil

import pytest

from tests.browser.cache import damage_cache
from tests.browser.device import from_now_on, let_it_make_one, with_snapshot
from tests.browser.releases import lightened

TAPPING = "window.tapping = setInterval(() => document.body.click(), 200)"
SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.6"
AS_A_MAC = """for (const [name, value] of [["platform", "MacIntel"], ["maxTouchPoints", 5]]) {
  Object.defineProperty(Navigator.prototype, name, { value });
}"""
IPADS = {
    "mobile": (f"Mozilla/5.0 (iPad; CPU OS 18_6 like Mac OS X) {SAFARI} Mobile/15E148 Safari/604.1", ""),
    "desktop": (f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI} Safari/605.1.15", AS_A_MAC),
}
# Pyodide compiles two small modules that use wasm-gc, each of which has its opcodes' prefix.
WITHOUT_WASM_GC = """{
  self.triedWasmGc = 0;
  const refuseGc = (source) => {
    const bytes = new Uint8Array(source);
    if (bytes.length > 2000 || !bytes.includes(0xfb)) return [source];
    self.triedWasmGc++;
    throw new WebAssembly.CompileError("No wasm-gc");
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (source) => compile(...refuseGc(source));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [source]) => new Module(...refuseGc(source)) });
}"""
HAS_SNAPSHOT = "async () => Boolean(await caches.match(document.documentElement.dataset.assets + 'snapshot.bin'))"
pytestmark = pytest.mark.usefixtures("fewer_rule_pages")


@pytest.fixture
def in_the_worker(host, site, tmp_path):
    """Playwright can give a script to a page alone. This puts one in front of the worker's own."""

    def put(script):
        host.folder = shutil.copytree(lightened(site), tmp_path / "site")
        maker, service_worker = next(host.folder.glob("release-*/snapshot-maker.js")), host.folder / "sw.js"
        old, new = maker.read_bytes(), script.encode() + maker.read_bytes()
        maker.write_bytes(new)
        digests = (hashlib.sha256(each).hexdigest().encode() for each in (old, new))
        service_worker.write_bytes(service_worker.read_bytes().replace(*digests))

    return put


def workers_of(*players):
    started = []
    for player in players:
        player.page.on("worker", lambda worker: started.extend([worker]))
    return started


def after_idling(player, milliseconds, started):
    """The workers so far, once the page has done what that pause sets off. It holds this lock meanwhile."""
    player.page.evaluate("(pause) => skipTime(pause)", milliseconds)
    player.page.evaluate("() => navigator.locks.request('annustar:snapshot', () => {})")
    return started


def next_worker(player, started):
    for _ in range(200):
        if started:
            return started.pop()
        player.page.evaluate("() => skipTime(3000)")
        player.page.wait_for_timeout(100)
    return None


def plays_a_breaker(player):
    player.breaker(17, 1, 3, 7).sees("7 past Blue's start")


def test_two_tabs_make_one_once_the_table_is_idle_without_a_download_and_later_starts_restore_it(new_player, host):
    player = new_player(offline=True, script=TAPPING)
    tabs = [player, new_player(beside=player, script=TAPPING)]
    started = workers_of(*tabs)
    from_now_on(player, own_python=False, makes_snapshot=True).start().until_offline()
    from_now_on(tabs[1], own_python=False, makes_snapshot=True).visit().until_offline()
    host.stop()
    for tab in tabs:
        tab.page.evaluate("() => [1, 2, 3].forEach(() => (document.body.click(), skipTime(2000)))")
        assert after_idling(tab, 0, started) == []
    for tab in tabs:
        tab.page.evaluate("() => (clearInterval(tapping), skipTime(3000))")
    assert [len(after_idling(tab, 0, started)) for tab in tabs] == [1, 1]
    assert player.page.evaluate(HAS_SNAPSHOT)
    for tab in tabs:
        assert from_now_on(tab, makes_snapshot=True).reload().is_restored
        tab.until_offline()
        tab.page.evaluate("() => clearInterval(tapping)")
        assert len(after_idling(tab, 3000, started)) == 1
    plays_a_breaker(player)


def test_it_gives_way_to_every_tap_and_is_made_in_the_end(new_player, in_the_worker):
    in_the_worker("self.realPut = Cache.prototype.put; Cache.prototype.put = () => new Promise(() => {});")
    player = from_now_on(new_player(offline=True, by_mouse=True), own_python=False, makes_snapshot=True)
    started = workers_of(player)
    player.start().until_offline()
    for _ in range(4):  # More often than a failure is tried again.
        with next_worker(player, started).expect_event("close"):
            player.tap("+1 damage")
    next_worker(player, started).evaluate("() => void (Cache.prototype.put = self.realPut)")
    assert player.until_snapshot() == "made"
    from_now_on(player).reload().shows_damage(4)
    assert player.is_restored


def test_the_apps_dice_differ_from_one_restored_start_to_the_next(new_player):
    player, runs = with_snapshot(new_player()), set()
    for _ in range(3):
        assert player.visit().is_restored
        player.tap("Menu", "Matches", "Try a Breaker", "11 · Strange Epidemic", "It's as shown", "Roll the rest for me")
        runs.add(tuple(player.tap("Dice and rulings").scope.locator(".die b").all_inner_texts()))
        player.tap("Close", "Stop trying")
    assert len(runs) == 3


def test_one_that_is_damaged_or_from_before_a_browser_update_leaves_the_plain_start_and_is_made_again(new_player):
    player = new_player(offline=True).start()
    player.until_offline()
    for damage, how in enumerate(("cut", "header", "middle"), 1):
        damage_cache(with_snapshot(player), "snapshot.bin", how)
        player.reload().tap("+1 damage").shows_damage(damage)
        assert (player.is_restored, player.page.evaluate(HAS_SNAPSHOT)) == (False, False), how
    assert let_it_make_one(from_now_on(player, makes_snapshot=True).reload()) == "made"
    assert player.reload().is_restored
    player.page.add_init_script("Object.defineProperty(Navigator.prototype, 'userAgent', { value: 'Chrome/999' })")
    assert not player.reload().is_restored
    assert let_it_make_one(player) == "made"
    assert player.reload().is_restored


def test_a_device_that_cant_make_one_starts_plainly_and_gives_up_trying(new_player, host, in_the_worker):
    # The first try fails at its very end, and the others as they begin.
    in_the_worker("""Cache.prototype.put = async () => { throw new RangeError("No room") };
      caches.match("snapshot-tries", { ignoreSearch: true }).then((note) => note.text())
        .then((tries) => tries > 1 && postMessage("No memory"));""")
    player = from_now_on(new_player(offline=True), own_python=False, makes_snapshot=True)
    started = workers_of(player)
    assert "No room" in let_it_make_one(player.start())
    assert [let_it_make_one(player.reload()) for _ in range(2)] == ["No memory"] * 2
    host.stop()
    from_now_on(player, makes_snapshot=True).reload().until_offline()
    assert (player.is_restored, len(after_idling(player, 3000, started))) == (False, 3)
    player.tap("+1 damage").shows_damage(1)


@pytest.mark.parametrize(("user_agent", "script"), IPADS.values(), ids=IPADS)
def test_an_ipad_never_touches_wasm_gc_in_the_page_or_the_worker(new_player, in_the_worker, user_agent, script):
    in_the_worker(
        f"{WITHOUT_WASM_GC}{{ const post = postMessage; self.postMessage = (word) => post([word, triedWasmGc]) }}"
    )
    player = new_player(offline=True, user_agent=user_agent, script=script + WITHOUT_WASM_GC)
    from_now_on(player, makes_snapshot=True).start()
    assert (let_it_make_one(player), player.page.evaluate("() => triedWasmGc")) == (["made", 0], 0)
    assert (player.reload().is_restored, player.page.evaluate("() => triedWasmGc")) == (True, 0)
    plays_a_breaker(player)


def test_without_wasm_gc_it_starts_and_restores(new_player, in_the_worker):
    in_the_worker(WITHOUT_WASM_GC)
    player = from_now_on(new_player(offline=True, script=WITHOUT_WASM_GC), makes_snapshot=True).start()
    assert (let_it_make_one(player), player.page.evaluate("() => triedWasmGc")) == ("made", 2)
    assert player.reload().is_restored
    plays_a_breaker(player)
