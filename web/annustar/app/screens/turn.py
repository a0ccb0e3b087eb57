"""The turn: whose it is, who is next, and each thing in force."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from annustar.app.rendering import say
from annustar.app.screens import Named
from annustar.app.screens.cards import as_spelled
from annustar.app.screens.sky import Sky, label_of
from pycore import Held, InForce, Match, Turn, direction_name

_LONGEST_BESIDE_NEXT = 7
"""In letters. With a longer name, who is next takes a line of its own."""


class Seat(NamedTuple):
    colour: str
    name: str
    when: str
    """In this round: "done", "now" or "later"."""


class Heading(NamedTuple):
    player: Named
    """Who must act."""
    playing: Named | None
    """Whose turn that is, if not their own."""
    next: Named | None
    then: str
    is_breaking: bool
    track: tuple[Seat, ...]
    """Only while there is room for it."""
    look: str


class Thing(NamedTuple):
    title: str
    means: str = ""
    ends: str = ""
    page: str = ""
    """A possibility's rule and picture."""
    icon: str = ""
    note: str = ""
    """The players' own."""


class Condition(NamedTuple):
    words: str
    note: str


class InForceNow(NamedTuple):
    breakers: tuple[Thing, ...]
    conditions: tuple[Condition, ...]
    others: tuple[Thing, ...]


def named(match: Match, colour: str) -> Named:
    return Named(colour, match.options.name_of(colour))


def heading(match: Match, turn: Turn, *, has_room: bool) -> Heading:
    status, state = match.status(), match.state
    later = [named(match, state.controller(colour)) for colour in status.later_turns]
    track = (
        Seat(*named(match, each), "now" if each == turn.party else "later" if each in status.later_turns else "done")
        for each in state.playing_colours
    )
    is_long = any(len(match.options.name_of(each)) > _LONGEST_BESIDE_NEXT for each in state.playing_colours)
    return Heading(
        named(match, turn.player),
        named(match, turn.party) if turn.party != turn.player else None,
        later[0] if later else None,
        "".join(f"{each.name}, " for each in later[1:]),
        status.breaker_tonight,
        (*track,) if has_room else (),
        "large " * has_room + "long" * is_long,
    )


def _breaker(match: Match, each: InForce, note: str) -> Thing:
    means = as_sentences(each.this_turn)
    ends = say("board.ends", nights=each.nights) if each.nights else each.ends
    return Thing(match.tables.numbered_name(each.possibility), means, ends, each.possibility.page, note=note)


def with_notes(match: Match, held: Iterable[Held], notes: Mapping[str, str]) -> tuple[Condition, ...]:
    return tuple(Condition(as_spelled(match, each).words, notes.get(each.name, "")) for each in held)


def as_sentences(effects: Iterable[str]) -> str:
    return " ".join(f"{effect}." for effect in effects)


def in_force_now(match: Match, sky: Sky) -> InForceNow:
    notes, turn, coming = match.notes(), match.turn(), match.coming
    breakers = (
        _breaker(match, each, notes.possibilities.get(each.possibility.name, "")) for each in match.status().in_force
    )
    others = [Thing(say("board.paused"), icon="pause")] if match.state.paused else []
    if coming:
        others.append(Thing(match.tables.numbered_name(coming), say("board.coming"), page=coming.page))
    for icon, noted in ((sky.icon, notes.weather), ("wind", notes.wind)):
        others += (
            Thing(label_of(match.tables, direction_name(name)), icon=icon, note=note) for name, note in noted.items()
        )
    return InForceNow(
        () if match.state.over else (*breakers,),
        with_notes(match, turn.conditions if turn else (), notes.conditions),
        (*others,),
    )
