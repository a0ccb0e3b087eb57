"""The book as it was before each change, to go back to."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from annustar.app.rendering import say
from annustar.app.storage import books, keys, records, room
from annustar.app.storage.key_value import KeyValue, StorageError
from pycore import LAYOUTS, RuleError, SaveError, Tables, checks, json_text

MOST_WITH_LOSSES, MOST_OTHERS = 30, 10
"""Counted apart, so that a run of small additions can't push out a version with rows that exist nowhere else."""
_MOST_CHARACTERS = 1_000_000
"""A fifth of the storage. Only a book with pages of notes comes near it."""
_FILED = ("at", "change", "lost", "renames", "is_of_match", "tables")

Renames = dict[str, dict[str, str]]


class Version(NamedTuple):
    key: str
    at: int
    change: str
    """What was done next."""
    lost: int
    own: int
    """How many tables held rows of the players' own."""
    renames: Renames
    is_of_match: bool
    """It was one match's book, and not the device's."""
    data: dict[str, Any]
    """The tables that weren't stand-ins."""

    def tables(self) -> Tables:
        try:
            return Tables(self.data or None)
        except RuleError:
            raise SaveError(say("book.version_damaged")) from None

    def as_filed(self) -> dict[str, Any]:
        return {name: self.data if name == "tables" else getattr(self, name) for name in _FILED}

    @classmethod
    def from_file(cls, value: object) -> "Version":
        """It gets its key once it is stored."""
        filed = checks.fields(value, "An earlier version", _FILED, _FILED)
        tables = Tables(filed["tables"] or None)
        renames = {
            table: {
                checks.text(old, "A name"): checks.text(new, "A name")
                for old, new in checks.fields(pairs, "Renames").items()
            }
            for table, pairs in checks.fields(filed["renames"], "Renames", LAYOUTS).items()
        }
        at = checks.number(filed["at"], "A date", 0, records.LAST_DATE)
        lost = checks.number(filed["lost"], "A count", 0)
        change, is_of_match = checks.text(filed["change"], "A change", 200), checks.flag(filed["is_of_match"], "A mark")
        return cls("", at, change, lost, len(tables.own_tables()), renames, is_of_match, _data_of(tables))


def _data_of(tables: Tables) -> dict[str, Any]:
    saved = tables.facts.to_data()
    return {name: saved[name] for name in tables.differences(Tables())}


def _key(serial: int, order: str = "") -> str:
    # The random part keeps two tabs from writing to one key.
    return f"{keys.BOOK_VERSION}{serial:08}-{order}{keys.new_id()}"


class BookVersions:
    def __init__(self, storage: KeyValue, now: Callable[[], int]) -> None:
        self._storage, self._now = storage, now
        self._unwritten: list[Version] = []

    def newest_first(self) -> list[Version]:
        found = {each.key: each for each in self._unwritten}
        with suppress(StorageError):
            every_key = self._storage.keys()
            stored = (self._read(key) for key in every_key if key.startswith(keys.BOOK_VERSION))
            found |= {each.key: each for each in stored if each}
        return sorted(found.values(), key=lambda each: each.key, reverse=True)

    def _read(self, key: str) -> Version | None:
        """One that is damaged, or from a later release, is left alone."""
        with suppress(SaveError, KeyError, TypeError, ValueError):
            record = json_text.parse(records.unseal(self._storage.get(key) or "") or "")
            json_text.checked_format(record.pop("format"))
            _serial(key)
            return Version(key, **record)
        return None

    def keep(self, before: Tables, after: Tables, change: str, renames: Renames, *, is_of_match: bool = False) -> None:
        if before == after:
            return
        key = _key(max((_serial(each.key) for each in self.newest_first()), default=0) + 1)
        lost, own = books.rows_lost(before, after), len(before.own_tables())
        self._unwritten.append(Version(key, self._now(), change, lost, own, renames, is_of_match, _data_of(before)))

    def keep_a_matchs(self, before: Tables, after: Tables, change: str) -> None:
        """Only if it is losing rows of the players' own that no version has."""
        if not books.rows_lost(before, after):
            return
        for version in self.newest_first():
            with suppress(SaveError):
                if not books.rows_lost(before, version.tables()):
                    return
        self.keep(before, after, change, {}, is_of_match=True)

    def add(self, filed: Sequence[Version]) -> int:
        """Those of a backup that aren't here yet, as far as they fit. As the oldest, they push none of ours out."""
        here = {each.key: each.data for each in self.newest_first()}
        if not (fresh := [each for each in filed if each.data not in here.values()]):
            return 0
        with suppress(StorageError), room.kept_for_play(self._storage):
            for place, version in enumerate(fresh):
                self._store(version._replace(key=_key(0, f"{version.at:011}{len(fresh) - place:03}")))
            self._prune()
        return sum(each.key not in here for each in self.newest_first())

    def renames(self, table: str) -> dict[str, str]:
        """What each name that was ever changed in a list has come to."""
        now: dict[str, str] = {}
        for version in self.newest_first():
            now = {old: now.get(new, new) for old, new in version.renames.get(table, {}).items()} | now
        return now

    def renames_back_to(self, version: Version) -> Renames:
        """From each name that has been changed since to what it was then."""
        back: Renames = {}
        for later in reversed([each for each in self.newest_first() if each.key >= version.key]):
            for table, pairs in later.renames.items():
                then = back.setdefault(table, {})
                then |= {new: then.get(old, old) for old, new in pairs.items()}
        return back

    def write(self) -> None:
        if not self._unwritten:
            return
        for version in self._unwritten[:]:
            self._store(version)
            self._unwritten.remove(version)
        self._prune()

    def _store(self, version: Version) -> None:
        record = {"format": json_text.FORMAT} | version._asdict()
        del record["key"]
        self._storage.set(version.key, records.seal(json_text.compact(record)))

    def _prune(self) -> None:
        versions = self.newest_first()
        fullest = max(versions, key=lambda each: each.own, default=None)
        with_losses, others = ([each for each in versions if bool(each.lost) == lost] for lost in (True, False))
        left = _MOST_CHARACTERS
        kept = {each.key for each in (fullest, *versions[:1]) if each}
        for version in (*with_losses[:MOST_WITH_LOSSES], *others[:MOST_OTHERS]):
            if (left := left - len(json_text.compact(version.data))) >= 0:
                kept.add(version.key)
        for version in (each for each in versions if each.key not in kept):
            self._storage.remove(version.key)


def _serial(key: str) -> int:
    return int(key.removeprefix(keys.BOOK_VERSION).partition("-")[0])
