"""Two devices, with two tabs each, edit, send, import, restore and switch matches at random."""

import random
import re
from collections import Counter

import pytest

from annustar.app.storage import Library, MemoryStorage
from annustar.app.storage.links import read_link
from pycore import LAYOUTS, Tables
from tests.app.driver import of_matches
from tests.app.test_links import device, sent

WEATHERS = Tables().names("weathers")
TEXTS = {
    "saving_die": lambda dice: str(dice.randint(2, 99)),
    "epidemic": lambda dice: f"1-3 pox {dice.randrange(99)}\n4-8 nothing",
    "forecast": lambda dice: "1-2 {}\n3-4 {}".format(*dice.sample(WEATHERS, 2)),
    "weathers": lambda dice: "\n".join(f"{name}: note {dice.randrange(99)}" for name in WEATHERS),
    "strengths": lambda dice: f"puff {dice.randrange(99)}\nheavy",
    "conditions": lambda dice: f"Condition\tNote\nStunned\tFor {dice.randrange(99)} turns",
    "causes": lambda dice: f"Cause\tDamage\nSpell\t{dice.randint(1, 99)}",
    "board": lambda dice: f"{dice.randint(6, 30) * 4} spaces, lanes of 5",
}


def own_rows(*books):
    return {
        (name, str(row)) for book in books for name in LAYOUTS for row in book.written_rows(name) if row["confirmed"]
    }


class Seen:
    """A device's storage, as a new tab finds it."""

    def __init__(self, storage):
        library = Library(MemoryStorage(storage.items), float)
        self.book, entries = library.tables, library.entries()
        self.others = {
            each.id: library.peek(each.id).tables for each in entries if library.followers.has_other_book(each)
        }
        self.finished = {each.id: each.tables for each in entries if each.summary.over}
        versions = (each.tables() for each in library.book_versions.newest_first())
        # "Earlier versions" and "Make it our book" are the ways to bring rows back.
        self.in_reach = own_rows(self.book, *versions, *self.others.values())


def stored_ids(tab):
    return [*dict.fromkeys(key.split(":")[2] for key in of_matches(tab.storage.items))]


def answer_offer(tab, dice):
    if tab.update["panel"] == "imported_tables":
        tab.take() if dice.random() < 0.8 else tab.tap("close")


def edit(tab, other, dice):
    before, text = tab.book, TEXTS[table := dice.choice(sorted(TEXTS))](dice)
    assert tab.paste(table, text).book == before.with_text(table, text)


def correct_row(tab, other, dice):
    tab.tap("correct_row", table="epidemic", row=dice.randint(1, 6), result=f"itch {dice.randrange(99)}")
    return own_rows(tab.match.tables)


def send_book(tab, other, dice):
    link = sent(other, book=True)[1]
    assert read_link(link).contents == other.book
    answer_offer(tab.tap("read_link", link=link), dice)


def send_match(tab, other, dice):
    return own_rows(tab.tap("read_link", link=sent(other.tap("refresh"))[1]).tap("open_arrival").match.tables)


def import_tables(tab, other, dice):
    text = other.tap("export_tables").update["download"]["text"]
    assert Tables.from_json(text) == other.book
    answer_offer(tab.tap("import_file", text.encode()), dice)


def back_up(tab, other, dice):
    fresh = device().tap("import_file", tab.tap("export_match").update["download"]["text"].encode())
    assert Seen(fresh.storage).in_reach >= Seen(tab.storage).in_reach


def restore(tab, other, dice):
    versions = re.findall(r"annustar:book:[\w-]+", tab.tap("show", panel="versions").regions["panel-body"])
    chosen = dice.choice([*versions, None])
    answer_offer(tab.tap("offer_version", version=chosen) if chosen else tab.tap("offer_restoring"), dice)


def choose(tab, other, dice):
    if others := [each for each in stored_ids(tab) if each in Seen(tab.storage).others]:
        tab.tap("open_match", match=dice.choice(others)).tap(dice.choice(["use_our_book", "make_our_book"]))


def resume(tab, other, dice):
    tab.tap("open_match", match=dice.choice(stored_ids(tab)))


def start(tab, other, dice):
    tab.tap("new_match").start() if dice.random() < 0.5 else tab.tap("rematch")


def end_or_play_on(tab, other, dice):
    tab.tap("undo") if tab.match.state.over else tab.tap("end_match", winners=[])


ACTS = (*[edit] * 4, correct_row, send_book, *[send_match] * 2, import_tables, back_up, restore, choose, resume, start)


@pytest.mark.parametrize("seed", range(5))
def test_no_row_that_was_entered_is_ever_out_of_reach(seed):
    dice, happened = random.Random(seed), Counter()
    storages = [MemoryStorage(), MemoryStorage()]
    tabs = [[device(storage).start() for _ in range(2)] for storage in storages]
    entered = [set(), set()]
    for _ in range(50):
        act, here = dice.choice((*ACTS, end_or_play_on)), dice.randrange(2)
        tab = dice.choice(tabs[here]).tap("close").tap("refresh")
        before, open_match = Seen(tab.storage), tab.match_id
        brought = act(tab, dice.choice(tabs[1 - here]), dice) or set()
        after = Seen(tab.storage)
        entered[here] |= brought | own_rows(after.book)
        assert entered[here] <= after.in_reach, act.__name__
        if not (tab.match.state.over or tab.match_id in after.others):
            assert tab.match.tables == after.book, act.__name__
        # Only a choice takes a match's own book from it. A correction, or its return from elsewhere, may change it.
        changed = {correct_row: open_match, end_or_play_on: open_match, send_match: tab.match_id}.get(act)
        for match_id in {*before.others, *before.finished} - {changed}:
            assert before.finished.get(match_id) == after.finished.get(match_id), act.__name__
            assert after.others.get(match_id) in (before.others.get(match_id), None), act.__name__
        happened.update(lost=bool(own_rows(before.book) - own_rows(after.book)), others=bool(after.others))
    assert (happened["lost"] > 2, happened["others"] > 2) == (True, True)
