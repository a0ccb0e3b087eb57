"""Each name's wins and damage over the finished matches, and the possibilities that they met. None of it is stored."""

from collections import Counter
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from annustar.app.screens import Named
from annustar.app.session import Session
from annustar.app.storage import Library
from annustar.app.storage.entries import Entry
from annustar.app.storage.records import Summary
from pycore import Possibility, SaveError, all_possibilities

_SECONDS_AT_A_TIME = 0.2


class Record(NamedTuple):
    party: Named
    """As it last played."""
    wins: int
    played: int
    dealt: int = 0


class Standings(NamedTuple):
    rows: list[Record]
    possibilities: list[tuple[Possibility, bool]]
    met: int
    unread: int
    """How many matches the damage and the possibilities still lack. The page asks again until there are none."""


class _Told(NamedTuple):
    version: object
    dealt: dict[str | None, int]
    met: set[int]


_told: WeakKeyDictionary[Library, dict[str, _Told]] = WeakKeyDictionary()


def same_name(name: str) -> str:
    return name.strip().casefold()


def _finished(session: Session, entries: list[Entry]) -> list[tuple[Entry, Summary]]:
    in_use = (entry for entry in entries if entry.is_readable and entry.is_in_use)
    # Before format 3, a second import of a backup made a copy of each match.
    counted = {
        each.id if each.summary and each.summary.identity else (each.played, str(each.summary)): each for each in in_use
    }.values()
    # The screen is made before the save, so the list is a tap behind the open match.
    live = {session.saved.id: Summary.of(session.saved.match)} if session.saved else {}
    return [(entry, summary) for entry in counted if (summary := live.get(entry.id, entry.summary)) and summary.over]


def records(session: Session, entries: list[Entry]) -> dict[str, Record]:
    """From the list alone, with no match opened."""
    found: dict[str, Record] = {}
    for _, summary in _finished(session, entries):
        winners = {same_name(summary.parties[colour]) for colour in summary.winners}
        for key, party in {same_name(name): Named(colour, name) for colour, name in summary.parties.items()}.items():
            latest, wins, played, _ = found.get(key, Record(party, 0, 0))
            found[key] = Record(latest, wins + (key in winners), played + 1)
    return found


def _read(session: Session, entries: list[Entry]) -> dict[str, _Told]:
    """Steps are slow to read: a few matches' at a time, and each match's once for as long as it stays the same."""
    known, until, has_time = _told.setdefault(session.library, {}), session.now() + _SECONDS_AT_A_TIME, True
    for entry in entries:
        match = session.saved.match if session.saved and session.saved.id == entry.id else None
        version = match.revision if match else entry.played, session.library.logs_brought
        if entry.id in known and known[entry.id].version != version:
            del known[entry.id]
        if has_time and entry.id not in known:
            known[entry.id] = _Told(version, {}, set())
            with suppress(SaveError):
                story = (match or session.library.peek(entry.id)).story()
                met = {one.id for each in story.rounds for one in (*each.breakers, *each.taken_up)}
                known[entry.id] = _Told(version, story.dealt, met)
            has_time = session.now() < until
    return known


def standings(session: Session, entries: list[Entry]) -> Standings | None:
    """They keep their room when the last finished match is deleted, so that the list holds still."""
    if not any(entry.summary and entry.summary.over and not entry.label.set_aside for entry in entries):
        return None
    dealt, met, finished = Counter[str](), set[int](), _finished(session, entries)
    known = _read(session, [entry for entry, _ in finished])
    for entry, summary in finished:
        if told := known.get(entry.id):
            met |= told.met
            for colour, name in summary.parties.items():
                dealt[same_name(name)] += told.dealt.get(colour, 0)
    unread = sum(entry.id not in known for entry, _ in finished)
    rows = [record._replace(dealt=0 if unread else dealt[key]) for key, record in records(session, entries).items()]
    rows.sort(key=lambda row: (-row.wins, -row.dealt))
    return Standings(rows, [(each, each.id in met) for each in all_possibilities()], len(met), unread)
