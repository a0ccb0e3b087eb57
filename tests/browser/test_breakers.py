"""Every Breaker in the built page, with the Main Board and on the table."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pycore import Tables, startable_possibilities
from tests.evening import with_hp
from tests.player import PHONE, TABLET

EIGHT_WINDS = Path(__file__).parents[1] / "core/examples/eight-winds.tables.json"
EITHER_WAY = {
    3: "Shutdown: no structure can be used",
    4: "looted weapons for one ball of sun power",
    5: "Movement rolls are halved, rounded down",
    6: "Each turn has two actions. Movement rolls are doubled",
    7: "Shutdown: no structure can be used",
    10: "the round's weather is clear",
    13: "The Annustar's damage becomes 10",
    16: "Green Take Red's sheet. Yellow Take Green's",
    18: "No talking, except to play your turn",
    19: "Full HP",
    20: "Green must roll it, then make the Take-Down",
}
WITH_THE_BOARD = EITHER_WAY | {
    1: "Unconscious: 12 past Red's start",
    2: "Send the piece 1 past Green's start to its yard",
    8: "Gain a catgirl or catboy partner",
    9: "Put Green's angel 4 past Blue's start",
    11: "Frightened: 12 past Red's start",
    12: "Restrained: 12 past Red's start",
    14: "The partner goes from 12 to value 7",
    15: "Airborne: 12 past Red's start",
    17: "Frightened: 12 past Red's start",
}
ON_THE_TABLE = EITHER_WAY | {
    1: "may send one to its yard",
    2: "Whatever stood there is eliminated",
    8: "Each party with no catgirl or catboy partner",
    9: "put one angel on the first empty space",
    11: "1 Frightened 2 Restrained",
    12: "now on the pathway is restrained",
    14: "falls by 5",
    15: "now on the pathway is airborne",
    17: "save with d6 + neuroticism",
}
OUT_OF_SIGHT = """() => {
  if (document.documentElement.dataset.screen !== "scene") return [];
  const floor = bar.getBoundingClientRect().top + 1;
  const needed = scene.querySelectorAll(":is(h2, li, p, button, label, #mb, .grand, .strip, tr):not(.mb-key)");
  const isCut = (node) => {
    const box = node.getBoundingClientRect();
    const frame = node.closest(".scroll, :not(.table) > #ask, #picture, #scene").getBoundingClientRect();
    return box.height > 1 && (box.top < Math.max(frame.top, 0) - 1 || box.bottom > Math.min(frame.bottom + 1, floor));
  };
  const isSpilling = (node) => node.matches("button:not(.standing)") && node.scrollHeight > node.clientHeight + 3;
  const isWide = (node) => node.getBoundingClientRect().right > innerWidth || node.scrollWidth > node.clientWidth + 2;
  const title = heading.querySelector("h2").innerText;
  return [...needed].filter((node) => isCut(node) || isSpilling(node) || isWide(node))
    .map((node) => [title, innerWidth, node.textContent.trim().slice(0, 40)]);
}"""

IN_EACH_THEME = f"""() => ["light", "contrast", "dark"].flatMap((theme) => {{
  document.documentElement.dataset.theme = theme;
  return ({OUT_OF_SIGHT})().map((fault) => [theme, ...fault].join(" "));
}})"""
# The Breaker's own screens, and what it puts on the board.
LINES = """() => [...document.querySelectorAll("#scene, #bar, #in-force, #controls")]
  .filter((part) => part.checkVisibility()).flatMap((part) => part.innerText.split("\\n"))"""


def put_out(player, **pieces):
    player.tap("Menu", "Main Board")
    for colour, spaces in pieces.items():
        player.tap(colour, *spaces)
    player.tap("Close")


def out_of_sight(player):
    """In each theme, at both sizes. Play goes on in the other size."""
    faults = player.page.evaluate(IN_EACH_THEME)
    player.page.set_viewport_size(PHONE if player.page.viewport_size == TABLET else TABLET)
    return faults + player.page.evaluate(IN_EACH_THEME)


@pytest.mark.parametrize("on_the_table", [False, True])
def test_all_twenty_one_with_nothing_out_of_sight_on_a_tablet_or_a_phone_in_any_theme(player, on_the_table):
    faults = []

    def look():
        faults.extend(out_of_sight(player))

    def finish(face=1):
        return player.finish_scene(on_the_table, face, look)

    player.start(works_out=not on_the_table).tap("Menu", "Parties").fill("HP", 20)
    player.tap("Close")
    put_out(player, Green=["1 past Green's start", "5 past Blue's start"], Red=["12 past Red's start"])
    expected = ON_THE_TABLE if on_the_table else WITH_THE_BOARD
    for possibility in startable_possibilities():
        player.tap("Menu", "Start a Breaker now", possibility.id)
        result = finish()
        assert possibility.name in result
        assert expected[possibility.id] in result
        expect(player.page.locator("#in-force")).to_contain_text(
            "No Breaker in effect" if possibility.lasts.instant else possibility.name
        )
    player.tap("Menu", "Start a Breaker now")
    for face in (20, 1, 9):
        look()
        player.tap(face)
    finish()
    player.tap("Roll, and Take-Down")
    result = finish(20)
    assert "Shards fall" in result
    assert ("Ignore corners and divides" if on_the_table else "acts as usual") in result
    player.tap("End round")
    assert "Meteorites" in finish()
    player.tap("Menu", "Correct the board…")
    player.fill("Breakers so far", 4)
    player.tap("Set the markers", "Menu", "Start a Breaker now", 20, 1, 20)
    assert "the match ends now" in finish()
    player.sees("share the win")
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("chosen", [0, 3])
def test_a_whole_breaker_true_takes_36_taps_and_500_words_at_most(player, chosen):
    """Words are those with a letter, in each line of text when it first shows. No modifier has been entered."""
    match, names, faults = with_hp(Tables()), ["Green", "Yellow", "Blue", "Red"], []
    match.do("damage", amount=20)
    player.resume(match).tap("End round", "Nothing changes")
    landings = (1, 5, 2, 3, 3, 7, 4, 12, "Blue, 3 past Yellow's start", 9)
    taps = [
        *(20, chosen + 1, 6, "Continue", "Continue", *["End turn"] * chosen),
        *("Roll, and Take-Down", "Plainly", "That's right", 19),
        *("Green: 2", "Yellow: 1", "Blue: 3", "Red: 0", "Continue"),
        *("Yellow 10 HP", 4, 1, "Blue 27 HP", 3, 2, "Continue"),
        *(*["End turn"] * (len(names) - chosen), *landings, "Continue"),
    ]
    lines = set()
    for tap in taps:
        lines.update(line.strip() for line in player.page.evaluate(LINES))
        faults += out_of_sight(player)
        player.tap(tap)
    words = re.findall(r"\S*[A-Za-z]\S*", " ".join(lines))
    assert (player.screen, faults) == ("night", [])
    assert (len(taps) <= 36, 300 < len(words) <= 500) == (True, True), (len(taps), len(words))
    player.tap("Nothing changes")
    assert [player.has(f"{name}'s HP: {hp} of 30") for name, hp in zip(names, (22, 6, 15, 18), strict=True)] == [
        True
    ] * 4


@pytest.mark.parametrize("taps", [("3 Solar Flare", "Continue"), ("17 Tornado", "3 south", "3 Blue", "7", "Continue")])
def test_with_hp_in_the_app_a_solar_flare_takes_two_taps_and_a_tornado_five(player, taps):
    player.resume(with_hp()).breaker(*taps)
    assert player.screen == "board"
    expect(player.page.locator("#in-force")).to_contain_text(taps[0].partition(" ")[2])


def test_a_strike_where_the_tornado_lands_fits_and_takes_the_hp_off(player):
    player.resume(with_hp()).breaker(17, 3, 3, 7, "Red 18 HP", "That's right", 4).sees("to 5 past Blue's start")
    assert out_of_sight(player) == []
    assert player.tap("Continue").has("Red's HP: 14 of 30")


def test_a_slow_double_tap_doesnt_answer_the_next_question(player):
    player.resume(with_hp()).breaker(17)
    box = player.button("2 east").bounding_box()
    player.page.evaluate("() => { window.stoppedAt = performance.now(); }")
    for pause, question in ((800, "quadrant"), (350, "quadrant"), (400, "counting from Yellow's start")):
        player.wait(pause)
        player.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(player.page.locator("#ask")).to_contain_text(question)


def test_a_number_typed_for_a_sum_taps_its_row(player):
    player.resume(with_hp(Tables().with_text("forecast", "2d6\n2-5 Rain\n6-9 Clear\n10-12 Fog"))).breaker(10)
    player.page.keyboard.type("11")
    player.sees("weather is fog")


def test_a_tornado_with_no_hp_in_the_app_takes_five_taps_and_about_100_words(player):
    player.visit().tap("Matches").upload(EIGHT_WINDS.read_bytes())
    player.sees("now in use.")
    player.tap("Close", "Start match").breaker()
    before = player.taps
    player.tap(17, 3, 3, 7)
    words = re.findall(r"\S*\w\S*", player.page.locator("#scene").inner_text())
    player.tap("Continue").sees("Entering or passing through hurts. Fleeing through needs a save")
    assert player.taps - before == 5
    assert "heatwave" in player.page.evaluate("() => annustar.shownTables()")
    assert 70 < len(words) <= 120, len(words)


def test_a_tornado_with_back_reloads_and_its_controls(player):
    player.start().breaker(17, 3, 2, "Back")
    expect(player.button("2")).to_have_attribute("aria-current", "true")
    player.tap(3, 7, "Roll 1d8 for light weight")
    expect(player.page.get_by_role("row", name="Light").get_by_role("status")).to_have_text(re.compile("^[1-8]$"))
    player.tap("Work it out for us").sees("Is anyone on these 4 spaces")
    expect(player.page.locator("#bar .lead")).to_have_text("Nobody")
    player.tap("Green", "4 past Blue's start", "On 1")
    player.reload().tap("It's as shown")
    player.page.get_by_role("radio", name="−1").check()
    player.reload().tap("That's right").sees("Goal 2, neuroticism −1: you need 3 or more (2 in 3)")
    player.reload().tap(2).sees("Frightened")
    player.reload().tap("Continue", "Menu", "This match…", "What the app keeps…")
    player.scope.get_by_label("Yes: ask us where they stand").check()
    player.tap("Close", "Someone flees through").button("Green's piece, 5*").press("Enter")
    player.tap(4, "That's right", 6, "It's as shown").sees("from 5 past Blue's start to 6 past Blue's start")
    player.tap("Continue", "Someone entered it", "Red")
    player.page.get_by_role("radio", name="Light").check()
    player.tap("That's right", 8).sees("from 7 past Blue's start to 4 past Blue's start")


def test_a_reload_keeps_a_typed_figure_in_a_question_and_on_a_sheet(player):
    player.start().breaker(14).fill("Partner's value, if any", 17)
    expect(player.reload().page.get_by_label("Partner's value, if any").first).to_have_value("17")
    player.tap("Parties").fill("HP", 23)
    player.reload().tap("That's right").sees("from 17 to value 12")
    expect(player.tap("Parties").scope.get_by_label("HP", exact=True).first).to_have_value("23")


def test_breaker_true_from_the_chosen_ones_to_the_meteorites(player):
    player.start(works_out=True).tap("Menu", "Parties")
    sheet = player.page.get_by_role("form", name="Red's sheet")
    sheet.get_by_label("Maximum HP").fill("9")
    sheet.get_by_label("HP", exact=True).fill("10")
    player.page.keyboard.press("Tab")
    player.sees("can't be above its maximum")
    sheet.get_by_label("HP", exact=True).fill("9")
    player.tap("Close")
    put_out(player, Red=["4 past Green's start"])
    player.breaker(20, 1, 9, "It's as shown", "Continue", "Not now", "Continue")
    player.tap("Enter a piece…").sees("Only while Green has no piece on the pathway")
    player.tap("Put one from the yard on its start")
    player.tap("Roll, and Take-Down", "With advantage", "That's right").sees("you need 18 or more (about 1 in 4)")
    player.tap(3, 19, "It's as shown").sees("8 left")
    player.tap("Continue").sees("Target 1 of 3")
    player.tap("Miss", "Miss", "Hit", 6, 4, 2).sees("At 0 HP")
    player.tap("Continue", "End turn", "Extra action", "That's right", 4).sees("Yellow wins no extra action")
    player.tap("End round", 3, 5, "Blue", "It's as shown", 8, 3, 5, 5)
    player.tap(1, 1, "We'll do it on the table", 2, 2).sees("Roll 2d8 for meteorite 3 or 4")
    expect(player.page.locator(".cards > .blue")).to_contain_text("−13 HP hit 2 times, on your sheet")


def test_creatures_and_conditions_on_the_main_board(player):
    player.start().tap("Menu", "Main Board", "Add a creature…")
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
    player.tap("Menu", "Matches", "Try a Breaker", "11 · Strange Epidemic", "It's as shown", 1)
    player.reload().tap("Roll the rest for me", "Dice and rulings")
    expect(player.scope.locator(".die")).to_have_count(11)
    player.tap("Close", "Stop trying").shows_damage(2)
    assert {key: value for key, value in player.storage().items() if ":match:" in key} == saved
