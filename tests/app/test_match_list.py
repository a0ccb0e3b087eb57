"""The list of matches: rematches, winners, notes and exports."""

import pytest

from annustar.app.storage import MemoryStorage, keys
from pycore import Match
from tests.app.driver import Driver, entries
from tests.evening import EIGHT_WINDS, with_hp

WEEK = 7 * 24 * 3600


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

    driver = Driver(MemoryStorage()).tap("import_file", with_ring(68).to_json().encode())
    driver.tap("import_file", Match.start(["green", "red"], tables=with_ring(60)).to_json().encode())
    assert driver.tap("rematch", match=entries(driver.storage)[0].id).match.options.geometry.ring == 60
    assert "keeps the book that the match came with" in driver.says("toast")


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
    assert "6000 characters at most" in driver.tap("note_match", match=driver.match_id, note="ab\n" * 2500).says(
        "toast"
    )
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
