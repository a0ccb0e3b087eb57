"""A browser's storage, exported files and links, as the app wrote them in format 2, open whole."""

from dataclasses import asdict

import pytest

from annustar.app.storage import MemoryStorage, files, keys
from annustar.app.storage.links import read_link
from annustar.app.storage.removed import removed_ids
from tests.app.driver import Driver, entries
from tests.frozen import reading
from tests.frozen.format_2 import (
    MATCH_NAMES,
    assert_book,
    assert_holds,
    assert_whole,
    frozen,
    frozen_text,
    log,
    standing,
)

STORED, EXPECTED, LINKS = frozen("storage.json"), frozen("storage.expected.json"), frozen("links.json")
CURRENT = EXPECTED["matches"][EXPECTED["current"]]
NOT_DELETED = [entry for entry in EXPECTED["list"] if not entry["label"]["deleted"]]
VERSIONS = EXPECTED["versions"]


@pytest.fixture
def storage():
    return MemoryStorage(STORED)


def listed(library):
    return [
        entry._asdict() | {"name": entry.name, "label": entry.label._asdict(), "summary": entry.summary._asdict()}
        for entry in library.entries()
    ]


def assert_as_left(driver, expected):
    session = driver.app.session
    screen = driver.update["screen"].replace("night", "scene")  # To the release, a night was a scene.
    assert (driver.match_id, screen) == (expected["current"], expected["screen"])
    assert driver.regions["notices"] == ""
    assert_holds(asdict(session.view), expected["view"])
    assert_holds(listed(session.library), expected["list"])
    assert_book(driver.book, expected["book"])


# Storage


def test_the_app_opens_as_it_was_left_at_the_first_start_and_at_the_next(storage):
    for _ in range(2):
        driver = Driver(storage)
        assert_as_left(driver, EXPECTED)
        assert_whole(driver.match, CURRENT)
        assert removed_ids(storage) == EXPECTED["removed"]
    shown = driver.tap("show", panel="matches").says()
    assert all(entry["name"] in shown for entry in EXPECTED["list"])


@pytest.mark.parametrize("name", ["storage.json", "storage-from-format-1.json"])
def test_opening_changes_no_record(name):
    storage = MemoryStorage(frozen(name))
    Driver(storage).tap("show", panel="matches").tap("show", panel="versions")
    # These two may be brought up to date. What they hold is checked at the next start.
    lasting = {key: text for key, text in frozen(name).items() if key not in (keys.TABLES, keys.VIEW)}
    assert {key: storage.get(key) for key in lasting} == lasting


@pytest.mark.parametrize("number", range(len(EXPECTED["list"])))
def test_every_match_opens_whole_and_plays_on(storage, number):
    match_id = EXPECTED["list"][number]["id"]
    driver = Driver(storage).tap("restore_match", match=match_id).tap("open_match", match=match_id)
    expected = EXPECTED["matches"][match_id]
    assert_whole(driver.match, expected)
    assert_whole(Driver(storage).match, expected)
    while prompt := driver.match.prompt:
        driver.tap("answer", value=1 if prompt.sides else prompt.default)
    driver.tap("end_turn")
    again = Driver(storage)
    assert (again.match.to_json(), again.regions["notices"]) == (driver.match.to_json(), "")
    assert again.match.last_step.command == "end_turn"
    assert_holds(log(again.match)[: len(expected["log"])], expected["log"])


def test_a_half_given_answer_is_still_there(storage):
    Driver(storage).tap("answer_draft")
    assert Driver(storage).match.snapshot()["weather"] == EXPECTED["view"]["draft"]["weather"]


def test_undo_reaches_back_into_a_stored_page(storage):
    Driver(storage).tap("go_to", step=48)
    driver = Driver(storage)
    assert_holds(log(driver.match), CURRENT["log"][:48])
    driver.tap("go_to", step=len(CURRENT["log"]))
    assert_holds(log(Driver(storage).match), CURRENT["log"])


def test_a_match_that_has_lost_its_heads_is_rebuilt_with_the_figures_that_it_began_with(storage):
    for head in keys.HEADS:
        storage.remove(keys.key_of(EXPECTED["rematch"], head))
    match = Driver(storage).tap("open_match", match=EXPECTED["rematch"]).match
    assert_holds(match.snapshot()["parties"], EXPECTED["matches"][EXPECTED["rematch"]]["stands"]["snapshot"]["parties"])


def test_the_earlier_versions_of_the_book_are_listed(storage):
    versions = Driver(storage).app.session.library.book_versions.newest_first()
    about = [{key: value for key, value in each.items() if key != "book"} for each in VERSIONS]
    assert_holds([each._asdict() for each in versions], about)


