"""A browser profile that many tests use in turn, since a new one would compile and warm up Python all over again."""

from urllib.parse import urljoin

from tests.player import TABLET, Player

PROFILE = {"viewport": TABLET, "reduced_motion": "reduce"}
_MOST_LOANS = 20
_ELSEWHERE = '<link rel="icon" href="data:,">Another project on the same origin'
# While a process holds the compiled interpreter, its other pages needn't compile it.
_HOLD = """async ([wasm, address]) => {
  window.interpreter = await WebAssembly.compileStreaming(fetch(wasm));
  const [reply, [cacheName]] = [await caches.match(address), await caches.keys()];
  const [body, headers] = [new Blob([await reply.arrayBuffer()]), reply.headers];
  window.putSnapshot = async () => (await caches.open(cacheName)).put(address, new Response(body, { headers }));
}"""
# With nothing before the app in a tab's history, Chromium's Back goes astray once a frame has loaded.
_OPEN = """() => void (open(URL.createObjectURL(new Blob([], { type: "text/html" }))).opener = null)"""
# A process keeps a copy of localStorage, which the browser's own clearing can miss.
_LEFT_OVER = """async () => {
  localStorage.clear();
  return [await indexedDB.databases(), await caches.keys(), await navigator.serviceWorker.getRegistrations()].flat();
}"""


def go_elsewhere(page, url):
    """To a page of the app's origin that its service worker doesn't control."""
    page.route("**/elsewhere", lambda route: route.fulfill(content_type="text/html", body=_ELSEWHERE))
    page.goto(urljoin(url, "/elsewhere"))
    page.unroute("**/elsewhere")


class Device:
    """Between tests all is wiped. Only the snapshot that the app made here is put back."""

    def __init__(self, browser, host, has_touch):
        self._loans, self.is_retired = 0, False
        self._origin = urljoin(host.url, "/").rstrip("/")
        self._context = browser.new_context(**PROFILE, has_touch=has_touch)
        self._keeper = self._context.new_page()
        self._devtools = self._context.new_cdp_session(self._keeper)
        self._devtools.send("ServiceWorker.enable")
        go_elsewhere(self._keeper, host.url)
        maker = Player(self._open(), host.url).visit()
        assert (maker.until_snapshot(), maker.errors) == ("made", [])
        site = host.folder
        wasm, release = (next(site.glob(each)).relative_to(site).as_posix() for each in ("*/*.wasm", "release-*"))
        self._keeper.evaluate(_HOLD, [host.url + wasm, f"{host.url}{release}/snapshot.bin"])
        self.wipe()

    def _open(self):
        """A tab that another has opened shares its process."""
        with self._context.expect_page() as opening:
            self._keeper.evaluate(_OPEN)
        opening.value.wait_for_load_state()
        return opening.value

    def first_tab(self):
        self._keeper.evaluate("() => putSnapshot()")
        return self._open()

    def take_back(self):
        """A process that has run very many interpreters can crash, and must not take later tests with it."""
        self._loans += 1
        self.is_retired = True
        if self._loans < _MOST_LOANS:
            self.wipe()
            self.is_retired = False
        else:
            self._context.close()

    def wipe(self):
        for page in self._context.pages:
            if page != self._keeper:
                page.close()
        self._devtools.send("ServiceWorker.stopAllWorkers")
        self._devtools.send("Storage.clearDataForOrigin", {"origin": self._origin, "storageTypes": "all"})
        self._devtools.send("Network.clearBrowserCache")
        assert self._keeper.evaluate(_LEFT_OVER) == []
