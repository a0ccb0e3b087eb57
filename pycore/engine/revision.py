"""Which match a copy is of, and how far it has come."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Literal, NamedTuple

MOST_MARKS = 40
WRITER_LENGTH = 7
"""Hex digits: enough to tell one match's writers apart, and few enough for a code."""
UNNAMED = "~"
"""How an identity begins that a new match with the same set-up has too."""
Relation = Literal["same", "ahead", "behind", "parted", "unrelated"]


class Mark(NamedTuple):
    """The last change by one writer, who works on one copy only."""

    writer: str
    number: int
    """Counts every change of the match, Undo included."""
    steps: int
    """How many stood after it, less any that have been replaced since."""

    def keeping(self, steps: int) -> "Mark":
        return self if self.steps <= steps else self._replace(steps=steps)


class Revision(NamedTuple):
    marks: Sequence[Mark]
    """The latest comes last."""
    last_play: Mark | None = None
    """Where the latest changes were only to the tables."""
    arrived_as: str | None = None
    """The writer of its last mark when it came from another device."""

    @classmethod
    def first(cls, writer: str = "0", steps: int = 0) -> "Revision":
        return cls([Mark(writer, 0, steps)])

    @property
    def played(self) -> Mark:
        return self.last_play or self.marks[-1]

    def has_seen_play_of(self, other: "Revision") -> bool:
        seen = {mark.writer: mark.number for mark in (self.played, *self.marks)}
        return any(seen.get(mark.writer, -1) >= mark.number for mark in (other.played, other.marks[-1]))

    def after(self, writer: str, steps: int, untouched: int, *, is_play: bool) -> "Revision":
        marks = [mark.keeping(untouched) for mark in self.marks if mark.writer != writer]
        while len(marks) >= MOST_MARKS:  # The copy that this one was made from may stand where it arrived.
            del marks[marks[0].writer == self.arrived_as]
        marks.append(Mark(writer, self.marks[-1].number + 1, steps))
        return Revision(marks, None if is_play else self.played, self.arrived_as)


class Kinship(NamedTuple):
    relation: Relation
    shared: Mark | None = None
    """The last change that both copies went through, if both remember it."""


def digest(*texts: str) -> str:
    """A name without dice: it is the same only for the same texts."""
    return sha256("\n".join(texts).encode("utf-8", "surrogatepass")).hexdigest()[:10]


def common_marks(ours: Revision, theirs: Revision) -> list[tuple[Mark, Mark]]:
    others = {mark.writer: mark for mark in theirs.marks}
    return [(mark, others[mark.writer]) for mark in ours.marks if mark.writer in others]


def kinship(ours: Revision, theirs: Revision) -> Kinship:
    shared = max(map(min, common_marks(ours, theirs)), key=lambda mark: mark.number, default=None)
    is_ours, is_theirs = (shared and shared[:2] == each.marks[-1][:2] for each in (ours, theirs))
    if is_theirs:
        return Kinship("same" if is_ours else "ahead", shared)
    return Kinship("behind" if is_ours else "parted", shared)
