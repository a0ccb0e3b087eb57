"""The shelf of matches, with the ways in and out of it: files and links."""

from contextlib import suppress
from typing import NamedTuple

from annustar.app.storage import books, files, removed, room
from annustar.app.storage.entries import Entry
from annustar.app.storage.files import File, FiledMatch
from annustar.app.storage.key_value import StorageError, StorageFullError
from annustar.app.storage.labels import IMPORTED, Label
from annustar.app.storage.open_match import OpenMatch
from annustar.app.storage.records import Summary
from annustar.app.storage.shelf import Shelf
from pycore import Match, SaveError, Tables

_OF_AN_IMPORT = Label(source=IMPORTED)


class Imported(NamedTuple):
    ids: list[str]
    tables: Tables | None
    """The file's tables, which replace nothing until the players say so."""
    raw_records: int
    left_out: list[FiledMatch]
    """The matches that the device lacks, and had no room for."""
    known: int
    """How many it had already."""
    second_copies: int
    versions: int
    """How many earlier versions of the book were new here."""


class Library(Shelf):
    _book_of_import = Tables()
    _followers_of_import: tuple[str, ...] = ()

    def filed(self, match_id: str) -> FiledMatch:
        """A match with its name, date and note."""
        held, label = self._find_held(match_id), self._labels.get(match_id)
        head = held.checkpoint.head if held else self._read(match_id).best
        return FiledMatch(self.peek(match_id), label.name, head.played if head else None, label.note)

    def export_match(self, match_id: str) -> File:
        match, name, *_ = filed = self.filed(match_id)
        names = [name] if name else map(match.options.name_of, match.options.parties)
        return File(files.file_name(*names, f"round {match.state.round}"), files.match_text(filed))

    def export_raw(self, match_id: str) -> File:
        """A save's records exactly as they are, for one that is damaged or from a newer release."""
        return File(files.file_name("raw data", match_id), files.backup_text([], None, self._read(match_id).raw))

    def export_all(self) -> File:
        """Every match that isn't deleted, the book and its earlier versions, and whatever can't be read, as it is."""
        matches: list[FiledMatch] = []
        raw: dict[str, str] = {}
        for entry in self.entries():
            if entry.deleted:
                continue
            with suppress(SaveError):
                if entry.is_readable:
                    said = entry.label.name, entry.played, entry.label.note
                    matches.append(FiledMatch(self.peek(entry.id), *said, not self.followers.has_other_book(entry)))
                    continue
            raw |= self._read(entry.id).raw
        with suppress(StorageError):
            raw |= self._own_tables.raw()
        tables = self.tables if self.tables != Tables() else None
        return File(
            files.file_name("backup"), files.backup_text(matches, tables, raw, self.book_versions.newest_first())
        )

    def import_file(self, content: bytes) -> Imported:
        """Add those matches of a file that fit, under new ids, or raise `SaveError` and add nothing."""
        matches, tables, versions, raw_records = files.read_file(content)
        self._book_of_import, self._followers_of_import = tables or Tables(), ()
        fresh, known = self._in_order_of_need(matches) if matches else ([], [])
        ids, left_out = self.add(fresh)
        # Second copies are only worth their room if there is enough for all.
        copies = [] if left_out else self.add(known, all_or_none=True)[0]
        new_versions = self.book_versions.add(versions)
        return Imported(ids + copies, tables, raw_records, left_out, len(known), len(copies), new_versions)

    def join_import_to_book(self) -> None:
        """Once the last backup's book is the device's, the matches that followed it there follow it here."""
        if not books.rows_lost(self._book_of_import, self.tables):
            for match_id in self._followers_of_import:
                self.let_follow(match_id)
            self._followers_of_import = ()

    def _in_order_of_need(self, matches: list[FiledMatch]) -> tuple[list[FiledMatch], list[FiledMatch]]:
        """Those that the device lacks, and those that it has. The last played come first, but a second import of a
        file goes on from where the first ran out of room."""
        here = [(entry.label.name, entry.played, entry.summary) for entry in self.entries() if not entry.deleted]
        fresh, known = list[FiledMatch](), list[FiledMatch]()
        for filed in matches:
            if is_here := (listed := (filed.name, filed.played, Summary.of(filed.match))) in here:
                here.remove(listed)
            (known if is_here else fresh).append(filed)
        reached = min((filed.played or 0 for filed in known), default=0)
        return sorted(fresh, key=lambda filed: ((filed.played or 0) > reached, -(filed.played or 0))), known

    def add(
        self, matches: list[FiledMatch], label: Label = _OF_AN_IMPORT, *, all_or_none: bool = False
    ) -> tuple[list[str], list[FiledMatch]]:
        """Store them for as long as that leaves room for play. Gives their ids, and the rest."""
        if not matches:
            return [], []
        self.flush()
        try:
            with room.kept_for_play(self._storage):
                stored = [self._store(filed, label) for filed in matches]
        except StorageFullError:
            stored = [None] * len(matches)
        except StorageError:  # Nothing is being saved, so nothing is endangered.
            return self._hold(matches, label), []
        added, rest = [*filter(None, stored)], [filed for filed, each in zip(matches, stored, strict=True) if not each]
        if rest and all_or_none:
            self._take_out(added)
            return [], matches
        if rest and not (added or self.entries()):  # With no other to protect, one that fills the storage still opens.
            return self._hold(rest[:1], label), rest[1:]
        return [each.id for each in added], rest

    def _hold(self, matches: list[FiledMatch], label: Label) -> list[str]:
        held = [self._filed_as(filed, label) for filed in matches]
        self._held += held
        self.flush()
        return [each.id for each in held]

    def _filed_as(self, filed: FiledMatch, label: Label) -> OpenMatch:
        follows = self.followers.include(label, filed.match.tables)
        added = self._new(filed.match, label._replace(name=filed.name, note=filed.note, follows=follows), filed.played)
        self._followers_of_import += (added.id,) * filed.follows
        return added

    def _store(self, filed: FiledMatch, label: Label) -> OpenMatch | None:
        """Whole, or not at all."""
        added = self._filed_as(filed, label)
        try:
            self._labels.write(added.id)
            added.write()
        except StorageError:
            self._take_out([added])
            return None
        return added

    def _take_out(self, added: list[OpenMatch]) -> None:
        for each in added:
            self._labels.forget(each.id)
            with suppress(StorageError):
                removed.erase(self._storage, each.id, each.records)

    def find_same(self, match: Match, fingerprint: str) -> Entry | None:
        """The match that this one became when it arrived before, or else one that stands just as it does."""
        summary = Summary.of(match)
        entries = sorted((each for each in self.entries() if each.is_readable), key=lambda entry: entry.deleted)
        for entry in entries:
            if entry.label.arrived_as == fingerprint:
                return entry
            with suppress(SaveError):
                if entry.summary == summary and self.peek(entry.id).compare(match).relation == "same":
                    return entry
        return None
