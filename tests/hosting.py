"""A static host for tests: a sub-path, ten minutes of caching, files that can go missing, and other hosts' manners."""

import json
import re
import threading
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin, urlsplit
from urllib.request import ProxyHandler, build_opener

from annustar.builder.server import SiteHandler, SiteServer

SUB_PATH = "/games/annustar/"
_DIRECT = build_opener(ProxyHandler({}))


def fetch(url):
    with _DIRECT.open(url) as reply:
        return reply.read()


def release_of(site):
    """What the build put in front of the service worker: a `name`, and the files' `digests`."""
    head = (site / "sw.js").read_text(encoding="utf-8").partition(";\n")[0]
    return json.loads(head.removeprefix("const RELEASE = "))


def _without_html(address):
    return re.sub(r"((?<=/)index)?\.html(?=$|#)", "", address)


def _with_pretty_links(page, path):
    """Links become absolute, lose ".html" and change their quotes. A snippet is added."""
    page = re.sub(
        r'(<a [^>]*?href=)"([^":]+\.html[^"]*)"',
        lambda link: f"{link[1]}'{_without_html(urljoin(path, link[2]))}'",
        page,
    )
    snippet = f'<link rel="stylesheet" href="data:text/css,"><script>visit = "{uuid.uuid4()}"</script>'
    return page.replace("</head>", f"{snippet}</head>")


def _with_scripts_held_back(page, _):
    """Each script that doesn't opt out gets a type that no browser runs."""
    mark = uuid.uuid4().hex
    page = re.sub(r'<script (?![^>]*data-cfasync="false"[^>]* src=)(?=[^>]*src=)', f'<script type="{mark}" ', page)
    return page.replace("</body>", f'<script>ray = "{mark}"</script></body>')


class Manner(NamedTuple):
    """A host that serves `x.html` as `x`, and changes each page, differently at every request."""

    rewrite: Callable[[str, str], str]
    redirects_html: bool = False
    has_index_for_the_unknown: bool = False


LIKE_NETLIFY = Manner(_with_pretty_links)
LIKE_CLOUDFLARE = Manner(_with_scripts_held_back, redirects_html=True, has_index_for_the_unknown=True)


class Host:
    def __init__(self, folder):
        self.gate = threading.Event()
        """While it is clear, the interpreter's download waits."""
        self.reset(folder)
        host = self

        class Handler(SiteHandler):
            cache_control = "max-age=600"

            def do_GET(self):  # noqa: N802
                path, manner = urlsplit(self.path).path, host.manner
                if not manner or not path.startswith(SUB_PATH):
                    return super().do_GET()
                name = path.removeprefix(SUB_PATH) + "index.html" * path.endswith("/")
                page = next(filter(Path.is_file, (host.folder / name, host.folder / f"{name}.html")), None)
                if not page and not (host.folder / name).is_dir() and manner.has_index_for_the_unknown:
                    page = host.folder / "index.html"
                if not page or page.suffix != ".html":
                    return super().do_GET()
                if manner.redirects_html and path.endswith(".html") and (host.folder / name).is_file():
                    return self.reply(308, "Location", self.path.replace(path, _without_html(path), 1))
                text = manner.rewrite(page.read_text(encoding="utf-8"), path)
                return self.reply(200, "Content-Type", "text/html", text.encode())

            def reply(self, status, header, value, body=b""):
                self.send_response(status)
                self.send_header(header, value)
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

            def translate_path(self, path):
                path = urlsplit(path).path
                if path.endswith(".wasm"):
                    host.gate.wait(60)
                if not path.startswith(SUB_PATH) or path.endswith(tuple(host.missing)):
                    return str(host.folder / "nothing-here")
                host.served.append(path.removeprefix(SUB_PATH) or "index.html")
                return str(host.folder / host.served[-1])

        self._server = SiteServer(self.folder, "127.0.0.1", 0, Handler)
        self._server.verify_request = lambda *_: self._is_up
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def reset(self, folder):
        self.folder = Path(folder)
        self.missing = []
        """Endings of the paths that get a 404."""
        self.manner = None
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
