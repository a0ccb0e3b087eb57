"""The Main Board under a finger: how large its spaces are, and where a tap lands."""

import pytest
from playwright.sync_api import expect

from tests.player import PHONE

LAST_SPACES = [f"12 past {name}'s start" for name in ("Green", "Yellow", "Blue", "Red")]


def middle(player, name):
    box = player.button(name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def size(player, name):
    """0, if it is outside the picture's frame."""
    frame, (x, y) = player.page.locator("#mb").bounding_box(), middle(player, name)
    is_in_sight = 0 < x - frame["x"] < frame["width"] and 0 < y - frame["y"] < frame["height"]
    return player.button(name).bounding_box()["width"] * is_in_sight


def touch(player, name):
    player.wait(1000)
    player.page.mouse.click(*middle(player, name))


@pytest.fixture
def phone(new_player):
    return new_player(viewport=PHONE).start(works_out=True)


def test_on_a_phone_each_quarter_and_the_whole_board_are_one_tap_away(phone):
    phone.tap("Menu", "Main Board", "Turn the picture")
    for name in ("Green", "Yellow", "Blue", "Red"):
        phone.tap(f"Zoom to {name}'s quarter")
        for place in (f"{name}'s start", f"6 past {name}'s start", f"12 past {name}'s start", f"{name}'s home"):
            assert size(phone, place) >= 40, place
    phone.tap("Whole board")
    assert all(size(phone, place) for place in LAST_SPACES)


def test_on_a_phone_a_question_opens_on_its_spaces_though_they_straddle_two_quarters(phone):
    phone.breaker(17, 3, 3, 1).sees("Is anyone on these 4 spaces")
    for place in ("11 past Yellow's start", "12 past Yellow's start", "Blue's start", "1 past Blue's start"):
        assert size(phone, place) >= 40, place


def test_on_a_phone_a_picked_piece_grows_under_the_finger(phone):
    phone.tap("Menu", "Main Board", "Red", "3 past Blue's start")
    before = middle(phone, "3 past Blue's start")
    touch(phone, "Red piece, 3*")
    assert middle(phone, "3 past Blue's start") == pytest.approx(before, abs=1)
    assert min(size(phone, f"{number} past Blue's start") for number in range(1, 8)) >= 40


def test_the_keys_bring_back_the_whole_board_when_they_leave_the_quarter(phone):
    phone.tap("Menu", "Main Board", "Zoom to Green's quarter", "Red").button("Green's start").focus()
    for key in ("PageDown", "PageDown", "Enter"):
        phone.page.keyboard.press(key)
    expect(phone.button("Blue's start")).to_be_focused()
    assert size(phone, "Red piece, Blue's start*")


def test_a_tablet_keeps_the_whole_board_and_a_piece_in_hand_lands_beside_another(player):
    player.start().tap("Menu", "Main Board", "Red", "3 past Blue's start", "Green", "5 past Blue's start")
    touch(player, "Red piece, 3*")
    assert min(size(player, place) for place in LAST_SPACES) >= 39
    touch(player, "Green piece, 5*")
    expect(player.button("Red piece, 5 past Blue's start*")).to_be_visible()
    expect(player.button("Green piece, 5 past Blue's start*")).to_be_visible()
