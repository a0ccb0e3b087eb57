"""Storage under every failure that can be made to happen on purpose."""

import json
import random
from collections import Counter
from functools import cache

import pytest

from annustar.app.storage import Library, MemoryStorage, StorageFullError, records
from pycore import Match, NewerSaveError, SaveError, Tables, json_text
from tests.app.driver import Driver, of_matches
from tests.core.playing import random_move
from tests.frozen.reading import FROZEN
from tests.long_match import LONG, USUAL, long_match, stored

MOVES = 90
TABLES = "annustar:tables"
FROZEN_LIST = [("Friday", 64), ("Green and Red", 1)]


def library(storage):
    return Library(storage, lambda: 1_790_000_000)


def reopened(items):
    """What a fresh start finds, and what it says."""
    again = library(MemoryStorage(items))
    saved = again.current()
    return saved and saved.match.to_json(), again.take_notices()


def listed(storage):
    return sorted(((entry.status, entry.label.source) for entry in library(storage).entries()), key=str)


def advises_updating(message):
    return "Update the app" in message and not any(words in message for words in ("damaged", "be read"))


def own_tables(row=2):
    match = Match.start(["green", "red"])
    match.do("confirm_table", table="forecast", row=row)
    return match.tables


class Counting(MemoryStorage):
    def __init__(self, items=None):
        super().__init__(items)
        self.calls = Counter()

    def get(self, key):
        self.calls["get"] += 1
        return super().get(key)

    def set(self, key, value):
        self.calls["set"] += 1
        super().set(key, value)

    def remove(self, key):
        self.calls["remove"] += 1
        super().remove(key)

    def keys(self):
        self.calls["keys"] += 1
        return super().keys()


class Failing(MemoryStorage):
    """Fails one write, or every write from it on, and keeps what it held at that moment."""

    def __init__(self, first, for_good, items=None):
        super().__init__(items)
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


@cache
def seeded_run():
    """A match's parts after each move of a run across a page's end, with undo and a corrected table."""
    dice, match, run = random.Random(5), long_match(45), []
    for move in range(MOVES + 1):
        parts = match.parts()
        run.append((parts._replace(steps=list(parts.steps)), match.to_json()))
        if move % 9 == 8:
            match.undo()
        elif move == 30:
            match.do("confirm_table", table="forecast", row=2)
        else:
            random_move(match, dice)
    return run


@cache
def match_after(move):
    parts, _ = seeded_run()[move]
    return Match.from_parts(parts.head, parts.tables, parts.steps)


def play(kept):
    """Save each match of the seeded run in turn. Yields each save's before and after."""
    files = [text for _, text in seeded_run()]
    saved = kept.create(match_after(0))
    yield None, files[0]
    for move in range(1, MOVES + 1):
        saved.match = match_after(move)
        saved.save()
        yield files[move - 1], files[move]


# A write fails


@pytest.mark.parametrize("for_good", [False, True])
def test_a_failure_at_any_write_leaves_the_state_before_or_after_that_step(for_good):
    counter = Failing(0, for_good=False)
    *_, (_, final) = play(library(counter))
    assert counter.writes > MOVES * 0.6
    for failing in range(1, counter.writes + 1):
        storage = Failing(failing, for_good)
        kept = library(storage)
        run = play(kept)
        either = next(states for states in run if storage.at_failure is not None)
        for items in (storage.at_failure, storage.items):
            match, notices = reopened(items)
            assert (match in either, notices) == (True, []), failing
        storage.for_good = False
        kept.flush()
        assert (kept.trouble, reopened(storage.items)) == (None, (either[1], [])), failing
        if failing % 10 == 0:
            list(run)
            assert reopened(storage.items) == (final, []), failing


@pytest.mark.parametrize(("fault", "value", "words"), [("quota", 0, "is full"), ("blocked", True, "blocking storage")])
def test_play_goes_on_under_a_notice_until_a_retry_saves_it(fault, value, words):
    storage = MemoryStorage()
    driver = Driver(storage).start()
    setattr(storage, fault, value)
    driver.tap("damage", amount=3).tap("rematch").tap("damage", amount=5)
    assert words in driver.regions["notices"]
    assert (driver.update["trouble"], driver.update["unsaved"]) == (True, True)
    storage.quota, storage.blocked = None, False
    driver.tap("refresh")
    assert (driver.regions["notices"], driver.update["trouble"], driver.update["unsaved"]) == ("", False, False)
    kept = library(storage)
    assert sorted(kept.peek(entry.id).state.damage for entry in kept.entries()) == [3, 5]
    assert kept.current().match.state.damage == 5


