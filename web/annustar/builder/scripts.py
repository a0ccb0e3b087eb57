"""The site's JavaScript. Modules are bundled, so that the first paint waits for one file and no chain of imports."""

import json
from collections.abc import Mapping
from pathlib import Path

from annustar.builder.folders import STATIC, joined
from annustar.builder.toolchain import cached, run

_Recipes = Mapping[str, tuple[str, ...]]
_SOURCES = STATIC / "js"
_WORKER = "sw.js"
_BUNDLES = {
    # A classic script, since a module can't run from a file on disk, and so couldn't explain that mistake.
    "page.js": ("page/main.js", "--format=iife", '--banner:js="use strict";'),
    "big-screen.js": ("big-screen/main.js", "--format=iife", '--banner:js="use strict";'),
    "interpreter.js": ("runtime/interpreter.js", "--format=esm"),
    "snapshot-maker.js": ("runtime/snapshot-maker.js", "--format=esm"),
    _WORKER: ("service-worker/main.js", "--format=iife"),
}
_LIBRARIES = {"idb": "idb/build/index.js", "idiomorph": "idiomorph/dist/idiomorph.esm.js", "uqr": "uqr/dist/index.mjs"}
_OF_SEATS = {"seat.js": ("seat/main.js", "--format=iife"), "host.js": ("seats/host.js", "--format=esm")}
_SEAT_LIBRARIES = ("@noble/*/**/*.js", "@noble/*/package.json", "mqtt/dist/mqtt.esm.js", "dompurify/dist/purify.es.mjs")
_SEAT_ALIASES = ("mqtt=./node_modules/mqtt/dist/mqtt.esm.js", "dompurify=./node_modules/dompurify/dist/purify.es.mjs")
_OPTIONS = (
    "--bundle",
    "--target=es2021",
    # Names stay, for the stack in "Copy the details".
    "--minify-whitespace",
    "--minify-syntax",
    *(f"--alias:{name}=./{name}.js" for name in _LIBRARIES),
    # Or else it would heed a tsconfig.json in any folder above the cache.
    "--tsconfig-raw={}",
)
# Node would spend several times as long on optimising esbuild as on running it.
_UNOPTIMISED = ("--no-wasm-tier-up", "--no-wasm-dynamic-tiering")


def _bundled(node_modules: Path, recipes: _Recipes = _BUNDLES, more: Mapping[str, bytes] | None = None) -> Path:
    inputs = {path.relative_to(_SOURCES).as_posix(): path.read_bytes() for path in _SOURCES.glob("*/**/*.js")}
    inputs |= {
        **{f"{name}.js": (node_modules / path).read_bytes() for name, path in _LIBRARIES.items()},
        **(more or {}),
        "package.json": b'{"type": "module"}',
        "recipe": json.dumps([node_modules.parent.name, recipes, _OPTIONS]).encode(),
    }

    def make(folder: Path) -> None:
        # The WebAssembly build of esbuild is one package for every system, and needs no install script.
        esbuild = node_modules / "esbuild-wasm/bin/esbuild"
        for name, arguments in recipes.items():
            run("node", *_UNOPTIMISED, esbuild, *arguments, *_OPTIONS, f"--outfile=out/{name}", cwd=folder)

    return cached("scripts", inputs, make) / "out"


def bundles(node_modules: Path) -> dict[str, bytes]:
    folder = _bundled(node_modules)
    return {name: (folder / name).read_bytes() for name in _BUNDLES if name != _WORKER}


def seat_bundles(node_modules: Path, libraries: Path) -> dict[str, bytes]:
    paths = (path for pattern in _SEAT_LIBRARIES for path in libraries.glob(pattern))
    sources = {path.relative_to(libraries.parent).as_posix(): path.read_bytes() for path in paths}
    options = ("--minify", *(f"--alias:{each}" for each in _SEAT_ALIASES))
    folder = _bundled(node_modules, {name: (*each, *options) for name, each in _OF_SEATS.items()}, sources)
    return {name: (folder / name).read_bytes() for name in _OF_SEATS}


def service_worker(node_modules: Path, release: Mapping[str, object]) -> bytes:
    source = joined([_bundled(node_modules) / _WORKER])
    return f"const RELEASE = {json.dumps(release, sort_keys=True)};\n\n{source}".encode()