@pytest.mark.parametrize("version", VERSIONS, ids=lambda each: each["key"])
def test_an_earlier_version_of_the_book_is_offered_whole(storage, version):
    driver = Driver(storage).tap("offer_version", version=version["key"])
    assert driver.update["panel"] == "imported_tables"
    books = frozen("books.expected.json")
    book = books[version["book"]["like"]] | version["book"]["but"]
    # A version stores no stand-in, so there it follows a later release's.
    stored = {name: table for name, table in book.items() if table != books["stand-ins"][name]}
    assert_holds(driver.app.session.panel.args["offer"].tables.to_data(), stored)


def test_unsaved_typing_is_still_there(storage):
    driver, drafts = Driver(storage), EXPECTED["drafts"]
    for table in ("quadrant", "strengths"):
        assert_holds(asdict(driver.tap("open_table", table=table).app.session.editor.draft), drafts[table])
    assert driver.edit().book.names("strengths")[0] == "zephyr"
    driver.tap("show", panel="source", table="saving_die", row=None)
    assert f'value="{drafts["row"]["die"]}"' in driver.regions["panel-body"]


def test_a_storage_that_began_in_format_1_opens_at_the_breaker_that_was_being_tried():
    storage = MemoryStorage(frozen("storage-from-format-1.json"))
    expected = frozen("storage-from-format-1.expected.json")
    for _ in range(2):
        driver = Driver(storage)
        assert_as_left(driver, expected)
        assert_whole(driver.match, expected["practice"])
    match, waiting = driver.tap("end_practice").match, expected["matches"][expected["current"]]
    earlier = reading.frozen("storage-own-tables.expected.json")["matches"][expected["current"]]["log"]
    assert_book(match.tables, waiting["book"])
    assert_holds(standing(match), waiting["stands"])
    assert_holds(reading.steps(match)[: len(earlier)], earlier)
    assert_holds(log(match)[len(earlier) :], waiting["later_steps"])


# Files


@pytest.mark.parametrize("name", MATCH_NAMES)
def test_a_match_file_is_imported_shown_and_kept(name):
    storage, expected = MemoryStorage(), frozen(f"{name}.expected.json")
    driver = Driver(storage)
    driver.now += 1000
    (entry,) = driver.tap("import_file", frozen_text(f"{name}.match.json").encode()).app.session.library.entries()
    given_name, played, note = expected["label"]
    assert (entry.label.name, entry.played, entry.label.note) == (given_name, played or driver.now, note)
    driver.tap("open_match", match=entry.id).tap("show", panel="log")
    assert_whole(Driver(storage).match, expected)


def test_a_backup_is_imported_whole():
    storage = MemoryStorage()
    assert "raw data" in Driver(storage).tap("import_file", frozen_text("backup.json").encode()).says("toast")
    library = Driver(storage).app.session.library
    assert_book(library.tables, EXPECTED["book"])
    for entry, expected in zip(library.entries(), NOT_DELETED, strict=True):
        assert (entry.name, entry.played) == (expected["name"], expected["played"])
        assert entry.label.note == expected["label"]["note"]
        assert_whole(library.peek(entry.id), EXPECTED["matches"][expected["id"]])


def test_a_new_backup_still_has_the_tables_that_could_not_be_read(storage):
    backup = files.parse_file(Driver(storage).tap("export_match").update["download"]["text"].encode())
    assert backup["raw"] == frozen("backup.json")["raw"] != {}


# Links


@pytest.mark.parametrize("name", LINKS)
def test_a_link_opens_whole(name):
    expected = LINKS[name]
    contents, without = read_link(expected["link"])
    assert list(without) == expected["without"]
    driver = Driver(MemoryStorage()).tap("read_link", link=expected["link"])
    if "book" in expected:
        assert_book(contents, expected["book"])
        assert driver.update["panel"] == "imported_tables"
        return
    assert [contents.name, contents.played, contents.note] == expected["label"]
    match = Driver(driver.tap("open_arrival").storage).match
    assert_whole(match, expected.get("holds") or frozen(f"{expected['match']}.expected.json"))


def test_a_link_that_arrived_before_leads_to_the_match_that_it_became(storage):
    driver = Driver(storage).tap("read_link", link=LINKS["a code inside a one-off"]["link"]).tap("open_arrival")
    assert driver.match_id == EXPECTED["arrived"]


def test_the_releases_backup_makes_no_copies_of_the_matches_that_it_was_made_from(storage):
    driver = Driver(storage)
    before = [entry.id for entry in driver.app.session.library.entries()]
    driver.tap("import_file", frozen_text("backup.json").encode())
    assert [entry.id for entry in driver.app.session.library.entries()] == before


def test_a_finished_match_that_the_release_imported_twice_counts_once():
    storage = MemoryStorage(frozen("storage-many-books.json"))

    def standings():
        said = Driver(storage).tap("show", panel="matches").says()
        return said[said.index("Standings") : said.index("possibilities met")]

    once, finished = standings(), next(each.id for each in entries(storage) if each.summary and each.summary.over)
    storage.items |= {key.replace(finished, "again"): text for key, text in storage.items.items() if finished in key}
    assert (standings(), "in 2" in once, "again" in [each.id for each in entries(storage)]) == (once, True, True)