def test_the_copy_of_the_screen_gives_way_to_a_save():
    storage = MemoryStorage({"annustar:screen": "x" * 5000})
    driver = Driver(storage).start()
    storage.quota = storage.size
    assert not driver.tap("damage", amount=3).update["trouble"]
    assert Driver(storage).match.state.damage == 3


def test_a_full_store_can_be_given_room_by_removing_a_match():
    storage = stored(long_match(60))
    driver = Driver(storage)
    old = driver.app.session.saved.id
    storage.quota = storage.size
    assert driver.start().tap("delete_match", match=old).update["trouble"]
    assert not driver.tap("make_room").update["trouble"]
    assert (listed(storage), [key for key in storage.items if old in key]) == ([("saved", None)], [])


# Storage is cleared


def test_cleared_storage_gets_the_open_match_again_with_its_name_and_the_tables():
    storage = stored(long_match(60))
    driver = Driver(storage)
    driver.tap("rename_match", match=driver.app.session.saved.id, name="Friday")
    driver.app.session.library.remember_tables(own_tables())
    storage.items.clear()
    assert "saved afresh" in driver.tap("refresh").regions["notices"]
    assert reopened(storage.items) == (driver.match.to_json(), [])
    assert ([entry.name for entry in library(storage).entries()], library(storage).tables) == (["Friday"], own_tables())


# A record is damaged


class Damaged:
    """A match of two pages and a tail, with its own tables, whose records can be spoilt by name."""

    def __init__(self):
        match = Match.start(["green", "red"], tables=own_tables())
        storage = MemoryStorage()
        saved = library(storage).create(match)
        for _ in range(105):
            match.do("set_weather", weather="rain" if match.state.weather == "fog" else "fog")
            saved.save()
        for _ in range(2):
            match.do("damage", amount=1)
            saved.save()
        self.items = storage.items
        names = {key.rpartition(":")[2]: key for key in of_matches(self.items)}
        older, newer = sorted((names["a"], names["b"]), key=lambda key: len(self.items[key]))
        pages = [key for name, key in names.items() if name.startswith("p")]
        (tables,) = (key for name, key in names.items() if name.startswith("t"))
        first, second = sorted(pages, key=lambda key: len(self.items[key].partition("\n")[0]))
        self.keys = {"older": older, "newer": newer, "first": first, "second": second, "tables": tables} | names

    def store(self, *, lost=(), torn=(), emptied=()):
        items = self.items | {self.keys[name]: self.items[self.keys[name]][:-5] for name in torn}
        items |= {self.keys[name]: "" for name in emptied}
        return MemoryStorage({key: text for key, text in items.items() if key not in map(self.keys.get, lost)})


@pytest.fixture(scope="module")
def damaged():
    return Damaged()


HEADS = ("older", "newer")
LAST_TAP = "The last tap may be lost: check the board."
HISTORY = "The log and Undo don't reach back before this point."
CORRECTIONS = "Your corrections to the tables may be lost: check them."


@pytest.mark.parametrize(
    ("harm", "damage", "steps", "loss"),
    [
        ({"torn": ["older"]}, 2, 107, "Nothing was lost."),
        ({"torn": ["origin"]}, 2, 107, "Nothing was lost."),
        ({"torn": ["newer"]}, 1, 106, LAST_TAP),
        ({"lost": ["newer"]}, 1, 106, LAST_TAP),
        ({"torn": ["first"]}, 2, 0, HISTORY),
        ({"lost": ["second"]}, 2, 0, HISTORY),
        ({"torn": ["tables"]}, 2, 107, CORRECTIONS),
        ({"torn": HEADS}, 2, 0, HISTORY),
        ({"emptied": HEADS}, 0, 100, "Everything after step 100, in round 1, is lost: correct the board."),
        ({"lost": [*HEADS, "second"]}, 0, 50, "Everything after step 50, in round 1, is lost: correct the board."),
        ({"lost": [*HEADS, "first", "tables"]}, 0, 0, f"Only the set-up was whole: correct the board. {CORRECTIONS}"),
    ],
)
def test_the_latest_whole_state_opens_as_a_copy_and_says_what_was_lost(damaged, harm, damage, steps, loss):
    storage = damaged.store(**harm)
    before = {key: text for key, text in of_matches(storage.items).items() if not key.endswith(":label")}
    kept = library(storage)
    match = kept.current().match
    (notice,) = kept.take_notices()
    assert f"in a copy. {loss} The damaged" in notice
    assert (match.state.damage, match.step_count) == (damage, steps)
    assert match.tables == (Tables() if CORRECTIONS in loss else own_tables())
    assert listed(storage) == [("damaged", None), ("saved", "rescued")]
    assert reopened(storage.items) == (match.to_json(), [])
    assert before.items() <= storage.items.items()
    assert before.items() <= json.loads(kept.export_all().text)["raw"].items()


