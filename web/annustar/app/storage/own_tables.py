"""The tables that new matches on this device start with. The rule reference reads them too."""

from contextlib import suppress

from annustar.app.storage import keys, records
from annustar.app.storage.key_value import KeyValue, StorageError
from pycore import RuleError, SaveError, Tables, json_text


def _read(text: str) -> Tables | None:
    try:
        return Tables(json_text.parse(text)["tables"] or {})
    except (SaveError, RuleError, KeyError, TypeError):
        return None


class OwnTables:
    def __init__(self, storage: KeyValue) -> None:
        self._storage = storage
        self._tables = Tables()
        self._text: str | None = None
        self._is_damaged = False
        self.is_unwritten = False

    def get(self) -> Tables:
        with suppress(StorageError):
            self.refresh()
        return self._tables

    @property
    def is_damaged(self) -> bool:
        self.get()
        return self._is_damaged

    def refresh(self) -> None:
        """Take up another tab's corrections. If storage was cleared, ours are to be written again."""
        if self.is_unwritten or (text := self._storage.get(keys.TABLES)) == self._text:
            return
        if text is None:
            self.is_unwritten, self._is_damaged = self._tables != Tables(), False
        else:
            tables = _read(text)
            self._tables, self._is_damaged = tables or self._tables, tables is None
        self._text = text

    def put(self, tables: Tables) -> None:
        if tables != self.get() or self._is_damaged:
            self._tables, self.is_unwritten, self._is_damaged = tables, True, False

    def write(self) -> None:
        old = self._storage.get(keys.TABLES)
        if old is not None and _read(old) is None:
            self._storage.set(keys.DAMAGED_TABLES + records.checksum(old), old)
        text = json_text.compact({"tables": self._tables.to_data(), "shown": self._tables.shown()})
        self._storage.set(keys.TABLES, text)
        self._text, self.is_unwritten = text, False

    def damaged(self) -> dict[str, str]:
        """The raw data of every set of tables that couldn't be read, by key."""
        every_key = self._storage.keys()
        found = [key for key in every_key if key.startswith(keys.DAMAGED_TABLES)] + [keys.TABLES] * self.is_damaged
        return {key: self._storage.get(key) or "" for key in found}
