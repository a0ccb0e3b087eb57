import pytest
from playwright.sync_api import expect, sync_playwright

from tests.chromium import launch
from tests.conftest import HOME_NETWORK
from tests.player import TABLET, Player

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    network = (f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1", "--no-proxy-server")
    # Optimising WebAssembly takes a third of each start's processor time, and no test runs long enough to gain.
    return launch(playwright, *network, "--js-flags=--liftoff-only")


@pytest.fixture
def new_player(browser, host):
    """Each player has a device of their own, or a second tab `beside` another. No console may show an error."""
    players = []

    def make(*, beside=None, url=None, script=None, offline=False, **options):
        workers = "allow" if offline else "block"
        options = {"viewport": TABLET, "service_workers": workers, "reduced_motion": "reduce"} | options
        page = (beside.page.context if beside else browser.new_context(**options)).new_page()
        if script:
            page.add_init_script(script)
        players.append(Player(page, url or host.url))
        return players[-1]

    yield make
    errors = [error for player in players for error in player.errors]
    for context in browser.contexts:
        context.close()
    assert errors == []


@pytest.fixture
def player(new_player):
    return new_player()