def test_sealed_tables_that_the_core_refuses_cost_only_the_corrections(damaged):
    storage = damaged.store()
    storage.items[damaged.keys["tables"]] = records.seal('{"forecast":1}')
    driver = Driver(storage)
    assert (driver.match.step_count, CORRECTIONS in driver.regions["notices"]) == (107, True)


def test_a_save_beyond_rescue_is_kept_and_reported(damaged):
    storage = damaged.store(emptied=[*HEADS, "origin"])
    driver = Driver(storage)
    assert (driver.update["screen"], "too damaged to open" in driver.regions["notices"]) == ("setup", True)
    assert listed(storage) == [("damaged", None)]


def test_damage_during_play_loses_nothing(damaged):
    storage = damaged.store()
    driver = Driver(storage)
    storage.items[damaged.keys["newer"]] = "?"
    assert "Nothing from this tab was lost" in driver.tap("damage", amount=1).regions["notices"]
    assert (Driver(storage).match.state.damage, storage.items[damaged.keys["newer"]]) == (3, "?")


def test_damage_to_any_record_never_blocks_the_start_and_is_never_overwritten():
    storage, dice = MemoryStorage(), random.Random(2)
    list(play(library(storage)))
    assert len(of_matches(storage.items)) >= 6
    for key, text in storage.items.items():
        spot = dice.randrange(len(text))
        for damaged in ("", text[:spot], f"{text[:spot]}\u2603{text[spot + 1 :]}"):
            broken = MemoryStorage(storage.items | {key: damaged})
            driver = Driver(broken).tap("damage", amount=1)
            assert driver.update["screen"] != "setup", key
            if ":match:" in key and not key.endswith(":label"):
                assert (broken.items[key], "damaged" in driver.regions["notices"]) == (damaged, True)


@pytest.mark.parametrize("text", ["{", "[]", '{"tables":{"forecast":1}}'])
def test_damaged_tables_are_reported_and_kept_when_new_ones_replace_them(text):
    storage = MemoryStorage({TABLES: text})
    kept = library(storage)
    kept.current()
    assert ("tables were damaged" in kept.take_notices()[0], kept.tables) == (True, Tables())
    assert json.loads(kept.export_all().text)["raw"] == storage.items == {TABLES: text}
    kept.remember_tables(own_tables())
    assert (library(storage).tables, [*json.loads(kept.export_all().text)["raw"].values()]) == (own_tables(), [text])


# A later release


def test_a_match_with_a_later_head_is_left_alone(damaged):
    storage = damaged.store()
    storage.items[damaged.keys["older"]] = records.seal(f"{json_text.FORMAT + 1} 999\n?")
    before = dict(storage.items)
    match, (notice,) = reopened(storage.items)
    assert (match, advises_updating(notice)) == (None, True)
    Driver(storage).start().tap("make_room")
    assert of_matches(before).items() <= storage.items.items()
    assert listed(storage) == [("newer", None), ("saved", None)]


def test_when_a_later_release_moves_the_match_on_only_playing_on_makes_a_copy(damaged):
    storage = damaged.store()
    driver = Driver(storage)
    storage.items[damaged.keys["older"]] = records.seal(f"{json_text.FORMAT + 1} 999\n?")
    before = of_matches(storage.items)
    assert advises_updating(driver.tap("refresh").regions["notices"])
    assert of_matches(storage.items) == before
    assert not proof_holds(driver, storage)
    driver.tap("damage", amount=1)
    assert before.items() <= storage.items.items()
    assert (listed(storage), Driver(storage).match.state.damage) == ([("newer", None), ("saved", "copy")], 3)


