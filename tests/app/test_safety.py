"""Where Safari may clear the site, entering the book and ending a match lead to a backup or to installing."""

import json

import pytest

from annustar.app.screens.book import WALK
from pycore import constants
from tests.app.test_links import device, sent
from tests.evening import NOTED, in_a_tornado


@pytest.fixture
def safari():
    return device(isSafari=True)


def test_the_walk_through_the_book_ends_in_it(safari):
    safari.tap("enter_book")
    for _ in WALK:
        assert safari.update["panel"] == "table"
        safari.edit()
    assert "Keep your book safe" in safari.says()
    assert [safari.tap("close").update["panel"] for _ in range(2)] == ["tables", None]


def test_single_tables_lead_to_it_once_the_tables_are_left(safari):
    assert safari.paste("saving_die", "8").paste("saving_die", "10").update["panel"] == "tables"
    assert [safari.tap("close").update["panel"] for _ in range(2)] == ["keep_safe", None]


def test_a_book_from_a_link_leads_to_it_and_one_from_a_file_does_not(safari):
    link = sent(device().resume(in_a_tornado()), book=True)[1]
    assert safari.tap("read_link", link=link).take().tap("close").update["panel"] == "keep_safe"
    assert device(isSafari=True).tap("import_file", NOTED.to_json().encode()).tap("close").update["panel"] is None


def test_a_backup_on_the_way_makes_it_needless(safari):
    safari.paste("saving_die", "8").tap("show", panel="matches").tap("backup_made")
    assert ("Last backup" in safari.says(), safari.tap("close").update["panel"]) == (True, None)


def test_a_ceasefire_leads_to_it_only_after_its_last_result_and_a_scratch_match_never(safari):
    match = in_a_tornado()
    match.undo()
    safari.resume(match).tap("correct", ceasefire=constants.CEASEFIRE_END)
    while safari.update["screen"] == "scene":
        assert safari.update["panel"] is None
        prompt = safari.app.session.question
        safari.tap("answer", value=["red"] if prompt.kind == "winners" else prompt.default) if prompt else safari.tap(
            "carry_on"
        )
    assert (safari.update["screen"], safari.update["panel"]) == ("end", "keep_safe")
    assert safari.tap("try_breaker", possibility=3).tap("carry_on").tap("end_match", winners=[]).update["panel"] is None


def test_a_backup_carries_all_that_was_entered_and_replaces_no_setting(safari):
    safari.paste("saving_die", "8").paste("saving_die", "10").tap("choose_icon", weather="rain", icon="sun").start()
    safari.tap("rename_match", match=safari.match_id, name="Friday").tap("note_match", match=safari.match_id, note="Hi")
    safari.storage.items |= {"annustar:theme": "light", "annustar:sound": "on"}
    backup = safari.tap("export_match").update["download"]["text"]
    moved = json.loads(device().tap("import_file", backup.encode()).tap("export_match").update["download"]["text"])
    assert moved | {"versions": moved["versions"][1:]} == json.loads(backup)  # The import is a change of the book.
    (app := device()).storage.items["annustar:theme"] = "dark"
    again = app.tap("import_file", backup.encode()).tap("export_match").update["download"]["text"]
    assert json.loads(again)["settings"] == {"theme": "dark", "sound": "on"}
