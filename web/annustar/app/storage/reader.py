"""Read one match's records: which of them are whole, and the best match that can be made of those."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from annustar.app.rendering import say
from annustar.app.storage import keys, records
from annustar.app.storage.key_value import KeyValue
from annustar.app.storage.records import Head
from pycore import Match, NewerSaveError, SaveError, Tables, json_text

_FIRST_WITH_IDENTITY = 3


class Reader:
    def __init__(self, storage: KeyValue, match_id: str, names: Iterable[str] | None = None) -> None:
        self.id = match_id
        names = keys.records_by_match(storage).get(match_id, []) if names is None else names
        self.texts = {name: text for name in names if (text := storage.get(keys.key_of(match_id, name))) is not None}
        self.exists = any(name in self.texts for name in keys.OF_A_MATCH)
        self.whole = {name: body for name, text in self.texts.items() if (body := records.unseal(text))}
        found = {place: head for place in keys.HEADS if (head := Head.from_record(self.texts.get(place, "")))}
        self.heads = {place: head for place, head in found.items() if place in self.whole}
        self.is_broken = any(
            name not in (self.heads if name in keys.HEADS else self.whole) for name in self.texts if name != keys.LABEL
        )
        # A whole head goes before a later, torn one: one tap is less to lose than the history.
        places = sorted(found, key=lambda place: (place in self.whole, found[place].number), reverse=True)
        self._ranked = {place: found[place] for place in places}
        self.best = found[places[0]] if places else None
        self.number = found[places[0]].number if self.heads else 0

    @property
    def raw(self) -> dict[str, str]:
        """The records exactly as stored, by key."""
        return {keys.key_of(self.id, name): text for name, text in sorted(self.texts.items())}

    @property
    def is_whole(self) -> bool:
        head = self.best
        return bool(head and not self.is_broken and self._has_all_of(head) and self._is_surely_last(head))

    @property
    def is_newer(self) -> bool:
        """Whether a later release wrote it. Of a save that seems damaged, only opening it can tell."""
        if not self.is_whole:
            try:
                self.open()
            except SaveError as error:
                return isinstance(error, NewerSaveError)
        return self._has_newer_head()

    def _has_newer_head(self) -> bool:
        return any(records.format_of(self.whole.get(place, "")) > json_text.FORMAT for place in keys.HEADS)

    def _has_all_of(self, head: Head) -> bool:
        return all(name in self.whole for name in (head.tables, *head.pages))

    def _is_surely_last(self, head: Head) -> bool:
        if len(self._ranked) < len(keys.HEADS):
            return head.alone and not self.is_broken
        return all(other.number <= head.number for other in self._ranked.values())

    def open(self) -> tuple[Match, str | None]:
        """The latest whole state and, if the save is damaged, what that cost. Raises `SaveError` if there is none."""
        if self._has_newer_head():
            raise NewerSaveError(say("storage.newer_save"))
        for attempt in self._attempts():
            try:
                return attempt()
            except NewerSaveError:
                raise NewerSaveError(say("storage.newer_save")) from None
            except SaveError:
                continue
        raise SaveError(say("storage.beyond_rescue"))

    def _attempts(self) -> Iterator[Callable[[], tuple[Match, str | None]]]:
        for place, head in self._ranked.items():
            if place in self.whole and self._has_all_of(head):
                yield partial(self._open_in_full, head, records.format_of(self.whole[place]))
            yield partial(self._salvage, head, has_tail=place in self.whole)
        yield self._rebuild

    def _open_in_full(self, head: Head, version: int) -> tuple[Match, str | None]:
        match = Match.from_parts(head.state, self.whole[head.tables], self._steps_of(head.pages) + head.tail)
        if version < _FIRST_WITH_IDENTITY:
            match.tell_by_date(head.played)
        if not self._is_surely_last(head):
            return match, say("storage.lost", last_tap=True)
        return match, say("storage.nothing_lost") if self.is_broken else None

    def _salvage(self, head: Head, *, has_tail: bool) -> tuple[Match, str]:
        has_history = has_tail and all(name in self.whole for name in head.pages)
        steps, tables = self._steps_of(head.pages) + head.tail if has_history else [], self._readable_tables()
        match = Match.salvage(head.state, tables.get(head.tables) or next(iter(tables.values()), None), steps)
        losses = {
            "last_tap": not self._is_surely_last(head),
            "history": not has_history or len(match.parts().steps) < len(steps),
            "tables": head.tables not in tables,
        }
        return match, say("storage.lost", **losses) or say("storage.lost", last_tap=True)

    def _rebuild(self) -> tuple[Match, str]:
        tables = next(iter(self._readable_tables().values()), None)
        match = Match.from_steps(
            json_text.parse(self.whole.get(keys.ORIGIN, "")), tables, self._steps_of(self._linked_pages())
        )
        return match, say("storage.rebuilt", steps=match.step_count, round=match.state.round, has_tables=bool(tables))

    def _readable_tables(self) -> dict[str, str]:
        stored = {name: body for name, body in self.whole.items() if name.startswith(keys.TABLES_PREFIX)}
        return {name: body for name, body in stored.items() if _are_tables(body)}

    def _steps_of(self, pages: Iterable[str]) -> list[str]:
        return [step for name in pages for step in self.whole[name].split("\n")[1:]]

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


def _are_tables(text: str) -> bool:
    try:
        with json_text.reading(""):
            Tables(json_text.parse(text) or {})
    except NewerSaveError:
        raise
    except SaveError:
        return False
    return True
