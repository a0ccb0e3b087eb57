"""What saving needs of a store: localStorage, in the page."""

from typing import Protocol


class StorageError(Exception):
    """The store is blocked, or failed. The call changed nothing."""


class StorageFullError(StorageError):
    """The store has no room for a value. The call changed nothing."""


class KeyValue(Protocol):
    """Each call happens whole or not at all, and may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, value: str) -> None: ...

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...


class MemoryStorage:
    """A store for tests and benchmarks. Like a browser's, it can be full (`quota`, in characters) or `blocked`."""

    def __init__(self, items: dict[str, str] | None = None, quota: int | None = None) -> None:
        self.items = dict(items or {})
        self.quota = quota
        self.blocked = False

    @property
    def size(self) -> int:
        return sum(len(key) + len(value) for key, value in self.items.items())

    def _reach(self) -> dict[str, str]:
        if self.blocked:
            raise StorageError("Storage is blocked.")
        return self.items

    def get(self, key: str) -> str | None:
        return self._reach().get(key)

    def set(self, key: str, value: str) -> None:
        old = self._reach().get(key)
        growth = len(value) + (len(key) if old is None else -len(old))
        if self.quota is not None and growth > 0 and self.size + growth > self.quota:
            raise StorageFullError("Storage is full.")
        self.items[key] = value

    def remove(self, key: str) -> None:
        self._reach().pop(key, None)

    def keys(self) -> list[str]:
        return list(self._reach())
