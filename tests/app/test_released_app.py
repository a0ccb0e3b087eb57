"""A browser's storage, exported files and links, as the app wrote them from format 2 on, open whole."""

from dataclasses import asdict

import pytest

from annustar.app.storage import MemoryStorage, files, keys
from annustar.app.storage.links import read_link
from annustar.app.storage.removed import removed_ids
from tests.app.driver import Driver, entries
from tests.frozen import reading
from tests.frozen.released import FORMAT_2, FORMAT_3, MATCHES, RELEASES, assert_holds, listed, log, standing


def each_of(name, part):
    """A case for each item that `part` gives of each release."""
    cases = [(release, each) for release in RELEASES for each in part(release)]
    return pytest.mark.parametrize(("release", name), cases, ids=str)


def left(release):
    return release.expected("storage")


each_release = pytest.mark.parametrize("release", RELEASES, ids=str)
of_format_3 = pytest.mark.parametrize("release", [FORMAT_3], ids=str)


@pytest.fixture
def storage(release):
    return MemoryStorage(release.data("storage.json"))


@pytest.fixture
def expected(release):
    return left(release)


def assert_as_left(release, driver, expected):
    session = driver.app.session
    screen = driver.update["screen"]
    screen = screen.replace("night", "scene") if release is FORMAT_2 else screen  # To it, a night was a scene.
    assert (driver.match_id, screen) == (expected["current"], expected["screen"])
    assert driver.regions["notices"] == ""
    assert_holds(asdict(session.view), expected["view"])
    assert_holds(listed(session.library), expected["list"])
    release.assert_book(driver.book, expected["book"])


# Storage


@each_release
def test_the_app_opens_as_it_was_left_at_the_first_start_and_at_the_next(release, storage, expected):
    for _ in range(2):
        driver = Driver(storage)
        assert_as_left(release, driver, expected)
        release.assert_whole(driver.match, expected["matches"][expected["current"]])
        assert removed_ids(storage) == expected["removed"]
    shown = driver.tap("show", panel="matches").says()
    assert all(entry.name in shown for entry in entries(storage))


@each_of("name", lambda release: ["storage.json", f"storage-from-format-{release.number - 1}.json"])
def test_opening_changes_no_record(release, name):
    storage = MemoryStorage(release.data(name))
    Driver(storage).tap("show", panel="matches").tap("show", panel="versions")
    # These two may be brought up to date. What they hold is checked at the next start.
    lasting = {key: text for key, text in release.data(name).items() if key not in (keys.TABLES, keys.VIEW)}
    assert {key: storage.get(key) for key in lasting} == lasting


@each_of("match_id", lambda release: left(release)["matches"])
def test_every_match_opens_whole_and_plays_on(release, storage, match_id):
    driver = Driver(storage).tap("restore_match", match=match_id).tap("open_match", match=match_id)
    expected = left(release)["matches"][match_id]
    release.assert_whole(driver.match, expected)
    release.assert_whole(Driver(storage).match, expected)
    while prompt := driver.match.prompt:
        driver.tap("answer", value=1 if prompt.sides else prompt.default)
    driver.tap("end_turn")
    again = Driver(storage)
    assert (again.match.to_json(), again.regions["notices"]) == (driver.match.to_json(), "")
    assert again.match.last_step.command == "end_turn"
    assert_holds(log(again.match)[: len(expected["log"])], expected["log"])


@each_release
def test_a_half_given_answer_is_still_there(storage, expected):
    Driver(storage).tap("answer_draft")
    assert Driver(storage).match.snapshot()["weather"] == expected["view"]["draft"]["weather"]


@each_release
def test_undo_reaches_back_into_a_stored_page(storage, expected):
    current = expected["matches"][expected["current"]]
    Driver(storage).tap("go_to", step=48)
    driver = Driver(storage)
    assert_holds(log(driver.match), current["log"][:48])
    driver.tap("go_to", step=len(current["log"]))
    assert_holds(log(Driver(storage).match), current["log"])


@each_release
def test_a_match_that_has_lost_its_heads_is_rebuilt_with_the_figures_that_it_began_with(storage, expected):
    for head in keys.HEADS:
        storage.remove(keys.key_of(expected["rematch"], head))
    match = Driver(storage).tap("open_match", match=expected["rematch"]).match
    assert_holds(match.snapshot()["parties"], expected["matches"][expected["rematch"]]["stands"]["snapshot"]["parties"])


