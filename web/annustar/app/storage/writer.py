"""Write a match's records in an order that leaves the previous save whole wherever it stops."""

from contextlib import suppress

from annustar.app.storage import keys, records
from annustar.app.storage.checkpoint import Checkpoint
from annustar.app.storage.key_value import KeyValue, StorageError
from annustar.app.storage.records import Head, Lineage
from annustar.app.storage.stored import StoredMatch
from pycore.json_text import compact


class Writer:
    """Knows what storage held under one id when this tab last looked, and writes only what is missing."""

    def __init__(self, storage: KeyValue, match_id: str) -> None:
        self.id = match_id
        self.lineage = Lineage()
        self._storage = storage
        self._name = keys.new_id()
        self._heads: dict[str, str | None] = dict.fromkeys(keys.HEADS)
        self._named: dict[str, set[str]] = {}
        self._present: set[str] = set()
        self._has_origin = False

    def take_note_of(self, stored: StoredMatch) -> None:
        self._heads = {place: stored.raw.get(place) for place in keys.HEADS}
        self._named = {place: {head.tables, *head.pages} for place, head in stored.heads.items()}
        self._present = set(filter(records.is_shared, stored.whole))
        self._has_origin = keys.ORIGIN in stored.raw

    def is_outdated(self) -> bool:
        """Whether someone else has written, or cleared, since."""
        return any(self._storage.get(self._key(place)) != text for place, text in self._heads.items())

    @property
    def has_head(self) -> bool:
        return any(self._heads.values())

    @property
    def is_complete(self) -> bool:
        return self._has_origin and all(self._heads.values())

    def first_lines(self) -> dict[str, str]:
        """How each head begins: with its checksum and revision."""
        return {self._key(place): (text or "").partition("\n")[0] + "\n" for place, text in self._heads.items()}

    def write(self, checkpoint: Checkpoint) -> None:
        """Save once. On `StorageError`, the heads are as they were."""
        lineage = self.lineage.next(self._name)
        place, other = keys.HEADS if lineage.revision % 2 else reversed(keys.HEADS)
        record = Head(
            lineage=lineage,
            played=checkpoint.played,
            summary=checkpoint.summary,
            tables=checkpoint.tables_name,
            pages=checkpoint.pages,
            alone=self._heads[other] is None,
            state=checkpoint.state,
            tail=checkpoint.tail,
        ).to_record()
        named = {checkpoint.tables_name, *checkpoint.pages}
        try:
            for name in sorted(named - self._present):
                self._storage.set(self._key(name), checkpoint.record(name))
                self._present.add(name)
            self._storage.set(self._key(place), record)
            self.lineage, self._heads[place], self._named[place] = lineage, record, named
        finally:
            self._remove_unnamed()

    def complete(self, checkpoint: Checkpoint) -> None:
        """After a first save, add the second head and the set-up, which stand in when a head is damaged."""
        while not all(self._heads.values()):
            self.write(checkpoint)
        if not self._has_origin:
            self._storage.set(self._key(keys.ORIGIN), records.seal(compact(checkpoint.options.to_data())))
            self._has_origin = True

    def _remove_unnamed(self) -> None:
        with suppress(StorageError):  # The next save tries again.
            for name in self._present.difference(*self._named.values()):
                self._storage.remove(self._key(name))
                self._present.remove(name)

    def _key(self, record: str) -> str:
        return keys.key_of(self.id, record)
