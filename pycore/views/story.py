"""A match in brief: the damage round by round, its Breakers, and who dealt how much."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from pycore.book.catalogue import POSSIBILITIES, Possibility
from pycore.engine.step import Step


@dataclass(slots=True)
class Round:
    number: int
    damage: int
    """The most that the marker showed in it."""
    breakers: list[Possibility] = field(default_factory=list)


@dataclass(slots=True)
class Story:
    rounds: list[Round]
    dealt: dict[str | None, int]
    """By party, and None for nobody. Damage lost beyond 20 isn't counted."""


def story_of(steps: Iterable[Step], parties: Iterable[str], round_now: int, damage_now: int) -> Story:
    story = Story([], {**dict.fromkeys(parties, 0), None: 0})
    played = list(steps)
    damage = next((step.patch["damage"][0] for step in played if "damage" in step.patch), damage_now)
    for step in played:
        current = _round(story, step.round, damage)
        before, damage = damage, step.patch.get("damage", [damage])[-1]
        if "round" not in step.patch:
            current.damage = max(current.damage, damage)
        for kind, facts, *_ in step.lines:
            if kind in ("damage", "stray_damage"):
                story.dealt[facts["party"] if kind == "damage" else None] += damage - before
            elif kind in ("possibility", "companion"):
                current.breakers.append(POSSIBILITIES[facts["breaker"]])
    _round(story, round_now, damage)
    return story


def _round(story: Story, number: int, damage: int) -> Round:
    if not story.rounds or story.rounds[-1].number != number:
        story.rounds.append(Round(number, damage))
    return story.rounds[-1]
