"""An import takes all that a browser could have stored, as far as that leaves room for play."""

import json
import re
import textwrap

import pytest

from annustar.app.storage import FiledMatch, MemoryStorage, files, keys, room
from pycore import Match, json_text
from tests.app.driver import Driver, entries, of_matches
from tests.evening import backup_of_short_matches
from tests.frozen.reading import frozen
from tests.long_match import long_match, stored

QUOTA = 5_242_880


def test_a_backup_too_large_for_the_storage_says_how_many_fitted_and_leaves_room_for_play():
    quota = room.FOR_PLAY + QUOTA // 10
    driver = Driver(MemoryStorage(quota=quota)).start().tap("hit", amount=3)
    before = of_matches(driver.storage.items)
    driver.tap("import_file", backup_of_short_matches(40))
    fitted = len(entries(driver.storage)) - 1
    assert 20 < fitted < 40
    assert f"Imported {fitted} of 40 matches" in driver.says("toast")
    assert f"{40 - fitted} matches of the file didn't fit" in driver.says()
    assert {entry.label.name for entry in entries(driver.storage)} == {
        None,
        *(f"Week {40 - n}" for n in range(fitted)),
    }
    assert {entry.status for entry in entries(driver.storage)} == {"saved"}
    assert len(keys.records_by_match(driver.storage)) == fitted + 1
    assert before.items() <= driver.storage.items.items()
    assert quota - driver.storage.size >= room.FOR_PLAY
    driver.tap("close")
    for _ in range(500):
        driver.tap("toggle_mark", party="red", action="dodge")
    assert (driver.update["trouble"], Driver(driver.storage).match.step_count) == (False, 501)


def test_the_rest_can_be_imported_once_there_is_room():
    driver = Driver(MemoryStorage(quota=room.FOR_PLAY + 68_000)).start().tap("import_file", backup_of_short_matches(5))
    assert "Imported 3 of 5" in driver.says("toast")
    assert "No match was imported" in driver.tap("import_the_rest").says("toast")
    for entry in entries(driver.storage):
        if entry.label.name:
            driver.tap("delete_match", match=entry.id)
    assert "Imported 2 matches" in driver.tap("make_room").tap("import_the_rest").says("toast")
    assert {entry.label.name for entry in entries(driver.storage)} == {None, "Week 1", "Week 2"}
    assert "didn't fit" not in driver.says()


def test_a_second_import_of_a_file_goes_on_from_where_the_first_stopped():
    backup = backup_of_short_matches(6)
    driver = Driver(MemoryStorage(quota=room.FOR_PLAY + 68_000)).start().tap("import_file", backup)
    newest = next(entry.id for entry in entries(driver.storage) if entry.name == "Week 6")
    driver = Driver(driver.tap("delete_match", match=newest).tap("make_room").storage).tap("import_file", backup)
    assert re.match(r"Imported 1 of 4 .* 2 of the file's matches were here already\.$", driver.says("toast"))
    assert [entry.label.name for entry in entries(driver.storage)] == [None, "Week 5", "Week 4", "Week 3"]


def test_a_second_import_of_a_backup_changes_nothing():
    driver = Driver(MemoryStorage()).tap("import_file", backup := backup_of_short_matches(3))
    before = dict(driver.storage.items)
    assert driver.tap("import_file", backup).says("toast") == "3 of the file's matches were here already."
    assert (len(keys.records_by_match(driver.storage)), driver.storage.items) == (3, before)


@pytest.mark.parametrize("spare", [1000, -1000])
def test_a_match_that_fills_the_storage_opens_on_a_device_with_no_other(spare):
    match = long_match(200)
    driver = Driver(MemoryStorage(quota=stored(match).size + spare)).tap("import_file", match.to_json().encode())
    (entry,) = driver.app.session.library.entries()
    assert driver.tap("open_match", match=entry.id).match.to_json() == match.to_json()
    assert driver.update["unsaved"] == (spare < 0)


def test_room_that_a_cut_off_import_still_holds_is_given_back():
    assert Driver(MemoryStorage({keys.RESERVE: " " * room.FOR_PLAY})).storage.items == {}


@pytest.mark.parametrize("piece", [b"[],", b"{},", b"0,", b'"a",'])
@pytest.mark.parametrize("size", [13_000_000, 49_000_000])
def test_what_could_never_be_stored_is_refused_unparsed(piece, size, monkeypatch):
    driver = Driver(MemoryStorage())
    monkeypatch.setattr(json_text, "parse", None)
    content = b'{"app":"annustar","kind":"backup","format":1,"matches":[' + piece * (size // len(piece)) + b"0]}"
    assert "far more than a browser can store" in driver.tap("import_file", content).says("toast")


@pytest.mark.parametrize(("indent", "encoding"), [(None, "utf-32"), (4, "utf-8")])
def test_all_that_the_release_could_store_opens_however_an_editor_saved_it(indent, encoding, monkeypatch):
    match = frozen("all-twenty-to-a-ceasefire.match.json")
    copies = QUOTA // len(json_text.compact(match)) + 1
    entry = textwrap.indent(json.dumps({"match": match}, indent=indent), "  " * (indent or 0))
    backup = json.dumps(frozen("backup.json") | {"matches": ["HERE"]}, indent=indent)
    read = Match.from_data(match)
    monkeypatch.setattr(Match, "from_data", lambda data: read if data == match else None)  # They are all alike.
    matches, *_ = files.read_file(backup.replace('"HERE"', ",\n".join([entry] * copies)).encode(encoding))
    assert [filed.match for filed in matches] == [read] * copies


def test_a_backup_of_a_storage_full_of_raw_data_opens():
    records = "".join(frozen("storage.json").values())
    raw = {"annustar:match:damaged:a": (records * (QUOTA // len(records) + 1))[:QUOTA]}
    text = files.backup_text([FiledMatch(Match.start(["green", "red"]))], None, raw)
    assert "Imported 1 match" in Driver(MemoryStorage()).tap("import_file", text.encode()).says("toast")
