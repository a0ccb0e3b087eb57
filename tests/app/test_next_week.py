"""The list of matches, and imports that leave what is there safe."""

import json
import re

import pytest

from annustar.app.storage import FiledMatch, MemoryStorage, files, keys, room
from pycore import Match, json_text
from tests.app.driver import Driver, of_matches
from tests.evening import EIGHT_WINDS, backup_of_short_matches, with_hp
from tests.frozen.reading import frozen
from tests.long_match import long_match, stored

QUOTA = 5_242_880
WEEK = 7 * 24 * 3600


def entries(storage):
    return Driver(storage).app.session.library.entries()


def test_a_rematch_from_the_list_keeps_the_sheets_and_the_book():
    driver = Driver(MemoryStorage()).resume(with_hp()).tap("edit_party", party="red", luck=2, weight="heavy")
    driver.tap("rematch", match=driver.match_id)
    assert "HP is back at its maximum" in driver.says("toast")
    match = Driver(driver.storage).match
    red = match.state.parties["red"]
    assert (red.hp, red.max_hp, red.luck, red.weight, match.step_count) == (30, 30, 2, "heavy", 0)
    assert (match.tables, match.options.pieces, match.options.sheets) == (EIGHT_WINDS, "table", "trust")


def test_a_rematch_says_so_when_it_keeps_another_board_than_the_devices():
    def with_ring(ring):
        return EIGHT_WINDS.with_table("board", {"rows": [{"ring": ring, "lane": 5, "confirmed": True}]})

    driver = Driver(MemoryStorage()).resume(Match.start(["green", "red"], tables=with_ring(60)))
    driver.app.session.library.remember_tables(with_ring(68))
    assert driver.tap("rematch").match.options.geometry.ring == 60
    assert "keeps that match's tables" in driver.says("toast")


def test_a_rematch_whose_heads_are_lost_still_has_its_sheets():
    driver = Driver(MemoryStorage()).resume(with_hp()).tap("rematch")
    for head in keys.HEADS:
        driver.storage.items[keys.key_of(driver.match_id, head)] = "torn"
    assert Driver(driver.storage).match.state.parties["red"].max_hp == 30


@pytest.mark.parametrize(
    ("winners", "words"),
    [(["red"], "Foxes wins"), (["green", "red"], "Green and Foxes share the win"), ([], "no winner")],
)
def test_the_list_shows_who_won_and_no_kilobytes(winners, words):
    driver = Driver(MemoryStorage()).start(red="Foxes").tap("end_match", winners=winners).tap("show", panel="matches")
    assert (words in driver.says(), "kB" in driver.says()) == (True, False)


def test_a_note_keeps_its_lines_stays_text_and_can_be_taken_off():
    driver = Driver(MemoryStorage()).start().tap("show", panel="matches")
    driver.tap("show", panel="note", match=driver.match_id)
    driver.tap("note_match", match=driver.match_id, note=" <i>Red</i>  owes\r\n\r\nthe pizza ")
    assert (driver.update["panel"], entries(driver.storage)[0].label.note) == ("matches", "<i>Red</i> owes\nthe pizza")
    for shown in (driver.regions["panel-body"], driver.tap("save_story").update["download"]["text"]):
        assert ("&lt;i&gt;Red" in shown, "<i>" in shown) == (True, False)
    assert "600 characters at most" in driver.tap("note_match", match=driver.match_id, note="ab\n" * 250).says("toast")
    assert entries(driver.tap("note_match", match=driver.match_id, note="\n").storage)[0].label.note is None


@pytest.mark.parametrize("is_backup", [False, True])
def test_an_export_keeps_its_name_date_and_note(is_backup):
    source, target = Driver(MemoryStorage()).start(), Driver(MemoryStorage())
    played, source.now, target.now = source.now, source.now + WEEK, source.now + 2 * WEEK
    source.tap("rename_match", match=source.match_id, name="Frei\u00adtag 🦊").tap(
        "note_match", match=source.match_id, note="A\nB"
    )
    text = source.tap("export_match", match=None if is_backup else source.match_id).update["download"]["text"]
    (entry,) = entries(target.tap("import_file", text.encode()).storage)
    assert (entry.name, entry.played, entry.label.note) == ("Frei\u00adtag 🦊", played, "A\nB")
    assert is_backup or Match.from_json(text).to_json() == source.match.to_json()


# Room


