"""A match that is open in this tab, and how it keeps in step with storage and with other tabs."""

from collections.abc import Callable
from dataclasses import dataclass

from annustar.app.storage import keys
from annustar.app.storage.checkpoint import Checkpoint
from annustar.app.storage.key_value import KeyValue, StorageError
from annustar.app.storage.labels import COPY, RESCUED, Label, Labels
from annustar.app.storage.records import Summary
from annustar.app.storage.stored import StoredMatch
from annustar.app.storage.writer import Writer
from pycore import Match, SaveError, checks
from pycore.errors import NewerSaveError

_FORKED = "This match also went on in another tab. Both are kept: this one is now a copy, and Matches has the other."
_CLEARED = "This match had gone from the browser's storage, so it is being saved afresh."
_NEWER_TAB = (
    "A newer release of Annustar has moved this match on in another tab. Update the app to follow it. "
    "If you play on here, it will be in a copy."
)
_DAMAGED = (
    "This match's save was damaged, so you are playing on in a copy. {loss} "
    "The damaged save is kept, and Matches offers its raw data as a file."
)


@dataclass(frozen=True, slots=True)
class Surroundings:
    """What an open match needs of its library."""

    storage: KeyValue
    labels: Labels
    now: Callable[[], int]
    tell: Callable[[str], None]
    played: Callable[["Saved"], None]
    flush: Callable[[], None]


def name_of(label: Label, summary: Summary | None) -> str:
    return label.name or (checks.listed(summary.parties.values()) if summary else "Unknown match")


class Saved:
    """Its `id` changes when it has to go on as a copy, and its `match` after `catch_up` and `revert`."""

    def __init__(self, around: Surroundings, match: Match, match_id: str, played: int) -> None:
        self.match = match
        self.checkpoint = Checkpoint(match, played)
        self._around = around
        self._writer = Writer(around.storage, match_id)
        self._is_ahead = True
        """It has steps that storage has never held."""
        self._needs_repair = False
        self._belongs_to_newer_release = False

    @classmethod
    def new(cls, around: Surroundings, match: Match, label: Label, played: int | None = None) -> "Saved":
        saved = cls(around, match, keys.new_id(), around.now() if played is None else played)
        around.labels.put(saved.id, label)
        return saved

    @classmethod
    def from_storage(cls, around: Surroundings, match_id: str, stored: StoredMatch) -> "Saved":
        match, loss = stored.open()
        head = stored.best_head
        saved = cls(around, match, match_id, head.played if head else around.now())
        saved._settle_on(stored, loss)
        return saved

    @property
    def id(self) -> str:
        return self._writer.id

    @property
    def name(self) -> str:
        return name_of(self._around.labels.get(self.id), self.checkpoint.summary)

    @property
    def is_stored(self) -> bool:
        """Whether storage holds it as it was at the last `save`."""
        return not (self._is_ahead or self._needs_repair)

    @property
    def has_head(self) -> bool:
        """Whether storage holds it at all."""
        return self._writer.has_head

    def save(self) -> None:
        """Keep the match as it is now. If storage fails, it is kept in memory, and the library has `trouble`."""
        if self.checkpoint.update(self.match, self._around.now()):
            self._is_ahead = True
            self._around.played(self)
        self._around.flush()

    def catch_up(self) -> bool:
        """Take up what another tab has done. True: the screen is outdated, and a tap made on it must be refused."""
        try:
            return self._writer.is_outdated() and self._reconcile(may_follow=True)
        except StorageError:
            return False

    def revert(self) -> None:
        """Go back to the match as it was at the last `save`, whether or not storage took it."""
        self.match = self.checkpoint.to_match()

    def proof(self) -> dict[str, str]:
        """Keys, and how their values begin for just as long as this is the current match at its latest save."""
        if not self.is_stored or not self._writer.is_complete or self._belongs_to_newer_release:
            return {keys.CURRENT: "never true"}
        return {keys.CURRENT: self.id} | self._writer.first_lines()

    def write(self) -> None:
        """Put the last `save` into storage, or raise `StorageError`. The library calls this."""
        if self._writer.is_outdated():
            self._reconcile(may_follow=False)
            if self._writer.is_outdated():
                return
        if self._belongs_to_newer_release:
            if not self._is_ahead:
                return
            self._go_on_as_copy(COPY)
        if not self.is_stored:
            self._writer.write(self.checkpoint)
            self._is_ahead = self._needs_repair = False
        self._writer.complete(self.checkpoint)

    def _reconcile(self, *, may_follow: bool) -> bool:
        """Storage isn't as we left it. Follow it if that loses nothing; otherwise keep both."""
        stored = StoredMatch.read(self._around.storage, self.id)
        theirs, ours = stored.newest, self._writer.lineage
        if stored.is_newer:
            return self._leave_to_newer_release(stored)
        if theirs is None or ours.includes(theirs.lineage):
            self._mend(stored)
            return False
        try:
            match, loss = stored.open()
        except NewerSaveError:
            return self._leave_to_newer_release(stored)
        except SaveError:
            self._leave_damaged("Nothing from this tab was lost.")
            return False
        if self._is_same_as(match):
            self._settle_on(stored, loss)
        elif self._is_ahead or not theirs.lineage.includes(ours):
            self._go_on_as_copy(COPY)
            self._around.tell(_FORKED)
        elif may_follow:
            self.match, self.checkpoint = match, Checkpoint(match, theirs.played)
            self._settle_on(stored, loss)
            return True
        return False

    def _is_same_as(self, match: Match) -> bool:
        state, tables, steps = match.parts()
        return (state, tables, list(steps)) == (self.checkpoint.state, self.checkpoint.tables, self.checkpoint.steps)

    def _settle_on(self, stored: StoredMatch, loss: str | None) -> None:
        if loss is not None or stored.newest is None:
            self._leave_damaged(loss or "")
            return
        self._writer.take_note_of(stored)
        self._writer.lineage = stored.newest.lineage
        self._is_ahead = self._needs_repair = self._belongs_to_newer_release = False

    def _mend(self, stored: StoredMatch) -> None:
        """Storage holds nothing later than we do, so memory can make good whatever it lacks."""
        if stored.broken:
            self._leave_damaged("Nothing from this tab was lost.")
            return
        self._writer.take_note_of(stored)
        self._belongs_to_newer_release = False
        if stored.newest is None:
            self._around.tell(_CLEARED)
        if stored.newest is None or stored.newest.lineage != self._writer.lineage or not stored.is_whole:
            self._needs_repair = True
            self._around.labels.put(self.id, self._around.labels.get(self.id))

    def _leave_to_newer_release(self, stored: StoredMatch) -> bool:
        self._writer.take_note_of(stored)
        self._belongs_to_newer_release, self._needs_repair = True, False
        self._around.tell(_NEWER_TAB)
        return True

    def _leave_damaged(self, loss: str) -> None:
        labels = self._around.labels
        labels.put(self.id, labels.get(self.id)._replace(damaged=True))
        self._go_on_as_copy(RESCUED)
        self._around.tell(_DAMAGED.format(loss=loss))

    def _go_on_as_copy(self, source: str) -> None:
        name = self._around.labels.get(self.id).name
        self._writer = Writer(self._around.storage, keys.new_id())
        self._is_ahead, self._belongs_to_newer_release = True, False
        self._around.labels.put(self.id, Label(name, source))
