"""`python3 build.py bench`: every figure beside its baseline, measured in turn within one run."""

import argparse
import os
import statistics
import tempfile
from collections import defaultdict
from functools import partial
from pathlib import Path

from playwright.sync_api import sync_playwright

from annustar.builder.site import build
from tests.bench import measures
from tests.bench.baseline import build_bare_page, build_baseline
from tests.bench.capacity import capacity
from tests.bench.earlier import Earlier
from tests.bench.seats import measure_seats
from tests.chromium import launch, launch_with_profile
from tests.evening import EIGHT_WINDS
from tests.hosting import Host
from tests.long_match import LONG, USUAL, long_match, stored
from tests.player import TABLET

RELEASE = "2d491c6"
"""The commit that the targets are set against."""
BEFORE = "before"
TAPS_PER_RUN = 150
TAPS_DURING_A_SNAPSHOT = 40
HP = 999
"""So that no party drops out of a long match."""


def new_profile(playwright, folder, host, items=None, *, offline=True):
    """With warm caches on disk, and the match in `items`."""
    workers = "allow" if offline else "block"
    profile = launch_with_profile(playwright, tempfile.mkdtemp(dir=folder), viewport=TABLET, service_workers=workers)
    if items:
        measures.with_match(profile, host, items, offline=offline).page.close()
    measures.visit(profile, host)
    return profile


def measure_starts(found, profiles, browser, site, others):
    # Starts vary far more than the two commits differ, so those are visited often, and neither always first.
    again = [BEFORE, USUAL, USUAL, BEFORE] * 5
    first = [("first before", others[BEFORE]), ("first", site)]
    visits = [(name, measures.visit(profiles[name], others.get(name, site))) for name in (*profiles, *again)]
    for name, host in (("first stock", others["stock"]), *[*first, *reversed(first)] * 4):
        visits.append((name, measures.first_visit(browser, host)))
    for name, times in visits:
        if times["restored"] != (name in (BEFORE, USUAL, LONG)):
            raise RuntimeError("A visit didn't start in the way that it is meant to measure.")
        for what, value in times.items():
            found[name, what].append(value)


def measure_taps(found, players):
    for what, how in (("tap", {}), ("slow tap", {"slowdown": 4}), ("tap by day", {"by_day": True})):
        compared = {name: player for name, player in players.items() if name != LONG or not how}
        for name, time in measures.taps_in_turn(compared, TAPS_PER_RUN, **how).items():
            found[name, what].append(time)


def measure(playwright, folder, runs, commit):
    earlier = Earlier(commit, folder / BEFORE)
    build(folder / "site")
    build_baseline(folder / "stock")
    build_bare_page(folder / "bare")
    site, browser = Host(folder / "site"), launch(playwright)
    others = {name: Host(folder / name) for name in ("stock", "bare")}
    print(f"Chromium {browser.version}, {os.cpu_count()} cores, {runs} runs. Median (least to most).", flush=True)
    found, matches = defaultdict(list), {steps: long_match(steps, EIGHT_WINDS, HP) for steps in (USUAL, LONG)}
    storages = {steps: stored(match) for steps, match in matches.items()}
    items = {BEFORE: earlier.stored_match(USUAL, HP)} | {steps: each.items for steps, each in storages.items()}
    for steps in (USUAL, LONG) * runs:
        found[steps, "story"].append(measures.story(matches[steps]))
    profiles = {name: new_profile(playwright, folder, host) for name, host in others.items()}
    profiles["plain"] = new_profile(playwright, folder, site, items[USUAL], offline=False)
    others[BEFORE] = Host(earlier.site)
    for _ in range(runs):
        # Whether Chromium keeps the compiled interpreter is down to chance, once for each profile.
        for name, each in items.items():
            if name in profiles:
                profiles[name].close()
            profiles[name] = new_profile(playwright, folder, others.get(name, site), each)
        measure_starts(found, profiles, browser, site, others)
    for profile in profiles.values():
        profile.close()
    hosts = {name: others.get(name, site) for name in items}
    for run in range(2 * runs):
        # One tab can be a tenth slower than another all its life, so no two runs share one.
        profiles = {name: new_profile(playwright, folder, hosts[name], each) for name, each in items.items()}
        measure_taps(found, {name: measures.warmed_up(profiles[name], hosts[name], run) for name in items})
        for profile in profiles.values():
            profile.close()
    for workers in ("allow", "block") * runs:
        with browser.new_context(viewport=TABLET, service_workers=workers) as context:
            found[workers, "tap"].append(
                measures.taps_beside_the_snapshot(context, site, items[USUAL], TAPS_DURING_A_SNAPSHOT)
            )
    for name, host in (("first", site), ("first before", others[BEFORE])):
        with launch_with_profile(playwright, folder / name, viewport=TABLET) as context:
            found[name, "all bytes"].append(measures.whole_first_visit(context, host))
    new_match = stored(long_match(0, EIGHT_WINDS, HP)).items
    player = measures.with_match(browser.new_context(viewport=TABLET), site, new_match).reload()
    for total, count in ((100, 100), (5000, 4900)):
        measures.tap_times(player, count, wait_for_frames=False)
        found[total, "memory"].append(measures.memory(player))
    for steps, storage in storages.items():
        found[steps, "size"].append(storage.size)
    return found


def ratio_of_medians(ours, theirs):
    return statistics.median(ours) / statistics.median(theirs)


def median_of_ratios(ours, theirs):
    """For figures that were measured back to back: a slow spell of the machine then falls on both halves of a pair."""
    return statistics.median(one / other for one, other in zip(ours, theirs, strict=True))


