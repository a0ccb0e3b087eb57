"""How a match that arrives stands to the copies of it that are here."""

from collections.abc import Iterable
from typing import NamedTuple

from annustar.app.storage.entries import Entry
from pycore import Match, Meeting

_IN_LINE = ("same", "ahead", "behind")


class Kin(NamedTuple):
    entry: Entry
    match: Match
    meeting: Meeting


class Placed(NamedTuple):
    twin: Kin | None = None
    """The copy that it equals, continues or is an earlier state of."""
    rival: Kin | None = None
    """The copy in use, where both were played on."""


def placed(arrival: Match, here: Iterable[tuple[Entry, Match]], taken: Iterable[str] = ()) -> Placed:
    kin = [Kin(entry, match, match.meet(arrival)) for entry, match in here if match.identity == arrival.identity]
    twin = min(
        (each for each in kin if each.meeting.relation in _IN_LINE and each.entry.id not in taken),
        key=lambda each: (not each.entry.is_in_use, each.entry.deleted, _IN_LINE.index(each.meeting.relation)),
        default=None,
    )
    rivals = (each for each in kin if each.meeting.relation == "parted" and each.entry.is_in_use)
    return Placed(twin, None if twin and twin.entry.is_in_use else next(rivals, None))


def gain(twin: Kin, arrival: Match) -> str:
    """Our relation to it, or "log" where it brings no play but steps that our log lacks.

    An older copy only fills what a code left out on its way here.
    """
    ours, relation = twin.match, twin.meeting.relation
    may_fill = ours.unlogged_count and (relation == "same" or (relation == "ahead" and not ours.begins_late))
    return "log" if may_fill and ours.with_log_of(arrival).unlogged_count < ours.unlogged_count else relation


def brought_up_to_date(twin: Kin, arrival: Match) -> Match | None:
    """None: the arrival brings nothing. One that stands as ours does may still bring steps of the log, or tables."""
    ours, relation = twin.match, twin.meeting.relation
    if relation == "ahead":
        return ours.with_log_of(arrival).in_place_of(ours) if gain(twin, arrival) == "log" else None
    has_later_tables = ours.compare(arrival).relation == "behind" or ours.tables == arrival.tables.without_notes()
    if relation == "same" and not (has_later_tables and arrival.tables != ours.tables):
        joined = ours.with_log_of(arrival)
    else:
        joined = arrival.with_log_of(ours)
    if joined.tables == ours.tables.without_notes():
        joined.do("edit_tables", tables=ours.tables.to_data())
    has_news = joined.unlogged_count < ours.unlogged_count or joined.tables != ours.tables
    return joined.in_place_of(ours) if relation == "behind" or has_news else None
