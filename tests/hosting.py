"""A static host for tests: a sub-path, ten minutes of caching, and files that can go missing."""

import json
import threading
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

from annustar.builder.server import SiteHandler, make_server

SUB_PATH = "/games/annustar/"
_DIRECT = build_opener(ProxyHandler({}))


def fetch(url):
    with _DIRECT.open(url) as reply:
        return reply.read()


def release_of(site):
    """What the build put in front of the service worker: a `name`, and the files' `digests`."""
    head = (site / "sw.js").read_text(encoding="utf-8").partition(";\n")[0]
    return json.loads(head.removeprefix("const RELEASE = "))


class Host:
    def __init__(self, folder):
        self.gate = threading.Event()
        """While it is clear, the interpreter's download waits."""
        self.reset(folder)
        host = self

        class Handler(SiteHandler):
            cache_control = "max-age=600"

            def translate_path(self, path):
                path = urlsplit(path).path
                if path.endswith(".wasm"):
                    host.gate.wait(60)
                if not path.startswith(SUB_PATH) or path.endswith(tuple(host.missing)):
                    return str(host.folder / "nothing-here")
                host.served.append(path.removeprefix(SUB_PATH) or "index.html")
                return str(host.folder / host.served[-1])

        self._server = make_server(self.folder, "127.0.0.1", 0, Handler)
        self._server.verify_request = lambda *_: self._is_up
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def reset(self, folder):
        self.folder = Path(folder)
        self.missing = []
        """Endings of the paths that get a 404."""
        self.served = []
        self._is_up = True
        self.gate.set()

    def stop(self):
        """Hang up on every request. The port stays ours, since a browser keeps its storage by that."""
        self._is_up = False
        self.gate.set()

    def close(self):
        self.stop()
        self._server.shutdown()
        self._server.server_close()