def growth(later, earlier):
    return statistics.median(later) - statistics.median(earlier)


def row_of(found, what, key, unit, baseline=None, target=None, compare=ratio_of_medians):
    def figure(key):
        values, scale = found[key], 1000 if unit in ("kB", "k characters") else 1
        places = 1 if statistics.median(values) / scale < 100 else 0
        middle, least, most = (f"{pick(values) / scale:.{places}f}" for pick in (statistics.median, min, max))
        return f"{middle} {unit}" + (f" ({least} to {most})" if least != most else "")

    result = compare(found[key], found[baseline]) if baseline else statistics.median(found[key])
    verdict = "" if target is None else f"{target:,} or less: {'met' if result <= target else 'MISSED'}"
    cells = (what, figure(key), figure(baseline) if baseline else "", f"{result:.3f}" * bool(baseline), verdict)
    print(f"| {' | '.join(cells)} |", flush=True)


def head(baseline):
    print(f"\n| What | Annustar | {baseline} | Ratio | Target |\n| --- | --- | --- | --- | --- |")


def report_seats(found):
    row, pair = partial(row_of, found), partial(row_of, found, compare=median_of_ratios)
    head("Without seats")
    row("A seat's first visit, gzipped, to the app's", ("seat", "all bytes"), "kB", ("app", "all bytes"), 0.05)
    pair("The tablet's tap with four seats, 95th percentile", ("seated", "tap"), "ms", ("alone", "tap"), 1.2)
    pair("All of the tablet's work for a tap, the mean", ("seated", "tap, busy"), "ms", ("alone", "tap, busy"))
    drawing = ("seated", "tap beside drawing"), "ms", ("alone", "tap beside drawing")
    pair("The tablet's tap while four phones draw on its two cores", *drawing)
    pair("A seat's own tap, to the tablet's tap, 95th percentile", ("seat", "same taps"), "ms", ("alone", "tap"), 3)
    pair("The same, to the same taps on the tablet", ("seat", "same taps"), "ms", ("alone", "same taps"))
    pair("The same, the median", ("seat", "usual tap"), "ms", ("alone", "usual tap"))
    print("\nOne broker carried {} tables of four. Stopped by: {}. 95th percentile: {} ms.".format(*capacity()))


def report(found, commit):
    row = partial(row_of, found)
    head(commit)
    pair = partial(row, compare=median_of_ratios)
    quicker = 0.7 if commit == RELEASE else 1.05
    pair("A tap, saved and laid out, 95th percentile", (USUAL, "tap"), "ms", (BEFORE, "tap"), quicker)
    pair("The same, CPU slowed four times", (USUAL, "slow tap"), "ms", (BEFORE, "slow tap"), quicker)
    pair("At full speed, with weather and wind set by day", (USUAL, "tap by day"), "ms", (BEFORE, "tap by day"))
    pair("Return visit: saved board on screen", (USUAL, "painted"), "ms", (BEFORE, "painted"), 1.05)
    pair("Return visit: Python live", (USUAL, "live"), "ms", (BEFORE, "live"), 1.05)
    pair("First visit: Python live", ("first", "live"), "ms", ("first before", "live"), 1.05)
    pair("First visit: gzipped, background included", ("first", "all bytes"), "kB", ("first before", "all bytes"), 1.05)
    head("Baseline")
    stock = ("stock", "live")
    row("Return visit: saved board on screen, to the stock start", (USUAL, "painted"), "ms", stock, 0.05)
    row("The same for a page of one word", ("bare", "painted"), "ms", stock)
    row("Return visit: Python live", (USUAL, "live"), "ms", stock, 0.28)
    row("Return visit without the snapshot: Python live", ("plain", "live"), "ms", stock, 0.5)
    row("First visit: Python live", ("first", "live"), "ms", ("first stock", "live"))
    row("First visit: set-up on screen, to our Python live", ("first", "painted"), "ms", ("first", "live"), 1)
    row("First visit: gzipped until Python is live", ("first", "bytes"), "kB", ("first stock", "bytes"), 1)
    row("First visit: gzipped, background included", ("first", "all bytes"), "kB", target=6_500_000)
    row("A tap at 5,000 steps, to one at 500", (LONG, "tap"), "ms", (USUAL, "tap"), 1.03)
    row("Taps that interrupt the snapshot, to the same without", ("allow", "tap"), "ms", ("block", "tap"))
    row("Python live at 5,000 steps, to 500", (LONG, "live"), "ms", (USUAL, "live"))
    row("The story of 5,000 steps, to that of 500", (LONG, "story"), "ms", (USUAL, "story"), 10)
    row("Storage at 500 steps", (USUAL, "size"), "k characters")
    row("Storage at 5,000 steps", (LONG, "size"), "k characters", target=1_500_000)
    row("Memory after 5,000 taps, less that after 100", (5000, "memory"), "MB", (100, "memory"), 20, growth)


def main():
    parser = argparse.ArgumentParser(prog="build.py bench")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument(
        "--baseline", default=RELEASE, metavar="COMMIT", help=f"to compare with; {RELEASE} unless given"
    )
    parser.add_argument("--only", choices=("app", "seats"), help="measure just that part")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, sync_playwright() as playwright:
        if options.only != "seats":
            report(measure(playwright, Path(folder), options.runs, options.baseline), options.baseline)
        if options.only != "app":
            found, items = defaultdict(list), stored(long_match(USUAL, EIGHT_WINDS, HP)).items
            measure_seats(found, playwright, Path(folder), options.runs, items, TAPS_PER_RUN)
            report_seats(found)


if __name__ == "__main__":
    main()
