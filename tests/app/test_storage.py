"""Storage under every failure that can be made to happen on purpose."""

import json
import random

import pytest

from annustar.app.storage import Library, MemoryStorage, StorageFullError
from pycore import Match, SaveError, Tables
from tests.app.driver import Driver
from tests.core.playing import random_move
from tests.core.test_saves import FROZEN
from tests.long_match import LONG, USUAL, long_match, stored

MOVES = 90
FROZEN_LIST = [("Friday", 64), ("Green and Red", 1)]


def library(storage):
    return Library(storage, lambda: 1_790_000_000)


def reopened(items):
    """What a fresh start finds, and what it says."""
    again = library(MemoryStorage(items))
    saved = again.current()
    return saved and saved.match.to_json(), again.take_notices()


class Failing(MemoryStorage):
    """Fails one write, or every write from it on, and keeps what it held at that moment."""

    def __init__(self, first, for_good):
        super().__init__()
        self.first, self.for_good, self.writes, self.at_failure = first, for_good, 0, None

    def _count(self):
        self.writes += 1
        if self.writes == self.first:
            self.at_failure = dict(self.items)
        if self.writes == self.first or (self.for_good and self.writes > self.first):
            raise StorageFullError

    def set(self, key, value):
        self._count()
        super().set(key, value)

    def remove(self, key):
        self._count()
        super().remove(key)


def play(storage):
    """A seeded run across a page's end, with undo and a corrected table. Yields each save's before and after."""
    dice, match = random.Random(4), long_match(45)
    saved = library(storage).create(match)
    yield None, (before := match.to_json())
    for move in range(MOVES):
        if move % 9 == 8:
            match.undo()
        elif move == 30:
            match.do("confirm_table", table="forecast", row=2)
        else:
            random_move(match, dice)
        saved.save()
        yield before, (before := match.to_json())


@pytest.mark.parametrize("for_good", [False, True])
def test_a_failure_at_any_write_leaves_the_state_before_or_after_that_step(for_good):
    counter = Failing(0, for_good=False)
    *_, (_, final) = play(counter)
    assert counter.writes > MOVES * 0.6
    for failing in range(1, counter.writes + 1):
        storage = Failing(failing, for_good)
        run = play(storage)
        either = next(states for states in run if storage.at_failure is not None)
        for items in (storage.at_failure, storage.items):
            match, notices = reopened(items)
            assert (match in either, notices) == (True, []), failing
        if failing % 10 == 0:
            storage.for_good = False
            assert not list(run) or reopened(storage.items)[0] == final


def test_damage_to_any_record_never_blocks_the_start_and_is_never_overwritten():
    storage, dice = MemoryStorage(), random.Random(2)
    list(play(storage))
    for key, text in storage.items.items():
        spot = dice.randrange(len(text))
        for damaged in ("", text[:spot], f"{text[:spot]}\u2603{text[spot + 1 :]}"):
            broken = MemoryStorage(storage.items | {key: damaged})
            driver = Driver(broken).tap("damage", amount=1)
            assert driver.update["screen"] != "setup", key
            if ":match:" in key and not key.endswith(":label"):
                assert (broken.items[key], "damaged" in driver.regions["notices"]) == (damaged, True)


def test_two_tabs_that_both_played_while_storage_was_blocked_keep_both_matches():
    storage = MemoryStorage()
    first = Driver(storage).start()
    second = Driver(storage)
    storage.blocked = True
    first.tap("damage", amount=3)
    second.tap("damage", amount=5)
    storage.blocked = False
    first.tap("refresh")
    assert "Both are kept" in second.tap("refresh").regions["notices"]
    kept = library(storage)
    assert sorted(kept.peek(entry.id).state.damage for entry in kept.entries()) == [3, 5]


def test_a_long_match_is_small_and_a_step_writes_no_more_than_in_a_short_one():
    written = {}
    for steps in (USUAL, LONG):
        storage = stored(long_match(steps))
        before, saved = dict(storage.items), library(storage).current()
        saved.match.do("crown", party="red")
        saved.save()
        written[steps] = sum(len(text) for key, text in storage.items.items() if before.get(key) != text)
    assert (saved.match.step_count, storage.size < 1_500_000) == (LONG + 1, True)
    assert written[LONG] < written[USUAL] + 1200  # A head names each page in ten characters.


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"])
def test_a_backup_opens_whole_in_any_encoding_and_replaces_nothing(encoding):
    source = library(MemoryStorage())
    match = Match.start(["green", "red"], names={"red": "Füchse 🦊"})
    source.rename(source.create(match).id, "Friday")
    target = library(stored(long_match(10)))
    for _ in range(2):
        (added,) = target.import_file(source.export_all().text.encode(encoding)).ids
    assert target.peek(added).to_json() == match.to_json()
    assert sorted(entry.name for entry in target.entries()) == ["Friday", "Friday", "Green, Yellow, Blue and Red"]


def test_a_file_with_one_bad_match_adds_none():
    source, target = library(stored(long_match(10))), library(MemoryStorage())
    source.create(Match.start(["green", "red"]))
    with pytest.raises(SaveError, match=r"Match \d of 2 can't be read"):
        target.import_file(source.export_all().text.replace('"step_count":0', '"step_count":1').encode())
    assert target.entries() == []


def test_imported_tables_change_nothing_until_the_players_take_them():
    driver = Driver(MemoryStorage()).start().tap("import_file", (FROZEN / "tables.json").read_bytes()).tap("close")
    assert driver.match.tables == driver.app.session.library.tables == Tables()


def test_a_file_beyond_the_limit_is_refused_unread():
    assert "too large" in Driver(MemoryStorage()).tap("import_file", size=50_000_001).regions["toast"]


def test_frozen_storage_and_a_frozen_backup_open_whole():

    storage = MemoryStorage(json.loads((FROZEN / "storage.json").read_text(encoding="utf-8")))
    driver, imported = Driver(storage), library(MemoryStorage())
    assert (driver.match.prompt.id, driver.regions["notices"]) == ("fright", "")
    imported.remember_tables(imported.import_file((FROZEN / "backup.json").read_bytes()).tables)
    for each in (library(storage), imported):
        assert sorted((entry.name, each.peek(entry.id).step_count) for entry in each.entries()) == FROZEN_LIST
        assert each.tables == Tables.from_json((FROZEN / "tables.json").read_text(encoding="utf-8"))
