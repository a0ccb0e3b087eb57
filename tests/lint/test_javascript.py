"""The linter sees each kind of fault, in each kind of file."""

import shutil

import pytest

from annustar.builder.folders import PROJECT
from tests.lint.javascript import lint

JS = "web/annustar/static/js"


@pytest.mark.parametrize(
    ("path", "fault", "rule"),
    [
        (f"{JS}/page/dom.js", "nonesuch();", "no-undef"),
        (f"{JS}/page/dom.js", "function idle() {}", "no-unused-vars"),
        (f"{JS}/page/dom.js", 'export { send } from "./taps.js";', "no-cycle"),
        (f"{JS}/page/main.js", 'export { nonesuch } from "./taps.js";', "named"),
        (f"{JS}/service-worker.js", "document.close();", "no-undef"),
        ("web/annustar/static/rules/planted.js", "process.exit();", "no-undef"),
        ("web/annustar/builder/planted.mjs", "document.close();", "no-undef"),
        ("web/annustar/builder/broker/planted.mjs", "document.close();", "no-undef"),
        ("tests/planted.js", "() => nonesuch;", "no-undef"),
    ],
)
def test_a_planted_fault_is_found(tmp_path, capfd, path, fault, rule):
    shutil.copytree(PROJECT / JS, tmp_path / JS)
    shutil.copy(PROJECT / ".oxlintrc.json", tmp_path)
    for folder in ((tmp_path / path).parent, tmp_path / "tests"):
        folder.mkdir(parents=True, exist_ok=True)
    with (tmp_path / path).open("a", encoding="utf-8") as file:
        file.write(fault)
    assert lint(tmp_path) == 1
    assert f"({rule})" in capfd.readouterr().out
