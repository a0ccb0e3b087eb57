"""Every match on this device. What storage won't take stays in memory, and is written as soon as it will."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from annustar.app.storage import files, keys
from annustar.app.storage.entries import Entry, memory_entry, stored_entry
from annustar.app.storage.files import File, FiledMatch
from annustar.app.storage.key_value import KeyValue, StorageError, StorageFullError
from annustar.app.storage.labels import IMPORTED, Label, Labels, checked_name
from annustar.app.storage.own_tables import OwnTables
from annustar.app.storage.records import LAST_DATE
from annustar.app.storage.saved import Saved, Surroundings
from annustar.app.storage.stored import StoredMatch
from pycore import Match, SaveError, Tables
from pycore.errors import NewerSaveError

FULL = "This browser's storage is full, so what you play now isn't saved."
BLOCKED = "This browser is blocking storage, so what you play now isn't saved."
_OUT_OF_REACH = "This browser is blocking storage, so saved matches are out of reach for now."
_GONE = "That match is no longer on this device."
_DAMAGED_TABLES = "Your own tables were damaged, so new matches start with the stand-ins. A backup has their raw data."
_NO_MATCH = "none"


class Imported(NamedTuple):
    ids: list[str]
    tables: Tables | None
    """The file's tables, which replace nothing until the players say so."""
    raw_records: int


