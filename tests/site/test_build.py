"""The build and its command."""

import ast
import json
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from annustar.builder.bytecode import compiled_python
from annustar.builder.cli import main
from annustar.builder.folders import PROJECT
from annustar.builder.toolchain import BuildError, node_modules, run


def test_the_examples_pass_on_the_shipped_pyodide():
    output = run(
        "node", Path(__file__).with_name("on_pyodide.mjs"), node_modules(), PROJECT, Path(pytest.__file__).parents[1]
    )
    collect = [sys.executable, "-m", "pytest", "--collect-only", "-q", "--noconftest", "tests/core/examples"]
    collected = len(re.findall(r"^\S+::", subprocess.check_output(collect, cwd=PROJECT, text=True), re.MULTILINE))
    assert "emscripten" in output
    assert output.splitlines()[-1].startswith(f"{collected} passed")


def test_the_core_keeps_to_the_standard_library_and_never_rolls():
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in PROJECT.glob("pycore/**/*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    allowed = {"pycore", *sys.stdlib_module_names} - {"random", "secrets", "time", "datetime", "os"}
    assert {"pycore", "json"} <= {name.partition(".")[0] for name in names} <= allowed


def test_the_site_ships_bytecode_and_its_licences(site):
    names = zipfile.ZipFile(next(site.glob("release-*/python.zip"))).namelist()
    assert {"pycore/match.pyc", "jinja2/runtime.pyc", "json/decoder.pyc"} <= set(names)
    assert [name for name in names if not name.endswith(".pyc") or name.startswith("unittest")] == []
    licences = (site / "licences.txt").read_text(encoding="utf-8").lower()
    assert all(name in licences for name in ("pyscript", "mozilla public license", "idiomorph", "minisearch", "jinja2"))


def test_the_page_loads_each_module_once_and_knows_its_file(site):
    code = """import json, sys
loads = []
sys.addaudithook(lambda event, _: loads.append(event) if event == "marshal.loads" else None)
before = set(sys.modules)
import pycore
files = [getattr(sys.modules[name], "__file__", "") for name in set(sys.modules) - before]
print(json.dumps([len(loads), list({file.partition(".zip/")[2] for file in files if file.endswith(".pyc")})]))"""
    archive = next(site.glob("release-*/python.zip"))
    output = run("node", Path(__file__).with_name("with_python_zip.mjs"), node_modules(), archive, code)
    loads, files = json.loads(output)
    assert {"pycore/__init__.pyc", "pycore/match.pyc"} <= set(files) <= set(zipfile.ZipFile(archive).namelist())
    assert loads == len(files)


def test_the_site_ships_no_snapshot_and_none_of_the_code_that_never_runs(site):
    archive = zipfile.ZipFile(next(site.glob("release-*/python.zip")))
    sizes = {each.filename.removesuffix(".pyc"): each.file_size for each in archive.infolist()}
    never_run = ("ssl", "subprocess", "socket", "asyncio/base_events", "jinja2/compiler", "jinja2/parser", "pickle")
    assert [name for name in never_run if sizes.get(name, 0) > 2000] == []
    assert list(site.rglob("snapshot.bin")) == []


def test_the_pinned_pyodide_keeps_wasm_gc_from_ipads(site):
    """It crashes iOS 18, and some iPads can't go past that. Both of these files use it."""
    for name in ("pyodide.mjs", "pyodide.asm.mjs"):
        source = next(site.glob(f"runtime-*/{name}")).read_text(encoding="utf-8")
        assert ("/iPad|iPhone|iPod/" in source, "navigator.maxTouchPoints>1" in source) == (True, True), name


def test_a_change_to_the_core_is_compiled_afresh_and_no_change_is_not(site, tmp_path, monkeypatch):
    def compiler(*_, cwd):
        raise BuildError((cwd / "sources/pycore/errors.py").read_text(encoding="utf-8"))

    core = shutil.copytree(PROJECT / "pycore", tmp_path / "pycore")
    monkeypatch.setattr("pycore.__file__", str(core / "__init__.py"))
    monkeypatch.setattr("annustar.builder.bytecode.run", compiler)
    shipped = next(site.glob("release-*/python.zip")).read_bytes()
    assert (compiled_python(node_modules()) / "python.zip").read_bytes() == shipped
    (core / "errors.py").write_text("# Changed")
    with pytest.raises(BuildError, match="# Changed"):
        compiled_python(node_modules())


def test_a_folder_with_other_files_is_not_overwritten(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine")
    assert (main(["--out", str(tmp_path)]), (tmp_path / "index.html").read_text()) == (1, "mine")
    assert "holds other files" in capsys.readouterr().err


def test_a_missing_node_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["build", "--out", str(tmp_path)]) == 1
    assert "needs Node 20" in capsys.readouterr().err


def test_a_port_in_use_is_named(host, tmp_path, capsys):
    assert main(["serve", "--port", str(host.port), "--out", str(tmp_path)]) == 1
    assert "Choose another" in capsys.readouterr().err
