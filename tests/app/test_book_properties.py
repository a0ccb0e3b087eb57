"""Two tabs edit, import and resume at random. No table may change but the one that was meant."""

import random
from functools import cache

import pytest

from annustar.app.storage import Library, MemoryStorage
from pycore import Match, Tables
from tests.app.driver import Driver, of_matches

WEATHERS, DIRECTIONS = Tables().names("weathers"), Tables().names("directions")
TEXTS = {
    "saving_die": lambda dice: str(dice.randint(2, 99)),
    "epidemic": lambda dice: f"1-3 pox {dice.randrange(99)}\n4-8 nothing",
    "forecast": lambda dice: "1-2 {}\n3-4 {}".format(*dice.sample(WEATHERS, 2)),
    "tornado_wind": lambda dice: "1 {}\n2-6 {}".format(*dice.sample(DIRECTIONS, 2)),
    "weathers": lambda dice: "\n".join(dice.sample(WEATHERS, len(WEATHERS))),
    "directions": lambda dice: "\n".join(dice.sample(DIRECTIONS, len(DIRECTIONS))),
    "strengths": lambda dice: f"puff {dice.randrange(99)}\nheavy",
}


@cache
def book_of(match_id, records):
    """Most acts leave most matches' records as they were, and those are read once."""
    return Library(MemoryStorage(dict(records)), float).peek(match_id).tables


def books_in(storage):
    """As a third tab finds them."""
    library, books = Library(MemoryStorage(storage.items), float), {}
    for entry in library.entries():
        books[entry.id] = book_of(entry.id, tuple(item for item in storage.items.items() if entry.id in item[0]))
    return {"device": library.tables} | books


def some_book(dice):
    book = Tables()
    for table in dice.sample(sorted(TEXTS), 2):
        book = book.with_text(table, TEXTS[table](dice))
    return book


def for_both(tab, rows_by_table):
    return {"device": rows_by_table, tab.match_id: rows_by_table}


def open_editor(tab, dice):
    tab.tap("open_table", table=dice.choice(sorted(TEXTS)))
    return {}


def save_open_editor(tab, dice):
    """It may have stood open through any number of the other tab's changes."""
    if tab.update["panel"] != "table":
        return open_editor(tab, dice)
    table = tab.app.session.editor.draft.table
    text = TEXTS[table](dice)
    if tab.edit(text=text, where="both").update["panel"] == "table":
        assert "changed in another tab" in tab.says()
        return {}
    return for_both(tab, {table: Tables().with_text(table, text).rows(table)})


def confirm_row(tab, dice):
    tab.tap("refresh").tap("confirm_row", table=(table := dice.choice(["forecast", "epidemic"])), row=1)
    assert tab.match.tables.row(table, 1)["confirmed"]
    return for_both(tab, {table: None})


def import_tables(tab, dice):
    book = some_book(dice)
    if tab.tap("import_file", book.to_json().encode()).update["panel"] != "imported_tables":
        return {}
    tab.take("both")
    return for_both(tab, {table: book.rows(table) for table in book.own_tables()})


def import_match(tab, dice):
    book = some_book(dice)
    tab.tap("import_file", Match.start(["green", "red"], tables=book).to_json().encode())
    if tab.update["panel"] != "imported_tables" or dice.random() < 0.5:
        tab.tap("close")
        return {}
    tab.take()
    return {"device": {table: book.rows(table) for table in book.own_tables()}}


def resume(tab, dice):
    oldest_first = dict.fromkeys(key.split(":")[2] for key in of_matches(tab.storage.items))
    tab.tap("open_match", match=dice.choice([*oldest_first]))
    return {}


def start(tab, dice):
    assert tab.tap("new_match").start().match.tables == tab.book
    return {}


def rematch(tab, dice):
    before = tab.tap("refresh").match.tables
    assert not {*before.own_tables()} & {*tab.tap("rematch").match.tables.differences(before)}
    return {}


ACTS = (open_editor, *[save_open_editor] * 4, confirm_row, import_tables, import_match, resume, resume, start, rematch)


@pytest.mark.parametrize("seed", range(5))
def test_no_table_changes_that_was_not_edited(seed):
    dice, storage = random.Random(seed), MemoryStorage()
    tabs = [Driver(storage).start() for _ in range(2)]
    before, changes = books_in(storage), 0
    for _ in range(40):
        act = dice.choice(ACTS)
        meant, after = act(dice.choice(tabs), dice), books_in(storage)
        for holder, book in before.items():
            changed, wanted = book.differences(after[holder]), meant.get(holder, {})
            assert {*changed} <= {*wanted}, (act.__name__, holder)
            assert all(rows is None or after[holder].rows(table) == rows for table, rows in wanted.items())
            changes += len(changed)
        before = after
    assert changes > 8
