"""A site that is built with a club's book."""

import html
import json
import re
import subprocess
import sys

import pytest

from annustar.builder.cli import main
from annustar.builder.folders import PROJECT
from pycore import Match, Tables
from tests.hosting import fetch, release_of
from tests.site.club_book import club_book


def file_of(**tables):
    return json.dumps(json.loads(Tables().to_json()) | {"tables": tables})


def release_name(site):
    return release_of(site)["name"]


def test_a_file_with_one_table_reaches_the_page_the_reference_and_the_offline_cache(site, tmp_path):
    book, out = tmp_path / "book.json", tmp_path / "site"
    book.write_text(file_of(weathers={"rows": [{"name": "sunny"}, {"name": "schneegestöber"}]}), encoding="utf-16")
    assert main(["--book", str(book), "--out", str(out)]) == 0
    handed = re.search(r'data-book="([^"]+)"', (out / "index.html").read_text(encoding="utf-8"))[1]
    assert Tables(json.loads(html.unescape(handed))).names("weathers") == ["sunny", "schneegestöber"]
    assert "<td>schneegestöber</td>" in (out / "rules/weather.html").read_text(encoding="utf-8")
    names = {release_name(site), release_name(out)}
    book.write_text(file_of(weathers={"rows": [{"name": "sunny"}, {"name": "hail"}]}))
    assert main(["build", "--book", str(book), "--out", str(out)]) == 0
    assert len(names | {release_name(out)}) == 3


def test_a_book_is_served(tmp_path):
    (tmp_path / "ours.json").write_text(club_book().to_json(), encoding="utf-8")
    command = [sys.executable, "-m", "annustar.builder.cli", "serve", "--port", "0"]
    command += ["--book", tmp_path / "ours.json", "--out", tmp_path / "site"]
    with subprocess.Popen(command, cwd=PROJECT, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(line for line in server.stdout if "http://" in line).split()[-1]
            assert b"<td>ashfall</td>" in fetch(f"{address}rules/weather.html")
        finally:
            server.terminate()


BAD_FILES = {
    "Forecast table, row 2: it overlaps row 1": file_of(
        forecast={"die": 4, "rows": [{"faces": "1-3", "result": "rain"}, {"faces": "3-4", "result": "fog"}]}
    ).encode(),
    "Main Board, row 1": file_of(board={"rows": [{"ring": 50, "lane": 5}]}).encode(),
    "holds a match, not tables": Match.start(["green", "red"]).to_json().encode(),
    "cut short": Tables().to_json().encode()[:200],
    "This is empty": b"",
    "isn't text": b"{\xff\xfe\xfd}\0",
    "No such file": None,
}


@pytest.mark.parametrize("command", ["build", "serve"])
@pytest.mark.parametrize("fault", BAD_FILES)
def test_a_bad_file_fails_the_build_before_anything_is_written(command, fault, tmp_path, capsys):
    book = tmp_path / "book.json"
    if BAD_FILES[fault] is not None:
        book.write_bytes(BAD_FILES[fault])
    assert main([command, "--book", str(book), "--out", str(tmp_path / "site")]) == 1
    (message,) = capsys.readouterr().err.splitlines()
    assert str(book) in message
    assert fault in message
    assert not (tmp_path / "site").exists()


@pytest.mark.parametrize(("files", "arguments"), [([], []), (["book.json"], ["--book", "book.json"])])
def test_the_pages_workflow_builds_with_a_book_if_there_is_one(files, arguments, tmp_path):
    workflow = (PROJECT / ".github/workflows/pages.yml").read_text(encoding="utf-8")
    (step,) = re.findall(r"run: (.*--book.*)", workflow)
    (tmp_path / "build.py").write_text("import sys; print(*sys.argv[1:])")
    for name in files:
        (tmp_path / name).touch()
    assert subprocess.check_output(["sh", "-ec", step], cwd=tmp_path, text=True).split() == arguments
