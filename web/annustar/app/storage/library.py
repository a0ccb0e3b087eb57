"""The shelf of matches, with the ways in and out of it: files and links."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from annustar.app.rendering import say
from annustar.app.storage import books, files, keys, kin, removed, room
from annustar.app.storage.entries import Entry
from annustar.app.storage.files import File, FiledMatch
from annustar.app.storage.key_value import StorageError, StorageFullError
from annustar.app.storage.kin import Kin, Placed
from annustar.app.storage.labels import IMPORTED, SCANNED, SENT, Label, joined_notes
from annustar.app.storage.open_match import OpenMatch
from annustar.app.storage.records import LAST_DATE
from annustar.app.storage.shelf import Shelf
from pycore import Match, Meeting, RuleError, SaveError, Tables, checks

_OF_AN_IMPORT = Label(source=IMPORTED)


class Imported(NamedTuple):
    ids: list[str]
    """Of the matches that are new here, or were deleted."""
    tables: Tables | None
    """The file's tables, which replace nothing until the players say so."""
    raw_records: int
    left_out: list[FiledMatch]
    """The matches that the device lacks, and had no room for."""
    versions: int
    """How many earlier versions of the book were new here."""
    known: dict[str, Meeting]
    """How each that was here already stood to the file's."""
    parted: list[str]
    """Those that were played on both here and there, and are set aside until the players choose."""
    results: dict[str, int | None]
    """What was on screen, for each that is new or has moved on."""


