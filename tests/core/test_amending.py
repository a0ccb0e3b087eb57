"""One older hit, loss or heal is changed alone."""

import random

import pytest

from pycore import Match, RuleError
from tests.core.playing import as_in_the_page, asked, said, with_hp

TWO = ("green", "red")


def figures(match):
    return match.state.damage, *(match.state.parties[party].hp for party in TWO)


def played(moves):
    """Gives the match, and each move's step if it made one."""
    match, numbers = as_in_the_page(with_hp()), []
    for command, arguments in moves:
        before = match.step_count
        if arguments.get("amount") != 0:
            asked(match, command, **arguments)
        numbers.append(match.step_count if match.step_count > before else None)
    return match, numbers


def random_moves(dice):
    def move():
        party, amount = dice.choice(TWO), dice.randint(1, 12)
        hit = ("damage", {"amount": dice.randint(1, 2), "by": dice.choice([*TWO, None])})
        return dice.choice(
            [
                *(hit, ("end_round", {}), ("edit_party", {"party": party, "luck": dice.randint(-2, 2)})),
                *[(command, {"party": party, "amount": amount}) for command in ("hurt_party", "heal_party")] * 2,
            ]
        )

    return [move() for _ in range(18)]


@pytest.mark.parametrize("seed", range(40))
def test_any_amendments_give_what_the_right_entries_would_have(seed):
    dice = random.Random(seed)
    match, numbers = played(moves := random_moves(dice))
    moves, numbers = zip(*((move, number) for move, number in zip(moves, numbers, strict=True) if number), strict=True)
    for _ in range(5):
        at = dice.choice([at for at, (_, arguments) in enumerate(moves) if "amount" in arguments])
        command, arguments = moves[at]
        whose = "by" if command == "damage" else "party"
        change = dice.choice([{"amount": dice.randint(0, 2 if whose == "by" else 25)}, {whose: dice.choice(TWO)}])
        if match.do("amend", step=numbers[at], **change):
            arguments |= change
        right, _ = played(moves)
        assert figures(match) == figures(right)
        assert (match.story().dealt, match.story().rounds) == (right.story().dealt, right.story().rounds)
        match = Match.from_json(match.to_json())


def test_a_marker_that_would_have_stood_at_twenty_doesnt_mend_and_a_breaker_comes():
    match, _ = played([("damage", {"amount": 15}), ("damage", {"amount": 3}), ("end_round", {})])
    match.do("amend", step=3, amount=19)
    assert (match.state.damage, match.status().breaker_tonight) == (20, True)
    assert "A Breaker comes tonight" in said(match)


def test_a_breaker_that_was_rolled_ahead_goes_with_the_hit_and_is_rolled_for_one_that_reaches_twenty():
    match = Match.start(TWO, rulings={"roll_at_twenty": True})
    asked(match, "damage", [3], amount=20)
    match.do("amend", step=1, amount=2)
    assert (match.state.damage, match.coming) == (2, None)
    match.do("amend", step=1, amount=25)
    match = Match.from_json(match.to_json())
    match.answer(5)
    assert (match.state.damage, match.coming.id) == (20, 5)


@pytest.mark.parametrize(
    ("command", "arguments", "stays"),
    [
        ("correct", {"damage": 9}, "damage"),
        ("start_breaker", {"possibility": 13}, "damage"),
        ("edit_party", {"party": "red", "hp": 7}, "hp"),
        ("correct_hp", {"party": "red", "by": 1}, "hp"),
        ("start_breaker", {"possibility": 19}, "hp"),
    ],
)
def test_a_figure_that_was_set_since_stays_and_the_line_says_so(command, arguments, stays):
    first = ("damage", {"amount": 5}) if stays == "damage" else ("hurt_party", {"party": "red", "amount": 5})
    match, _ = played([first, (command, arguments)])
    before = figures(match)
    assert match.do("amend", step=3, amount=2)
    assert (figures(match), "only the story changes" in said(match)) == (before, True)


def test_a_breakers_damage_and_a_heal_inside_it_are_later_hits_and_heals():
    match = with_hp(sheets="trust")
    match.do("hurt_party", party="green", amount=18)
    match.do("place", party="green", piece=0, at=5)
    match.do("correct_breaker", possibility=17, space=9)
    asked(match, "tornado_strike", party="green", piece=0)
    match.mend("heal_party", party="green", amount=40)
    match.do("hurt_party", party="green", amount=3)
    match.do("edit_party", party="green", max_hp=50)
    assert match.do("amend", step=3, amount=0)
    assert figures(match)[1] == 27


def test_a_lower_maximum_holds_for_hp_that_would_have_been_above_it():
    match, _ = played([("hurt_party", {"party": "red", "amount": 15}), ("edit_party", {"party": "red", "max_hp": 8})])
    match.do("amend", step=3, amount=0)
    assert figures(match)[2] == 8


def test_the_step_stays_in_the_log_marked_also_in_a_copy_whose_history_begins_later():
    match, _ = played([("damage", {"amount": 1}), ("damage", {"amount": 3, "by": "red"})])
    match.do("amend", step=4, by="green")
    for copy in (match, match.without_history(2)):
        lines = [line.text for line in copy.log()[-2].lines]
        assert lines[0].startswith("Red deals 3 damage")
        assert lines[1:] == ["Changed later.", "Green really dealt 3 damage."]
        assert copy.story().dealt["green"] == 3
    assert match.without_history(1).story().dealt["green"] == 0
    match.undo()
    assert len(match.log()[-1].lines) == 1


def test_an_amendment_that_changes_nothing_makes_no_step():
    match, _ = played([("damage", {"amount": 3, "by": "red"})])
    assert (match.do("amend", step=3, amount=3, by="red"), match.step_count) == (False, 3)


@pytest.mark.parametrize(
    "arguments",
    [
        *({"step": step, "amount": 1} for step in (0, 1, 5, 6, True, "3")),
        *({"step": 3} | more for more in ({}, {"amount": -1}, {"amount": None}, {"party": "red"}, {"by": "blue"})),
        *({"step": 4} | more for more in ({"by": "green"}, {"party": None}, {"party": "green"})),
    ],
)
def test_anything_else_is_refused(arguments):
    moves = [("damage", {"amount": 3}), ("hurt_party", {"party": "red", "amount": 2})]
    match, _ = played([*moves, ("edit_party", {"party": "green", "hp": None})])
    before = match.to_json()
    with pytest.raises(RuleError):
        match.do("amend", **arguments)
    assert match.to_json() == before
