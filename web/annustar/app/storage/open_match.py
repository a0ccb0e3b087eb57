"""A match that is open in this tab, and how it keeps in step with storage and with other tabs."""

from collections.abc import Callable
from typing import NamedTuple

from annustar.app.rendering import say
from annustar.app.storage import keys
from annustar.app.storage.checkpoint import Checkpoint
from annustar.app.storage.key_value import KeyValue, StorageError
from annustar.app.storage.labels import COPY, RESCUED, Labels
from annustar.app.storage.reader import Reader
from annustar.app.storage.removed import removed_ids
from annustar.app.storage.writer import Writer
from pycore import WRITER_LENGTH, Match, NewerSaveError, SaveError


class Surroundings(NamedTuple):
    """What an open match needs of its library."""

    storage: KeyValue
    labels: Labels
    now: Callable[[], int]
    tell: Callable[[str], None]
    put_in_play: Callable[["OpenMatch"], object]
    let_go: Callable[["OpenMatch"], None]
    flush: Callable[[], None]


def _as_it_stands(match: Match) -> object:
    return match.parts()[1:], match.step_count, match.prompt, match.open_lines(), match.open_dice()


class OpenMatch:
    """Its `id` changes when it has to go on as a copy, and its `match` after `catch_up` and `revert`."""

    def __init__(self, around: Surroundings, match_id: str, match: Match, played: int | None = None) -> None:
        self.id = match_id
        self._take(match)
        self.checkpoint = Checkpoint(match, around.now() if played is None else played)
        self.is_stored = False
        """Whether storage holds it as it was at the last `save`, though perhaps in an older format."""
        self.is_removed = False
        """For good. It is never written again."""
        self._around = around
        self._writer = Writer(around.storage, match_id)
        self._belongs_to_newer_release = False

    def _take(self, match: Match) -> None:
        self.match, match.writer = match, keys.new_id()[:WRITER_LENGTH]

    @property
    def has_head(self) -> bool:
        """Whether storage holds it at all."""
        return any(self._writer.heads.values())

    @property
    def records(self) -> list[str]:
        """The names of all that a first save writes."""
        return [*keys.OF_A_MATCH, self.checkpoint.head.tables, *self.checkpoint.head.pages, keys.LABEL]

    def save(self) -> None:
        """Keep the match as it is now. If storage fails, it is kept in memory, and the library has `trouble`."""
        if not self.is_removed and self.checkpoint.update(self.match, self._around.now()):
            self.is_stored = False
            self._around.put_in_play(self)
        else:
            self._around.flush()

    def replace(self, match: Match, played: int | None) -> None:
        """With a copy that has come further. Its log may also begin earlier."""
        self._take(match)
        self.checkpoint, self.is_stored = Checkpoint(match, played or self._around.now()), False
        self._writer.forget_origin()

    def hand_out(self) -> Match:
        """A copy for another device. Later changes get a new writer, so that the marks tell just what that one has."""
        self._take(self.match)
        return self.checkpoint.to_match()

    def catch_up(self) -> bool:
        """Take up what another tab has done. True: the screen is outdated, and a tap made on it must be refused."""
        try:
            return self._writer.is_outdated() and self._reconcile()
        except StorageError:
            return False

    def revert(self) -> None:
        """Go back to the match as it was at the last `save`, whether or not storage took it."""
        self._take(self.checkpoint.to_match())

    def proof(self) -> dict[str, str]:
        """Keys, and how their values begin for just as long as this is the current match at its latest save."""
        if not self.is_stored or self._belongs_to_newer_release:
            return {keys.CURRENT: "never true"}
        return {keys.CURRENT: self.id} | self._writer.first_lines()

    def write(self) -> None:
        """Put a `save` that isn't stored yet into storage, or raise `StorageError`. The library calls this."""
        if self._writer.is_outdated():
            self._reconcile()
        if self._belongs_to_newer_release:
            self._go_on_as_copy(COPY)
        if not (self.is_stored or self.is_removed):
            self._writer.write(self.checkpoint)
            self.is_stored = True

    def settle_on(self, found: Reader, loss: str | None) -> None:
        """Go on from the save that the match was read from, or in a copy if that is damaged."""
        if loss:
            self._leave_damaged(loss)
        else:
            self._writer.take_note_of(found)
            self.is_stored = True

    def _reconcile(self) -> bool:
        """Storage isn't as we left it. Follow it if that loses nothing; otherwise keep both."""
        found = Reader(self._around.storage, self.id)
        self._belongs_to_newer_release = False
        is_going = not found.exists or self._around.labels.get(self.id).deleted
        if is_going and self.id in removed_ids(self._around.storage):
            self._around.let_go(self)
            self._around.tell(say("storage.removed"))
            return True
        if not found.heads and not found.is_newer:
            self._mend(found)
            return False
        try:
            match, loss = found.open()
        except NewerSaveError:
            self._writer.take_note_of(found)
            self._belongs_to_newer_release = True
            self._around.tell(say("storage.newer_tab"))
            return True
        except SaveError:
            self._leave_damaged()
            return False
        (relation, shared), is_later = self.match.compare(match), found.number > self._writer.number
        if shared is None:  # One of the two is in an older format, or has been opened many times since.
            relation = "behind" if is_later else "ahead"
        # Both tabs may have made the same tap, or followed the same change of the book.
        if (is_later or relation == "parted") and _as_it_stands(match) == _as_it_stands(self.match):
            self._take(match)
            self.checkpoint.update(match, self._around.now())
            self.settle_on(found, loss)
        elif relation in ("same", "ahead"):
            self._mend(found)
        elif relation == "behind" and self.is_stored and found.best:
            self._take(match)
            self.checkpoint = Checkpoint(match, found.best.played)
            self.settle_on(found, loss)
            return True
        else:
            self._go_on_as_copy(COPY)
            self._around.tell(say("storage.forked"))
        return False

    def _mend(self, found: Reader) -> None:
        """Storage holds nothing later than we do, so memory can make good whatever it lacks."""
        if found.is_broken:
            self._leave_damaged()
            return
        if not found.heads:
            self._around.tell(say("storage.cleared"))
        self._writer.take_note_of(found)
        self._around.labels.change(self.id)  # The label may have gone too.
        self.is_stored = False

    def _leave_damaged(self, loss: str = "") -> None:
        self._around.labels.change(self.id, damaged=True)
        self._go_on_as_copy(RESCUED)
        self._around.tell(say("storage.rescued", loss=loss))

    def _go_on_as_copy(self, source: str) -> None:
        label, self.id = self._around.labels.get(self.id), keys.new_id()
        self._around.labels.put(self.id, label._replace(source=source, deleted=False, damaged=False))
        self._writer = Writer(self._around.storage, self.id)
        self.is_stored = self._belongs_to_newer_release = False