@each_release
def test_the_earlier_versions_of_the_book_are_listed(storage, expected):
    versions = Driver(storage).app.session.library.book_versions.newest_first()
    about = [{key: value for key, value in each.items() if key != "book"} for each in expected["versions"]]
    assert_holds([each._asdict() for each in versions], about)


@each_of("number", lambda release: range(len(left(release)["versions"])))
def test_an_earlier_version_of_the_book_is_offered_whole(release, storage, number):
    version = left(release)["versions"][number]
    driver = Driver(storage).tap("offer_version", version=version["key"])
    assert driver.update["panel"] == "imported_tables"
    book, stand_ins = release.book(version["book"]), release.expected("books")["stand-ins"]
    # A version stores no stand-in, so there it follows a later release's.
    stored = {name: table for name, table in book.items() if table != stand_ins[name]}
    assert_holds(driver.app.session.panel.args["offer"].tables.to_data(), stored)


@each_release
def test_unsaved_typing_is_still_there(storage, expected):
    driver, drafts = Driver(storage), expected["drafts"]
    for table in ("quadrant", "strengths"):
        assert_holds(asdict(driver.tap("open_table", table=table).app.session.editor.draft), drafts[table])
    assert driver.edit().book.names("strengths")[0] == "zephyr"
    driver.tap("show", panel="source", table="saving_die", row=None)
    assert f'value="{drafts["row"]["die"]}"' in driver.regions["panel-body"]


def test_a_storage_that_began_in_format_1_opens_at_the_breaker_that_was_being_tried():
    release = FORMAT_2
    storage = MemoryStorage(release.data("storage-from-format-1.json"))
    expected = release.data("storage-from-format-1.expected.json")
    for _ in range(2):
        driver = Driver(storage)
        assert_as_left(release, driver, expected)
        release.assert_whole(driver.match, expected["practice"])
    match, waiting = driver.tap("end_practice").match, expected["matches"][expected["current"]]
    earlier = reading.frozen("storage-own-tables.expected.json")["matches"][expected["current"]]["log"]
    release.assert_book(match.tables, waiting["book"])
    assert_holds(standing(match), waiting["stands"])
    assert_holds(reading.steps(match)[: len(earlier)], earlier)
    assert_holds(log(match)[len(earlier) :], waiting["later_steps"])


def test_a_storage_that_began_in_format_2_opens_with_steps_of_both_formats():
    storage = MemoryStorage(FORMAT_3.data("storage-from-format-2.json"))
    expected = FORMAT_3.expected("storage-from-format-2")
    assert_as_left(FORMAT_3, Driver(storage), expected)
    for match_id, whole in expected["matches"].items():
        driver = Driver(storage).tap("restore_match", match=match_id).tap("open_match", match=match_id)
        FORMAT_3.assert_whole(driver.match, whole)


@of_format_3
def test_the_date_of_the_last_backup_and_where_a_match_arrived_are_still_known(storage, expected):
    library = Driver(storage).app.session.library
    assert library.last_backup == expected["last_backup"]
    assert library.peek(expected["arrived"]).steps_since_arrival == expected["steps_since_arrival"]


# Files


@pytest.mark.parametrize(("release", "name"), MATCHES, ids=str)
def test_a_match_file_is_imported_shown_and_kept(release, name):
    storage, expected = MemoryStorage(), release.expected(name)
    driver = Driver(storage)
    driver.now += 1000
    (entry,) = driver.tap("import_file", release.text(f"{name}.match.json").encode()).app.session.library.entries()
    given_name, played, note = expected["label"]
    assert (entry.label.name, entry.played, entry.label.note) == (given_name, played or driver.now, note)
    driver.tap("open_match", match=entry.id).tap("show", panel="log")
    release.assert_whole(Driver(storage).match, expected)


