"""What Seats cost: a phone's download, the tablet's taps beside four phones, and a phone's wait for its own tap."""

import statistics
from contextlib import closing
from pathlib import Path

from annustar.builder.site import build
from tests.bench import measures
from tests.brokers import Served
from tests.chromium import launch, launch_with_profile
from tests.hosting import Host
from tests.phone import Phone, link_to_seats
from tests.player import PHONE, TABLET

_OWN_TAPS = (Path(__file__).parent / "seat_taps.js").read_text()
_SPELL = ["+1 damage", "Red: Dodge", "Red: lose 1 HP", "Red: Dodge", "Red: gain 1 HP"] * 5
_SPELLS, _PAUSE_MS = 4, 100


def _phone(browser, host, link, party):
    page = browser.new_context(viewport=PHONE).new_page()
    return Phone(page, host.url).follow(link).tap(party)


def _busy_seconds(player):
    return next(
        it["value"] for it in player.devtools.send("Performance.getMetrics")["metrics"] if it["name"] == "TaskDuration"
    )


def _tablets_taps(found, tablets, count, what):
    for player in tablets.values():
        player.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    before = {name: _busy_seconds(player) for name, player in tablets.items()}
    for name, time in measures.taps_in_turn(tablets, count).items():
        found[name, what].append(time)
        found[name, f"{what}, busy"].append(1000 * (_busy_seconds(tablets[name]) - before[name]) / count)


def _own_taps(found, tablets, phone):
    """The same taps, on a phone and on a tablet without seats."""
    times = {"seat": [], "alone": []}
    for _ in range(_SPELLS):
        for name, player, tablet in (("seat", phone, tablets["seated"]), ("alone", tablets["alone"], tablets["alone"])):
            tablet.finish_scene()
            tablet.tap("+1 damage", "±…*", "Take off 15").page.wait_for_timeout(500)
            times[name] += player.page.evaluate(_OWN_TAPS, {"names": _SPELL, "pause": _PAUSE_MS})
    for name, each in times.items():
        found[name, "same taps"].append(measures.percentile_95(each))
        found[name, "usual tap"].append(statistics.median(each))


def measure_seats(found, playwright, folder, runs, items, count):
    """Our own broker carries the messages. A plain host serves the files, since it tells which were fetched."""
    with closing(Served(folder)) as served, closing(launch(playwright)) as browser:
        build(folder / "with-relay", relay=served.relay)
        host = Host(folder / "with-relay")
        with launch_with_profile(playwright, folder / "app", viewport=TABLET) as context:
            found["app", "all bytes"].append(measures.whole_first_visit(context, host))
        for run in range(runs):
            contexts = {name: browser.new_context(viewport=TABLET) for name in ("seated", "alone")}
            for context in contexts.values():
                measures.with_match(context, host, items).page.close()
            tablets = {name: measures.warmed_up(context, host, run) for name, context in contexts.items()}
            for tablet in tablets.values():
                tablet.finish_scene()
            link = link_to_seats(tablets["seated"])
            tablets["seated"].tap("Close")
            host.served.clear()
            red = _phone(browser, host, link, "Red*")
            red.page.wait_for_load_state("networkidle")
            found["seat", "all bytes"].append(measures.gzipped(host, host.served))
            phones = [red, *(_phone(browser, host, link, party) for party in ("Green*", "Yellow*", "Blue*"))]
            # Real phones draw with processors of their own. These would take the tablet's.
            for display, what in (("none", "tap"), ("", "tap beside drawing")):
                for phone in phones:
                    phone.page.evaluate("(display) => (document.body.style.display = display)", display)
                _tablets_taps(found, tablets, count, what)
            _own_taps(found, tablets, red)
            if not all(each.page.locator("html[data-live]").count() for each in phones):
                raise RuntimeError("A phone dropped off.")
            for context in browser.contexts:
                context.close()
        host.close()
