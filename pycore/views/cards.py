"""What each party and creature must do, gathered from a result's lines: the net move, the HP, the conditions."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pycore import checks
from pycore.book import YARD, Place
from pycore.engine import State
from pycore.text import FULL, LOSS, Part, Phrase, Words, capitalized, creature_name, sentence, whereabouts
from pycore.views.log import Line, Move

_MOVING, _TALLYING = "moving", "tallying"
_MOVES = {
    "piece": "Move the piece from **{origin:space}** to **{to}**.",
    "creature": "Move it to **{to}**.",
    YARD: "Send the piece {origin:on} **to its yard**.",
}


class Owner(NamedTuple):
    name: str
    party: str | None = None
    """None for a creature."""


class Card(NamedTuple):
    owners: tuple[Owner, ...]
    """Several, where all must do the same."""
    tasks: tuple[Words, ...]
    hp: str
    """Such as "−7 HP"."""
    hp_note: str

    @property
    def colour(self) -> str:
        """Of its party, if it is for just one."""
        return "" if self.owners[1:] else self.owners[0].party or ""


@dataclass(slots=True)
class _Sheet:
    order: dict[Words | str, None] = field(default_factory=dict)
    """Its tasks, as they first came up."""
    moves: dict[object, list[Any]] = field(default_factory=dict)
    """For each piece, from where it began to where it ends."""
    notes: Counter[Words] = field(default_factory=Counter)
    places: dict[Words, list[Place]] = field(default_factory=dict)
    tallies: Counter[tuple[str, str]] = field(default_factory=Counter)
    losses: list[int] = field(default_factory=list)
    is_healed: bool = False
    hp: int | None = None
    last_at: Place | None = None
    """Of the piece that the latest line named."""
    wounds: Counter[int] = field(default_factory=Counter)

    def move(self, who: list[Any], origin: Place | None, to: Place | None) -> None:
        self.order.setdefault(_MOVING)
        is_named = who[0] is None or who[3:]  # A piece with no number is taken for no other.
        move = self.moves.setdefault((*who[3:],) if is_named else object(), [origin, origin])
        for left in {origin, move[1]}:
            if isinstance(left, int) and isinstance(to, int) and left in self.wounds:
                self.wounds[to] += self.wounds.pop(left)
        move[1] = to


def creature_called(who: list[Any]) -> str:
    named_for, number = [*who[3:], None, None][:2]
    return capitalized(creature_name(who[1], named_for, number or 1))


class Cards:
    def __init__(self, state: State) -> None:
        self._state, self._options = state, state.options
        self._sheets: dict[Owner, _Sheet] = {}
        self._last: Owner | None = None
        self._spot: int | None = None

    def _owner(self, line: Line, phrase: Phrase) -> Owner | None:
        who = line.facts.get("who")
        if who and who[0] is None:
            return Owner(creature_called(who))
        party = who[0] if who else line.facts.get(phrase.owner)
        return Owner(self._options.name_of(party), party) if party else self._last

    def take_in(self, line: Line, phrase: Phrase) -> None:
        self._spot = line.facts.get("spot", self._spot)
        if not (line.moves or phrase.card or phrase.tally or phrase.hp) or not (owner := self._owner(line, phrase)):
            return
        sheet, self._last, facts = self._sheets.setdefault(owner, _Sheet()), owner, line.facts
        sheet.last_at = facts["who"][2] if "who" in facts else sheet.last_at
        if phrase.card:
            words = sentence(phrase.card, facts, self._options)
            if phrase.names_places and owner.party and sheet.last_at is not None:
                sheet.places.setdefault(words, []).append(sheet.last_at)
            else:
                words = (*words, Part(".")) if phrase.names_places else words
                sheet.notes[words] += 1
            sheet.order.setdefault(words)
        for _, origin, to in line.moves:
            sheet.move(facts["who"], origin, to)
        if phrase.tally:
            sheet.order.setdefault(_TALLYING)
            sheet.tallies[phrase.tally] += 1
        if phrase.hp == LOSS:
            sheet.losses.append(facts["amount"])
            if isinstance(at := self._spot if sheet.last_at is None else sheet.last_at, int):
                sheet.wounds[at] += facts["amount"]
        sheet.is_healed |= phrase.hp == FULL
        sheet.hp = facts.get("hp") if phrase.hp else sheet.hp

    @property
    def moves(self) -> list[Move]:
        return [
            (owner.party, origin, to)
            for owner, sheet in self._sheets.items()
            for origin, to in sheet.moves.values()
            if origin != to
        ]

    @property
    def wounds(self) -> dict[int, int]:
        """The HP lost on each space, where its piece or creature ends up."""
        return dict(sum((sheet.wounds for sheet in self._sheets.values()), Counter()))

    def finished(self) -> list[Card]:
        alike: dict[tuple[tuple[Words, ...], str, str], list[Owner]] = {}
        for owner, sheet in self._sheets.items():
            content = (tuple(self._tasks(owner, sheet)), *_hp_words(sheet))
            if any(content):
                alike.setdefault(content, []).append(owner)
        return [Card(tuple(owners), *content) for content, owners in alike.items()]

    def _tasks(self, owner: Owner, sheet: _Sheet) -> Iterable[Words]:
        for task in sheet.order:
            if task == _MOVING:
                yield from self._move_words(owner, sheet)
            elif isinstance(task, str):
                counts = (f"{count} {nouns[count > 1]}" for nouns, count in sheet.tallies.items())
                yield (Part(f"{', '.join(counts)}."),)
            elif task in sheet.places:
                yield (*task, Part(f": {self._pieces_words(owner, sheet.places[task])}."))
            else:
                yield task if sheet.notes[task] == 1 else (*task, Part(f" ×{sheet.notes[task]}"))

    def _move_words(self, owner: Owner, sheet: _Sheet) -> Iterable[Words]:
        for origin, to in sheet.moves.values():
            if origin != to and to is not None:
                kind = YARD if to == YARD else "piece" if owner.party and isinstance(origin, int) else "creature"
                yield sentence(_MOVES[kind], {"origin": origin, "to": to}, self._options)

    def _pieces_words(self, owner: Owner, places: list[Place]) -> str:
        out = {piece.at for piece in self._state.parties[owner.party or ""].on_pathway}
        if len(places) > 1 and out <= set(places):
            return "every piece on the pathway"
        return checks.listed(whereabouts(at, self._options.geometry) for at in places)


def _hp_words(sheet: _Sheet) -> tuple[str, str]:
    if not (sheet.losses or sheet.is_healed):
        return "", ""
    kept = f"now {sheet.hp}" if sheet.is_healed else f"{sheet.hp} left"
    note = "on your sheet" if sheet.hp is None else kept
    if len(sheet.losses) > 1 and not sheet.tallies:
        note = f"hit {len(sheet.losses)} times, {note}"
    return "Full HP" if sheet.is_healed else f"−{sum(sheet.losses)} HP", note
