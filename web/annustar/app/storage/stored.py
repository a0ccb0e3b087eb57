"""One match as it lies in storage: what of it is whole, and the best match that can be made of that."""

import json
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from annustar.app.storage import keys, records
from annustar.app.storage.key_value import KeyValue
from annustar.app.storage.records import Head
from pycore import Match, SaveError
from pycore.errors import NewerSaveError

NEWER = "This match was saved by a newer release of Annustar, and is left as it is. Update the app to open it."
BEYOND_RESCUE = "This match's save is too damaged to open. It is kept, and Matches offers its raw data as a file."

_NOTHING_LOST = "Nothing was lost."
_LAST_TAP_LOST = "The last tap may be lost: check the board."
_HISTORY_LOST = "The log and Undo don't reach back before this point."
_TABLES_LOST = "Your corrections to the tables may be lost: check them."


class Opened(NamedTuple):
    match: Match
    loss: str | None
    """None: the save is whole. Otherwise it is damaged, and this tells the players what that cost."""


class StoredMatch:
    def __init__(self, raw: dict[str, str]) -> None:
        self.raw = raw
        bodies = {name: records.unseal(text) for name, text in raw.items() if name != keys.LABEL}
        self.whole = {name: body for name, body in bodies.items() if body is not None and self._is_in_place(name)}
        self.is_newer = any(records.is_newer(self.whole.get(name, "")) for name in keys.HEADS)
        heads = {name: records.read_head(self.whole.get(name, "")) for name in keys.HEADS}
        self.heads = {name: head for name, head in heads.items() if head}
        self.broken = [name for name in bodies if name not in (self.heads if name in keys.HEADS else self.whole)]

    @classmethod
    def read(cls, storage: KeyValue, match_id: str, names: Iterable[str] | None = None) -> "StoredMatch":
        if names is None:
            names = keys.records_by_match(storage).get(match_id, [])
        texts = {name: storage.get(keys.key_of(match_id, name)) for name in names}
        return cls({name: text for name, text in texts.items() if text is not None})

    def _is_in_place(self, name: str) -> bool:
        return not records.is_shared(name) or records.name_for(name[0], self.raw[name]) == name

    @property
    def exists(self) -> bool:
        return any(name in self.raw for name in keys.OF_A_MATCH)

    @property
    def newest(self) -> Head | None:
        return max(self.heads.values(), key=_revision, default=None)

    @property
    def is_whole(self) -> bool:
        head = self.newest
        if head is None or self.broken or self._may_lack_a_later_save(head):
            return False
        return all(name in self.whole for name in (head.tables, *head.pages))

    @property
    def best_head(self) -> Head | None:
        return self.newest or next(iter(self._torn_heads()), None)

    def _torn_heads(self) -> list[Head]:
        found = (records.read_torn_head(self.raw[name]) for name in keys.HEADS if name in self.broken)
        return sorted(filter(None, found), key=_revision, reverse=True)

    def _may_lack_a_later_save(self, head: Head) -> bool:
        known = [*self.heads.values(), *self._torn_heads()]
        if any(_revision(other) > _revision(head) for other in known):
            return True
        return len(known) < len(keys.HEADS) and not (head.alone and not self.broken)

    def open(self) -> Opened:
        """The latest state that is whole. Raises `SaveError` when there is none."""
        if self.is_newer:
            raise NewerSaveError(NEWER)
        for attempt in self._attempts():
            try:
                return attempt()
            except NewerSaveError:
                raise NewerSaveError(NEWER) from None
            except SaveError:
                continue
        raise SaveError(BEYOND_RESCUE)

    def _attempts(self) -> Iterator[Callable[[], Opened]]:
        # A whole head goes before a later, torn one: one tap is less to lose than the history.
        for head in sorted(self.heads.values(), key=_revision, reverse=True):
            yield partial(self._open_in_full, head)
            yield partial(self._salvage, head, has_tail=True)
        for head in self._torn_heads():
            yield partial(self._salvage, head, has_tail=False)
        yield self._rebuild

    def _open_in_full(self, head: Head) -> Opened:
        if not all(name in self.whole for name in (head.tables, *head.pages)):
            raise SaveError(BEYOND_RESCUE)
        match = Match.from_parts(head.state, self.whole[head.tables], self._steps_of(head.pages) + head.tail)
        if self._may_lack_a_later_save(head):
            return Opened(match, _LAST_TAP_LOST)
        return Opened(match, None if self.is_whole else _NOTHING_LOST)

    def _salvage(self, head: Head, *, has_tail: bool) -> Opened:
        steps = self._steps_of(head.pages)
        has_history = has_tail and all(name in self.whole for name in head.pages)
        match = Match.salvage(
            head.state, self.whole.get(head.tables) or self._any_tables(), steps + head.tail * has_history
        )
        losses = {
            _LAST_TAP_LOST: self._may_lack_a_later_save(head),
            _HISTORY_LOST: not has_history or len(match.parts().steps) < len(steps) + len(head.tail),
            _TABLES_LOST: match.parts().tables != self.whole.get(head.tables),
        }
        return Opened(match, " ".join(loss for loss, happened in losses.items() if happened) or _LAST_TAP_LOST)

    def _rebuild(self) -> Opened:
        try:
            options = json.loads(self.whole[keys.ORIGIN])
        except (KeyError, ValueError):
            raise SaveError(BEYOND_RESCUE) from None
        tables = self._any_tables()
        match = Match.from_steps(options, tables, self._steps_of(self._linked_pages()))
        lost = f"Everything after step {match.step_count:,}, in round {match.state.round}, is lost: correct the board."
        if not match.step_count:
            lost = "Only the set-up was whole: correct the board."
        return Opened(match, lost if tables else f"{lost} {_TABLES_LOST}")

    def _any_tables(self) -> str | None:
        return next((body for name, body in self.whole.items() if name.startswith(keys.TABLES_PREFIX)), None)

    def _steps_of(self, pages: Iterable[str]) -> list[str]:
        """The steps of these pages, up to the first that isn't whole."""
        steps: list[str] = []
        for name in pages:
            if name not in self.whole:
                break
            steps += self.whole[name].split("\n")[1:]
        return steps

    def _linked_pages(self) -> Iterator[str]:
        """The pages from the first on, for as long as exactly one follows."""
        following: dict[str, list[str]] = {}
        for name, body in self.whole.items():
            if name.startswith(keys.PAGE_PREFIX):
                following.setdefault(body.partition("\n")[0], []).append(name)
        page = ""
        while len(candidates := following.pop(page, [])) == 1:
            page = candidates[0]
            yield page


def _revision(head: Head) -> int:
    return head.lineage.revision