@pytest.mark.parametrize(
    ("reading", "harm"), [("from_parts", {}), ("salvage", {"lost": ["first"]}), ("from_steps", {"lost": HEADS})]
)
def test_a_match_that_the_core_finds_too_new_is_never_called_damaged(damaged, monkeypatch, reading, harm):
    def refuse(*_):
        raise NewerSaveError

    monkeypatch.setattr(Match, reading, refuse)
    storage = damaged.store(**harm)
    before = dict(storage.items)
    match, (notice,) = reopened(storage.items)
    assert (match, advises_updating(notice)) == (None, True)
    assert "damaged" not in Driver(storage).tap("show", panel="matches").regions["panel-body"]
    assert of_matches(storage.items) == of_matches(before)


@pytest.mark.parametrize("part", [lambda backup: backup, lambda backup: backup["matches"][0]["match"]])
def test_a_later_backup_or_a_later_match_in_one_gets_advice_to_update(part):
    backup = json.loads(library(stored(long_match(10))).export_all().text)
    part(backup).update(format=json_text.FORMAT + 1, novelty=1)
    with pytest.raises(NewerSaveError) as refusal:
        library(MemoryStorage()).import_file(json.dumps(backup).encode())
    assert advises_updating(str(refusal.value))


@pytest.mark.parametrize("there_at_start", [True, False])
def test_later_tables_are_left_alone_and_changes_hold_in_memory(there_at_start):
    later = {TABLES: json.dumps({"format": json_text.FORMAT + 1, "books": []})}
    storage = Counting(later if there_at_start else {})
    kept = library(storage)
    kept.current()
    storage.blocked = not there_at_start
    kept.remember_tables(own_tables())
    storage.items, storage.blocked = storage.items | later, False
    kept.flush()
    (notice,) = kept.take_notices()
    assert (advises_updating(notice), kept.tables, kept.trouble) == (True, own_tables(), None)
    assert (storage.items, json.loads(kept.export_all().text)["raw"]) == (later, later)


# An earlier release


def test_older_tables_are_rewritten_once_at_the_start_if_there_is_room():
    old = {TABLES: json.dumps({"tables": own_tables().to_data()}, separators=(",", ":"))}
    storage = Counting(old)
    storage.quota = storage.size
    driver = Driver(storage)
    assert (driver.regions["notices"], driver.app.session.tables, storage.items) == ("", own_tables(), old)
    storage.quota, storage.calls = None, Counter()
    for _ in range(2):
        library(storage).current()
    now = {
        "format": json_text.FORMAT,
        "tables": json.loads(own_tables().text),
        "shown": own_tables().shown(),
    }
    assert (json.loads(storage.items[TABLES]), storage.calls["set"]) == (now, 1)


@pytest.fixture(scope="module")
def earlier():
    """A save whose head and tables aren't the text that this release would write."""
    match = long_match(60)
    parts = match.parts()
    spaced = parts._replace(head=json.dumps(json.loads(parts.head)), tables=json.dumps(json.loads(parts.tables)))
    match.parts = lambda: spaced
    return stored(match).items


@pytest.mark.parametrize("lost", [(), (":b", ":origin")])
def test_opening_an_earlier_save_writes_nothing(earlier, lost):
    items = {key: text for key, text in earlier.items() if not key.endswith(lost)}
    storage = MemoryStorage(items)
    assert Driver(storage).tap("refresh").regions["notices"] == ""
    assert of_matches(storage.items) == of_matches(items)


def test_a_damaged_earlier_save_reports_no_false_loss_of_tables(earlier):
    _, (notice,) = reopened({key: text for key, text in earlier.items() if ":p" not in key})
    assert f"in a copy. {HISTORY} The damaged" in notice


