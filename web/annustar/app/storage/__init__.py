"""Keep matches and tables in a key-value store, so that none is ever lost. See docs/saves.md."""

from annustar.app.storage.book_versions import Renames
from annustar.app.storage.drafts import Drafts
from annustar.app.storage.files import MAX_FILE_BYTES, WINDOWS, File, FiledMatch, file_name, parse_file, text_of_file
from annustar.app.storage.key_value import KeyValue, MemoryStorage, StorageError, StorageFullError
from annustar.app.storage.labels import Label
from annustar.app.storage.library import Library
from annustar.app.storage.open_match import OpenMatch

__all__ = [
    "MAX_FILE_BYTES",
    "WINDOWS",
    "Drafts",
    "File",
    "FiledMatch",
    "KeyValue",
    "Label",
    "Library",
    "MemoryStorage",
    "OpenMatch",
    "Renames",
    "StorageError",
    "StorageFullError",
    "file_name",
    "parse_file",
    "text_of_file",
]
