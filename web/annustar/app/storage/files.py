"""The files that players export and import: one match, a backup of everything, or tables."""

import json
import re
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from annustar.app.rendering import say
from annustar.app.storage import keys
from annustar.app.storage.book_versions import Version
from annustar.app.storage.labels import checked_name, checked_note
from annustar.app.storage.records import LAST_DATE
from pycore import WORKBOOK, Match, NewerSaveError, RuleError, SaveError, Tables, checks, json_text

MAX_FILE_BYTES = json_text.MAX_CHARACTERS
MAX_MATCHES, _MOST_VERSIONS, _MOST_RESULTS = 2_000, 100, 100
ENTRY_KEYS = ("name", "note", "played", "result", "match")
_OF_A_BACKUP = (*json_text.envelope("backup"), "settings", "matches", "tables", "versions", "raw")
_FLAGS = ("follows", "set_aside")
# Storage holds 5.2 million characters, with under 0.5 million lists. As raw data in a backup, they can take twice that.
_MOST_STORED, _MOST_LISTS = 12_000_000, 1_000_000
WINDOWS = "cp1252"
"""What Excel saves CSV in. docs/book.md says why no encoding is guessed at."""
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""How .xlsx, .ods and .numbers files start, and how .xls does."""


class File(NamedTuple):
    name: str
    text: str


class FiledMatch(NamedTuple):
    match: Match
    name: str | None = None
    played: int | None = None
    note: str | None = None
    follows: bool = False
    """In a backup: it plays by that backup's book, though it may not have been opened since that changed."""
    set_aside: bool = False
    """In a backup: the players go on with another copy of it."""
    result: int | None = None
    """Which of its last step's results was on screen."""


class Contents(NamedTuple):
    matches: list[FiledMatch]
    tables: Tables | None = None
    versions: tuple[Version, ...] = ()
    raw_records: int = 0
    settings: Mapping[str, str] = MappingProxyType({})
    says_which_follow: bool = False
    """A match without `follows` then has another book. Before format 3, no backup said."""


def file_name(*words: str, extension: str = "json") -> str:
    """A name that is safe on every system, whatever players typed."""
    stem = "-".join(re.findall(r"[^\W_]+", " ".join(("annustar", *words)).lower()))
    return f"{stem[:60].rstrip('-')}.{extension}"


def _could_be_stored(content: bytes) -> bool:
    """Counting takes a moment, where parsing would take many seconds and more memory than a tablet has."""
    if content.count(b"[") + content.count(b"{") > _MOST_LISTS:
        return False
    return len(content) <= _MOST_STORED or len(content.translate(None, b" \t\r\n\0")) <= _MOST_STORED


def text_of_file(content: bytes) -> str:
    if len(content) > MAX_FILE_BYTES:
        raise SaveError(say("files.too_large", limit=MAX_FILE_BYTES))
    if content.startswith(_WORKBOOKS):
        raise SaveError(WORKBOOK)
    if not _could_be_stored(content):
        raise SaveError(say("files.never_stored"))
    try:
        return content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        if b"\0" in content:
            raise SaveError(say("files.not_text")) from None
        return content.decode(WINDOWS, "replace")


def parse_file(content: bytes) -> Any:
    return json_text.parse(text_of_file(content))


# Files are joined as text: parsing every step only to write it again would take seconds in a browser.


def _label_text(filed: FiledMatch) -> str:
    shown = {} if filed.result is None else {"result": filed.result}
    return json_text.compact({"name": filed.name, "played": filed.played, "note": filed.note} | shown)[1:-1]


def match_text(filed: FiledMatch) -> str:
    envelope, _, rest = filed.match.to_json().partition("\n")
    return f"{envelope}\n{_label_text(filed)},\n{rest}"


def match_file(filed: FiledMatch) -> File:
    match = filed.match
    names = [filed.name] if filed.name else map(match.options.name_of, match.options.parties)
    return File(file_name(*names, f"round {match.state.round}"), match_text(filed))


def entry_text(filed: FiledMatch) -> str:
    flags = "".join(f'"{flag}":true,' for flag in _FLAGS if getattr(filed, flag))
    return f'{{{_label_text(filed)},{flags}"match":{filed.match.to_json().strip()}}}'


def backup_text(
    matches: Iterable[FiledMatch],
    tables: Tables | None,
    raw: dict[str, str],
    versions: Iterable[Version] = (),
    settings: dict[str, str] | None = None,
) -> str:
    lines = ",\n".join(map(entry_text, matches))
    opening = json_text.compact(json_text.envelope("backup") | {"settings": settings or {}}).removesuffix("}")
    own = tables.text if tables else "null"
    earlier = ",\n".join(json_text.compact(each.as_filed()) for each in versions)
    book = f'"tables":{own},\n"versions":[\n{earlier}\n]'
    return f'{opening},\n"matches":[\n{lines}\n],\n{book},\n"raw":{json_text.compact(raw)}}}\n'


def read_file(content: bytes) -> Contents:
    """Raises `SaveError` naming the first fault."""
    data = parse_file(content)
    kind = json_text.checked_envelope(json_text.loose_envelope(data), "match", "backup", "tables")["kind"]
    if kind == "tables":
        return Contents([], Tables.from_file_data(data))
    if kind == "match":
        with json_text.reading(say("files.damaged_match")):
            return Contents([_labelled(Match.from_data(data), data)])
    with json_text.reading(say("files.damaged_backup")):
        checks.fields(data, "The backup", _OF_A_BACKUP, ("matches",))
        given = checks.fields(data.get("settings", {}), "Its settings", keys.SETTINGS)
        settings = {name: checks.text(value, "A setting") for name, value in given.items()}
        listed = checks.items(data["matches"], "Its matches", MAX_MATCHES)
        matches = [
            read_entry(entry, say("files.entry", number=number, count=len(listed)))
            for number, entry in enumerate(listed, 1)
        ]
        tables = None if data.get("tables") is None else Tables(data["tables"])
        versions = (*map(Version.from_file, checks.items(data.get("versions", []), "Its versions", _MOST_VERSIONS)),)
    raw = data.get("raw")
    raw_records = len(raw) if isinstance(raw, dict) else 0
    if not (matches or tables or versions):
        raise SaveError(say("files.only_raw") if raw_records else say("files.empty_backup"))
    return Contents(matches, tables, versions, raw_records, settings, says_which_follow=data["format"] >= 3)


def _labelled(match: Match, data: dict[str, Any]) -> FiledMatch:
    played = checks.optional_number(data.get("played"), "Its date", 0, LAST_DATE)
    follows, set_aside = (data.get(flag) is True for flag in _FLAGS)
    result = checks.optional_number(data.get("result"), "Its result", 0, _MOST_RESULTS)
    match.tell_by_date(played)
    match.note_arrival()
    name, note = checked_name(data.get("name")), checked_note(data.get("note"))
    return FiledMatch(match, name, played, note, follows, set_aside, result)


def read_entry(data: object, which: str) -> FiledMatch:
    entry = checks.fields(data, which, (*ENTRY_KEYS, *_FLAGS), ("match",))
    try:
        return _labelled(Match.from_data(entry["match"]), entry)
    except NewerSaveError:
        raise NewerSaveError(say("files.newer_entry", which=which)) from None
    except (RuleError, SaveError) as error:
        raise SaveError(say("files.unreadable_entry", which=which, reason=error)) from None
