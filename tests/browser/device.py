"""A browser profile that many tests use in turn. Its tabs borrow one Python, in place of starting their own."""

import json
from urllib.parse import urljoin

from tests.browser.scripts import script
from tests.hosting import release_of
from tests.player import TABLET

PROFILE = {"viewport": TABLET, "reduced_motion": "reduce"}
_ELSEWHERE = '<link rel="icon" href="data:,">Another project on the same origin'
_PYTHON, _SNAPSHOT_MAKER = ["interpreter.js", "core.js"], ["snapshot-maker.js"]


def go_elsewhere(page, url):
    """To a page of the app's origin that its service worker doesn't control."""
    page.route("**/elsewhere", lambda route: route.fulfill(content_type="text/html", body=_ELSEWHERE))
    page.goto(urljoin(url, "/elsewhere"))
    page.unroute("**/elsewhere")


def from_now_on(player, *, own_python=True, makes_snapshot=False):
    """What this tab does for itself at its next starts."""
    not_loaded = _PYTHON * (not own_python) + _SNAPSHOT_MAKER * (not makes_snapshot)
    player.page.add_init_script(f"window.notLoaded = {json.dumps(not_loaded)}")
    return player


def with_snapshot(player, makes_snapshot=False):
    """From now on it starts its own Python, on a device that has made the snapshot."""
    player.page.evaluate("() => opener.keeper.putSnapshot()")
    return from_now_on(player, makes_snapshot=makes_snapshot)


def let_it_make_one(player):
    """A snapshot, without the wait for an idle table. Gives the worker's last word."""
    player.until_offline()
    player.page.evaluate("() => skipTime(3000)")
    return player.until_snapshot()


class Device:
    """Between tests, all that is stored is wiped."""

    def __init__(self, browser, url, site):
        self.errors = []
        self._origin = urljoin(url, "/").rstrip("/")
        self.context = browser.new_context(**PROFILE)
        self._keeper = self.context.new_page()
        self._keeper.on("console", lambda message: self.errors.append(message.text))
        self._devtools = self.context.new_cdp_session(self._keeper)
        self._devtools.send("ServiceWorker.enable")
        go_elsewhere(self._keeper, url)
        folders = {kind: f"{url}{next(site.glob(f'{kind}-*')).name}/" for kind in ("runtime", "release")}
        release = release_of(site)["name"]
        self._keeper.evaluate(script("keeper"), folders | {"cacheName": f"annustar:{url}:{release}"})
        not_loaded = f"window.notLoaded = {json.dumps(_PYTHON + _SNAPSHOT_MAKER)};"
        self.context.add_init_script(not_loaded + script("borrowing"))

    def new_tab(self):
        """A tab that another has opened shares its process, and so can call it."""
        with self.context.expect_page() as opening:
            self._keeper.evaluate("() => keeper.openTab()")
        opening.value.wait_for_load_state()
        return opening.value

    def wipe(self):
        """If this fails, as after a crash, later tests get another device."""
        for page in self.context.pages:
            if page != self._keeper:
                page.close()
        self._keeper.wait_for_function("() => keeper.areTabsGone()", polling=10)
        self.context.clear_permissions()
        self._keeper.evaluate("() => keeper.letWorkersSettle()")  # Stopping one while it takes over may never return.
        self._devtools.send("ServiceWorker.stopAllWorkers")
        self._devtools.send("Storage.clearDataForOrigin", {"origin": self._origin, "storageTypes": "all"})
        self._devtools.send("Network.clearBrowserCache")
        assert (self._keeper.evaluate("() => keeper.tidy()"), self.errors) == ([], [])