@pytest.mark.parametrize("failing", [1, 2, 99])
def test_an_earlier_save_stays_whole_until_the_new_one_is_written(earlier, failing):
    storage = Failing(failing, for_good=True, items=earlier)
    kept = library(storage)
    saved = kept.current()
    before = saved.match.to_json()
    saved.match.do("crown", party="red")
    saved.save()
    assert reopened(storage.items) == (before if kept.trouble else saved.match.to_json(), [])
    assert bool(kept.trouble) == (failing < 3)  # The new tables, then the head.
    replaced = [key for key, text in earlier.items() if storage.items.get(key) != text]
    assert [key[-2:] for key in replaced] == ([] if kept.trouble else [":a"])


# Two tabs


def proof_holds(driver, storage):
    return all(storage.items.get(key, "").startswith(start) for key, start in driver.update["proof"].items())


def test_the_tab_behind_catches_up_and_refuses_a_tap_on_its_outdated_screen():
    storage = MemoryStorage()
    first = Driver(storage).start()
    second = Driver(storage)
    assert proof_holds(second, storage)
    for _ in range(3):
        first.tap("damage", amount=1)
    assert not proof_holds(second, storage)
    assert "moved on in another tab" in second.tap("end_turn").regions["toast"]
    assert second.match.to_json() == first.match.to_json()
    second.tap("damage", amount=2)
    assert (first.tap("refresh").match.state.damage, listed(storage)) == (5, [("saved", None)])


def test_two_tabs_that_made_the_same_tap_need_no_copy():
    storage = MemoryStorage()
    tabs = Driver(storage).start(), Driver(storage)
    storage.blocked = True
    for tab in tabs:
        tab.tap("damage", amount=3)
    storage.blocked = False
    assert [tab.tap("refresh").regions["notices"] for tab in tabs] == ["", ""]
    assert listed(storage) == [("saved", None)]


def test_two_tabs_that_wrote_at_the_same_instant_keep_both_matches():
    storage = MemoryStorage()
    first = Driver(storage).start()
    second, unseen = Driver(storage), dict(storage.items)
    first.tap("damage", amount=3)
    storage.items = unseen
    second.tap("damage", amount=5)
    assert "Both are kept" in first.tap("refresh").regions["notices"]
    kept = library(storage)
    assert sorted(kept.peek(entry.id).state.damage for entry in kept.entries()) == [3, 5]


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


# What a tap costs


def test_a_long_match_is_small_and_a_tap_costs_no_more_than_in_a_short_one():
    written = {}
    for steps in (USUAL, LONG):
        storage = Counting(stored(long_match(steps)).items)
        driver = Driver(storage)
        before, storage.calls = dict(storage.items), Counter()
        driver.tap("crown", party="red")
        written[steps] = sum(len(text) for key, text in storage.items.items() if before.get(key) != text)
        assert storage.calls == {"get": 6, "set": 1}
    assert (driver.match.step_count, storage.size < 1_500_000) == (LONG + 1, True)
    assert 0 < written[LONG] < written[USUAL] + 1400  # Ten characters a page, and the state as it happens to be.


# Files


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"])
def test_a_backup_opens_whole_in_any_encoding_and_replaces_nothing(encoding):
    source = library(MemoryStorage())
    match = Match.start(["green", "red"], names={"red": "Füchse 🦊"}, identity="friday")
    source.rename(source.create(match).id, "Friday")
    target = library(stored(long_match(10)))
    (added,), again = (target.import_file(source.export_all().text.encode(encoding)).ids for _ in range(2))
    assert (target.peek(added).to_json(), again) == (match.to_json(), [])
    assert sorted(entry.name for entry in target.entries()) == ["Friday", "Green, Yellow, Blue and Red"]


def test_a_file_that_is_no_text_is_refused():
    with pytest.raises(SaveError, match="isn't text"):
        library(MemoryStorage()).import_file(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")


def test_a_file_with_one_bad_match_adds_none():
    source, target = library(stored(long_match(10))), library(MemoryStorage())
    source.create(Match.start(["green", "red"]))
    with pytest.raises(SaveError, match=r"Match \d of 2 can't be read"):
        target.import_file(source.export_all().text.replace('"step_count":0', '"step_count":1').encode())
    assert target.entries() == []


def test_imported_tables_change_nothing_until_the_players_take_them():
    driver = Driver(MemoryStorage()).start().tap("import_file", (FROZEN / "tables.json").read_bytes())
    assert driver.update["panel"] == "imported_tables"
    driver.tap("close")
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
