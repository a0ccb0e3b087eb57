"""The shelf of matches, with its files: one match, or a backup of everything."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from annustar.app.rendering import say
from annustar.app.storage import books, files, keys, kin
from annustar.app.storage.arrivals import Arrivals
from annustar.app.storage.files import File, FiledMatch
from annustar.app.storage.key_value import StorageError
from annustar.app.storage.kin import Kin, Placed
from annustar.app.storage.records import LAST_DATE
from pycore import RuleError, SaveError, Tables, checks


class Imported(NamedTuple):
    ids: list[str]
    """Of the matches that are new here, or were deleted."""
    left_out: list[FiledMatch]
    """The matches that the device lacks, and had no room for."""
    known: Counter[str]
    """Of those that were here already, how many had which `kin.gain`."""
    parted: list[str]
    """Those that were played on both here and there, and are set aside until the players choose."""
    results: dict[str, int | None]
    """What was on screen, for each that is new or has moved on."""
    tables: Tables | None = None
    """The file's tables, which replace nothing until the players say so."""
    raw_records: int = 0
    versions: int = 0
    """How many earlier versions of the book were new here."""


class Library(Arrivals):
    _book_of_import = Tables()
    _apart_in_import: tuple[str, ...] = ()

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
        matches, tables, versions, raw_records, settings, says_which_follow = files.read_file(content)
        with suppress(StorageError):
            for name in settings.keys() - self._settings():
                self._storage.set(keys.SETTINGS[name], settings[name])
        self._book_of_import, self._followers_of_import = tables or Tables(), ()
        return self._take_matches(matches, says_which_follow)._replace(
            tables=tables, raw_records=raw_records, versions=self.book_versions.add(versions)
        )

    def _take_matches(self, matches: list[FiledMatch], says_which_follow: bool) -> Imported:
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
        self._apart_in_import = tuple(key for key, filed in added.items() if says_which_follow and not filed.follows)
        taken = added | {key: filed for key, (filed, _) in twins.items()}
        parted = [key for key, filed in taken.items() if filed.match.identity in rivalled and self.label(key).set_aside]
        known = {key: kin.gain(twin, filed.match) for key, (filed, twin) in twins.items() if not twin.entry.deleted}
        results = {key: filed.result for key, filed in taken.items() if known.get(key, "behind") == "behind"}
        ids = [key for key in taken if key not in known and key not in parted]
        return Imported(ids, left_out, Counter(known[key] for key in known if key not in parted), parted, results)

    def join_import_to_book(self) -> None:
        """Once the last backup's book is the device's, the matches that followed it there, and no others, follow it."""
        if not books.rows_lost(self._book_of_import, self.tables):
            for match_id in self._followers_of_import:
                self.let_follow(match_id)
            for match_id in self._apart_in_import:  # It may have fitted the book that was here before.
                self.let_follow(match_id, follows=False)
            self._followers_of_import = self._apart_in_import = ()

    def _each_placed(self, matches: list[FiledMatch]) -> Iterator[tuple[FiledMatch, Placed]]:
        """A file's matches were apart where it was made, so no two of them are taken for the same one here."""
        here, taken = self._copies({filed.match.identity for filed in matches}), set[str]()
        listed = {(entry.label.name, entry.played) for entry, _ in here}
        for filed in sorted(matches, key=lambda filed: (filed.name, filed.played) not in listed):
            here.sort(key=lambda each: (each[0].label.name, each[0].played) != (filed.name, filed.played))
            found = kin.placed(filed.match, here, taken)
            taken |= {found.twin.entry.id} if found.twin else set()
            yield filed, found
