"""Put the site together. Files that can change live in folders named after their content, so releases never mix."""

import hashlib
import json
import shutil
from pathlib import Path

from jinja2 import FileSystemLoader
from markupsafe import Markup

from annustar.app import icons
from annustar.app.regions import before_python
from annustar.app.rendering import TEMPLATES, make_environment, render
from annustar.builder import toolchain
from annustar.builder.bytecode import compiled_python
from annustar.builder.folders import STATIC, joined, write_files
from annustar.builder.licences import licences
from annustar.builder.looks import icon_sprite, typeface
from annustar.builder.reference import reference_files
from annustar.builder.relay import relay_origin, seats_file
from annustar.builder.scripts import bundles, service_worker
from annustar.builder.seats import seat_files
from annustar.builder.toolchain import BuildError, fingerprint
from pycore import Tables

Files = dict[str, bytes]
_PLUGINS = ("codemirror", "deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal")
_ICON_SIZES = (192, 512)
_UNNAMED = "release-yet-to-be-named"
_OURS = ("release-*", "runtime-*", "seats-*", "typeface-*", "rules", "icons")


def _runtime(node_modules: Path) -> Files:
    pyodide, pyscript = node_modules / "pyodide", node_modules / "@pyscript/core/dist"
    paths = [*(pyodide / f"pyodide{ending}" for ending in (".mjs", ".asm.mjs", ".asm.wasm"))]
    paths += [pyscript / "core.js", *pyscript.glob("core-*.js"), *pyscript.glob("error-*.js")]
    lock = json.loads((pyodide / "pyodide-lock.json").read_text(encoding="utf-8")) | {"packages": {}}
    return {path.name: path.read_bytes() for path in paths} | {"pyodide-lock.json": json.dumps(lock).encode()}


def _assets(node_modules: Path, python: Path) -> Files:
    return {
        "page.css": (typeface(node_modules).css + joined(sorted(STATIC.glob("css/*.css")))).encode(),
        **bundles(node_modules),
        "python.zip": (python / "python.zip").read_bytes(),
    }


def _manifest() -> bytes:
    pictures = [
        {"src": f"icons/{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in _ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    about = {"name": "Annustar", "short_name": "Annustar", "description": "A table companion for Ludicrous Ludo"}
    looks = {"display": "standalone", "background_color": "#100d24", "theme_color": "#100d24", "icons": pictures}
    return json.dumps(about | {"start_url": "./", "scope": "./"} | looks, indent=2).encode()


def site_files(book: Tables | None = None, relay: str | None = None) -> Files:
    node_modules = toolchain.node_modules()
    python = compiled_python(node_modules)
    runtime, assets = _runtime(node_modules), _assets(node_modules, python)
    runtime_folder, assets_folder = f"runtime-{fingerprint(runtime)}/", f"release-{fingerprint(assets | runtime)}/"
    seats, font = seat_files(node_modules, python), typeface(node_modules)
    seats_folder = f"seats-{fingerprint(seats)}/"
    templates = make_environment(FileSystemLoader(TEMPLATES))
    templates.globals["relay_origin"] = relay_origin(relay)
    sprite = icon_sprite(node_modules, (*icons.OF_THE_APP, *icons.OF_WEATHERS))
    page = templates.get_template("index.html").render(
        release=_UNNAMED,
        assets=assets_folder,
        runtime=runtime_folder,
        seats=seats_folder,
        fonts=font.first_needed,
        sprite=sprite,
        config={"interpreter": f"./{assets_folder}interpreter.js", "plugins": [f"!{name}" for name in _PLUGINS]},
        book=book.text if book else "",
        first={name: Markup(render(*each)) for name, each in before_python(book).items()},
    )
    big_screen = templates.get_template("big-screen.html").render(assets=assets_folder, sprite=sprite)
    files = {
        "index.html": page.encode(),
        "big-screen.html": big_screen.encode(),
        "manifest.webmanifest": _manifest(),
        "licences.txt": licences(node_modules, seats_folder).encode(),
        **{f"icons/{size}.png": (STATIC / f"icons/{size}.png").read_bytes() for size in _ICON_SIZES},
        **font.files,
        **{runtime_folder + name: content for name, content in runtime.items()},
        **{assets_folder + name: content for name, content in assets.items()},
        **{f"rules/{name}": content for name, content in reference_files(node_modules, book).items()},
    }
    # The page knows its release by this, which changes with any file: also with only the book, or only a rule page.
    files["index.html"] = page.replace(_UNNAMED, fingerprint(files), 1).encode()
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    # The service worker takes the pages from here, since hosts rewrite HTML.
    pages = {name: content.decode() for name, content in files.items() if name.endswith(".html")}
    seat_sprite = icon_sprite(node_modules, (*icons.OF_THE_APP, *icons.OF_WEATHERS, *icons.OF_A_SEAT))
    return files | {
        "seat.html": templates.get_template("seat.html").render(seats=seats_folder, sprite=seat_sprite).encode(),
        **{seats_folder + name: content for name, content in seats.items()},
        "pages.json": json.dumps(pages, sort_keys=True).encode(),
        "seats.json": seats_file(relay),  # Not among the digests, since `serve` answers with its own.
        "sw.js": service_worker(node_modules, {"name": fingerprint(files), "digests": digests}),
    }


def build(out: Path, book: Tables | None = None, relay: str | None = None) -> None:
    """Write the site into a folder that is new, empty, or holds an earlier build. Anything else in it stays."""
    is_earlier_build = (out / "sw.js").is_file() and any(out.glob("release-*"))
    if out.is_file() or (out.is_dir() and not is_earlier_build and any(out.glob("[!.]*"))):
        raise BuildError(f"{out} holds other files. Choose a new or empty folder, so that none is overwritten.")
    files = site_files(book, relay)
    for pattern in _OURS:
        for folder in out.glob(pattern):
            shutil.rmtree(folder)
    write_files(out, files)
