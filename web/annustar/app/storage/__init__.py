"""Keep matches and tables in a key-value store, so that none is ever lost. See docs/saves.md."""

from annustar.app.storage.entries import Entry
from annustar.app.storage.files import MAX_FILE_BYTES, File, file_name, text_of
from annustar.app.storage.key_value import KeyValue, MemoryStorage, StorageError, StorageFullError
from annustar.app.storage.library import Imported, Library
from annustar.app.storage.saved import Saved

__all__ = [
    "MAX_FILE_BYTES",
    "Entry",
    "File",
    "Imported",
    "KeyValue",
    "Library",
    "MemoryStorage",
    "Saved",
    "StorageError",
    "StorageFullError",
    "file_name",
    "text_of",
]
