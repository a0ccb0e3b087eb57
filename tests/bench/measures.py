"""One measurement each. Times are the page's own, in milliseconds from the start of navigation."""

import gc
import gzip
import statistics
import time
import timeit
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import TimeoutError as PlaywrightTimeout

from tests.browser.stores import put_on_disk
from tests.player import TABLET, Player

_TAPS = (Path(__file__).parent / "taps.js").read_text()
_SPELL = 25
_TIMES = """() => {
  const at = (name) => performance.getEntriesByName(name)[0]?.startTime ?? 0;
  const painted = Math.max(at("annustar:painted"), at("first-contentful-paint"));
  return { painted, live: at("annustar:live"), restored: at("annustar:restored") > 0 };
}"""
_KEEP_WASM_MEMORY = """{
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (module, imports) => {
    const instance = await instantiate(module, imports);
    if (imports?.env) window.wasmMemory = imports.env.memory ?? instance.exports.memory;
    return instance;
  };
}"""


def visit(context, host):
    """A fresh tab, so that nothing but the browser's caches carries over."""
    player = Player(context.new_page(), host.url).visit()
    player.page.wait_for_timeout(500)
    times = player.page.evaluate(_TIMES)
    player.page.close()
    time.sleep(1)  # So that closing one tab is no part of the next one's start.
    return times


def gzipped(host, paths):
    return sum(len(gzip.compress((host.folder / path).read_bytes(), 6)) for path in paths)


def whole_first_visit(context, host):
    """Until it is ready for offline use and has made its snapshot. A file that is fetched twice counts twice."""
    host.served.clear()
    player = Player(context.new_page(), host.url).visit()
    player.until_offline()
    player.until_snapshot()
    return gzipped(host, host.served)


def first_visit(browser, host):
    """Without the service worker, which starts only once Python is live: every file served came before that."""
    with browser.new_context(viewport=TABLET, service_workers="block") as context:
        host.served.clear()
        times = visit(context, host)
    return times | {"bytes": gzipped(host, set(host.served))}


def with_match(context, host, items, *, offline=True):
    player = Player(context.new_page(), host.url)
    player.page.add_init_script(_KEEP_WASM_MEMORY)
    put_on_disk(player, items)
    player.visit()
    if offline:
        player.until_snapshot()
    return player


def tap_times(player, count, *, slowdown=1, wait_for_frames=True, by_day=False):
    player.page.bring_to_front()
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    times = player.page.evaluate(_TAPS, {"count": count, "waitForFrames": wait_for_frames, "setsSkyByDay": by_day})
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    devtools.detach()
    return times


def warmed_up(context, host, run):
    """Some way into an evening. Each run meets other Breakers, and at another point of its taps."""
    player = Player(context.new_page(), host.url).visit()
    player.page.evaluate("(d20s) => { window.played = { taps: 0, skies: 0, d20s }; }", 2 * run)
    tap_times(player, 150 + 11 * run, wait_for_frames=False)
    return player


def percentile_95(times):
    return statistics.quantiles(times, n=20)[-1]


def taps_in_turn(players, count, **how):
    """In short spells, so that a busy moment of the machine falls on all alike."""
    times = {name: [] for name in players}
    for _ in range(count // _SPELL):
        for name, player in players.items():
            times[name] += tap_times(player, _SPELL, **how)
    return {name: percentile_95(each) for name, each in times.items()}


def taps_beside_the_snapshot(context, host, items, count):
    """On a first visit, from the moment that the worker starts; and the same taps where there is no such worker."""
    player = with_match(context, host, items, offline=False)
    with suppress(PlaywrightTimeout):
        player.page.wait_for_event("worker", timeout=6000)
    return percentile_95(tap_times(player, count))


def story(match):
    """Under the host's Python, and the least of ten: in the page, drawing the log would hide it."""
    return min(timeit.repeat(match.story, "gc.enable()", number=1, repeat=10, globals={"gc": gc})) * 1000


def memory(player):
    """The JavaScript heap after a collection, plus the WebAssembly memory, in MB."""
    devtools = player.page.context.new_cdp_session(player.page)
    devtools.send("HeapProfiler.collectGarbage")
    heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
    devtools.detach()
    return (heap + player.page.evaluate("() => wasmMemory.buffer.byteLength")) / 1e6