class Library:
    def __init__(self, storage: KeyValue, now: Callable[[], float]) -> None:
        """`now` gives the time in seconds since 1970."""
        self.trouble: str | None = None
        self._storage = storage
        self._labels = Labels(storage)
        self._own_tables = OwnTables(storage)
        self._notices: list[str] = []
        self._held: list[Saved] = []
        """The match in play, and any other that storage hasn't taken yet."""
        self._in_play: Saved | None = None
        self._marked_as_current: str | None = None
        self._around = Surroundings(
            storage, self._labels, lambda: min(max(int(now()), 0), LAST_DATE), self._tell, self._played, self.flush
        )

    def take_notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def _tell(self, notice: str) -> None:
        if notice not in self._notices:
            self._notices.append(notice)

    # Opening

    def create(self, match: Match) -> Saved:
        return self._put_in_play(Saved.new(self._around, match, Label()))

    def open(self, match_id: str) -> Saved:
        """Make a match the current one. A damaged save opens as a copy. Raises `SaveError` if nothing can be opened."""
        if saved := self._find_held(match_id):
            saved.catch_up()
            return self._put_in_play(saved)
        stored = self._read(match_id)
        try:
            return self._put_in_play(Saved.from_storage(self._around, match_id, stored))
        except SaveError as error:
            if not isinstance(error, NewerSaveError):
                self._relabel(match_id, self._labels.get(match_id)._replace(damaged=True))
            raise

    def current(self) -> Saved | None:
        """The match in play, or else the one last played on this device. What stands in the way becomes a notice."""
        if self._in_play:
            return self._in_play
        if self._own_tables.is_damaged:
            self._tell(_DAMAGED_TABLES)
        try:
            match_id = self._last_played()
            return self.open(match_id) if match_id else None
        except SaveError as error:
            self._tell(str(error))
        except StorageError:
            self.trouble = BLOCKED
        return None

    def _last_played(self) -> str | None:
        marked = self._storage.get(keys.CURRENT)
        if marked == _NO_MATCH:
            return None
        if marked in keys.records_by_match(self._storage):
            return None if self._labels.get(marked or "").deleted else marked
        return next((entry.id for entry in self.entries() if not entry.deleted and not entry.label.damaged), None)

    def _put_in_play(self, saved: Saved) -> Saved:
        self._played(saved)
        self.flush()
        return saved

    def _played(self, saved: Saved) -> None:
        self._in_play, self._marked_as_current = saved, None
        self._held = [saved, *(other for other in self._held if other is not saved)]
        if (label := self._labels.get(saved.id)).deleted:
            self._labels.put(saved.id, label._replace(deleted=False))

    def _find_held(self, match_id: str) -> Saved | None:
        return next((saved for saved in self._held if saved.id == match_id), None)

    def _read(self, match_id: str) -> StoredMatch:
        try:
            stored = StoredMatch.read(self._storage, match_id)
        except StorageError:
            raise SaveError(_OUT_OF_REACH) from None
        if not stored.exists:
            raise SaveError(_GONE)
        return stored

    # Writing

    def flush(self) -> None:
        """Write whatever is only in memory. Every `save` does this; call it on a timer too while there is `trouble`."""
        kept = [saved for saved in self._held if saved is self._in_play or not self._labels.get(saved.id).deleted]
        failures = [self._attempt(saved.write) for saved in kept]
        headless = {saved.id for saved in self._held if not saved.has_head}
        labelled = sorted(self._labels.unwritten - headless)
        failures += [self._attempt(partial(self._labels.write, match_id)) for match_id in labelled]
        failures.append(self._attempt(self._mark_current))
        if self._own_tables.is_unwritten:
            failures.append(self._attempt(self._own_tables.write))
        self._held = [saved for saved in self._held if saved is self._in_play or not saved.is_stored]
        self.trouble = next(filter(None, failures), None)

    def _attempt(self, write: Callable[[], None]) -> str | None:
        try:
            try:
                write()
            except StorageFullError:
                if self._storage.get(keys.SCREEN) is None:
                    raise
                self._storage.remove(keys.SCREEN)
                write()
        except StorageError as error:
            return FULL if isinstance(error, StorageFullError) else BLOCKED
        return None

    def _mark_current(self) -> None:
        marked = self._storage.get(keys.CURRENT)
        if marked is None:  # Storage may have been cleared, and the tables with it.
            self._own_tables.refresh()
        saved = self._in_play
        if saved and saved.has_head and (marked is None or self._marked_as_current != saved.id):
            if marked != saved.id:
                self._storage.set(keys.CURRENT, saved.id)
            self._marked_as_current = saved.id

    @property
    def has_unsaved_matches(self) -> bool:
        """Whether closing the page now would lose anything."""
        return any(not saved.is_stored and not self._labels.get(saved.id).deleted for saved in self._held)

    # The list

    def entries(self) -> list[Entry]:
        """Every match, the deleted and the unreadable included, with the last played first."""
        found: dict[str, Entry] = {}
        with suppress(StorageError):
            for match_id, names in keys.records_by_match(self._storage).items():
                if (stored := StoredMatch.read(self._storage, match_id, names)).exists:
                    found[match_id] = stored_entry(match_id, self._labels.get(match_id), stored)
        for saved in self._held:
            if not saved.is_stored or saved.id not in found:
                size = found[saved.id].size if saved.id in found else 0
                found[saved.id] = memory_entry(saved, self._labels.get(saved.id), size)
        return sorted(found.values(), key=lambda entry: (-(entry.played or 0), entry.id))

    def peek(self, match_id: str) -> Match:
        """A match to export or to start again, without making it the current one."""
        saved = self._find_held(match_id)
        return saved.checkpoint.to_match() if saved else self._read(match_id).open().match

    def rename(self, match_id: str, name: str) -> None:
        """An empty name goes back to the parties' names. Raises `RuleError` for one that can't be shown."""
        self._relabel(match_id, self._label_of(match_id)._replace(name=checked_name(name)))

    def delete(self, match_id: str) -> None:
        """Set a match aside. It stays, to be restored, until `make_room`."""
        label = self._label_of(match_id)
        if self._in_play and self._in_play.id == match_id:
            self._in_play = None
        self._relabel(match_id, label._replace(deleted=True))
        with suppress(StorageError):
            if self._storage.get(keys.CURRENT) == match_id:
                self._storage.set(keys.CURRENT, _NO_MATCH)

    def restore(self, match_id: str) -> None:
        self._relabel(match_id, self._label_of(match_id)._replace(deleted=False))

    def _label_of(self, match_id: str) -> Label:
        if not self._find_held(match_id):
            self._read(match_id)
        return self._labels.get(match_id)

    def _relabel(self, match_id: str, label: Label) -> None:
        self._labels.put(match_id, label)
        self.flush()

    def make_room(self) -> None:
        """Remove the deleted matches for good, with the leavings of saves that failed."""
        self._held = [saved for saved in self._held if saved is self._in_play or not self._labels.get(saved.id).deleted]
        with suppress(StorageError):
            for match_id, names in keys.records_by_match(self._storage).items():
                is_leavings = not any(name in names for name in keys.OF_A_MATCH)
                if not self._find_held(match_id) and (is_leavings or self._labels.get(match_id).deleted):
                    # The label goes last: if this is cut short, what remains is still marked as deleted.
                    for name in sorted(names, key=keys.LABEL.__eq__):
                        self._storage.remove(keys.key_of(match_id, name))
                    self._labels.forget(match_id)
        self.flush()

    # Tables

    @property
    def tables(self) -> Tables:
        """The tables for a new match."""
        return self._own_tables.get()

    def remember_tables(self, tables: Tables) -> None:
        self._own_tables.put(tables)
        self.flush()

    # Files

    def export_match(self, match_id: str) -> File:
        match = self.peek(match_id)
        label = self._labels.get(match_id)
        names = [label.name] if label.name else map(match.options.name_of, match.options.parties)
        return File(files.file_name(*names, f"round {match.state.round}"), match.to_json())

    def export_raw(self, match_id: str) -> File:
        """A save's records exactly as they are, for one that is damaged or from a newer release."""
        return File(files.file_name("raw data", match_id), files.backup_text([], None, self._raw(match_id)))

    def _raw(self, match_id: str) -> dict[str, str]:
        return {keys.key_of(match_id, name): text for name, text in sorted(self._read(match_id).raw.items())}

    def export_all(self) -> File:
        """Every match that isn't deleted, this device's tables, and the raw data of whatever can't be read."""
        matches: list[FiledMatch] = []
        raw: dict[str, str] = {}
        for entry in self.entries():
            if entry.deleted:
                continue
            with suppress(SaveError):
                if entry.is_readable:
                    matches.append(FiledMatch(self.peek(entry.id), entry.label.name, entry.played))
                    continue
            raw |= self._raw(entry.id)
        with suppress(StorageError):
            raw |= self._own_tables.damaged()
        tables = self.tables if self.tables != Tables() else None
        return File(files.file_name("backup"), files.backup_text(matches, tables, raw))

    def import_file(self, content: bytes) -> Imported:
        """Add all matches of a file, under new ids, or raise `SaveError` and add nothing."""
        matches, tables, raw_records = files.read_file(content)
        added = [Saved.new(self._around, match, Label(name, IMPORTED), played) for match, name, played in matches]
        self._held += added
        self.flush()
        return Imported([saved.id for saved in added], tables, raw_records)
