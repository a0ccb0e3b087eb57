"""Every match on this device. What storage won't take stays in memory, and is written as soon as it will."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from annustar.app.rendering import say
from annustar.app.storage import keys, removed, room
from annustar.app.storage.book_versions import BookVersions
from annustar.app.storage.entries import Entry, Status
from annustar.app.storage.followers import Followers
from annustar.app.storage.key_value import KeyValue, StorageError, StorageFullError
from annustar.app.storage.labels import Label, Labels, checked_name, checked_note
from annustar.app.storage.open_match import OpenMatch, Surroundings
from annustar.app.storage.own_tables import OwnTables
from annustar.app.storage.reader import Reader
from annustar.app.storage.records import LAST_DATE
from pycore import Match, NewerSaveError, SaveError, Tables

_NO_MATCH = "none"


class Shelf:
    def __init__(self, storage: KeyValue, now: Callable[[], float], site_book: Tables | None = None) -> None:
        """`now` gives the time in seconds since 1970."""
        self.trouble: str | None = None
        self.site_book = site_book
        self._storage = storage
        self._notices: list[str] = []
        self._labels = Labels(storage)
        self._own_tables = OwnTables(storage, tell := self._notices.append, site_book)
        self.followers = Followers(self._labels, self._own_tables)
        self._held: list[OpenMatch] = []
        """The match in play, and any other that storage hasn't taken yet."""
        self._in_play: OpenMatch | None = None
        self._marked_as_current: str | None = None
        self._around = Surroundings(
            storage,
            self._labels,
            lambda: min(max(int(now()), 0), LAST_DATE),
            tell,
            self._put_in_play,
            self._let_go,
            self.flush,
        )
        self.book_versions = BookVersions(storage, self._around.now)

    def take_notices(self) -> list[str]:
        notices = list(dict.fromkeys(self._notices))
        self._notices.clear()
        return notices

    # Opening

    def create(self, match: Match) -> OpenMatch:
        return self._put_in_play(self._new(match, Label()))

    def _new(self, match: Match, label: Label, played: int | None = None) -> OpenMatch:
        self._labels.put(match_id := keys.new_id(), label)
        return OpenMatch(self._around, match_id, match, played)

    def open(self, match_id: str) -> OpenMatch:
        """Make a match the current one. A damaged save opens as a copy. Raises `SaveError` if nothing can be opened."""
        return self._put_in_play(self._opened(match_id))

    def _opened(self, match_id: str) -> OpenMatch:
        if opened := self._find_held(match_id):
            opened.catch_up()
        if opened and not opened.is_removed:
            return opened
        found = self._read(match_id)
        try:
            match, loss = found.open()
        except SaveError as error:
            if not isinstance(error, NewerSaveError):
                self._relabel(match_id, damaged=True)
            raise
        opened = OpenMatch(self._around, match_id, match, found.best.played if found.best else None)
        opened.settle_on(found, loss)
        return opened

    def current(self, of_this_tab: str | None = None) -> OpenMatch | None:
        """The match in play, or else the last of this tab or of this device. A hindrance becomes a notice."""
        if self._in_play:
            return self._in_play
        room.give_back(self._storage)  # In case an import was cut off.
        self._own_tables.start()
        try:
            match_id = self._last_played(of_this_tab)
            return self.open(match_id) if match_id else None
        except SaveError as error:
            self._notices.append(str(error))
        except StorageError:
            self.trouble = say("storage.blocked")
        return None

    def _last_played(self, of_this_tab: str | None) -> str | None:
        stored = keys.records_by_match(self._storage)
        marked = of_this_tab if of_this_tab in stored else self._storage.get(keys.CURRENT)
        if marked == _NO_MATCH:
            return None
        if marked in stored:
            return None if self._labels.get(marked or "").deleted else marked
        return next((entry.id for entry in self.entries() if not entry.deleted and not entry.label.damaged), None)

    def _put_in_play(self, opened: OpenMatch) -> OpenMatch:
        self._in_play, self._marked_as_current = opened, None
        self._held = [opened, *(other for other in self._held if other is not opened)]
        if (label := self._labels.get(opened.id)).deleted:
            self._labels.change(opened.id, deleted=False)
        # Not on merely opening it, which writes nothing.
        if not (label.follows or opened.is_stored) and self.followers.include(label, opened.match.tables):
            self._labels.change(opened.id, follows=True)
        self.flush()
        return opened

    def _let_go(self, opened: OpenMatch) -> None:
        """Of a match that is removed for good, so that nothing lists it or writes it again."""
        opened.is_removed = True
        self._labels.forget(opened.id)
        self._held = [each for each in self._held if each is not opened]
        if self._in_play is opened:
            self._in_play = None

    def _find_held(self, match_id: str) -> OpenMatch | None:
        return next((each for each in self._held if each.id == match_id), None)

    def _read(self, match_id: str) -> Reader:
        try:
            found = Reader(self._storage, match_id)
        except StorageError:
            raise SaveError(say("storage.out_of_reach")) from None
        if not found.exists:
            raise SaveError(say("storage.gone"))
        return found

    # Writing

    def flush(self) -> None:
        """Write whatever is only in memory. Every `save` does this; call it on a timer too while there is `trouble`."""
        failures = [self._attempt(each.write) for each in self._wanted() if not each.is_stored]
        labelled = sorted(self._labels.unwritten - {each.id for each in self._held if not each.has_head})
        failures += [self._attempt(partial(self._labels.write, match_id)) for match_id in labelled]
        failures += [self._attempt(self._mark_current), self._attempt(self._write_book)]
        self._held = [each for each in self._held if each is self._in_play or not each.is_stored]
        self.trouble = next(filter(None, failures), None)

    def _write_book(self) -> None:
        self.book_versions.write()  # First, so that no book is replaced before its copy is safe.
        self._own_tables.write()

    def _wanted(self) -> list[OpenMatch]:
        return [each for each in self._held if each is self._in_play or not self._labels.get(each.id).deleted]

    def _attempt(self, write: Callable[[], None]) -> str | None:
        """What went wrong, if anything. In a full store, the copy of the screen gives way first."""
        try:
            try:
                write()
            except StorageFullError:
                if self._storage.get(keys.SCREEN) is None:
                    raise
                self._storage.remove(keys.SCREEN)
                write()
        except StorageError as error:
            return say("storage.full") if isinstance(error, StorageFullError) else say("storage.blocked")
        return None

    def _mark_current(self) -> None:
        marked, opened = self._storage.get(keys.CURRENT), self._in_play
        if marked is None:  # Storage may have been cleared, and the tables with it.
            self._own_tables.refresh()
        if opened and opened.has_head and (marked is None or self._marked_as_current != opened.id):
            if marked != opened.id:
                self._storage.set(keys.CURRENT, opened.id)
            self._marked_as_current = opened.id

    @property
    def has_unsaved_matches(self) -> bool:
        """Whether closing the page now would lose anything."""
        return not all(each.is_stored for each in self._wanted())

    # The list

    def entries(self, passing_over: Callable[[Label], bool] = lambda _: False) -> list[Entry]:
        """Every match, the deleted and the unreadable included, with the last played first."""
        listed: dict[str, Entry] = {}
        with suppress(StorageError):
            for match_id, names in keys.records_by_match(self._storage).items():
                label = self._labels.get(match_id)
                if not passing_over(label) and (found := Reader(self._storage, match_id, names)).exists:
                    listed[match_id] = Entry.of(found, label)
        for each in self._held:
            if not each.is_stored or each.id not in listed:
                head, label = each.checkpoint.head, self._labels.get(each.id)
                status: Status = "saved" if each.is_stored else "unsaved"
                listed[each.id] = Entry(each.id, label, status, head.summary, head.played, each.checkpoint.tables)
        return sorted(listed.values(), key=lambda entry: (-(entry.played or 0), entry.id))

    def peek(self, match_id: str) -> Match:
        """A match to export or to start again, without making it the current one."""
        held = self._find_held(match_id)
        return held.checkpoint.to_match() if held else self._read(match_id).open()[0]

    def label(self, match_id: str) -> Label:
        return self._labels.get(match_id)

    def set_note(self, match_id: str, note: str) -> None:
        self._relabel(match_id, note=checked_note(note))

    def rename(self, match_id: str, name: str) -> None:
        """An empty name goes back to the parties' names. Raises `RuleError` for one that can't be shown."""
        self._relabel(match_id, name=checked_name(name))

    def delete(self, match_id: str) -> None:
        """Set a match aside. It stays, to be restored, until `make_room`."""
        if self._in_play and self._in_play.id == match_id:
            self._in_play = None
        self._relabel(match_id, deleted=True)
        with suppress(StorageError):
            if self._storage.get(keys.CURRENT) == match_id:
                self._storage.set(keys.CURRENT, _NO_MATCH)

    def restore(self, match_id: str) -> None:
        self._relabel(match_id, deleted=False)

    def _relabel(self, match_id: str, **changes: object) -> None:
        if not self._find_held(match_id):
            self._read(match_id)  # Refuses a match that is gone.
        self._labels.change(match_id, **changes)
        self.flush()

    def make_room(self) -> None:
        """Remove the deleted matches for good, with the leavings of saves that failed."""
        if self._in_play and self._labels.get(self._in_play.id).deleted:  # By another tab.
            self._let_go(self._in_play)
        self._held = self._wanted()
        with suppress(StorageError):
            stored = keys.records_by_match(self._storage)
            others = {each: names for each, names in stored.items() if not self._find_held(each)}
            deleted = {each: names for each, names in others.items() if self._labels.get(each).deleted}
            for match_id, names in others.items():
                if not any(name in names for name in keys.OF_A_MATCH):
                    removed.erase(self._storage, match_id, names)
            if deleted:
                removed.remove_for_good(self._storage, deleted)
            for match_id in deleted:
                self._labels.forget(match_id)
        self.flush()

    # The book

    @property
    def tables(self) -> Tables:
        """The device's book, with any change that another tab has made."""
        return self._own_tables.get()

    @property
    def tables_as_last_read(self) -> Tables:
        """Quick enough for every tap."""
        return self._own_tables.as_last_read

    def reread_tables(self) -> None:
        self._own_tables.get()

    def remember_tables(self, tables: Tables) -> None:
        self.followers.label(self.entries(passing_over=self.followers.surely_include))
        self._own_tables.put(tables)
        self.flush()

    def let_follow(self, match_id: str, *, follows: bool = True) -> None:
        with suppress(SaveError):  # It has been removed since.
            self._relabel(match_id, follows=follows)
