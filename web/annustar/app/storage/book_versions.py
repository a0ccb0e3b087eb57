"""The book as it was before each change, to go back to."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from annustar.app.rendering import say
from annustar.app.storage import books, keys, records
from annustar.app.storage.key_value import KeyValue, StorageError
from pycore import RuleError, SaveError, Tables, json_text

MOST_WITH_LOSSES, MOST_OTHERS = 30, 10
"""Counted apart, so that a run of small additions can't push out a version with rows that exist nowhere else."""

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
        saved = before.facts.to_data()
        data = {name: saved[name] for name in before.differences(Tables())}
        serial = max((_serial(each.key) for each in self.newest_first()), default=0) + 1
        # The random part keeps two tabs from writing to one key.
        key = f"{keys.BOOK_VERSION}{serial:08}-{keys.new_id()}"
        lost, own = books.rows_lost(before, after), len(before.own_tables())
        self._unwritten.append(Version(key, self._now(), change, lost, own, renames, is_of_match, data))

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
            record = {"format": json_text.FORMAT} | version._asdict()
            del record["key"]
            self._storage.set(version.key, records.seal(json_text.compact(record)))
            self._unwritten.remove(version)
        self._prune()

    def _prune(self) -> None:
        versions = self.newest_first()
        fullest = max(versions, key=lambda each: each.own, default=None)
        with_losses, others = ([each for each in versions if bool(each.lost) == lost] for lost in (True, False))
        for version in (*with_losses[MOST_WITH_LOSSES:], *others[MOST_OTHERS:]):
            if version is not fullest:
                self._storage.remove(version.key)


def _serial(key: str) -> int:
    return int(key.removeprefix(keys.BOOK_VERSION).partition("-")[0])
