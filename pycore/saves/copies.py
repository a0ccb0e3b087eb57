"""Two copies of one match that meet again: how they stand in play, and one log made of both."""

from collections.abc import Iterator
from operator import attrgetter
from sys import maxsize
from typing import NamedTuple

from pycore.engine import (
    ELSEWHERE,
    MOST_TAKEN_BACK,
    UNNAMED,
    WRITER_LENGTH,
    About,
    Flat,
    Gap,
    History,
    Relation,
    Revision,
    Step,
    common_marks,
    difference,
    digest,
    kinship,
    number_at,
    patched,
    place_after,
)
from pycore.saves.match_data import Loaded
from pycore.saves.steps import step_of, step_text

_NUMBER = attrgetter("number")


class Meeting(NamedTuple):
    relation: Relation
    """Of our copy to the other. A change of the tables is no play, and nor is a slip that was undone."""
    shared: int = 0
    """How many steps stand in both."""
    ours: int = 0
    """How many stand after those in ours."""
    theirs: int = 0


class _Played(NamedTuple):
    text: str
    before: Flat
    after: Flat


def _logged(history: History) -> Iterator[tuple[int, str | None]]:
    """The steps that stand, by number, with None for a gap."""
    gaps = {gap.place for gap in history.gaps}
    for place, text in enumerate(history.steps[: history.position], 1):
        yield number_at(history.gaps, place), None if place in gaps else text


def _are_alike(one: str, other: str) -> bool:
    """A rename in the book rewrites a step, but for its lines' own words."""
    if one == other:
        return True
    ours, theirs = ((step.command, [line[:3] for line in step.lines]) for step in map(step_of, (one, other)))
    return ours == theirs


def _shared(ours: Loaded, theirs: Loaded) -> int:
    """By the steps themselves where both logs have them, and else by the marks."""
    vouched = max(
        (min(each.steps for each in pair) for pair in common_marks(ours.revision, theirs.revision)), default=0
    )
    shared, others = min(vouched, ours.history.played, theirs.history.played), dict(_logged(theirs.history))
    for number, text in _logged(ours.history):
        if text and (other := others.get(number)) and number <= shared + 1:
            if not _are_alike(text, other):
                return number - 1
            shared = max(shared, number)
    return shared


def _has_nothing_new(match: Loaded, other: Loaded, shared: int) -> bool:
    """Whatever was played on it since has been undone, or played on the other too."""
    marks = common_marks(match.revision, other.revision)
    has_gone_back = any(theirs.number <= ours.number and theirs.steps > shared for ours, theirs in marks)
    has_answers = match.open and match.open.given and match.open != other.open
    return match.history.played == shared and not (has_gone_back or has_answers)


def _set_up(match: Loaded) -> object:
    return match.identity, {*match.options.parties}, match.options.geometry


def meeting(ours: Loaded, theirs: Loaded) -> Meeting:
    if _set_up(ours) != _set_up(theirs):
        return Meeting("unrelated")
    shared = _shared(ours, theirs)
    since = ours.history.played - shared, theirs.history.played - shared
    has_seen_ours = theirs.revision.has_seen_play_of(ours.revision)
    has_seen_theirs = ours.revision.has_seen_play_of(theirs.revision)
    relation: Relation
    if (has_seen_ours and has_seen_theirs) or (not any(since) and (ours.flat, ours.open) == (theirs.flat, theirs.open)):
        relation = "same"
    elif ours.identity.startswith(UNNAMED) and not any(
        m.number for m, _ in common_marks(ours.revision, theirs.revision)
    ):
        relation = "unrelated"
    elif has_seen_ours or has_seen_theirs:
        relation = "behind" if has_seen_ours else "ahead"
    elif _has_nothing_new(theirs, ours, shared):
        relation = "ahead"
    else:
        relation = "behind" if _has_nothing_new(ours, theirs, shared) else "parted"
    return Meeting(relation, shared, *since)


def _replayed(match: Loaded) -> tuple[dict[int, _Played], Flat]:
    """Each step that the log has, with the states around it, and the state that it begins with."""
    history, flat, found = match.history, match.flat, dict[int, _Played]()
    for (number, text), stored in zip([*_logged(history)][::-1], history.steps[: history.position][::-1], strict=True):
        flat, after = patched(flat, step_of(stored).patch, forward=False), flat
        found |= {number: _Played(text, flat, after)} if text else {}
    return found, flat


def _elsewhere(count: int, before: Flat, after: Flat) -> str:
    lines = [[ELSEWHERE, {"count": count, "round": after["round"], "total": after["damage"]}]]
    if (breakers := after["breaker_count"] - before["breaker_count"]) > 0:
        lines.append(["breakers_elsewhere", {"count": breakers}])
    return step_text(
        Step(ELSEWHERE, {}, before["round"], [ELSEWHERE, {}], difference(before, after), lines, [], About())
    )


def with_log_of(match: Loaded, other: Loaded) -> Loaded:
    """`match`, with the steps that it lacks from the other's log. One step stands for each run that both lack."""
    own, shared = match.history, _shared(match, other)
    if not own.gaps:
        return match
    (steps, first_flat), (others, others_flat) = _replayed(match), _replayed(other)
    steps = {number: step for number, step in others.items() if number <= shared} | steps
    first, others_first = number_at(own.gaps, 0), number_at(other.history.gaps, 0)
    if others_first < first and others_first <= shared:
        first, first_flat = others_first, others_flat
    # From the present backwards, each step is made to end where the next begins: a rename may be in only one copy.
    log, flat, end = list[tuple[str, int | None]](), match.flat, own.played
    for number in [*sorted(steps, reverse=True), first]:
        text, before, after = steps.get(number) or ("", first_flat, first_flat)
        if number < end:
            log.append((_elsewhere(end - number, after, flat), end))
        elif text and after != flat:
            text = step_text(step_of(text)._replace(patch=difference(before, flat)))
        log += [(text, None)] if text else []
        flat, end = before, number - 1
    gaps = [Gap(0, first)] * bool(first) + [Gap(at, end) for at, (_, end) in enumerate(log[::-1], 1) if end]
    shift = len(log) - own.position
    gaps += [Gap(gap.place + shift, gap.end) for gap in own.gaps if gap.place > own.position]
    dice = [(number_at(other.history.gaps, each.after_step), each) for each in other.history.taken_back]
    dice = [(number, each) for number, each in dice if number <= shared]
    dice += [(number_at(own.gaps, each.after_step), each) for each in own.taken_back]
    taken_back = [each._replace(after_step=place_after(gaps, number)) for number, each in dice]
    history = History(
        [*(text for text, _ in log[::-1]), *own.steps[own.position :]],
        len(log),
        [each for at, each in enumerate(taken_back) if each not in taken_back[at + 1 :]][-MOST_TAKEN_BACK:],
        [each._replace(after_step=each.after_step + shift) for each in own.waiting],
        gaps,
    )
    return match._replace(history=history)


def in_place_of(match: Loaded, other: Loaded) -> Loaded:
    """With a revision that is ahead of the other's, so that a tab which holds that one takes it up."""
    if kinship(match.revision, other.revision).relation == "ahead":
        return match
    shared = _shared(match, other)
    marks = sorted([*(mark.keeping(shared) for mark in other.revision.marks), *match.revision.marks], key=_NUMBER)
    latest = sorted({mark.writer: mark for mark in marks}.values(), key=_NUMBER)
    both, writer = Revision(latest, match.revision.played, match.revision.arrived_as), digest(str(latest))
    return match._replace(revision=both.after(writer[:WRITER_LENGTH], match.history.played, maxsize, is_play=False))
