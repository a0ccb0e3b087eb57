"""The view for a big screen follows the match, and changes nothing."""

import pytest
from playwright.sync_api import expect

from pycore.book.constants import COLOURS
from pycore.book.limits import MAX_NAME
from tests.browser.looks import faults_of
from tests.evening import at_its_fullest, in_a_tornado, under_an_epidemic
from tests.player import Player

TELEVISION = {"width": 1920, "height": 1080}
CUT_OFF = """() => [document.body, ...document.querySelectorAll("main, [data-fits]")]
  .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.className || box.tagName)"""


def big_screen(player):
    with player.page.expect_popup() as opening:
        player.tap("Menu", "Display", "Big screen")
    screen = Player(opening.value, player.url)
    screen.page.set_viewport_size(TELEVISION)
    screen.errors = player.errors
    return screen


def height_of(screen, text):
    return screen.page.get_by_text(text).first.evaluate("node => parseFloat(getComputedStyle(node).fontSize)")


def test_it_shows_the_match_in_large_type_and_follows_each_tap(player):
    screen = big_screen(player.resume(under_an_epidemic()))
    for text in ("Yellow’s turn", "Moderate, southeast", "Hail", "11 · Strange Epidemic", "11/30 HP"):
        screen.sees(text)
        assert height_of(screen, text) >= TELEVISION["height"] / 27
    screen.shows_damage(6)
    for text in ("god token Red", "Breakers so far: 2", "Crown used", "Sneak", "4 of 12"):
        screen.sees(text)
    player.tap("+3 damage", "Red: lose 1 HP", "Weather*", "Fog", "End turn")
    for text in ("Blue’s turn", "17/30 HP", "Fog"):
        screen.sees(text)
    screen.shows_damage(9)
    player.tap("Menu", "Display", "Light", "Close").breaker(17)
    expect(screen.page.locator("html")).to_have_attribute("data-theme", "dark")
    screen.sees("roll a d4")
    player.tap(3, 3, 7, "We'll do it on the table")
    screen.sees("Put the tornado 7 past Blue's start")
    screen.sees("Until the next nightfall")
    player.tap("Continue", "Menu", "Display", "High contrast", "Close", "Menu", "End the match…", "No winner")
    screen.sees("no winner")
    expect(screen.page.get_by_text("Tornado")).to_have_count(0)
    expect(screen.page.locator("html")).to_have_attribute("data-theme", "contrast")


def test_it_changes_nothing_and_says_when_it_has_nothing_to_follow(player, new_player):
    screen = big_screen(player.resume(in_a_tornado()))
    screen.sees("counting from Blue's start")
    saved = {key: text for key, text in player.storage().items() if key != "annustar:screen"}
    screen.page.mouse.click(900, 500)
    for key in "1eun":
        screen.page.keyboard.press(key)
    screen.page.reload()
    screen.sees("counting from Blue's start")
    assert screen.page.locator("button, a, input").count() == 0
    assert saved.items() <= screen.storage().items()
    player.page.close()
    screen.sees("This window follows Annustar while")
    new_player(beside=screen).visit().tap(7, "We'll do it on the table")
    screen.sees("Put the tornado")
    expect(screen.page.get_by_text("This window follows")).to_be_hidden()


@pytest.mark.parametrize("make", [at_its_fullest, in_a_tornado])
def test_nothing_is_cut_off_whatever_the_window(player, make):
    screen = big_screen(player.resume(make(names={colour: colour.ljust(MAX_NAME, "w") for colour in COLOURS})))
    screen.sees("Round")
    for width, height in ((1920, 1080), (1280, 720), (1024, 768), (1080, 1920)):
        screen.page.set_viewport_size({"width": width, "height": height})
        screen.page.wait_for_function(f"() => !({CUT_OFF})().length")
    assert faults_of(screen.page, layout=False) == []
