import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.device import PROFILE, Device
from tests.chromium import FRUGAL, launch
from tests.conftest import HOME_NETWORK
from tests.player import TABLET, Player

NO_SERVICE_WORKER = "try { navigator.serviceWorker.register = async () => {} } catch {}"

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    network = (f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1", "--no-proxy-server")
    return launch(playwright, *network, *FRUGAL, shell=True)


@pytest.fixture(scope="session")
def shared_device(browser, lasting_host):
    """Gives the one with a touch screen or the one without. A snapshot suits only its own kind."""
    devices = {}

    def lend(has_touch):
        if has_touch not in devices or devices[has_touch].is_retired:
            devices[has_touch] = Device(browser, lasting_host, has_touch)
        return devices[has_touch]

    return lend


@pytest.fixture
def new_tab(browser, host, shared_device):
    """On a shared device if that will do, and otherwise in a new profile."""
    lent, profiles = [], []

    def make(fresh, viewport=TABLET, has_touch=False, **options):
        if fresh or options or lent:
            profiles.append(browser.new_context(**PROFILE | options | {"viewport": viewport, "has_touch": has_touch}))
            return profiles[-1].new_page()
        lent.append(shared_device(has_touch))
        page = lent[0].first_tab()
        page.set_viewport_size(viewport)
        return page

    yield make
    for profile in profiles:
        profile.close()
    for device in lent:
        device.take_back()


@pytest.fixture
def new_player(new_tab, host):
    """Each player has a device of their own, or a second tab `beside` another. No console may show an error.

    A test's first device has the snapshot already, unless it is `fresh`, or has a `url` or options of its own.
    """
    players, kept_offline = [], set()

    def make(*, beside=None, url=None, script=None, offline=False, fresh=False, **options):
        page = beside.page.context.new_page() if beside else new_tab(fresh or bool(url), **options)
        if offline:
            kept_offline.add(page.context)
        if page.context not in kept_offline:
            page.add_init_script(NO_SERVICE_WORKER)
        if script:
            page.add_init_script(script)
        players.append(Player(page, url or host.url))
        return players[-1]

    yield make
    assert [error for player in players for error in player.errors] == []


@pytest.fixture
def player(new_player):
    return new_player()