class Library(Shelf):
    _book_of_import = Tables()
    _followers_of_import: tuple[str, ...] = ()
    logs_brought = 0
    """Counts the matches whose steps an arrival has changed."""

    def filed(self, match_id: str) -> FiledMatch:
        """A match with its name, date and note, for another device."""
        label = self._labels.get(match_id)
        if held := self._find_held(match_id):
            return FiledMatch(held.hand_out(), label.name, held.checkpoint.head.played, label.note)
        found = self._read(match_id)
        return FiledMatch(found.open()[0], label.name, found.best and found.best.played, label.note)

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
                    follows = not self.followers.has_other_book(entry)
                    matches.append(self.filed(entry.id)._replace(follows=follows, set_aside=entry.label.set_aside))
                    continue
            raw |= self._read(entry.id).raw
        with suppress(StorageError):
            raw |= self._own_tables.raw()
        tables = self.tables if self.tables != Tables() else None
        versions = self.book_versions.newest_first()
        if not (matches or tables or raw or versions):
            raise RuleError(say("matches.nothing_to_export"))
        return File(files.file_name("backup"), files.backup_text(matches, tables, raw, versions, self._settings()))

    def _settings(self) -> dict[str, str]:
        with suppress(StorageError):
            return {name: value for name, key in keys.SETTINGS.items() if (value := self._storage.get(key))}
        return {}

    @property
    def last_backup(self) -> int | None:
        with suppress(StorageError, ValueError, RuleError):
            return checks.number(int(self._storage.get(keys.BACKUP) or ""), "The date", 0, LAST_DATE)
        return None

    def note_backup(self) -> None:
        with suppress(StorageError):
            self._storage.set(keys.BACKUP, str(self._around.now()))

    def import_file(self, content: bytes) -> Imported:
        """Take in the matches of a file, as far as they fit, or raise `SaveError` and change nothing."""
        matches, tables, versions, raw_records, settings = files.read_file(content)
        with suppress(StorageError):
            for name in settings.keys() - self._settings():
                self._storage.set(keys.SETTINGS[name], settings[name])
        self._book_of_import, self._followers_of_import = tables or Tables(), ()
        fresh, twins, rivalled = list[FiledMatch](), dict[str, tuple[FiledMatch, Kin]](), set[str]()
        for filed, (twin, rival) in self._each_placed(matches):
            if twin:
                twins[self._take_into(twin, filed, is_rival=bool(rival))] = filed, twin
            else:
                fresh.append(self._beside(rival, filed) if rival else filed)
            rivalled |= {filed.match.identity} if rival and not filed.set_aside else set()
        # The last played come first, but a second import of a file goes on from where the first ran out of room.
        reached = min((filed.played or 0 for filed, _ in twins.values()), default=0)
        fresh.sort(key=lambda filed: ((filed.played or 0) > reached, -(filed.played or 0)))
        added, left_out = self.add(fresh)
        known = {key: twin.meeting for key, (_, twin) in twins.items() if not twin.entry.deleted}
        moved = added | {key: filed for key, (filed, twin) in twins.items() if twin.meeting.relation == "behind"}
        ids, results = [*added, *twins.keys() - known], {key: filed.result for key, filed in moved.items()}
        parted = [key for key, filed in moved.items() if filed.match.identity in rivalled]
        return Imported(ids, tables, raw_records, left_out, self.book_versions.add(versions), known, parted, results)

    def join_import_to_book(self) -> None:
        """Once the last backup's book is the device's, the matches that followed it there follow it here."""
        if not books.rows_lost(self._book_of_import, self.tables):
            for match_id in self._followers_of_import:
                self.let_follow(match_id)
            self._followers_of_import = ()

    def _copies(self) -> list[tuple[Entry, Match]]:
        found = []
        for entry in self.entries():
            with suppress(SaveError):
                found += [(entry, self.peek(entry.id))] if entry.is_readable else []
        return found

    def placed(self, match: Match, fingerprint: str | None = None) -> Placed:
        found = kin.placed(match, here := self._copies())
        is_touched = match.step_count or match.prompt or match.snapshot() != match.rematch().snapshot()
        came_by_it = (each for each in here if fingerprint and is_touched and each[0].label.arrived_as == fingerprint)
        return found if any(found) else Placed(next((Kin(*each, Meeting("ahead")) for each in came_by_it), None))

    def _each_placed(self, matches: list[FiledMatch]) -> Iterator[tuple[FiledMatch, Placed]]:
        """A file's matches were apart where it was made, so no two of them are taken for the same one here."""
        here, taken = self._copies() if matches else [], set[str]()
        listed = {(entry.label.name, entry.played) for entry, _ in here}
        for filed in sorted(matches, key=lambda filed: (filed.name, filed.played) not in listed):
            here.sort(key=lambda each: (each[0].label.name, each[0].played) != (filed.name, filed.played))
            found = kin.placed(filed.match, here, taken)
            taken |= {found.twin.entry.id} if found.twin else set()
            yield filed, found

    def take(self, filed: FiledMatch, found: Placed, source: str) -> str | None:
        """The id of the copy that now holds it, which is set aside if it has a rival. None: there is no room."""
        twin, rival = found
        if twin:
            return self._take_into(twin, filed, is_rival=bool(rival))
        label = Label(source=source, follows=bool(rival and self._goes_on_following(rival, filed.match)))
        return next(iter(self.add([self._beside(rival, filed) if rival else filed], label)[0]), None)

    def choose(self, match_id: str, instead_of: str | None) -> None:
        self._relabel(match_id, set_aside=False)
        if instead_of:
            self._relabel(instead_of, set_aside=True)

    def _goes_on_following(self, ours: Kin, arrival: Match) -> bool:
        follows, versions = not self.followers.has_other_book(ours.entry), self.book_versions.newest_first()
        return follows and self.followers.goes_on_following(ours.match.tables, arrival.tables, versions)

    def _beside(self, rival: Kin, filed: FiledMatch) -> FiledMatch:
        label, match = rival.entry.label, filed.match.with_log_of(rival.match)
        name, note = label.name or filed.name, joined_notes(label.note, filed.note)
        return filed._replace(match=match, name=name, note=note, set_aside=True)

    def _take_into(self, twin: Kin, filed: FiledMatch, *, is_rival: bool) -> str:
        match_id, label = twin.entry.id, twin.entry.label
        label = label._replace(deleted=False, set_aside=label.set_aside or is_rival)
        if twin.meeting.relation != "ahead":
            label = label._replace(name=label.name or filed.name, note=joined_notes(label.note, filed.note))
        if joined := kin.brought_up_to_date(twin, filed.match):
            source = SENT if label.source == SCANNED and not joined.unlogged_count else label.source
            label = label._replace(source=source, follows=self._goes_on_following(twin, joined))
            self.book_versions.keep_a_matchs(twin.match.tables, joined.tables, say("book.match_came_back"))
            opened = self._opened(match_id)
            opened.replace(joined, filed.played if twin.meeting.relation == "behind" else twin.entry.played)
            self.logs_brought += 1
            self._held = [*dict.fromkeys((*self._held, opened))]
            self._followers_of_import += (match_id,) * filed.follows
        if label != twin.entry.label:
            self._labels.put(match_id, label)
        self.flush()
        return match_id

    def add(
        self, matches: list[FiledMatch], label: Label = _OF_AN_IMPORT
    ) -> tuple[dict[str, FiledMatch], list[FiledMatch]]:
        """Store them for as long as that leaves room for play. Gives them by their ids, and the rest."""
        if not matches:
            return {}, []
        self.flush()
        try:
            with room.kept_for_play(self._storage):
                stored = [(self._store(filed, label), filed) for filed in matches]
        except StorageFullError:
            stored = [(None, filed) for filed in matches]
        except StorageError:  # Nothing is being saved, so nothing is endangered.
            return self._hold(matches, label), []
        added, rest = {key: filed for key, filed in stored if key}, [filed for key, filed in stored if not key]
        if rest and not (added or self.entries()):  # With no other to protect, one that fills the storage still opens.
            return self._hold(rest[:1], label), rest[1:]
        return added, rest

    def _hold(self, matches: list[FiledMatch], label: Label) -> dict[str, FiledMatch]:
        held = {self._filed_as(filed, label): filed for filed in matches}
        self._held += held
        self.flush()
        return {each.id: filed for each, filed in held.items()}

    def _filed_as(self, filed: FiledMatch, label: Label) -> OpenMatch:
        follows = self.followers.include(label, filed.match.tables)
        said = label._replace(name=filed.name, note=filed.note, follows=follows, set_aside=filed.set_aside)
        added = self._new(filed.match, said, filed.played)
        self._followers_of_import += (added.id,) * filed.follows
        return added

    def _store(self, filed: FiledMatch, label: Label) -> str | None:
        """Whole, or not at all."""
        added = self._filed_as(filed, label)
        try:
            self._labels.write(added.id)
            added.write()
        except StorageError:
            self._labels.forget(added.id)
            with suppress(StorageError):
                removed.erase(self._storage, added.id, added.records)
            return None
        return added.id
