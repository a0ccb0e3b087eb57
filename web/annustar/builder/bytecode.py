"""Compile everything that Python needs in the page, with the Pyodide that ships."""

from pathlib import Path

import jinja2
import markupsafe
from jinja2 import FileSystemLoader, ModuleLoader

import pycore
from annustar.app.rendering import COMPILED, TEMPLATES, make_environment
from annustar.builder.folders import PACKAGE, write_files
from annustar.builder.toolchain import cached, run

_NODE = PACKAGE / "builder" / "node"
_OF_SEATS = ("app/seats/", "app/messages/seats.")


def _package(folder: Path, name: str) -> dict[str, bytes]:
    return {f"{name}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in folder.rglob("*.py")}


def _compile_templates(package: Path) -> None:
    environment = make_environment(FileSystemLoader(TEMPLATES))
    for name in environment.list_templates(filter_func=lambda name: name.startswith("app/")):
        source = (TEMPLATES / name).read_text(encoding="utf-8")
        code = environment.compile(source, name, name, raw=True, defer_init=True)
        folder = (package / "app/seats" if name.startswith(_OF_SEATS) else package) / COMPILED
        write_files(folder, {ModuleLoader.get_module_filename(name): code.encode()})


def compiled_python(node_modules: Path) -> Path:
    """A folder with python.zip: the standard modules in use, Jinja2, PyScript's package and ours; and seats.zip."""
    sources = {
        "annustar/__init__.py": (PACKAGE / "__init__.py").read_bytes(),
        **_package(Path(pycore.__file__).parent, "pycore"),
        **_package(PACKAGE / "app", "annustar/app"),
        **_package(Path(jinja2.__file__).parent, "jinja2"),
        **_package(Path(markupsafe.__file__).parent, "markupsafe"),
    }
    inputs = {f"sources/{name}": content for name, content in sources.items()}
    inputs |= {path.name: path.read_bytes() for path in _NODE.iterdir() if path.is_file()}
    inputs |= {f"templates/{path.relative_to(TEMPLATES)}": path.read_bytes() for path in TEMPLATES.glob("app/**/*.*")}
    inputs["runtime"] = node_modules.parent.name.encode()

    def make(folder: Path) -> None:
        print("Compiling Python for the browser…", flush=True)
        _compile_templates(folder / "sources" / "annustar")
        run("node", "compile.mjs", node_modules, cwd=folder)

    return cached("python", inputs, make)
