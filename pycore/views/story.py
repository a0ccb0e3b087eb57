"""A match in brief: the damage round by round, its Breakers, who dealt how much, and why it ended."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from pycore.board.ledger import HIT, Amendments, Posting, as_read, damage_after, posting_of
from pycore.book import POSSIBILITIES, Possibility
from pycore.engine import ELSEWHERE, Past, State, Step
from pycore.text import PHRASES, UNKNOWN


@dataclass(slots=True)
class Round:
    number: int
    damage: int
    """The most that the marker showed in it."""
    breakers: list[Possibility] = field(default_factory=list)
    taken_up: list[Possibility] = field(default_factory=list)
    """Those that were running already when the app was told of them."""
    left: list[str] = field(default_factory=list)
    """The parties that left in it."""


@dataclass(slots=True)
class Story:
    rounds: list[Round]
    """In rising order. Those that a correction skipped are left out."""
    dealt: dict[str | None, int]
    """By party, and None for nobody. Damage that was lost beyond 20, or corrected away, isn't counted."""
    counted_by_hand: int = 0
    """Breakers that corrections added to the count."""
    penalties: Counter[str] = field(default_factory=Counter)
    earlier_breakers: int = 0
    """Those of the count that came on another device, in steps that the log lacks."""
    causes: Counter[str] = field(default_factory=Counter)
    """Of the damage that is counted in `dealt`, how much each named cause did."""


@dataclass(slots=True)
class _Reading:
    """What the marker showed at one point, and the hit that took it there."""

    round: Round
    damage: int
    rise: int = 0
    by: str | None = None
    is_hit: bool = False
    cause: str = ""


class _Teller:
    def __init__(self, parties: Iterable[str], first_round: int, damage: int, last_count: int) -> None:
        self._story = Story(
            [Round(first_round, 0)], {**dict.fromkeys(parties, 0), None: 0}, earlier_breakers=last_count
        )
        self._readings = [_Reading(self._now, damage)]
        self._recorded = damage
        """Where the steps left the marker when they were played, before any was amended."""
        self._cycle_start = 0
        """The first reading since the last Breaker, which no correction reaches behind."""

    @property
    def _now(self) -> Round:
        return self._story.rounds[-1]

    def take_in(self, step: Step, posting: Posting | None) -> None:
        before = self._readings[-1].damage
        count_before, count = step.patch.get("breaker_count", (0, 0))
        self._story.earlier_breakers -= 0 if step.command == ELSEWHERE else count - count_before
        self._recorded = step.patch.get("damage", [self._recorded])[-1]
        after = damage_after(before, step, posting, self._recorded)
        if posting and posting.command == HIT:
            cause = next((str(line[1]["cause"]) for line in step.lines if line[0] == "cause"), "")
            self._readings.append(_Reading(self._now, after, after - before, posting.party, is_hit=True, cause=cause))
        for kind, facts, *_ in step.lines:
            if kind == "leaves":
                self._now.left.append(facts["party"])
            elif kind in ("damage_corrected", "damage_taken_off"):
                self._take_off(before - after)
                self._readings.append(_Reading(self._now, after, max(after - before, 0)))
            elif kind == ELSEWHERE:
                self._cycle_start = len(self._readings)
            elif kind == "round_corrected":
                self._renumber(facts["value"])
            elif kind == "count_corrected":
                self._story.counted_by_hand += count - count_before
            elif kind in ("possibility", "companion"):
                self._now.breakers.append(POSSIBILITIES[facts["breaker"]])
                self._cycle_start = len(self._readings)
            elif kind == "taken_up" and _brings(step, facts["breaker"]):
                self._now.taken_up.append(POSSIBILITIES[facts["breaker"]])
        if step.command == "penalty":
            self._story.penalties[str(step.arguments.get("party"))] += 1
        self._move_on(step.patch.get("round", [self._now.number])[-1], after)

    def _move_on(self, number: int, damage: int) -> None:
        if number > self._now.number:
            self._story.rounds.append(Round(number, 0))
        elif number < self._now.number:  # It was corrected on another device.
            self._renumber(number)
        if (self._readings[-1].round, self._readings[-1].damage) != (self._now, damage):
            self._readings.append(_Reading(self._now, damage))

    def _take_off(self, amount: int) -> None:
        """A marker that is corrected downwards takes back the latest damage first."""
        for at in reversed(range(self._cycle_start, len(self._readings))):
            if amount <= 0:
                return
            if (part := min(self._readings[at].rise, amount)) > 0:
                self._readings[at].rise -= part
                amount -= part
                for reading in self._readings[at:]:
                    reading.damage = max(reading.damage - part, 0)

    def _renumber(self, number: int) -> None:
        """A round that was played keeps its number, unless the match is now put back to it or before it."""
        rounds, now = self._story.rounds, self._now
        was_played = now.breakers or any(each.is_hit for each in self._readings_from(now.number))
        if was_played and number > now.number:
            rounds.append(Round(number, 0))
            return
        for reading in [*self._readings_from(number)]:
            reading.round = now
        now.number = number
        while len(rounds) > 1 and rounds[-2].number >= number:
            earlier = rounds.pop(-2)
            now.breakers[:0], now.taken_up[:0], now.left[:0] = earlier.breakers, earlier.taken_up, earlier.left

    def _readings_from(self, number: int) -> Iterator[_Reading]:
        """Those of this round and later ones, the latest first."""
        return takewhile(lambda reading: reading.round.number >= number, reversed(self._readings))

    def finished(self) -> Story:
        story = self._story
        for reading in self._readings:
            reading.round.damage = max(reading.round.damage, reading.damage)
            if reading.is_hit:
                story.dealt[reading.by] += reading.rise
            if reading.cause and reading.rise:
                story.causes[reading.cause] += reading.rise
        story.counted_by_hand, story.earlier_breakers = max(story.counted_by_hand, 0), max(story.earlier_breakers, 0)
        return story


def _brings(step: Step, possibility: int) -> bool:
    before, _ = step.patch.get("breakers", ([[possibility]], None))
    return all(record[0] != possibility for record in before)


def story_of(past: Past, amendments: Amendments, now: State) -> Story:
    """Each step is let go once it is read. Holding them all would make each garbage collection longer."""
    places = range(1, past.steps + 1)
    damage = next((step.patch["damage"][0] for step in map(past.step, places) if "damage" in step.patch), now.damage)
    teller = _Teller(now.parties, past.step(1).round if places else now.round, damage, now.breaker_count)
    for place in places:
        step = past.step(place)
        teller.take_in(as_read(place, step, past.gaps), posting_of(step, amendments.get(place, ())))
    return teller.finished()


def ending_of(last: Step | None, state: State) -> str:
    """Why the match is over. Nothing can follow its end, so the last step tells."""
    reasons = (PHRASES.get(kind, UNKNOWN).ending for kind, *_ in (last.lines if last else ()))
    otherwise = "Only one party was left." if len(state.playing) == 1 else "The players ended the match."
    return next(filter(None, reasons), otherwise)
