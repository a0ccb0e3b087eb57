"""Putting matches from elsewhere on the shelf: as new ones, or into the copies of them that are here."""

from collections.abc import Collection
from contextlib import suppress

from annustar.app.rendering import say
from annustar.app.storage import kin, removed, room
from annustar.app.storage.entries import Entry
from annustar.app.storage.files import FiledMatch
from annustar.app.storage.key_value import StorageError, StorageFullError
from annustar.app.storage.kin import Kin, Placed
from annustar.app.storage.labels import IMPORTED, SCANNED, SENT, Label, joined_notes
from annustar.app.storage.open_match import OpenMatch
from annustar.app.storage.shelf import Shelf
from pycore import Match, Meeting, SaveError

_OF_AN_IMPORT = Label(source=IMPORTED)


class Arrivals(Shelf):
    _followers_of_import: tuple[str, ...] = ()
    logs_brought = 0
    """Counts the matches whose steps an arrival has changed."""

    def _copies(self, identities: Collection[str]) -> list[tuple[Entry, Match]]:
        """Those that may have one of these."""
        found, wanted = [], {None, *identities}
        for entry in self.entries():
            if entry.is_readable and entry.summary and entry.summary.identity in wanted:
                with suppress(SaveError):
                    found.append((entry, self.peek(entry.id)))
        return found

    def placed(self, match: Match, fingerprint: str | None = None) -> Placed:
        found = kin.placed(match, self._copies([match.identity]))
        if any(found) or not fingerprint:
            return found
        entry = next(
            (each for each in self.entries() if each.is_readable and each.label.arrived_as == fingerprint), None
        )
        if entry and (match.step_count or match.prompt or match.snapshot() != match.rematch().snapshot()):
            return Placed(Kin(entry, self.peek(entry.id), Meeting("ahead")))
        return found  # An untouched match has the fingerprint of every other with its set-up.

    def take(self, filed: FiledMatch, found: Placed, source: str) -> str | None:
        """The id of the copy that now holds it, which is set aside if it has a rival. None: there is no room."""
        twin, rival = found
        if twin:
            return self._take_into(twin, filed, is_rival=bool(rival))
        label = Label(source=source)
        if rival:
            label = Label(source=rival.entry.label.source, follows=self._goes_on_following(rival, filed.match))
        return next(iter(self.add([self._beside(rival, filed) if rival else filed], label)[0]), None)

    def choose(self, match_id: str) -> None:
        """Set aside every copy that has parted from this one, the deleted included."""
        chosen = self.peek(match_id)
        for entry, match in self._copies([chosen.identity]):
            if entry.id == match_id or match.meet(chosen).relation == "parted":
                self._relabel(entry.id, set_aside=entry.id != match_id)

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
            if self.followers.has_other_book(twin.entry):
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
