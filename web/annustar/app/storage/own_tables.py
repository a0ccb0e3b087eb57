"""The device's one book, as it is stored. The rule reference reads it too."""

from collections.abc import Callable
from contextlib import suppress

from annustar.app.rendering import say
from annustar.app.storage import books, keys, records
from annustar.app.storage.key_value import KeyValue, StorageError
from pycore import NewerSaveError, RuleError, SaveError, Tables, json_text

_DAMAGED, _NEWER = "damaged", "newer"


def _read(text: str) -> Tables:
    data = {"format": 1} | json_text.parse(text)
    # This record has no checksum, so only its format can tell a later release's from a damaged one.
    json_text.checked_format(data["format"])
    return Tables(data["tables"] or {})


class OwnTables:
    def __init__(self, storage: KeyValue, tell: Callable[[str], None], site_book: Tables | None = None) -> None:
        self._storage, self._tell, self._site_book = storage, tell, site_book
        self._tables = Tables()
        self._as_stored = self._tables
        """What `_tables` were when storage last agreed with them."""
        self._book = (self._tables, site_book or self._tables)
        """The last `_tables` that were laid over the site's book, and what that gave."""
        self._stored: str | None = None
        self._fault: str | None = None
        """What keeps the stored record from being used."""
        self._is_unwritten = False

    def start(self) -> None:
        """Report damage, or else bring what the rule pages show up to date, if storage allows."""
        book = self.get()
        if self._site_book and "weathers" in {*self._tables.own_tables()} - {*books.reworded(book, self._site_book)}:
            # Format 2 stored a copy of the site's list for the sake of an icon.
            self._tables = self._as_stored = books.without(book, self._site_book)
        if self._fault == _DAMAGED:
            self._tell(say("storage.damaged_tables"))
        elif self._stored and not self._fault and self._stored != (record := self._record()):
            with suppress(StorageError):
                self._storage.set(keys.TABLES, record)

    def get(self) -> Tables:
        with suppress(StorageError):
            self.refresh()
        return self.as_last_read

    @property
    def is_unreadable(self) -> bool:
        return bool(self._fault)

    @property
    def as_last_read(self) -> Tables:
        if self._site_book is None:
            return self._tables
        if self._book[0] is not self._tables:
            self._book = (self._tables, books.laid_over(self._tables, self._site_book))
        return self._book[1]

    def refresh(self) -> None:
        """Take up another tab's corrections. If storage was cleared, ours are to be written again."""
        if (text := self._storage.get(keys.TABLES)) == self._stored:
            return
        self._stored, self._fault = text, None
        if text is None:
            self._is_unwritten, self._as_stored = self._tables != Tables(), Tables()
            return
        try:
            theirs = _read(text)
            self._tables, self._as_stored = self._joined_with(theirs) if self._is_unwritten else theirs, theirs
        except NewerSaveError:
            self._fault = _NEWER
            self._tell(say("storage.newer_tables"))
        except (SaveError, RuleError, KeyError, TypeError):
            self._fault = _DAMAGED

    def _joined_with(self, theirs: Tables) -> Tables:
        """Only the tables that were changed here replace another tab's."""
        try:
            return theirs.with_tables(self._tables, self._tables.differences(self._as_stored))
        except RuleError:
            return self._tables

    def put(self, tables: Tables) -> None:
        if tables != self.get() or self._fault:
            self._tables = books.without(tables, self._site_book) if self._site_book else tables
            self._is_unwritten = True

    def write(self) -> None:
        """Store any change, unless that would replace a later release's tables. Damaged ones are set aside first."""
        if self._is_unwritten and self._fault != _NEWER:
            self.refresh()
        if not self._is_unwritten or self._fault == _NEWER:
            return
        if self._fault and self._stored is not None:
            self._storage.set(keys.DAMAGED_TABLES + records.checksum(self._stored), self._stored)
        self._storage.set(keys.TABLES, record := self._record())
        self._stored, self._fault, self._is_unwritten = record, None, False
        self._as_stored = self._tables

    def _record(self) -> str:
        return json_text.compact(
            {
                "format": json_text.FORMAT,
                "tables": self._tables.facts.to_data(),
                "shown": self.as_last_read.shown(),
            }
        )

    def raw(self) -> dict[str, str]:
        """Every set of tables that this release can't use, exactly as stored, by key."""
        self.refresh()
        every_key = self._storage.keys()
        found = [
            key for key in every_key if key.startswith(keys.DAMAGED_TABLES) or (key == keys.TABLES and self._fault)
        ]
        return {key: self._storage.get(key) or "" for key in found}
