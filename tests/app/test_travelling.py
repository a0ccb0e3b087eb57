"""One match passes among three devices by code, link and file, with play and Undo on any of them."""

import json
import random
from collections import Counter
from itertools import count

import pytest

from annustar.app.screens import sending
from pycore import Match
from tests.app.test_coming_back import WAYS, show, travel
from tests.app.test_links import device

MARKS_IN_A_CODE = 12


class Copy:
    """What one copy should be. Each step gives Red a luck that no other step gives, and is known by that."""

    def __init__(self, steps=(), logged=(), seen=()):
        self.steps, self.logged, self.seen = [*steps], {*logged}, {*seen}
        """All that stand, those of them that its log has had, and the taps that it has been through."""

    def is_within(self, other):
        """The other has each of its steps or has undone it, and has none that this one has undone."""
        return {*self.steps} <= other.seen and {*other.steps} & self.seen <= {*self.steps}


def steps_in(match):
    return [step.arguments["hp"] for step in match.log() if step.command != "elsewhere"]


def check(match, copy):
    logged = steps_in(match)
    assert logged == [each for each in copy.steps if each in logged], "doubled, out of order, or undone and back"
    assert copy.logged & {*copy.steps} <= {*logged}, "lost"
    assert len(logged) + match.unlogged_count == len(copy.steps)
    assert match.state.parties["red"].hp == (copy.steps[-1] if copy.steps else None)
    assert steps_in(Match.from_json(match.to_json())) == logged
    copy.logged |= {*logged}


class Device:
    def __init__(self, driver):
        self.driver, self.copies = driver, {}

    @property
    def copy(self):
        return self.copies[self.driver.match_id]

    def play(self, dice, numbers):
        for _ in range(dice.choice([1, 1, 2, 3, 30])):
            self.driver.tap("edit_party", party="red", hp=(number := next(numbers)))
            self.copy.steps.append(number)
            self.copy.seen.add(number)

    def undo(self, dice, numbers):
        for _ in range(min(dice.randint(1, 3), self.driver.match.step_count)):
            last = self.driver.match.last_step
            del self.copy.steps[-last.lines[0].facts["count"] if last.command == "elsewhere" else -1 :]
            self.driver.tap("undo")
            self.copy.seen.add(next(numbers))

    def reload(self, dice, numbers):
        self.driver = device(self.driver.storage)

    def edit_book(self, dice, numbers):
        self.driver.paste("saving_die", str(dice.randint(2, 99))).tap("close")

    def receive(self, sender, way, dice):
        """Gives what happened."""
        theirs, before = sender.copy, dict(self.copies)
        is_parted = "Both were played on" in show(sender.driver, self.driver.tap("close"), way).says()
        self.driver.tap("open_arrival", keep=dice.choice(["ours", "theirs"]) if is_parted else None).tap("close")
        library, happened = self.driver.app.session.library, "parted" if is_parted else "nothing"
        for entry in library.entries():
            match, ours = library.peek(entry.id), before.get(entry.id)
            stands_as_theirs = match.state.parties["red"].hp == (theirs.steps[-1] if theirs.steps else None)
            if not ours or (stands_as_theirs and ours.steps != theirs.steps):
                assert not ours or ours.is_within(theirs), "ours is lost"
                logged = (ours.logged if ours else set()) | (theirs.logged if way != "code" else set())
                self.copies[entry.id] = Copy(theirs.steps, logged, theirs.seen | (ours.seen if ours else set()))
                happened = "gap" if ours and match.unlogged_count else "continued" if ours else happened
            elif match.compare(sender.driver.match).relation in ("same", "ahead"):
                ours.seen |= theirs.seen
            check(match, self.copies[entry.id])
        assert any(map(theirs.is_within, self.copies.values())), "what arrived is lost"
        assert [entry.is_in_use for entry in library.entries()].count(True) == 1
        if len(self.copies) > len(before):
            assert is_parted
            is_beyond_a_code = (
                way == "code" and len(json.loads(sender.driver.match.to_json())["marks"]) > MARKS_IN_A_CODE
            )
            is_in_line = any(each.seen <= theirs.seen or theirs.seen <= each.seen for each in before.values())
            assert is_beyond_a_code or not is_in_line, "a needless question"
        return happened


@pytest.mark.parametrize("seed", range(8))
def test_no_step_is_ever_lost_or_doubled(seed, monkeypatch):
    monkeypatch.setattr(sending, "LARGEST_CODE", 800)
    dice, numbers, happened = random.Random(seed), count(1), Counter()
    first = device().start()
    devices = [Device(first), *(Device(travel(first, device(), way)) for way in dice.sample(WAYS, 2))]
    for each in devices:
        each.copies[each.driver.match_id] = Copy()
    holder = devices[0]
    for _ in range(70):
        here = holder if dice.random() < 0.9 else dice.choice(devices)
        if dice.random() < 0.4:
            holder = dice.choice([each for each in devices if each is not here])
            happened[holder.receive(here, dice.choice(["code", *WAYS]), dice)] += 1
        else:
            dice.choice([here.play, here.play, here.play, here.undo, here.undo, here.reload, here.edit_book])(
                dice, numbers
            )
            check(here.driver.match, here.copy)
    assert happened["continued"] + happened["gap"] > 3, happened
