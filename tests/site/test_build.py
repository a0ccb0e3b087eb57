"""The build and its command, in a checkout and installed elsewhere."""

import ast
import os
import re
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

from annustar.builder.cli import main
from annustar.builder.folders import PROJECT
from annustar.builder.toolchain import node_modules, run

NOT_SOURCES = shutil.ignore_patterns("__pycache__", "node_modules")


def files_of(folder):
    """The snapshot is a picture of memory, and differs from build to build."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.name == "snapshot.bin" or path.read_bytes() for path in files}


def test_the_examples_pass_on_the_shipped_pyodide():
    output = run(
        "node", Path(__file__).with_name("on_pyodide.mjs"), node_modules(), PROJECT, Path(pytest.__file__).parents[1]
    )
    assert re.search(r"emscripten[\s\S]*\b24 passed", output)


def test_the_core_keeps_to_the_standard_library_and_never_rolls():
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in PROJECT.glob("pycore/**/*.py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
    allowed = {"pycore", *sys.stdlib_module_names} - {"random", "secrets", "time", "datetime", "os"}
    assert {name.partition(".")[0] for name in names} <= allowed


def test_the_site_ships_bytecode_and_its_licences(site):
    names = zipfile.ZipFile(next(site.glob("release-*/python.zip"))).namelist()
    assert {"pycore/match.pyc", "jinja2/runtime.pyc", "json/decoder.pyc"} <= set(names)
    assert [name for name in names if not name.endswith(".pyc") or name.startswith("unittest")] == []
    licences = (site / "licences.txt").read_text(encoding="utf-8").lower()
    assert all(name in licences for name in ("pyscript", "mozilla public license", "idiomorph", "minisearch", "jinja2"))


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


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_elsewhere_it_builds_and_serves_the_same_site(source, tmp_path, site, new_player):
    def call(*command, cwd=tmp_path):
        subprocess.run(command, cwd=cwd, env=environment, check=True)

    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    clone, scripts = tmp_path / "clone", tmp_path / "env" / ("Scripts" if os.name == "nt" else "bin")
    for name in ("pycore", "web"):
        shutil.copytree(PROJECT / name, clone / name, ignore=NOT_SOURCES)
    for name in ("pyproject.toml", "README.md", "build.py"):
        shutil.copy(PROJECT / name, clone)
    venv.create(tmp_path / "env", with_pip=True)
    if source == "wheel":
        call(scripts / "pip", "wheel", "-q", "--no-deps", clone)
    else:
        for step in (
            ["init", "-q"],
            ["add", "."],
            ["-c", "user.name=test", "-c", "user.email=", "commit", "-qm", "Test"],
        ):
            call("git", *step, cwd=clone)
    call(scripts / "pip", "install", "-q", next(tmp_path.glob("*.whl"), f"git+{clone.as_uri()}"))
    installed = files_of(tmp_path / "env")
    call(scripts / "python", "-c", "import pycore; pycore.Match.start(['green', 'red'])")
    call(scripts / "annustar", "build", "--out", "out")
    assert files_of(tmp_path / "out") == files_of(site)
    with subprocess.Popen(
        [scripts / "annustar", "serve", "--port", "0"], cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            new_player(url=server.stdout.readline().split()[-1]).start().tap("+1 damage").shows_damage(1)
        finally:
            server.terminate()
    assert files_of(tmp_path / "env") == installed
