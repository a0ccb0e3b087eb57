"""A stock PyScript hello-world on the pinned runtime, served from its own folder as ours is."""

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


def build_baseline(folder):
    shutil.copytree(node_modules() / "@pyscript/core/dist", folder / "pyscript")
    shutil.copytree(node_modules() / "pyodide", folder / "pyodide")
    (folder / "index.html").write_text(_PAGE)
