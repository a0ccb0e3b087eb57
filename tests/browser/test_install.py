"""The package, installed outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
import venv

import pytest

from annustar.builder.folders import PROJECT
from tests.brokers import Client
from tests.browser.seated import Table
from tests.evening import with_hp
from tests.hosting import fetch

NOT_SOURCES = shutil.ignore_patterns("__pycache__", "node_modules")
TOPIC = f"annustar/{'a' * 32}/tablet"
IMPORTS = """
import sys, annustar, annustar.app.app, pycore
assert annustar.__file__.startswith(sys.prefix) and pycore.__file__.startswith(sys.prefix)
pycore.Match.start(["green", "red"])
"""


def files_of(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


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
    venv.create(tmp_path / "env")
    pip = (sys.executable, "-m", "pip", "--python", tmp_path / "env")  # Quicker than giving it a pip of its own.
    if source == "wheel":
        call(*pip, "wheel", "-q", "--no-deps", clone)
    else:
        for step in (
            ["init", "-q"],
            ["add", "."],
            ["-c", "user.name=test", "-c", "user.email=", "commit", "-qm", "Test"],
        ):
            call("git", *step, cwd=clone)
    call(*pip, "install", "-q", next(tmp_path.glob("*.whl"), f"git+{clone.as_uri()}"))
    installed = files_of(tmp_path / "env")
    call(scripts / "python", "-I", "-c", IMPORTS)
    (record,) = (tmp_path / "env").rglob("annustar-*.dist-info/RECORD")
    folders = {line.partition("/")[0] for line in record.read_text(encoding="utf-8").splitlines()}
    assert folders - {"..", record.parent.name} == {"annustar", "pycore"}
    broker = {path.name for path in (PROJECT / "web/annustar/builder/broker").glob("*.*")}
    assert broker == {path.name for path in (record.parents[1] / "annustar/builder/broker").glob("*.*")}
    call(scripts / "annustar", "build", "--out", "out")
    assert files_of(tmp_path / "out") == files_of(site)
    with subprocess.Popen(
        [scripts / "annustar", "serve", "--port", "0"], cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            url = server.stdout.readline().split()[-1]
            differing = [path for path, content in files_of(site).items() if fetch(url + path.as_posix()) != content]
            assert [path.name for path in differing] == ["seats.json"]
            seats = json.loads(fetch(f"{url}seats.json"))
            assert seats == {"relay": "mqtt", "address": None, "command": "annustar serve --host 0.0.0.0 --port 0"}
            with Client(f"ws{url.removeprefix('http')}mqtt", TOPIC) as client:
                client.publish(TOPIC, b"sealed")
                assert client.receive() == (TOPIC, b"sealed")
            if source == "wheel":  # The other serves the same bytes.
                table = Table(new_player, url, with_hp())
                table.phone("Red*").tap("+1 damage")
                table.tablet.shows_damage(1)
                for player in (table.tablet, *table.phones):
                    player.page.close()
        finally:
            server.terminate()
    assert files_of(tmp_path / "env") == installed
