"""Runs inside Pyodide: write the modules that the page runs to python.zip and seats.zip, as bytecode."""

import ast
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

BUILD = Path("/build")
SOURCES = BUILD / "sources"
STANDARD = next(entry for entry in sys.path if entry.endswith(".zip"))
OURS = ("pycore/", "annustar/", "pyscript/")
SEATS = "annustar/app/seats/"
UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)
NEVER_RUN = (
    # Templates are compiled by the build.
    *(f"jinja2/{name}" for name in ("bccache", "compiler", "lexer", "parser")),
    # Pyodide sets up an event loop, but none that has sockets, processes or threads.
    *(f"asyncio/{name}" for name in ("base_events", "base_subprocess", "selector_events", "subprocess", "streams")),
    *(f"asyncio/{name}" for name in ("graph", "locks", "log", "protocols", "queues", "taskgroups", "threads")),
    *(f"asyncio/{name}" for name in ("timeouts", "transports")),
    *("concurrent/futures/__init__", "ipaddress", "logging/__init__", "selectors", "socket", "subprocess"),
    # Pyodide installs packages with these, and we have none.
    *("bz2", "compression/zstd/__init__", "lzma", "tempfile", "zipfile/__init__"),
)


def needed_by_pyscript() -> list[str]:
    """PyScript's package can't be imported without a page, so its imports are read instead."""
    nodes = [node for path in SOURCES.glob("pyscript/*.py") for node in ast.walk(ast.parse(path.read_text()))]
    names = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    names |= {node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)}
    is_shipped = {*sys.stdlib_module_names, "pyodide"}.__contains__
    return sorted({"pathlib", *(name for name in names if is_shipped(name.partition(".")[0]))})


def preload() -> bytes:
    """A module whose `steps` load all that the page can need. Jinja2 imports its `debug` only when a template fails."""
    names = [*needed_by_pyscript(), "jinja2.debug", "pycore", "annustar.app.main", "annustar.app.warm_up"]
    imports = "".join(f"    import {name}\n    yield\n" for name in names)
    return f"def steps():\n{imports}    yield from annustar.app.warm_up.steps()\n".encode()


def all_sources() -> dict[str, bytes]:
    with zipfile.ZipFile(STANDARD) as standard:
        sources = {name: standard.read(name) for name in standard.namelist() if name.endswith(".py")}
    sources |= {path.relative_to(SOURCES).as_posix(): path.read_bytes() for path in SOURCES.rglob("*.py")}
    sources |= {f"{name}.py": (BUILD / "left_out.py").read_bytes() for name in NEVER_RUN}
    return sources | {"annustar/preload.py": preload()}


def write_trial_archive() -> None:
    """Everything, for an interpreter to show what it imports."""
    with zipfile.ZipFile(BUILD / "trial.zip", "w") as archive:
        for name, source in all_sources().items():
            archive.writestr(name, source)


def without_signature_types(source: bytes) -> ast.Module:
    """Python keeps each function's annotations as a second function, which nothing here calls. A class's are needed."""
    module = ast.parse(source)
    for node in ast.walk(module):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return module


def write_archive(imported: str) -> None:
    """`imported` has a path on each line."""
    in_use = {path.removeprefix(f"{STANDARD}/") for path in imported.splitlines()}
    shipped = {name: source for name, source in all_sources().items() if name in in_use or name.startswith(OURS)}
    shipped["sitecustomize.py"] = (BUILD / "sitecustomize.py").read_bytes()
    with zipfile.ZipFile(BUILD / "python.zip", "w") as main, zipfile.ZipFile(BUILD / "seats.zip", "w") as seats:
        for name, source in sorted(shipped.items()):
            module = without_signature_types(source) if name.startswith(("pycore/", "annustar/", "jinja2/")) else source
            code = marshal.dumps(compile(module, name, "exec", dont_inherit=True, optimize=2))
            content = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + code
            archive = seats if name.startswith(SEATS) else main
            archive.writestr(zipfile.ZipInfo(f"{name}c"), content, zipfile.ZIP_DEFLATED, 9)
