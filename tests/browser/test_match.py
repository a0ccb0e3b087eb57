"""A match on the Track-Keeping Board, by taps alone."""

import re

from playwright.sync_api import expect

from tests.player import PHONE


def test_a_whole_match_with_reloads_and_no_server(new_player, host):
    player = new_player(offline=True, fresh=True, by_mouse=True).visit()
    for colour in ("Yellow", "Blue"):
        player.page.get_by_role("checkbox", name=colour).uncheck()
    player.tick_options("Ceasefire")
    player.fill("Red's name", "Foxes")
    player.tap("Start match", "+3 damage", "Green: Dodge", "End turn", "+2 damage", "Change", "Green")
    player.sees("Green dealt 2.")
    player.tap("Foxes's crown: Available", "Foxes's crown: Used")
    player.sees("has used its crown")
    player.tap("Close", "End turn", "Rain", "heavy east", "Done")
    assert player.has("Weather: Rain")
    player.tap("+1 at night")
    player.shows_damage(5)
    player.tap("±…*", "Deal 20")
    player.sees("A Breaker comes tonight")
    player.tap("End round", "Nothing changes", 6, "Continue")
    player.sees("Two actions. Movement doubled.")
    player.sees("ends tonight")
    player.tap("Undo*")
    player.shows_damage(20)
    player.tap("End round", "Nothing changes", 10)
    player.until_offline()
    player.reload().sees("for the round's weather")
    host.stop()
    player.reload().tap(5)
    player.sees("the round's weather is snow")
    player.tap("Continue")
    for _ in range(11):
        player.tap("End round", "The god piece reached*", "Done")
    player.page.get_by_role("checkbox", name="Foxes").check()
    player.tap("End the match")
    player.sees("Foxes wins")
    story = player.download("Save the story").decode()
    assert "Round 2: Inaccurate Weather Forecast" in story
    assert re.search(r"Green</bdi></span></th><td>20</td>", story)


def test_set_up_takes_any_order_and_refuses_one_party(player):
    player.visit()
    for colour in ("Green", "Yellow", "Blue"):
        player.page.get_by_role("checkbox", name=colour).uncheck()
    player.tap("Start match").sees("two to four parties")
    for colour in ("Green", "Blue"):
        player.page.get_by_role("checkbox", name=colour).check()
    player.tick_options().choose("Turn order", "Green, Red, Blue")
    player.choose("Who starts", "Blue")
    player.choose("Who has the god token", "Red")
    player.tap("Start match").sees("next: Green then Red, night")
    player.sees("god token Red")


def test_what_a_real_table_needs_on_a_phone(new_player):
    player = new_player(viewport=PHONE, has_touch=True).start()
    player.tap("Menu", "This match…", "Skip this turn").sees("Yellow’s turn")
    player.tap("Menu", "Correct the board…")
    player.fill("Round", 14)
    player.fill("Damage", 21)
    player.tap("Set the markers").sees("from 0 to 20")
    player.fill("Damage", 16)
    player.tap("Set the markers").shows_damage(16)
    player.tap("Menu", "This match…", "Set or end a Breaker…")
    player.choose("In effect", "16 · Body Swap")
    player.tap("Put it in effect").sees("Green’s turn")
    player.sees("playing Yellow")
    player.tap(
        "Menu",
        "This match…",
        "Set or end a Breaker…",
        "End Body Swap now",
        "Menu",
        "This match…",
        "A party leaves…",
        "Yellow",
    )
    player.sees("Blue’s turn")
    player.tap("Menu", "Start a Breaker now", 18, "Continue", "Log a penalty", "Red").sees("broke the silence")
    player.tap("Pause").sees("Silence suspended")
    player.tap("Resume", "Log").sees("Yellow leaves the match")


def test_an_undone_roll_of_the_app_stays_in_the_log(player):
    player.start().tap("Menu", "Start a Breaker now", "Roll for me", "Undo*", "Log")
    player.sees(re.compile(r"the app had rolled \d+ on a d20"))


def test_two_quick_taps_count_only_where_they_should(player):
    def double_tap(name):
        box = player.button(name).bounding_box()
        player.wait(350)
        player.page.mouse.dblclick(box["x"] + 20, box["y"] + 20)

    player.start()
    double_tap("+1 damage")
    player.shows_damage(2)
    double_tap("End turn")
    player.sees("Yellow’s turn")
    player.button("End turn").focus()
    player.page.keyboard.press("Enter")
    player.page.keyboard.press("Enter")
    player.sees("Red’s turn")
    double_tap("End turn")
    player.sees("move the god piece")
    style = (
        "() => [document.documentElement].map(getComputedStyle).flatMap(s => [s.touchAction, s.overscrollBehaviorY])"
    )
    assert player.page.evaluate(style) == ["manipulation", "none"]


