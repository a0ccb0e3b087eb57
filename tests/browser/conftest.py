import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import scripts
from tests.browser.device import PROFILE, Device
from tests.browser.releases import lightened
from tests.chromium import FRUGAL, launch
from tests.conftest import HOME_NETWORK
from tests.player import Player

NO_SERVICE_WORKER = "try { navigator.serviceWorker.register = async () => {} } catch {}"
TIMERS, UNPAINTED = map(scripts.script, ("timers", "unpainted"))

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def playwright():
    os.environ["PLAYWRIGHT_DISABLE_SERVICE_WORKER_NETWORK"] = "1"  # No test watches those thousands of requests.
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    network = (f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1", "--no-proxy-server")
    return launch(playwright, *network, *FRUGAL, shell=True)


@pytest.fixture(scope="session")
def idle_devices():
    return []


@pytest.fixture
def new_tab(browser, host, site, idle_devices):
    """Gives a tab `beside` another, or the first of a shared device, or of a `profile` with these options."""
    devices, profiles = {}, []
    if not idle_devices:  # Now, before the test changes what the host has.
        idle_devices.append(Device(browser, host.url, site))

    def make(beside, profile):
        if beside:
            return devices[beside.context].new_tab() if beside.context in devices else beside.context.new_page()
        if profile is not None:
            profiles.append(browser.new_context(**PROFILE | profile))
            return profiles[-1].new_page()
        device = idle_devices.pop(0) if idle_devices else Device(browser, host.url, site)
        devices[device.context] = device
        return device.new_tab()

    yield make
    for profile in profiles:
        profile.close()
    for device in reversed(devices.values()):
        device.wipe()
        idle_devices.insert(0, device)


@pytest.fixture
def new_player(new_tab, host):
    """Each player has a device of their own, or a second tab `beside` another. No console may show an error.

    The device is a shared one, unless it is `fresh`, or has a `url` or a profile's options of its own.
    """
    players, kept_offline = [], set()

    def make(*, beside=None, url=None, script="", offline=False, fresh=False, by_mouse=False, **options):
        viewport, user_agent = options.pop("viewport", None), options.pop("user_agent", None)
        has_touch, permissions = options.pop("has_touch", False), options.pop("permissions", None)
        page = new_tab(beside and beside.page, options if fresh or url or options else None)
        if viewport:
            page.set_viewport_size(viewport)
        if permissions:
            page.context.grant_permissions(permissions)
        if offline:
            kept_offline.add(page.context)
        page.add_init_script(
            "\n".join([TIMERS, UNPAINTED, NO_SERVICE_WORKER * (page.context not in kept_offline), script])
        )
        player = Player(page, url or host.url, quick_taps=not by_mouse)
        if has_touch:
            player.devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
        if user_agent:
            player.devtools.send("Emulation.setUserAgentOverride", {"userAgent": user_agent})
        players.append(player)
        return player

    yield make
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def fewer_rule_pages(host, site):
    host.folder = lightened(site)
