"""Which matches play by the device's book. A label says so once it is known, and until then the rows tell."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from itertools import chain

from annustar.app.storage import books
from annustar.app.storage.book_versions import Version
from annustar.app.storage.entries import Entry
from annustar.app.storage.labels import Label, Labels
from annustar.app.storage.own_tables import OwnTables
from pycore import RuleError, SaveError, Tables, json_text


@lru_cache(maxsize=16)
def _tables_in(text: str) -> Tables:
    return Tables(json_text.parse(text))


@lru_cache(maxsize=16)
def _fits(tables: Tables, book: Tables, *, has_arrived: bool) -> bool:
    """A match from elsewhere keeps even its stand-ins."""
    return not (books.reworded(tables, book) if has_arrived else books.rows_lost(tables, book))


class Followers:
    def __init__(self, labels: Labels, book: OwnTables) -> None:
        self._labels, self._book = labels, book

    def surely_include(self, label: Label) -> bool:
        """A book that can't be read is no reason to take a match's tables away."""
        return label.follows and not self._book.is_unreadable

    def include(self, label: Label, tables: Tables) -> bool:
        return self.surely_include(label) or _fits(tables, self._book.as_last_read, has_arrived=label.has_arrived)

    def goes_on_following(self, ours: Tables, theirs: Tables, versions: Iterable[Version]) -> bool:
        """For a follower that comes back: not if it was given rows elsewhere that this device's book has never had."""
        known = chain((ours, self._book.get()), (each.tables() for each in versions))
        with suppress(SaveError):
            return any(not books.rows_lost(theirs, each) or theirs == each.without_notes() for each in known)
        return False

    def has_other_book(self, entry: Entry) -> bool:
        with suppress(RuleError, SaveError):
            if entry.tables and not self.surely_include(entry.label):
                return not self.include(entry.label, _tables_in(entry.tables))
        return False

    def label(self, entries: Iterable[Entry]) -> None:
        """Before the book changes, since their rows could no longer tell afterwards."""
        for entry in entries:
            if entry.is_readable and (follows := not self.has_other_book(entry)) != entry.label.follows:
                self._labels.change(entry.id, follows=follows)
