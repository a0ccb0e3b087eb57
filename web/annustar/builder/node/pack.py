"""Runs inside Pyodide: find the modules that the page uses, and write them to python.zip as bytecode."""

import ast
import importlib
import importlib.util
import marshal
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

BUILD = Path("/build")
SOURCES = BUILD / "sources"
STANDARD = zipfile.ZipFile(next(entry for entry in sys.path if entry.endswith(".zip")))
OURS = ("pycore/", "annustar/", "pyscript/")
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def needed_by_pyscript() -> list[str]:
    """PyScript's package can't be imported without a page, so its imports are read instead."""
    nodes = [node for path in SOURCES.glob("pyscript/*.py") for node in ast.walk(ast.parse(path.read_text()))]
    names = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    names |= {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}
    is_shipped = {*sys.stdlib_module_names, "pyodide"}.__contains__
    return sorted({"pathlib", *(name for name in names if is_shipped(name.partition(".")[0]))})


def files_in_use() -> Iterator[tuple[str, bytes]]:
    loaded = {getattr(module, "__file__", None) for module in list(sys.modules.values())}
    for name in STANDARD.namelist():
        if f"{STANDARD.filename}/{name}" in loaded:
            yield name, STANDARD.read(name)
    for path in SOURCES.rglob("*.py"):
        name = path.relative_to(SOURCES).as_posix()
        if str(path) in loaded or name.startswith(OURS):
            yield name, path.read_bytes()


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(SOURCES))
    # Jinja2 imports its `debug` only when a template fails.
    preload = [*needed_by_pyscript(), "jinja2.debug", "annustar.app.main"]
    for name in preload:
        importlib.import_module(name)
    importlib.import_module("annustar.app.warm_up").warm_up()
    (BUILD / "preload.txt").write_text("\n".join(preload))
    with zipfile.ZipFile(BUILD / "python.zip", "w") as archive:
        for name, source in sorted(files_in_use()):
            code = marshal.dumps(compile(source, name, "exec", dont_inherit=True, optimize=2))
            content = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + code
            archive.writestr(zipfile.ZipInfo(f"{name}c"), content, zipfile.ZIP_DEFLATED, 9)


main()
