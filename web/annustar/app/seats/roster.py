"""The table's code and its phones. They outlast a reload, so that no tap can count a second time."""

import json
import os
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from annustar.app.storage import KeyValue, StorageError, keys, records
from pycore import json_text

WATCHER = "watch"
MOST_PHONES = 12
_SECRET_BYTES = 48


@dataclass(slots=True)
class Phone:
    """One tab."""

    browser: str
    """The same for all tabs of one browser, and known to no other."""
    role: str | None = None
    """A party's colour, or `WATCHER`."""
    done: int = 0
    """The number of its last tap that was counted or refused."""
    said: tuple[int, str] = (0, "")
    """The last tap that got a message, and that message."""


class Roster:
    def __init__(self, storage: KeyValue) -> None:
        self._storage, self._stored = storage, ""
        self.secret = ""
        """Empty while there are no seats."""
        self.phones: dict[str, Phone] = {}

    def catch_up(self) -> None:
        """Another tab may have had the seats."""
        with suppress(StorageError, ValueError, TypeError, LookupError):
            if (stored := self._storage.get(keys.SEATS) or "") != self._stored:
                self._stored, self.secret, self.phones = stored, "", {}
                data = json.loads(records.unseal(stored) or "")
                self.secret, self.phones = data["secret"], {key: Phone(*each) for key, each in data["phones"].items()}

    def save(self) -> None:
        phones = {key: (each.browser, each.role, each.done, each.said) for key, each in self.phones.items()}
        record = records.seal(json_text.compact({"secret": self.secret, "phones": phones})) if self.secret else ""
        with suppress(StorageError):  # The seats then last until a reload.
            if record != self._stored:
                self._storage.set(keys.SEATS, record) if record else self._storage.remove(keys.SEATS)
                self._stored = record

    def reset(self, *, has_code: bool) -> None:
        self.secret, self.phones = os.urandom(_SECRET_BYTES).hex() if has_code else "", {}
        self.save()

    def holder(self, colour: str) -> str | None:
        return next((key for key, each in self.phones.items() if each.role == colour), None)

    def admit(self, key: str, browser: str, present: Collection[str]) -> Phone | None:
        """None: the table is full. A second scan opens a new tab, which takes over from one that has dropped off."""
        if key not in self.phones:
            absent = {other: each for other, each in self.phones.items() if other not in present}
            earlier = [other for other, each in absent.items() if each.browser == browser and each.role]
            idle = [other for other, each in absent.items() if each.role in (None, WATCHER)]
            if earlier:
                self.phones[key] = Phone(browser, self.phones.pop(earlier[-1]).role)
            elif len(self.phones) < MOST_PHONES or (idle and self.phones.pop(idle[0])):
                self.phones[key] = Phone(browser)
        return self.phones.get(key)
