"""A match or a book in an address's fragment, which no host is sent. docs/saves.md has the format."""

import base64
import re
import zlib
from hashlib import sha256
from typing import NamedTuple

from annustar.app.rendering import say
from annustar.app.storage import files
from annustar.app.storage.files import FiledMatch
from annustar.app.storage.link_dictionary import DICTIONARY
from annustar.app.storage.records import checksum
from pycore import NewerSaveError, SaveError, Tables, checks, json_text

VERSION = 2
MAX_LINK = 1_000_000
"""Characters. Firefox takes no longer address."""
LONGEST_SHARED = 16_384
"""Characters. The share sheet refuses a longer link."""
MAX_INFLATED = 6_000_000
"""Bytes: more than a browser's storage holds."""
HISTORY, NOTES = "history", "notes"
"""What a link can be without."""
_RAW_DEFLATE = -15
_MARK = "#link="
_LINK = re.compile(r"(?:#|%23|^)link(?:=|%3D)((\d{1,4})\.([\w-]*+))\.([0-9a-f]{8})", re.ASCII)
_KEYS = (*json_text.envelope("link"), "without", "tables", *files.ENTRY_KEYS)


class Parcel(NamedTuple):
    """What a link holds."""

    contents: FiledMatch | Tables
    without: tuple[str, ...] = ()


def fragment_of(parcel: Parcel) -> str | None:
    """None: it is too much for a link."""
    contents = parcel.contents
    opening = json_text.compact(json_text.envelope("link") | {"without": parcel.without}).removesuffix("}")
    rest = f'"tables":{contents.text}}}' if isinstance(contents, Tables) else files.entry_text(contents)[1:]
    if len(content := f"{opening},{rest}".encode()) > MAX_INFLATED:
        return None
    packer = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=DICTIONARY)
    body = f"{VERSION}.{base64.urlsafe_b64encode(packer.compress(content) + packer.flush()).decode().rstrip('=')}"
    fragment = f"{_MARK}{body}.{checksum(body)}"
    return fragment if len(fragment) <= MAX_LINK else None


def _found_in(text: str) -> re.Match[str]:
    """Mail breaks a long link into lines, and people paste the words around it too."""
    if len(text) > 2 * MAX_LINK:
        raise SaveError(say("links.too_large"))
    joined = "".join(text.replace(">", " ").split())
    if (found := _LINK.search(joined)) is None:
        raise SaveError(
            say("links.not_whole") if "#" in joined or joined.startswith("link=") else say("links.not_ours")
        )
    if checksum(found[1]) != found[4]:
        raise SaveError(say("links.not_whole"))
    if int(found[2]) > VERSION:
        raise NewerSaveError(say("links.newer"))
    return found


def fragment_in(text: str) -> str:
    found = _found_in(text)
    return f"{_MARK}{found[1]}.{found[4]}"


def _inflated(payload: str) -> bytes:
    unpacker = zlib.decompressobj(_RAW_DEFLATE, zdict=DICTIONARY)
    try:
        content = unpacker.decompress(base64.urlsafe_b64decode(f"{payload}=="), MAX_INFLATED + 1)
    except (ValueError, zlib.error):
        raise SaveError(say("links.not_whole")) from None
    if len(content) > MAX_INFLATED:
        raise SaveError(say("links.too_large"))
    if not unpacker.eof or unpacker.unused_data:
        raise SaveError(say("links.not_whole"))
    return content


def fingerprint(text: str) -> str:
    """Of the file that a link's match was written as: see `Label.arrived_as`."""
    file = _inflated(_found_in(text)[3]).partition(b',"match":')[2].removesuffix(b"}")
    return sha256(file + b"\n").hexdigest()[:16]


def read_link(text: str) -> Parcel:
    """Raises `SaveError`, and nothing else, for any text that doesn't hold a whole and valid link."""
    content = _inflated(_found_in(text)[3])
    try:
        with json_text.reading(""):
            data = json_text.checked_envelope(files.parse_file(content), "link")
            checks.fields(data, "It", _KEYS, ("without",))
            without = tuple(checks.distinct(data["without"], "what it lacks", (HISTORY, NOTES)))
            if "tables" in data:
                return Parcel(Tables(data["tables"] or {}), without)
            return Parcel(files.read_entry({key: data[key] for key in files.ENTRY_KEYS if key in data}, "It"), without)
    except NewerSaveError:
        raise NewerSaveError(say("links.newer")) from None
    except SaveError:
        raise SaveError(say("links.not_whole")) from None
