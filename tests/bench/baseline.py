"""A stock PyScript hello-world on the pinned runtime, and a bare page, each served from its own folder as ours is."""

import shutil

from annustar.builder.toolchain import node_modules

_PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>Hello</title><link rel="icon" href="data:,">
<link rel="stylesheet" href="pyscript/core.css"><script type="module" src="pyscript/core.js"></script></head>
<body><script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import display, document, window
display("Hello, world")
window.performance.mark("annustar:live")
document.documentElement.setAttribute("data-live", "")
</script></body></html>
"""
_BARE_PAGE = """<!doctype html><title>Hello</title><link rel="icon" href="data:,">Hello<script>
navigator.serviceWorker.register("sw.js");
navigator.serviceWorker.ready.then(() => document.documentElement.setAttribute("data-live", ""));
</script>"""
_BARE_WORKER = """oninstall = (event) => event.waitUntil(caches.open("bare").then((cache) => cache.add("./")));
onfetch = (event) => event.respondWith(caches.match(event.request));"""


def build_baseline(folder):
    shutil.copytree(node_modules() / "@pyscript/core/dist", folder / "pyscript")
    shutil.copytree(node_modules() / "pyodide", folder / "pyodide")
    (folder / "index.html").write_text(_PAGE)


def build_bare_page(folder):
    """One word from a service worker's cache: no page that works offline can be on screen much sooner."""
    folder.mkdir()
    (folder / "index.html").write_text(_BARE_PAGE)
    (folder / "sw.js").write_text(_BARE_WORKER)
