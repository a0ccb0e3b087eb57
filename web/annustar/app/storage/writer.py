"""Write a match's records in an order that leaves the previous save whole wherever it stops."""

from contextlib import suppress
from functools import partial

from annustar.app.storage import keys, records
from annustar.app.storage.checkpoint import Checkpoint
from annustar.app.storage.key_value import KeyValue, StorageError
from annustar.app.storage.reader import Reader
from pycore import json_text


class Writer:
    """Knows what storage held under one id when this tab last looked, and writes only what is missing."""

    def __init__(self, storage: KeyValue, match_id: str) -> None:
        self.number = 0
        self.heads: dict[str, str | None] = dict.fromkeys(keys.HEADS)
        self._storage = storage
        self._key = partial(keys.key_of, match_id)
        self._named: dict[str, set[str]] = {}
        self._present: set[str] = set()
        self._has_origin = False

    def take_note_of(self, found: Reader) -> None:
        self.heads = {place: found.texts.get(place) for place in keys.HEADS}
        self._named = {place: {head.tables, *head.pages} for place, head in found.heads.items()}
        self._present = {name for name in found.whole if name.startswith((keys.PAGE_PREFIX, keys.TABLES_PREFIX))}
        self._has_origin = keys.ORIGIN in found.texts
        self.number = max(self.number, found.number)

    def forget_origin(self) -> None:
        self._has_origin = False

    def is_outdated(self) -> bool:
        """Whether someone else has written, or cleared, since."""
        return any(self._storage.get(self._key(place)) != text for place, text in self.heads.items())

    def first_lines(self) -> dict[str, str]:
        """How each head begins: with its checksum and number."""
        return {self._key(place): (text or "").partition("\n")[0] + "\n" for place, text in self.heads.items()}

    def write(self, checkpoint: Checkpoint) -> None:
        """A first save adds the second head and the set-up too, which stand in when a head is damaged."""
        self._write_head(checkpoint)
        if not all(self.heads.values()):
            self._write_head(checkpoint)
        if not self._has_origin:
            self._storage.set(self._key(keys.ORIGIN), records.seal(json_text.compact(checkpoint.to_match().origin())))
            self._has_origin = True

    def _write_head(self, checkpoint: Checkpoint) -> None:
        number = self.number + 1
        place, other = keys.HEADS if number % 2 else reversed(keys.HEADS)
        head = checkpoint.head._replace(number=number, alone=self.heads[other] is None)
        record, named = head.to_record(), {head.tables, *head.pages}
        try:
            for name in sorted(named - self._present):
                self._storage.set(self._key(name), checkpoint.record(name))
                self._present.add(name)
            self._storage.set(self._key(place), record)
            self.number, self.heads[place], self._named[place] = number, record, named
        finally:
            with suppress(StorageError):  # The next save tries again.
                for name in self._present.difference(*self._named.values()):
                    self._storage.remove(self._key(name))
                    self._present.remove(name)
