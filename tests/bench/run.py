"""`python3 build.py bench`: every figure beside its baseline, measured in turn within one run."""

import argparse
import os
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import sync_playwright

from annustar.builder.site import build
from tests.bench import measures
from tests.bench.baseline import build_bare_page, build_baseline
from tests.chromium import launch, launch_with_profile
from tests.evening import EIGHT_WINDS
from tests.hosting import Host
from tests.long_match import LONG, USUAL, long_match, stored
from tests.player import TABLET

TAPS_PER_RUN = 150
TAPS_DURING_A_SNAPSHOT = 40
HP = 999
"""So that no party drops out of a long match."""


def new_profile(playwright, folder, host, storage=None, *, offline=True):
    """With warm caches on disk, and the match in `storage`."""
    workers = "allow" if offline else "block"
    profile = launch_with_profile(playwright, tempfile.mkdtemp(dir=folder), viewport=TABLET, service_workers=workers)
    if storage:
        measures.with_match(profile, host, storage, offline=offline).page.close()
    measures.visit(profile, host)
    return profile


def measure_starts(found, profiles, browser, site, others):
    visits = {name: measures.visit(profile, others.get(name, site)) for name, profile in profiles.items()}
    stock = others["stock"]
    visits |= {"first stock": measures.first_visit(browser, stock), "first": measures.first_visit(browser, site)}
    if not visits[USUAL]["restored"] or visits["plain"]["restored"]:
        raise RuntimeError("A visit didn't start in the way that it is meant to measure.")
    for name, times in visits.items():
        for what, value in times.items():
            found[name, what].append(value)


def measure(playwright, folder, runs):
    build(folder / "site")
    build_baseline(folder / "stock")
    build_bare_page(folder / "bare")
    site, browser = Host(folder / "site"), launch(playwright)
    others = {name: Host(folder / name) for name in ("stock", "bare")}
    print(f"Chromium {browser.version}, {os.cpu_count()} cores, {runs} runs. Median (least to most).", flush=True)
    found, matches = defaultdict(list), {steps: long_match(steps, EIGHT_WINDS, HP) for steps in (USUAL, LONG)}
    storages = {steps: stored(match) for steps, match in matches.items()}
    for steps in (USUAL, LONG) * runs:
        found[steps, "story"].append(measures.story(matches[steps]))
    profiles = {name: new_profile(playwright, folder, host) for name, host in others.items()}
    profiles["plain"] = new_profile(playwright, folder, site, storages[USUAL], offline=False)
    for _ in range(runs):
        # Whether Chromium keeps the compiled interpreter is down to chance, once for each profile.
        for steps, storage in storages.items():
            if steps in profiles:
                profiles[steps].close()
            profiles[steps] = new_profile(playwright, folder, site, storage)
        measure_starts(found, profiles, browser, site, others)
    players = {steps: measures.Player(profiles[steps].new_page(), site.url).visit() for steps in (USUAL, LONG)}
    for _ in range(runs):
        for steps, player in players.items():
            found[steps, "tap"].append(measures.taps(player, TAPS_PER_RUN))
        found[USUAL, "slow tap"].append(measures.taps(players[USUAL], TAPS_PER_RUN, slowdown=4))
    for profile in profiles.values():
        profile.close()
    for workers in ("allow", "block") * runs:
        with browser.new_context(viewport=TABLET, service_workers=workers) as context:
            found[workers, "tap"].append(
                measures.taps_beside_the_snapshot(context, site, storages[USUAL], TAPS_DURING_A_SNAPSHOT)
            )
    with launch_with_profile(playwright, folder / "new", viewport=TABLET) as context:
        found["first", "all bytes"].append(measures.whole_first_visit(context, site))
    player = measures.with_match(
        browser.new_context(viewport=TABLET), site, stored(long_match(0, EIGHT_WINDS, HP))
    ).reload()
    for total, count in ((100, 100), (5000, 4900)):
        measures.taps(player, count, wait_for_frames=False)
        found[total, "memory"].append(measures.memory(player))
    for steps, storage in storages.items():
        found[steps, "size"].append(storage.size)
    return found


def report(found):
    def figure(key, unit):
        values, scale = found[key], 1000 if unit in ("kB", "k characters") else 1
        places = 1 if statistics.median(values) / scale < 100 else 0
        middle, least, most = (f"{pick(values) / scale:.{places}f}" for pick in (statistics.median, min, max))
        return f"{middle} {unit}" + (f" ({least} to {most})" if least != most else "")

    def row(what, key, unit, baseline=None, target=None, compare=lambda ours, theirs: ours / theirs):
        value = statistics.median(found[key])
        result = compare(value, statistics.median(found[baseline])) if baseline else value
        verdict = "" if target is None else f"{target:,} or less: {'met' if result <= target else 'MISSED'}"
        cells = (
            what,
            figure(key, unit),
            figure(baseline, unit) if baseline else "",
            f"{result:.3f}" * bool(baseline),
            verdict,
        )
        print(f"| {' | '.join(cells)} |")

    print("\n| What | Annustar | Baseline | Ratio | Target |\n| --- | --- | --- | --- | --- |")
    stock = ("stock", "live")
    row("Return visit: saved board on screen, to the stock start", (USUAL, "painted"), "ms", stock, 0.05)
    row("The same for a page of one word", ("bare", "painted"), "ms", stock)
    row("Return visit: Python live", (USUAL, "live"), "ms", stock, 0.28)
    row("Return visit without the snapshot: Python live", ("plain", "live"), "ms", stock, 0.5)
    row("First visit: Python live", ("first", "live"), "ms", ("first stock", "live"))
    row("First visit: set-up on screen, to our Python live", ("first", "painted"), "ms", ("first", "live"), 1)
    row("First visit: gzipped until Python is live", ("first", "bytes"), "kB", ("first stock", "bytes"), 1)
    row("First visit: gzipped, background included", ("first", "all bytes"), "kB", target=6_500_000)
    row("A tap, saved and laid out, 95th percentile", (USUAL, "tap"), "ms", target=13)
    row("The same, CPU slowed four times", (USUAL, "slow tap"), "ms", target=50)
    row("A tap at 5,000 steps, to one at 500", (LONG, "tap"), "ms", (USUAL, "tap"), 1.03)
    row("Taps that interrupt the snapshot, to the same without", ("allow", "tap"), "ms", ("block", "tap"))
    row("Python live at 5,000 steps, to 500", (LONG, "live"), "ms", (USUAL, "live"))
    row("The story of 5,000 steps, to that of 500", (LONG, "story"), "ms", (USUAL, "story"), 10)
    row("Storage at 500 steps", (USUAL, "size"), "k characters")
    row("Storage at 5,000 steps", (LONG, "size"), "k characters", target=1_500_000)
    row("Memory after 5,000 taps, less that after 100", (5000, "memory"), "MB", (100, "memory"), 20, float.__sub__)


def main():
    parser = argparse.ArgumentParser(prog="build.py bench")
    parser.add_argument("--runs", type=int, default=5)
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, sync_playwright() as playwright:
        report(measure(playwright, Path(folder), runs))


if __name__ == "__main__":
    main()