def test_a_backup_too_large_for_the_storage_says_how_many_fitted_and_leaves_room_for_play():
    driver = Driver(MemoryStorage(quota=QUOTA)).start().tap("hit", amount=3)
    before = of_matches(driver.storage.items)
    driver.tap("import_file", backup_of_short_matches(400))
    fitted = len(entries(driver.storage)) - 1
    assert 200 < fitted < 400
    assert f"Imported {fitted} of 400 matches" in driver.says("toast")
    assert f"{400 - fitted} matches of the file didn't fit" in driver.says()
    assert {entry.label.name for entry in entries(driver.storage)} == {
        None,
        *(f"Week {400 - n}" for n in range(fitted)),
    }
    assert {entry.status for entry in entries(driver.storage)} == {"saved"}
    assert len(keys.records_by_match(driver.storage)) == fitted + 1
    assert before.items() <= driver.storage.items.items()
    assert QUOTA - driver.storage.size >= room.FOR_PLAY
    driver.tap("close")
    for _ in range(500):
        driver.tap("toggle_mark", party="red", action="dodge")
    assert (driver.update["trouble"], Driver(driver.storage).match.step_count) == (False, 501)


def test_the_rest_can_be_imported_once_there_is_room():
    driver = Driver(MemoryStorage(quota=room.FOR_PLAY + 80_000)).start().tap("import_file", backup_of_short_matches(5))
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
    driver = Driver(MemoryStorage(quota=room.FOR_PLAY + 80_000)).start().tap("import_file", backup)
    newest = next(entry.id for entry in entries(driver.storage) if entry.name == "Week 6")
    driver = Driver(driver.tap("delete_match", match=newest).tap("make_room").storage).tap("import_file", backup)
    assert re.match(r"Imported 1 of 4 .* 2 of the file's matches were here already\.$", driver.says("toast"))
    assert [entry.label.name for entry in entries(driver.storage)] == [None, "Week 5", "Week 4", "Week 3"]


@pytest.mark.parametrize(("spare", "count", "ending"), [(200_000, 6, "now here twice."), (30_000, 3, "here already.")])
def test_second_copies_are_made_only_where_all_fit_and_are_announced(spare, count, ending):
    driver = Driver(MemoryStorage()).tap("import_file", backup := backup_of_short_matches(3))
    driver.storage.quota = driver.storage.size + room.FOR_PLAY + spare
    assert driver.tap("import_file", backup).says("toast").endswith(ending)
    assert len(keys.records_by_match(driver.storage)) == count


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
def test_all_that_the_release_could_store_opens_however_an_editor_saved_it(indent, encoding):
    match = frozen("all-twenty-to-a-ceasefire.match.json")
    copies = QUOTA // len(json_text.compact(match)) + 1
    backup = frozen("backup.json") | {"matches": [{"match": match}] * copies}
    assert len(files.read_file(json.dumps(backup, indent=indent).encode(encoding))[0]) == copies


def test_a_backup_of_a_storage_full_of_raw_data_opens():
    records = "".join(frozen("storage.json").values())
    raw = {"annustar:match:damaged:a": (records * (QUOTA // len(records) + 1))[:QUOTA]}
    text = files.backup_text([FiledMatch(Match.start(["green", "red"]))], None, raw)
    assert "Imported 1 match" in Driver(MemoryStorage()).tap("import_file", text.encode()).says("toast")


# Removing for good


def two_tabs():
    first = Driver(MemoryStorage()).start().tap("hit", amount=2)
    return first, Driver(first.storage), first.match_id


@pytest.mark.parametrize(
    ("do", "args"),
    [("refresh", {}), ("hit", {"amount": 1}), ("undo", {}), ("open_match", None), ("restore_match", None)],
)
@pytest.mark.parametrize("is_full", [False, True])
def test_another_tab_doesnt_undo_a_removal(do, args, is_full):
    first, second, match_id = two_tabs()
    first.storage.quota = first.storage.size if is_full else None
    first.tap("delete_match", match=match_id).tap("make_room")
    second.tap(do, **({"match": match_id} if args is None else args)).tap("refresh")
    assert (of_matches(first.storage.items), second.update["screen"]) == ({}, "setup")
    assert ("removed for good in another tab" in second.says("notices"), second.update["unsaved"]) == (True, False)
    assert len(entries(second.start().storage)) == 1


def test_a_tab_can_remove_its_own_match_once_another_has_deleted_it():
    first, second, match_id = two_tabs()
    first.tap("delete_match", match=match_id)
    assert (of_matches(second.tap("make_room").storage.items), second.update["screen"]) == ({}, "setup")


def test_a_match_outlives_a_clearing_of_the_storage_and_the_removal_of_another():
    first, second, match_id = two_tabs()
    first.storage.items.clear()
    first.start().tap("delete_match", match=first.match_id).tap("make_room")
    assert [entry.id for entry in entries(second.tap("refresh").storage)] == [match_id]
