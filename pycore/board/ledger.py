"""Hits, losses and heals as they stand after any amendments, and the figures that follow from them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pycore.book import BREAKING_DAMAGE, COLOURS, MAX_FIGURE
from pycore.engine import ELSEWHERE, Entry, Gap, RawLine, Step, number_at, place_of

HIT, LOSS, HEAL = POSTED = ("damage", "hurt_party", "heal_party")
_SETS_DAMAGE = ("breaks", "started_by_hand", "damage_corrected", ELSEWHERE)
_SETS_HP = ("full_hp_of", "hp_corrected")
Amendments = dict[int, list[RawLine]]
"""By a step's number, the lines that have said what it really was, the latest last."""


class Posting(NamedTuple):
    command: str
    party: str | None
    """Who dealt the damage, or whose HP it was."""
    amount: int
    """0: it is struck out."""


def amendments_in(steps: Iterable[tuple[int, Step]], gaps: Sequence[Gap]) -> Amendments:
    found = defaultdict[int, list[RawLine]](list)
    for place, step in steps:
        if target := amended_by(place, step, gaps):
            found[target].append(step.lines[1])
    return dict(found)


def amended_by(place: int, step: Step, gaps: Sequence[Gap]) -> int | None:
    """It counts back to its step, which holds in any copy. 0: this one's log lacks that."""
    is_amendment = step.lines[1:] and step.lines[0][0] == "amending"
    return place_of(gaps, number_at(gaps, place) - step.lines[0][1]["back"]) if is_amendment else None


def as_read(place: int, step: Step, gaps: Sequence[Gap]) -> Step:
    """A step that rests on others which the log lacks can only be taken to set its figures."""
    if step.command != ELSEWHERE and amended_by(place, step, gaps) != 0:
        return step
    lines: list[RawLine] = [[ELSEWHERE, {}]] if step.command == ELSEWHERE or "damage" in step.patch else []
    for party in COLOURS:
        figures = {key: step.patch[f"{party}.{key}"][1] for key in ("hp", "max_hp") if f"{party}.{key}" in step.patch}
        lines.append(["sheet", {"party": party, "figures": figures}])
    return step._replace(lines=lines)


def posting_of(step: Step, amendments: Sequence[RawLine] = ()) -> Posting | None:
    if step.command not in POSTED or not step.lines:
        return None
    told = step.lines[0][1]
    # A heal's line has only what was gained below the maximum.
    asked = step.arguments.get("amount") if step.command == HEAL else told.get("amount")
    party, amount = told.get("party"), asked if type(asked) is int else 0
    for kind, facts, *_ in amendments:
        party, amount = (party, 0) if kind == "never_was" else (facts.get("party"), facts.get("amount", 0))
    return Posting(step.command, party, amount)


def mended(damage: int) -> int:
    """At nightfall."""
    return damage - 1 if 1 < damage < BREAKING_DAMAGE else damage


def sets_damage(step: Step) -> bool:
    return any(line[0] in _SETS_DAMAGE for line in step.lines)


def damage_after(damage: int, step: Step, posting: Posting | None, recorded: int) -> int:
    """`recorded` is where the step left the marker when it was played."""
    if posting:
        return min(damage + posting.amount, BREAKING_DAMAGE) if posting.command == HIT else damage
    if sets_damage(step):
        return recorded
    if step.lines and step.lines[0][0] == "damage_taken_off":
        return max(damage - int(step.lines[0][1]["amount"]), 0)
    return mended(damage) if any(line[0] == "nightfall" for line in step.lines) else damage


class Health:
    """One party's HP, taken through a run of steps."""

    def __init__(self, party: str, hp: int | None, most: int | None) -> None:
        self._party, self.hp, self._most = party, hp, most

    def _add(self, amount: int) -> None:
        if self.hp is not None:
            self.hp = max(min(self.hp + amount, self._most or MAX_FIGURE), 0)

    def take_in(self, step: Step, posting: Posting | None) -> bool:
        """True: the step sets the figure, whatever it was before."""
        lines, is_set = step.lines, False
        if posting and posting.command != HIT:
            lines = lines[1:]
            if posting.party == self._party:
                self._add(posting.amount if posting.command == HEAL else -posting.amount)
        entered = (each.arguments for each in step.given if isinstance(each, Entry) and each.command == HEAL)
        heals = (each.get("amount") for each in entered if each.get("party") == self._party)
        for kind, facts, *_ in (line for line in lines if line[1].get("party") == self._party):
            if kind == "loses_hp_to":
                self._add(-facts["amount"])
            elif kind == "gains_hp":
                self._add(asked if type(asked := next(heals, None)) is int else facts["amount"])
            elif kind == "sheet" or kind in _SETS_HP:
                figures = facts.get("figures", facts)
                self.hp, self._most = figures.get("hp", self.hp), figures.get("max_hp", self._most)
                self._add(0)
                is_set |= "hp" in figures
        return is_set
