"""The page's entry point, which PyScript runs. Only this module touches the browser."""

import time
from pathlib import Path
from typing import Any

import annustar.app
from annustar.app.app import App
from annustar.app.rendering import COMPILED, add_compiled_templates
from annustar.app.storage import StorageError, StorageFullError, keys
from pycore import Tables, json_text

_HEAD_ENDINGS = tuple(f":{place}" for place in keys.HEADS)


class BrowserStorage:
    """localStorage or sessionStorage, through the page's `store`, which returns a failure instead of throwing it."""

    def __init__(self, store: Any) -> None:
        self._get, self._set, self._remove, self._keys = store.read, store.write, store.erase, store.list
        self._written: dict[str, str] = {}

    @staticmethod
    def _checked(result: Any) -> Any:
        if type(result) is int:
            raise StorageFullError if result == 1 else StorageError
        return result

    def get(self, key: str) -> str | None:
        # Text is slow to cross into Python, so `store` says True for a head that is as we last wrote it.
        value = self._checked(self._get(key, key in self._written))
        return self._written[key] if value is True else value if isinstance(value, str) else None

    def set(self, key: str, value: str) -> None:
        is_head = key.endswith(_HEAD_ENDINGS)
        self._checked(self._set(key, value, is_head))
        if is_head:
            self._written[key] = value

    def remove(self, key: str) -> None:
        self._checked(self._remove(key))

    def keys(self) -> list[str]:
        return list(self._checked(self._keys()))


def _unpack_seats(archive: bytes) -> None:
    """They have an archive of their own, which only a table that opens Seats downloads."""
    (path := Path("/seats.zip")).write_bytes(archive)
    annustar.app.__path__.append(str(path / "annustar/app"))
    add_compiled_templates(path / "annustar/app/seats" / COMPILED)


def start() -> None:
    from pyscript import ffi, window  # Only a browser has it, and the build imports this module without one.

    book = window.document.documentElement.dataset.book
    device, tab = BrowserStorage(window.annustar.store), BrowserStorage(window.annustar.tabStore)
    app = App(device, time.time, Tables(json_text.parse(book)) if book else None, tab)

    def on_tap(text: str, file: Any = None) -> str:
        return app.tap(text, file.to_bytes() if file else None)

    def open_seats(archive: Any) -> Any:
        _unpack_seats(archive.to_bytes())
        from annustar.app.seats import Seats

        return ffi.create_proxy(Seats(app.session, device).exchange)

    window.annustar.openSeats = ffi.create_proxy(open_seats)
    # For the rule reference, which shows the tables of the match in play.
    window.annustar.shownTables = ffi.create_proxy(lambda: json_text.compact(app.session.tables_as_played.shown()))
    window.annustar.goLive(ffi.create_proxy(on_tap))
