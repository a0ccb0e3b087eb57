"""The licences of everything in the site that isn't ours."""

import json
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from annustar.builder.folders import joined

_NOT_SHIPPED = ("node_modules/ws", "node_modules/@types/")
_INSIDE_PYODIDE = (
    "Pyodide is shipped unchanged, but for its standard library, which is cut down to the modules in use and"
    " compiled, with placeholders for some that are never run. Its source is at"
    " https://github.com/pyodide/pyodide. It contains CPython, under the Python Software Foundation"
    " License (https://docs.python.org/3/license.html), and Emscripten's runtime, under the MIT licence."
    " Copyright (c) 2001 Python Software Foundation; All Rights Reserved."
)


def _npm_packages(node_modules: Path) -> Iterator[tuple[str, str]]:
    for path, entry in json.loads(joined([node_modules.with_name("package-lock.json")]))["packages"].items():
        if not path or entry.get("dev") or path.startswith(_NOT_SHIPPED):
            continue
        name, text = (
            path.rpartition("node_modules/")[2],
            joined(sorted((node_modules.parent / path).glob("LICEN[SC]E*"))),
        )
        if name == "pyodide":
            # Its package carries no licence file. axe-core's is the same Mozilla Public License 2.0.
            text = f"{_INSIDE_PYODIDE}\n\n{joined([node_modules / 'axe-core' / 'LICENSE'])}"
        yield (
            f"{name} {entry['version']} ({entry.get('license', 'see below')})",
            text or "Its package has no licence file.",
        )


def _python_packages() -> Iterator[tuple[str, str]]:
    for package in map(metadata.distribution, ("jinja2", "markupsafe")):
        files = [file for file in package.files or () if file.name.startswith("LICENSE")]
        yield f"{package.name} {package.version}", "\n".join(file.read_text() for file in files)


def _listed(packages: Iterable[tuple[str, str]], more: str = "") -> str:
    sections = [f"{'=' * 80}\n{title}\n\n{text.strip()}\n" for title, text in packages]
    return "\n".join([f"\ufeffAnnustar is built with the software below.{more}\n", *sections])


def npm_licences(node_modules: Path) -> str:
    return _listed(_npm_packages(node_modules))


def licences(node_modules: Path, seats_folder: str) -> str:
    packages = (*_npm_packages(node_modules), *_python_packages())
    return _listed(packages, f" What Seats add to it is in {seats_folder}licences.txt.")
