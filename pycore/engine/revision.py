"""Which match a copy is of, and how far it has come."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Literal, NamedTuple

MOST_MARKS = 16


class Mark(NamedTuple):
    """The last change by one writer, who works on one copy only."""

    writer: str
    number: int
    """Counts every change of the match, Undo included."""
    steps: int
    """How many stood after it."""


class Kinship(NamedTuple):
    relation: Literal["same", "ahead", "behind", "parted", "unrelated"]
    shared: Mark | None = None
    """The last change that both copies went through, if both remember it."""


def digest(*texts: str) -> str:
    """A name without dice: it is the same only for the same texts."""
    return sha256("\n".join(texts).encode("utf-8", "surrogatepass")).hexdigest()[:10]


def kinship(ours: Sequence[Mark], theirs: Sequence[Mark]) -> Kinship:
    both = (min(mark, other) for mark in ours for other in theirs if mark.writer == other.writer)
    shared = max(both, key=lambda mark: mark.number, default=None)
    if shared == theirs[-1]:
        return Kinship("same" if shared == ours[-1] else "ahead", shared)
    return Kinship("behind" if shared == ours[-1] else "parted", shared)
