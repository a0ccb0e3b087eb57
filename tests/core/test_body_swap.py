"""Body Swap: who is asked, whose sheet was harmed, and who plays what."""

import pytest
from table import do, place

from pycore import Match
from tests.core.playing import FOUR, asked, said, with_hp


def swapped(**options):
    match = Match.start(FOUR, **options)
    do(match, "start_breaker", "d6:2", possibility=16)
    return match


def test_all_of_the_nights_business_goes_to_the_owners():
    match = with_hp()
    place(match, red=[1])
    do(match, "damage", amount=20)
    evening = asked(match, "end_round", [{}, 20, 1, 16])
    assert (evening[-1].id, evening[-1].text.startswith("Green, you")) == ("enter", True)
    assert [prompt.text for prompt in asked(match, "end_round") if "playing" in prompt.text] == []


def test_by_day_the_controller_rolls_but_the_owner_enters_a_piece():
    match = Match.start(["green", "red"])
    assert asked(match, "start_breaker", [1, 16], possibility=20)[-1].text.startswith("Green, you")
    assert asked(match, "roll_extra_action")[-1].text.startswith("Red (playing Green), roll")


@pytest.mark.parametrize(("victim", "words"), [("blue", "against Blue"), (None, "against its owner")])
def test_a_fouls_victim_is_asked_for(victim, words):
    match = swapped(fouls=True)
    (prompt,) = asked(match, "penalty", [victim], party="green")
    assert ([answer for answer, _ in prompt.choices], words in said(match)) == ([None, *FOUR[1:]], True)


def test_a_penalty_names_no_sheet_that_the_app_wasnt_told_of():
    match = swapped()
    assert (asked(match, "penalty", party="green"), "Yellow" in said(match)) == ([], False)


@pytest.mark.parametrize("turn", ["green", "red"])
def test_a_leaving_says_who_now_plays_what(turn):
    match = swapped()
    do(match, "correct", turn=turn)
    match.do("leave", party="red")
    (report,) = match.reports()
    plays = {card.owners[0].name: "".join(part.text for part in card.tasks[0]) for card in report.cards}
    assert plays == {"Green": "Take Yellow's sheet.", "Yellow": "Take Blue's sheet.", "Blue": "Take Green's sheet."}