@each_release
def test_a_backup_is_imported_whole(release, expected):
    storage = MemoryStorage()
    assert "raw data" in Driver(storage).tap("import_file", release.text("backup.json").encode()).says("toast")
    library = Driver(storage).app.session.library
    release.assert_book(library.tables, expected["book"])
    not_deleted = [each for each in expected["list"] if not each["label"]["deleted"]]
    for entry, was in zip(library.entries(), not_deleted, strict=True):
        assert (entry.label.name, entry.played) == (was["label"]["name"], was["played"])
        assert (entry.label.note, entry.label.set_aside) == (was["label"]["note"], was["label"].get("set_aside", False))
        whole = expected["matches"][was["id"]]
        release.assert_whole(library.peek(entry.id), whole | {"book": whole.get("stored_book", whole["book"])})


@of_format_3
def test_a_backup_brings_its_settings_and_versions_and_each_match_plays_by_the_book_that_it_did(release, expected):
    storage = MemoryStorage()
    library = Driver(storage).tap("import_file", release.text("backup.json").encode()).app.session.library
    assert {name: storage.get(f"annustar:{name}") for name in expected["settings"]} == expected["settings"]
    versions = library.book_versions.newest_first()[-len(expected["versions"]) :]
    for version, was in zip(versions, expected["versions"], strict=True):
        assert_holds(version._asdict(), reading.without(was, "key", "book"))
        release.assert_book(version.tables(), was["book"])
    not_deleted = [each for each in expected["list"] if not each["label"]["deleted"]]
    follows = [each["label"]["follows"] for each in not_deleted]
    assert [entry.label.follows for entry in library.entries()] == follows
    for entry, was in zip(library.entries(), not_deleted, strict=True):
        match = Driver(storage).tap("open_match", match=entry.id).match
        release.assert_book(match.tables, expected["matches"][was["id"]]["book"])


def test_a_match_file_opens_at_the_result_that_was_on_screen():
    driver = Driver(MemoryStorage()).tap("import_file", FORMAT_3.text("exported-by-the-app.match.json").encode())
    (entry,) = driver.app.session.library.entries()
    assert driver.tap("open_match", match=entry.id).app.session.report_number == 0


@each_release
def test_a_new_backup_still_has_the_tables_that_could_not_be_read(release, storage):
    backup = files.parse_file(Driver(storage).tap("export_match").update["download"]["text"].encode())
    assert backup["raw"] == release.data("backup.json")["raw"] != {}


# Links


@each_of("name", lambda release: release.data("links.json"))
def test_a_link_opens_whole(release, name):
    expected = release.data("links.json")[name]
    contents, without = read_link(expected["link"])
    assert list(without) == expected["without"]
    driver = Driver(MemoryStorage()).tap("read_link", link=expected["link"])
    if "book" in expected:
        release.assert_book(contents, expected["book"])
        assert driver.update["panel"] == "imported_tables"
        return
    assert [contents.name, contents.played, contents.note] == expected["label"]
    assert contents.result == expected.get("result")
    match = Driver(driver.tap("open_arrival").storage).match
    release.assert_whole(match, expected.get("holds") or release.expected(expected["match"]))


@pytest.mark.parametrize(
    ("release", "name"), [(FORMAT_2, "a code inside a one-off"), (FORMAT_3, "a code that arrived")], ids=str
)
def test_a_link_that_arrived_before_leads_to_the_match_that_it_became(release, name, storage, expected):
    driver = Driver(storage).tap("read_link", link=release.data("links.json")[name]["link"]).tap("open_arrival")
    assert driver.match_id == expected["arrived"]


@each_release
def test_the_releases_backup_makes_no_copies_of_the_matches_that_it_was_made_from(release, storage):
    driver = Driver(storage)
    before = [entry.id for entry in driver.app.session.library.entries()]
    driver.tap("import_file", release.text("backup.json").encode())
    assert [entry.id for entry in driver.app.session.library.entries()] == before


def test_a_finished_match_that_the_release_imported_twice_counts_once():
    storage = MemoryStorage(FORMAT_2.data("storage-many-books.json"))

    def standings():
        said = Driver(storage).tap("show", panel="matches").says()
        return said[said.index("Standings") : said.index("possibilities met")]

    once, finished = standings(), next(each.id for each in entries(storage) if each.summary and each.summary.over)
    storage.items |= {key.replace(finished, "again"): text for key, text in storage.items.items() if finished in key}
    assert (standings(), "in 2" in once, "again" in [each.id for each in entries(storage)]) == (once, True, True)
