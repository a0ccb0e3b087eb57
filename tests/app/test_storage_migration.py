"""A released store is brought up to date without ever being left less than whole."""

import json

import pytest

from annustar.app.storage import MemoryStorage, keys, records
from pycore import json_text
from tests.app.driver import Driver, of_matches
from tests.frozen.reading import as_far_as, frozen

RELEASED = frozen("storage-own-tables.json")
PREFIX = f"annustar:match:{RELEASED[keys.CURRENT]}:"


def head_formats(storage):
    return sorted(int(records.unseal(storage.items[PREFIX + place]).split()[0]) for place in keys.HEADS)


def test_opening_writes_nothing_to_a_match_and_playing_on_keeps_its_pages():
    storage = MemoryStorage(RELEASED)
    driver = Driver(storage)
    assert of_matches(storage.items) == of_matches(RELEASED)
    driver.tap("answer_draft")
    assert head_formats(storage) == [1, json_text.FORMAT]
    driver.tap("undo")
    assert head_formats(storage) == [json_text.FORMAT] * 2
    pages = [key for key in RELEASED if key.startswith(PREFIX + keys.PAGE_PREFIX)]
    assert pages
    assert all(storage.items[key] == RELEASED[key] for key in pages)
    assert Driver(storage).match.to_json() == driver.match.to_json()


def test_however_little_room_there_is_the_match_is_there_as_it_was_or_as_it_is():
    size, outcomes = MemoryStorage(RELEASED).size, set()
    for room in range(0, 8000, 400):
        storage = MemoryStorage(RELEASED, quota=size + room)
        driver = Driver(storage)
        before, tables = driver.match.to_json(), driver.app.session.library.tables
        is_saved = not driver.tap("answer_draft").update["trouble"]
        again = Driver(MemoryStorage(storage.items))
        assert again.match.to_json() == (driver.match.to_json() if is_saved else before), room
        assert (again.regions["notices"], again.app.session.library.tables) == ("", tables)
        outcomes.add(is_saved)
    assert outcomes == {False, True}


def test_the_devices_tables_are_stored_by_id_from_the_first_start():
    storage = MemoryStorage(RELEASED)
    shown = Driver(storage).app.session.library.tables.shown()
    old, new = (json.loads(items[keys.TABLES]) for items in (RELEASED, storage.items))
    chart = old["shown"]["tornado_chart"]  # Its damage is now printed in one cell.
    chart["headings"][1:3] = ["Damage"]
    for cells in (row["cells"] for row in chart["rows"]):
        cells[1:3] = ["d".join(cells[1:3])]
    assert (new["format"], as_far_as(shown, old["shown"])) == (json_text.FORMAT, old["shown"])
    assert sorted(row["result"] for row in new["tables"]["breaker"]["rows"]) == list(range(1, 21))


@pytest.mark.parametrize("lost", [("a",), ("b",), ("a", "b")])
def test_an_old_match_that_lost_a_head_keeps_its_history_and_its_tables(lost):
    whole = Driver(MemoryStorage(RELEASED)).match
    driver = Driver(MemoryStorage(RELEASED | {PREFIX + place: "torn" for place in lost}))
    assert driver.match.tables == whole.tables
    assert [step.label for step in driver.match.log()[:50]] == [step.label for step in whole.log()[:50]]
    assert ("damaged" in driver.regions["notices"], "tables may be lost" in driver.regions["notices"]) == (True, False)
