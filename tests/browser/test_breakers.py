"""Every Breaker in the built page, with the Main Board and on the table."""

import pytest
from playwright.sync_api import expect

from pycore import startable_possibilities

EITHER_WAY = {
    3: "Shutdown. No structure can be used",
    4: "puts one ball of sun power in it",
    5: "Movement rolls are halved, rounded down",
    6: "Each turn has two actions, and movement rolls are doubled",
    7: "Shutdown. No structure can be used",
    10: "the round's weather is clear",
    13: "The Annustar's damage becomes 10",
    16: "Green plays Red. Yellow plays Green. Blue plays Yellow. Red plays Blue.",
    18: "No talking, except to take an action",
    19: "Red's HP goes to its maximum",
}
WITH_THE_BOARD = EITHER_WAY | {
    1: "Green's piece 1 past Green's start is unconscious",
    2: "Green's piece 1 past Green's start is eliminated: send it to its yard",
    8: "Red gains a catgirl or catboy partner",
    9: "4 past Blue's start, behind Green's furthest piece",
    11: "Red's piece 12 past Red's start is frightened",
    12: "Red's piece 12 past Red's start is restrained",
    14: "Red's partner goes from 12 to value 7",
    15: "Red's piece 12 past Red's start is airborne",
    17: "Red's piece 12 past Red's start is frightened",
    20: "Red's piece 12 past Red's start is unconscious. This round, each party may begin its action phase",
}
ON_THE_TABLE = EITHER_WAY | {
    1: "may send one of them to its yard",
    2: "Whatever stood there is eliminated",
    8: "Each party with no catgirl or catboy partner",
    9: "put one angel per party",
    11: "1 frightened, 2 restrained",
    12: "now on the pathway is restrained",
    14: "falls by 5",
    15: "now on the pathway is airborne",
    17: "Whoever stands there is struck",
    20: "Whenever Green has no piece on the pathway, it may put one from its yard on its start",
}


def put_out(player, **pieces):
    player.tap("Main Board")
    for colour, spaces in pieces.items():
        player.tap(colour, *spaces)
    player.tap("Close")


@pytest.mark.parametrize("on_the_table", [False, True])
def test_all_twenty_and_the_alternate_form(player, on_the_table):
    player.start()
    put_out(player, Green=["1 past Green's start", "5 past Blue's start"], Red=["12 past Red's start"])
    expected = ON_THE_TABLE if on_the_table else WITH_THE_BOARD
    for possibility in startable_possibilities():
        player.tap("Menu", "Start a Breaker now", possibility.id)
        report = " ".join(player.finish_scene(on_the_table).split())
        assert possibility.name in report
        assert expected[possibility.id] in report
        expect(player.page.locator("#possibility")).to_contain_text(
            "None" if possibility.lasts.instant else possibility.name
        )
    player.tap("Menu", "Correct the board…")
    player.fill("Breakers so far", 4)
    player.tap("Set the markers", "Menu", "Start a Breaker now", 20, 1, 20)
    assert "the match ends now" in player.finish_scene(on_the_table)
    player.sees("The match is over" if on_the_table else "Green wins")


def test_a_tornado_with_back_reloads_and_its_controls(player):
    player.start().breaker(17, 3, 2, "Back", 3, 7).sees("Is anyone on these 4 spaces")
    expect(player.page.locator("#bar .lead")).to_have_text("We'll do it on the table")
    player.tap("Green", "4 past Blue's start", "On 1")
    player.reload().tap("It's as shown")
    player.page.get_by_role("radio", name="−1").check()
    player.tap("That's right").sees("Goal 2, neuroticism −1: you need 3 or more (2 in 3, about 67%)")
    player.reload().tap(2).sees("is frightened")
    player.reload().tap("Continue", "Report a flight", 4, "That's right", 6, "Nothing to change")
    player.sees("to 6 past Blue's start: it stops just short")
    player.tap("Continue", "Report a strike", "A piece of Red's")
    player.page.get_by_role("radio", name="Light").check()
    player.tap("That's right", 8).sees("back 3, to 4 past Blue's start")


def test_breaker_true_from_the_chosen_ones_to_the_meteorites(player):
    player.start().tap("Parties")
    sheet = player.page.get_by_role("form", name="Red's sheet")
    sheet.get_by_label("Maximum HP").fill("9")
    sheet.get_by_label("HP", exact=True).fill("10")
    player.page.keyboard.press("Tab")
    player.sees("can't be above its maximum")
    sheet.get_by_label("HP", exact=True).fill("9")
    player.tap("Close")
    put_out(player, Red=["4 past Green's start"])
    player.breaker(20, 1, 9, "Nothing to change", "Not now", "Continue", "Enter a piece")
    player.tap("Extra action…", "With advantage", "That's right").sees("you need 18 or more (111 in 400, 27.75%)")
    player.tap(3, 19, "Nothing to change", "That's right").sees("Red loses 1 HP, and has 8 left")
    player.tap("Continue", "Hurt #1 (9 HP)", 9, "Take-Down", "Nothing to change")
    player.sees("Target 1 of 2")
    player.tap("Miss", "Hit", "That's right", 6, 4, 2).sees("has reached 0 HP")
    player.tap("Continue", "End turn", "Extra action", "That's right", 4).sees("Yellow wins no extra action")
    player.tap("End round", 3, 5, "Blue", "It's as shown", "Roll the rest for me")
    player.sees("Blue loses")
    player.tap("We'll do it on the table", "Roll the rest for me").sees("Meteorite 4 lands")


def test_creatures_and_conditions_on_the_main_board(player):
    player.start().tap("Main Board", "Add a creature…")
    player.fill("What is it?", "wolf")
    player.fill("HP", 8)
    player.tap("Add it", "Wolf, not placed*", "3 past Red's start", "Stunned")
    expect(player.button("Wolf, 8 HP, 3 past Red's start, stunned")).to_be_visible()
    before = player.button("Green's start").bounding_box()
    player.tap("Turn the picture")
    assert player.button("Green's start").bounding_box() != before
    player.tap("Hurt Wolf*", 3).sees("5 HP")
    player.tap("Remove Wolf*")
    assert not player.has("Wolf*")


def test_trying_a_breaker_leaves_the_real_match_alone(player):
    player.start().tap("+2 damage")
    saved = {key: value for key, value in player.storage().items() if ":match:" in key}
    assert saved
    player.tap("Menu", "Try a Breaker", "11 · Strange Epidemic", "Nothing to change", 1)
    player.reload().tap("Roll the rest for me")
    assert player.page.locator("#lines .die").count() == 11
    player.tap("Stop trying").shows_damage(2)
    assert {key: value for key, value in player.storage().items() if ":match:" in key} == saved
