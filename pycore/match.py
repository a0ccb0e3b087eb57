"""How a match begins, is saved and is opened again. `play/` has the rest, and docs/core.md is its manual."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from pycore import checks
from pycore.book.options import check_names_differ
from pycore.book.tables.set_up import options_by
from pycore.engine import UNNAMED, Kinship, digest, flatten, kinship, place_after
from pycore.errors import RuleError
from pycore.play.looking import Looking
from pycore.saves import beginnings, copies, json_text, recovery
from pycore.saves.match_data import Loaded, Parts, file_text, head_text, new_match, read_file, read_parts
from pycore.tables import Tables

_FROM_THE_BOOK = ("seats", "ring", "lane", "rulings")


def _begun(options: dict[str, object], tables: Tables | None, identity: object) -> Loaded:
    if tables is not None and not isinstance(tables, Tables):
        raise RuleError("The tables must be a `Tables`.")
    book = (tables or Tables()).facts
    return new_match(options_by(book, options), book, identity)


def _copy(loaded: Loaded) -> "Match":
    return Match(loaded._replace(history=replace(loaded.history, steps=loaded.history.steps[:])))


class Match(Looking):
    """Make one with `start` or `from_json`."""

    @classmethod
    def start(
        cls, parties: Sequence[str], *, tables: Tables | None = None, identity: object = None, **options: object
    ) -> "Match":
        fresh = _begun({"parties": parties, **options}, tables, identity)
        check_names_differ(fresh.options, fresh.options.parties)
        return cls(fresh)

    def rematch(self, tables: Tables | None = None, identity: str | None = None) -> "Match":
        options = {key: value for key, value in self.options.to_data().items() if key not in _FROM_THE_BOOK}
        identity = identity or digest(self.identity, self.revision)
        return Match(beginnings.with_sheets_of(flatten(self._state), _begun(options, tables or self.book, identity)))

    def without_history(self, last: int = 0) -> "Match":
        return Match(beginnings.without_history(self._loaded(), checks.number(last, "The number of steps", 0)))

    @property
    def identity(self) -> str:
        return self._identity

    @property
    def revision(self) -> str:
        last = self._revision.marks[-1]
        return f"{last.number}-{last.writer}"

    def compare(self, other: "Match") -> Kinship:
        return kinship(self._revision, other._revision) if self.identity == other.identity else Kinship("unrelated")

    def meet(self, other: "Match") -> copies.Meeting:
        return copies.meeting(self._loaded(), other._loaded())

    def with_log_of(self, other: "Match") -> "Match":
        if self.meet(other).relation == "unrelated":
            raise RuleError("That is another match.")
        return _copy(copies.with_log_of(self._loaded(), other._loaded()))

    def in_place_of(self, other: "Match") -> "Match":
        return _copy(copies.in_place_of(self._loaded(), other._loaded()))

    def note_arrival(self) -> None:
        self._revision = self._revision._replace(arrived_as=self._revision.marks[-1].writer)

    @property
    def steps_since_arrival(self) -> int | None:
        marks, _, arrived_as = self._revision
        found = next((mark for mark in marks if mark.writer == arrived_as), None)
        return found and self.steps_after(found.steps)

    def steps_after(self, shared: int) -> int:
        return max(self.step_count - place_after(self._history.gaps, shared), 0)

    def tell_by_date(self, played: int | None) -> None:
        """With no step and no name of its own, only its date tells a match from a new one with the same set-up."""
        if played and self._identity.startswith(UNNAMED) and not (self._history.steps or self._history.gaps):
            self._identity = digest(self._identity, str(played))

    def parts(self) -> Parts:
        return Parts(head_text(self._loaded()), self._tables.text, self._history.steps)

    def origin(self) -> dict[str, Any]:
        """What `from_steps` starts from: the options, the identity, and any figures that it began with."""
        first = beginnings.first_figures(self._loaded())
        return self.options.to_data() | {recovery.IDENTITY: self.identity} | ({recovery.FIRST: first} if first else {})

    def to_json(self) -> str:
        return file_text(self._loaded())

    @classmethod
    def from_json(cls, text: str) -> "Match":
        return cls.from_data(json_text.parse(text))

    @classmethod
    def from_data(cls, data: object) -> "Match":
        return cls(read_file(data))

    @classmethod
    def from_parts(cls, head: str, tables: str, steps: list[str]) -> "Match":
        return cls(read_parts(Parts(head, tables, steps)))

    @classmethod
    def salvage(cls, head: str, tables: str | None, steps: list[str]) -> "Match":
        return cls(recovery.salvage(head, tables, steps))

    @classmethod
    def from_steps(cls, options: object, tables: str | None, steps: list[str]) -> "Match":
        return cls(recovery.rebuild(options, tables, steps))