def test_back_closes_a_panel_before_it_leaves_the_page(player):
    player.start().tap("Log")
    expect(player.page.locator("#panel")).to_be_visible()
    player.page.evaluate("() => history.back()")
    expect(player.page.locator("#panel")).to_be_hidden()
    player.page.get_by_role("link", name="Rules", exact=True).click()
    player.page.frame_locator("#rules iframe").get_by_role("heading", name="Rules").wait_for()
    expect(player.page.locator("#rules")).to_be_visible()
    player.page.evaluate("() => history.back()")
    expect(player.page.locator("#rules")).to_be_hidden()
    player.tap("+1 damage").shows_damage(1)


def test_a_breaker_by_keyboard_alone_is_announced(player):
    keys = player.start(works_out=True).page.keyboard
    for key in "3333332":
        keys.press(key)
    expect(player.page.locator("#announcer")).to_contain_text("A Breaker comes tonight")
    for key in ("n", "e", "1", "7", "1", "1", "4"):
        keys.press(key)
    expect(player.page.locator("#announcer")).to_contain_text("Is anyone on these 4 spaces")
    player.button("Red").focus()
    keys.press("Enter")
    player.button("Green's start").focus()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        keys.press(key)
    player.sees("Red's piece, 2 past Green's start")
    keys.press("u")
    player.shows_damage(20)
    player.tap("Menu", "Display", "Keyboard shortcuts", "Close")
    keys.press("u")
    player.shows_damage(20)


def test_the_screen_stays_awake_turns_round_fills_and_takes_a_theme(new_player):
    spies = """window.asked = [];
      navigator.wakeLock.request = async (kind) => (asked.push(kind), { release() {} });
      navigator.storage.persist = async () => asked.push("persist");"""
    player = new_player(script=spies).start()
    page, paper = player.page, "() => getComputedStyle(document.body).backgroundColor"
    page.evaluate("() => document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("() => asked") == ["persist", "screen", "screen"]
    before = player.button("End turn").bounding_box()
    player.tap("Turn the screen round", "+1 damage").shows_damage(1)
    assert player.button("End turn").bounding_box()["y"] < 350 < before["y"]
    dark = page.evaluate(paper)
    page.emulate_media(color_scheme="light")
    assert page.evaluate(paper) == dark
    assert player.tap("Menu", "Display", "Light", "Close").page.evaluate(paper) != dark
    assert player.tap("End round").page.evaluate(paper) == dark
    player.tap("Menu", "Display", "High contrast", "Full screen")
    page.wait_for_function("() => document.fullscreenElement")
    assert player.reload().page.evaluate(paper) == "rgb(0, 0, 0)"


def test_thirty_rounds_take_one_tap_for_each_thing_that_happens(player):
    """Four parties: each round has damage, a mark and four turns, and every third night changes the weather."""
    faces, weathers = [6, 12, 17, 3], ["Rain", "Fog"]
    player.start()
    for number in range(30):
        player.tap("+3 damage", "End turn", "Yellow: Dodge", "+1 damage", "End turn", "End turn", "End turn")
        player.tap(*((weathers[number % 2], "Done") if number % 3 == 0 else ("Nothing changes",)))
        if player.has("Roll for me"):
            player.tap(faces.pop(0))
        if player.screen == "scene":
            player.finish_scene(on_the_table=True, face=2)
    player.sees("Round 31")
    start, rounds, new_weathers, breakers = 1, 30 * 8, 10, 2 + 2 + 5 + 2
    assert (faces, player.taps) == ([], start + rounds + new_weathers + breakers)


def test_taking_up_a_breaker_asks_only_for_its_own_settings(player):
    player.start().tap("Menu", "This match…", "Set or end a Breaker…")
    settings = player.page.locator("#panel [data-for]:visible")
    expect(settings).to_have_count(0)
    player.choose("In effect", "3 · Solar Flare")
    player.choose("It ends", "At the next nightfall")
    player.choose("In effect", "17 · Tornado")
    expect(settings).to_have_count(1)
    player.choose("The tornado's space", "4 past Red's start")
    player.tap("Put it in effect").sees("Stands 4 past Red's start")
