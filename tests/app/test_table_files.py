"""A table's file as people save it, given to its editor or to "Import a file"."""

import json
import re

import pytest

from annustar.app.storage import MemoryStorage
from pycore import Match, Tables
from tests.app.driver import Driver
from tests.app.test_book import results

FORECAST = "d4,Weather\r\n1–3,Grêle\r\n4,Föhn\r\n"


@pytest.fixture
def driver():
    return Driver(MemoryStorage())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_previewed_before_it_is_taken(driver, encoding):
    driver.tap("open_table", table="epidemic")
    driver.tap("read_table_file", "Plagues\r\nd6;Result\r\n1–6;Grippe é\r\n".encode(encoding), table="epidemic")
    assert re.search("Preview.*1.6 grippe é", driver.says())
    assert (driver.book, "read as Western European" in driver.says()) == (Tables(), encoding == "cp1252")
    assert results(driver.edit().book, "epidemic") == ["grippe é"]


def test_a_tables_file_that_notepad_saved_opens(driver):
    book = Tables().with_text("forecast", FORECAST)
    assert driver.tap("import_file", book.to_json().encode("cp1252")).book == book


@pytest.mark.parametrize(
    ("content", "advice"),
    [(b"PK\x03\x04\xff\x00", "cells"), (b"\xd0\xcf\x11\xe0\xa1", "cells"), (b"\xff\xd8\xff\xe0\0", "isn't text")],
)
def test_a_file_that_is_not_text_gets_advice(driver, content, advice):
    said = (
        driver.tap("open_table", table="epidemic")
        .tap("read_table_file", content, table="epidemic", name="a.csv")
        .says()
    )
    for words in (said, driver.tap("import_file", content, name="a.csv").says("toast")):
        assert (advice in words, "“a.csv” can't be used." in words) == (True, True)


@pytest.mark.parametrize("content", [b"", b"Dear all", b"[1]", Match.start(["green", "red"]).to_json().encode()[:-90]])
def test_an_imports_error_names_the_file_as_text(driver, content):
    driver.tap("import_file", content, name="<b>friday</b>.json")
    assert (driver.says("toast").startswith("“<b>friday</b>.json” can't be used. "), driver.update["panel"]) == (
        True,
        None,
    )


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("Book1.csv", FORECAST.encode("cp1252")),
        ("forecast.json", json.dumps({"results": [{"weight": 3, "text": "Grêle"}, {"text": "Föhn"}]}).encode()),
    ],
)
def test_an_imported_table_opens_in_its_editor(driver, name, content):
    assert driver.tap("import_file", content, name=name).says().startswith("Forecast table")
    assert (name in driver.says(), driver.book) == (True, Tables())
    assert results(driver.edit().book, "forecast") == ["grêle", "föhn"]


def test_the_players_say_which_table_where_the_file_doesnt(driver):
    driver.tap("import_file", b"1-3,Itchy\n4-6,Dizzy", name="Book1.csv")
    assert driver.says().startswith("Which table is it?")
    assert results(driver.tap("file_is_table", table="epidemic").edit().book, "epidemic") == ["itchy", "dizzy"]


@pytest.mark.parametrize("typed", ["", "1-6 snow"])
def test_a_wrong_guess_leaves_that_tables_typing_as_it_was(driver, typed):
    driver.tap("open_table", table="forecast").tap("type_table", table="forecast", text=typed)
    driver.tap("import_file", FORECAST.encode(), name="a.csv").tap("file_is_another_table", table="forecast")
    assert driver.tap("file_is_table", table="epidemic").edit().book.own_tables() == ["epidemic"]
    assert Driver(driver.storage).tap("open_table", table="forecast").app.session.editor.draft.text == typed


def test_a_guessed_encoding_is_still_told_of_after_a_wrong_guess_at_the_table(driver):
    driver.tap("import_file", FORECAST.encode("cp1252"), name="a.csv").tap("file_is_another_table", table="forecast")
    assert "read as Western European" in driver.tap("file_is_table", table="epidemic").says()
