"""Seeded properties of going back, for every possibility and every way of keeping pieces and sheets."""

import random
from contextlib import suppress

import pytest

from pycore import Match, RuleError, all_possibilities
from tests.core.playing import FOUR, RING, as_in_the_page, random_answer, wander

KEEPING = [("ask", "ask"), ("ask", "trust"), ("table", "trust"), ("table", "paper")]
LATER = {17: ("tornado_strike", "tornado_flight"), 20: ("roll_extra_action", "take_down", "end_round")}
CASES = [(each.id, None) for each in all_possibilities()] + [(key, then) for key in LATER for then in LATER[key]]
each_keeping = pytest.mark.parametrize(("pieces", "sheets"), KEEPING)


def reloaded(match, dice, by_file=0.03):
    copy = Match.from_json(match.to_json()) if dice.random() < by_file else Match.from_parts(*match.parts())
    return as_in_the_page(copy)


def shown(match):
    prompt = match.prompt and (match.prompt, match.prompt.previous)
    return match.snapshot(), match.log(last=2), match.step_count, prompt, match.open_lines(), match.reports()


def table_for(dice, pieces, sheets):
    """Crowded into one quarter, so that dice meet pieces."""
    match = as_in_the_page(Match.start(dice.sample(FOUR, dice.randint(2, 4)), pieces=pieces, sheets=sheets))
    for party in match.options.parties:
        if sheets != "paper":
            match.do("edit_party", party=party, hp=60, max_hp=90, attack=1, neuroticism=dice.randint(-2, 0))
        for piece in range(3 if pieces == "ask" else 0):
            match.do("place", party=party, piece=piece, at=dice.randrange(RING // 4))
    match.do("add_creature", kind="wolf", at=dice.randrange(RING // 4), hp=6)
    return reloaded(match.without_history(), dice)


def begin(match, dice, possibility, then):
    """Open the step, and give the answers that lead to the possibility."""
    if then is None:
        match.do("damage", amount=20)
        match.do("end_round")
        return [{}, possibility] if possibility <= 20 else [{}, 20, FOUR.index(match.options.parties[0]) + 1, 20]
    party = match.state.turn
    match.do("correct_breaker", possibility=possibility, **({"chosen": party} if possibility == 20 else {"space": 5}))
    target = {"party": party, "piece": 0}
    arguments = {"tornado_strike": target, "tornado_flight": target | {"spaces": 4}}
    match.do(then, **(arguments | {"roll_extra_action": {"mode": "advantage"}}).get(then, {}))
    return []


def answer_for(match, dice):
    return 1 if match.prompt.id == "quadrant" and dice.random() < 0.7 else random_answer(match, dice)


@each_keeping
@pytest.mark.parametrize(("possibility", "then"), CASES)
def test_changing_one_answer_and_accepting_the_rest_is_as_entering_them_straight(possibility, then, pieces, sheets):
    for seed in range(8 if possibility in (2, 11, 17, 20) else 2):
        dice = random.Random(f"{possibility} {then} {pieces} {sheets} {seed}")
        match = table_for(dice, pieces, sheets)
        leading = begin(match, dice, possibility, then)
        straight, answers, rolled = reloaded(match, dice), [], {}
        while prompt := match.prompt:
            answers.append(leading.pop(0) if leading else answer_for(match, dice))
            rolled[prompt.id, prompt.rule, prompt.party, prompt.subject, prompt.repeat, prompt.sides] = answers[-1]
            match.answer(answers[-1])
        if not answers:
            continue
        match.reopen()
        for _ in range(dice.randrange(len(answers))):
            match = reloaded(match, dice) if dice.random() < 0.3 else match
            match.back()
        kept = match.answer_count
        answers[kept:] = [answer_for(match, dice)]
        match.answer(answers[-1])
        while prompt := match.prompt:
            asked = prompt.id, prompt.rule, prompt.party, prompt.subject, prompt.repeat, prompt.sides
            assert not prompt.sides or prompt.previous == rolled.get(asked), (seed, prompt.text)
            answers.append(answer_for(match, dice) if prompt.previous is None else prompt.previous)
            match = reloaded(match, dice) if dice.random() < 0.3 else match
            match.answer(answers[-1])
        for answer in answers:
            straight.answer(answer)
        assert (shown(match), match.log()) == (shown(straight), straight.log()), seed


def dice_taken_back(match):
    return sorted(die for each in match.taken_back for die in each.dice)


def with_the_ways_on(match):
    return shown(match), match.undo_label, match.redo_label, match.undone_count


@each_keeping
@pytest.mark.parametrize("seed", range(4))
def test_any_way_back_and_then_redo_restores_the_match_exactly(seed, pieces, sheets):
    dice, tried = random.Random(seed), set()
    match = table_for(dice, pieces, sheets)
    for _ in range(200):
        wander(match, dice)
        copy, way = reloaded(match, dice, by_file=0.06), dice.choice(["back", "reopen", "undo", "undo"])
        now = with_the_ways_on(copy)
        assert now == with_the_ways_on(match)
        if way == "back" and copy.redo_label == "the answers taken back":
            continue  # One Redo brings back all that a run of Backs took.
        seen = []
        with suppress(RuleError):
            for _ in range(dice.randint(1, 4) if way == "undo" else 1):
                before = shown(copy) if seen else now[0], dice_taken_back(copy), copy.undo_label
                getattr(copy, way)()
                seen.append(before)
                assert way != "undo" or copy.redo_label == before[-1]
        copy = reloaded(copy, dice)
        for before in reversed(seen):
            copy.redo()
            tried.add(way)
            assert (shown(copy), dice_taken_back(copy), copy.undo_label) == before
    assert tried == {"back", "reopen", "undo"}
