"""A browser's storage, as it was written in format 1, opens whole."""

import pytest

from annustar.app.storage import MemoryStorage
from pycore import Tables
from tests.app.driver import Driver
from tests.frozen.reading import FROZEN, as_it_stands, facts_of, frozen, frozen_log, outline, steps

EXPECTED = frozen("storage-own-tables.expected.json")
CURRENT, DELETED = EXPECTED["current"], EXPECTED["deleted"]


@pytest.fixture
def storage():
    return MemoryStorage(frozen("storage-own-tables.json"))


def assert_whole(match, match_id):
    expected = EXPECTED["matches"][match_id]
    assert outline(match, expected) == {key: expected[key] for key in ("steps", "question", "snapshot")}
    assert as_it_stands(match) == facts_of(expected["stands"])
    assert steps(match) == facts_of(expected["log"])


def test_every_match_opens_whole_at_the_first_start_and_at_the_next(storage):
    for _ in range(2):
        driver = Driver(storage)
        library = driver.app.session.library
        assert (driver.update["screen"], driver.regions["notices"]) == ("night", "")
        assert_whole(driver.match, CURRENT)
        assert library.tables == driver.match.tables == Tables(EXPECTED["tables"])
        assert {entry.id: (entry.name, entry.deleted, entry.status) for entry in library.entries()} == {
            match_id: (name, match_id == DELETED, "saved") for match_id, name in EXPECTED["names"].items()
        }
    driver.tap("restore_match", match=DELETED)
    for match_id in EXPECTED["matches"]:
        assert_whole(driver.tap("open_match", match=match_id).match, match_id)
        assert_whole(Driver(storage).match, match_id)


def test_a_half_given_answer_is_still_there_and_play_goes_on_from_it(storage):
    driver = Driver(storage)
    view = driver.app.session.view
    assert (view.draft, view.quarter_turns) == (EXPECTED["draft"], EXPECTED["quarter_turns"])
    driver.tap("answer_draft")
    again = Driver(storage)
    assert (again.match.snapshot()["weather"], again.regions["notices"]) == (EXPECTED["draft"]["weather"], "")
    assert again.match.to_json() == driver.match.to_json()
    assert steps(again.match)[:-1] == facts_of(EXPECTED["matches"][CURRENT]["log"])


def test_undo_reaches_back_into_a_stored_page(storage):
    driver, log = Driver(storage), facts_of(EXPECTED["matches"][CURRENT]["log"])
    while driver.match.step_count > 48:
        driver.tap("undo")
    driver = Driver(storage)
    assert steps(driver.match) == log[:48]
    while driver.match.redo_label:
        driver.tap("redo")
    assert steps(Driver(storage).match) == log


@pytest.mark.parametrize("path", sorted(FROZEN.glob("*.match.json")), ids=lambda path: path.name)
def test_an_exported_match_is_imported_shown_and_kept(path):
    storage = MemoryStorage()
    driver = Driver(storage).tap("import_file", path.read_bytes())
    (entry,) = driver.app.session.library.entries()
    driver.tap("open_match", match=entry.id).tap("show", panel="log")
    match, log = Driver(storage).match, frozen_log(path.name.removesuffix(".match.json"))
    found = as_it_stands(match)
    assert found == {key: log[key] for key in found}
    assert steps(match) == log["steps"][: match.step_count]
