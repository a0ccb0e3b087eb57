"""The board as a table with its own book uses it."""

import re

import pytest
from playwright.sync_api import expect

from pycore import SECTIONS
from pycore.book.constants import COLOURS
from pycore.book.limits import MAX_NAME
from tests.browser.looks import SCROLLING, faults_of
from tests.evening import NOTED, at_its_fullest, under_an_epidemic, with_hp
from tests.player import PHONE, TABLET, UPRIGHT

SMALLEST_TEXT = """(where) => Math.min(...[...document.querySelectorAll(`${where}, ${where} *`)]
  .filter((node) => node.checkVisibility() && [...node.childNodes].some((child) => child.data?.trim()))
  .map((node) => parseFloat(getComputedStyle(node).fontSize)))"""
HIDDEN_FOCUS = """() => {
  const field = document.activeElement;
  const { x, y, width, height } = field.getBoundingClientRect();
  const above = document.elementFromPoint(x + width / 2, y + height / 2);
  return !field.closest("#set-up") || field.contains(above) ? null : field.outerHTML;
}"""
LEFT_OF = """([selector, ...words]) => words.map((word) => {
  const texts = document.createTreeWalker(document.querySelector(selector), NodeFilter.SHOW_TEXT);
  while (!texts.nextNode().data.includes(word));
  const range = new Range();
  range.setStart(texts.currentNode, texts.currentNode.data.indexOf(word));
  range.setEnd(texts.currentNode, range.startOffset + word.length);
  return range.getBoundingClientRect().left;
})"""


def test_a_round_takes_ten_taps_and_twelve_hp_two(player):
    def taps_for(*names):
        before = player.taps
        return player.tap(*names).taps - before

    player.resume(with_hp())
    turns = ("+2 damage", "End turn", "Yellow: Dodge", "End turn", "+3 damage", "End turn", "End turn")
    assert taps_for(*turns, "Hail", "moderate southeast", "Done") == 10
    player.shows_damage(4)
    assert (player.has("Weather: Hail"), player.has("Wind: Moderate, southeast")) == (True, True)
    expect(player.button("Yellow: Dodge")).to_have_attribute("aria-pressed", "true")
    assert (taps_for("Red: lose 1 HP"), taps_for("Red's HP: 17 of 30", "Lose 12")) == (1, 2)
    player.tap("Red's HP: 5 of 30", "Back to the maximum, 30", "Red's HP: 30 of 30").fill("Another amount", 27)
    player.page.keyboard.press("Enter")
    player.tap("Red's HP: 3 of 30").fill("Another amount", 21)
    expect(player.tap("Gain").button("Red's HP: 24 of 30")).to_be_visible()


def test_a_condition_gets_a_count_and_an_end_and_is_cleared_in_two_taps(player):
    player.resume(with_hp()).tap("Green's conditions: add a condition")
    for label in ("×2", "This turn"):
        player.page.get_by_label(label).check()
    player.tap("Stunned", "Green's conditions: stunned ×2, this turn").fill("Another condition", "Burn")
    player.tap("Add", "End turn", "Red's conditions*", "Burn", "Green's conditions: burn", "Clear burn")
    assert (player.has("Green's conditions: add a condition"), player.has("Red's conditions: burn")) == (True, True)


@pytest.mark.parametrize("make", [under_an_epidemic, at_its_fullest])
def test_the_turn_the_hp_and_what_is_in_force_are_read_from_across_the_table(player, make):
    player.resume(make())
    least = {".whose": 40, ".party-card .figure": 32, ".thing :is(h3, p)": 20, "#board": 13, "#top": 13}
    sizes = {where: player.page.evaluate(SMALLEST_TEXT, where) for where in least}
    assert {where: size for where, size in sizes.items() if not least[where] <= size < 100} == {}


def twelve_noted_weathers():
    weathers = [*NOTED.names("weathers"), "sandstorm", "thunderous downpour", "aurora", "eclipse"]
    book = NOTED.with_table("weathers", {"rows": [{"name": name, "note": "Mind it. " * 20} for name in weathers]})
    return at_its_fullest(book.after("correct_table", {"table": "strengths", "row": "heavy", "note": "No arrows."}))


@pytest.mark.parametrize("make", [at_its_fullest, twelve_noted_weathers])
def test_the_fullest_board_fits_a_tablet_and_is_accessible_in_every_theme(player, make):
    player.resume(make())
    expect(player.page.locator(".creature-row")).to_have_count(4)
    for size in (TABLET, UPRIGHT):
        player.page.set_viewport_size(size)
        scrolling = player.page.evaluate(SCROLLING)
        # Long notes scroll in their own box.
        assert [box for box in scrolling if make is at_its_fullest or not box.startswith("things")] == []
    assert faults_of(player.page) == []
    player.tap("Green's angel*")
    assert faults_of(player.page) == []


def test_each_of_the_eight_sections_has_its_rule_one_tap_away(player):
    player.start()
    for section in SECTIONS.values():
        player.page.locator("#board").get_by_role("link", name=section.heading).click()
        rules = player.page.frame_locator("#rules iframe")
        expect(rules.get_by_role("heading", level=1).last).to_have_text(section.name)
        rules.get_by_role("link", name="Match", exact=True).click()
        player.wait(320)


def test_on_a_phone_wind_weather_and_undo_are_seen_without_scrolling(new_player):
    player = new_player(viewport=PHONE).resume(under_an_epidemic())
    for taps in ((), ("Red: Dodge",), ("End round",)):
        expect(player.tap(*taps).button("Undo*")).to_be_in_viewport(ratio=1)
        for words in ("Hail", "Moderate, southeast"):
            shown = player.page.locator("#sky" if player.screen == "board" else "#night-outlook").get_by_text(words)
            expect(shown).to_be_in_viewport(ratio=1)


def test_on_a_phone_the_night_warns_of_a_breaker_and_nothing_clips_who_is_next(new_player):
    names = {colour: colour.ljust(MAX_NAME, "w") for colour in COLOURS}
    player = new_player(viewport=PHONE).resume(under_an_epidemic(names=names)).tap("±…*", "Deal 20")
    expect(player.page.locator(".next")).to_be_in_viewport(ratio=1)
    assert player.page.locator(".next").evaluate("it => it.scrollWidth - it.clientWidth") == 0
    player.sees(f"then {names['red']}, Breaker night")
    expect(player.tap("End round").page.get_by_text("A Breaker is coming")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("height", [844, 480])
def test_on_a_phone_nothing_hides_the_set_ups_field_that_has_the_focus(new_player, height):
    page = new_player(viewport=PHONE | {"height": height}).visit().tick_options().page
    page.get_by_role("checkbox", name="Green").focus()
    for _ in range(20):
        page.keyboard.press("Tab")
        assert page.evaluate(HIDDEN_FOCUS) is None


def test_the_card_of_the_party_on_turn_is_lit(player):
    lit = "all => all.filter((card) => getComputedStyle(card).outlineStyle !== 'none').map((card) => card.ariaLabel)"
    player.start()
    for name in ("Green", "Yellow"):
        assert player.page.locator(".party-card").evaluate_all(lit) == [name]
        player.tap("End turn")


def test_yellow_is_yellow_in_every_theme(player):
    player.start()
    for theme in ("Dark", "Light", "High contrast"):
        shape = player.tap("Menu", "Display", theme, "Close").page.locator("#party-1 .shape")
        red, green, blue = map(int, re.findall(r"\d+", shape.evaluate("it => getComputedStyle(it).backgroundColor")))
        assert (red > 240, green > 200, blue < 100) == (True, True, True), theme


def test_a_form_keeps_its_typing_through_close_and_a_reload_until_the_match_moves_on(player):
    correct, field = ("Menu", "Correct the board…"), player.page.get_by_label("Round", exact=True)
    player.start().tap(*correct).fill("Round", 9)
    player.choose("Whose turn", "Blue")
    player.page.keyboard.press("Escape")
    player.reload().tap(*correct)
    expect(field).to_have_value("9")
    player.tap("Set them, then a Breaker…", "Close").sees("Blue’s turn")
    player.tap(*correct).fill("Round", 3)
    player.tap("Close", "End turn", *correct)
    expect(field).to_have_value("9")


def test_a_refused_figure_stays_on_the_sheet_while_the_others_are_kept(player):
    player.resume(with_hp()).tap("Red")
    for label, value in (("HP", 99), ("Name", "Foxes"), ("Partner's value, if any", 7)):
        player.fill(label, value)
        player.page.keyboard.press("Tab")
    player.sees("can't be above its maximum")
    expect(player.page.locator("[aria-invalid]")).to_have_value("99")
    player.tap("Close", "Foxes: lose 1 HP", "Foxes's HP: 17 of 30")


def test_a_figure_put_right_just_before_the_browsers_back_is_kept(player):
    player.resume(with_hp()).tap("Red").fill("Maximum HP", 10)
    player.page.keyboard.press("Tab")
    player.sees("can't be above its maximum")
    player.fill("Maximum HP", 21)
    player.page.evaluate("() => history.back()")
    expect(player.button("Red's HP: 18 of 21")).to_be_visible()
    assert "Not kept" not in player.page.locator("#go").inner_text()


def test_the_set_up_is_folded_remembered_and_offers_only_those_who_play(player):
    page = player.visit().page
    expect(page.get_by_role("checkbox", name="Ceasefire")).to_be_hidden()
    assert page.evaluate("() => frame.scrollHeight - frame.clientHeight") == 0
    player.tick_options("Ceasefire").choose("Who starts", "Yellow")
    player.choose("Who has the god token", "Red")
    page.get_by_role("checkbox", name="Yellow").uncheck()
    offered = [page.get_by_role("combobox", name=name).locator("option") for name in ("Who starts", "Turn order")]
    expect(offered[0]).to_have_text(["The first of them", "Green", "Blue", "Red"])
    expect(offered[1]).to_have_text(["Clockwise", "Green, Blue, Red", "Green, Red, Blue"])
    player.tap("Start match").reload().tap("Menu", "Matches", "New match").sees(
        "Ceasefire · Who has the god token: Red"
    )
    player.tap("Start match").sees("next: Blue then Red, night")
    expect(page.get_by_role("img", name="Ceasefire: 1 of 12")).to_be_visible()


def test_the_menu_is_short_and_puts_common_things_first(player):
    names = player.start().tap("Menu").page.locator("#panel-body button").all_inner_texts()
    assert (names[:2], len(names) <= 13) == (["Close", "Correct the board…"], True)
    assert {"Matches", "Tables", "Start a Breaker now", "Send to another device", "Display"} < {*names}


@pytest.mark.parametrize("address", ["", "rules/crib.html"])
def test_the_app_and_the_reference_have_our_typeface_and_icons(player, address):
    page = player.page
    page.goto(player.url + address)
    loaded = "async () => [...(await document.fonts.ready)].filter((f) => f.status === 'loaded').map((f) => f.family)"
    assert "Atkinson" in page.evaluate(loaded)[0]
    drawn = "icons => icons.map((icon) => icon.getBBox().width > 0)"
    assert {*page.locator("svg.i:visible").evaluate_all(drawn)} == {True}


def test_a_right_to_left_name_doesnt_reorder_its_sentence(player):
    player.resume(with_hp(names={"yellow": "אבג", "blue": "דהו"})).tap("אבג: lose 1 HP")
    for where in ((".next", "אבג", "דהו", "Red"), (".undo", "אבג", "−1")):
        lefts = player.page.evaluate(LEFT_OF, where)
        assert lefts == sorted(lefts)


def test_a_late_round_is_shown_whole_on_a_phone(player):
    match = with_hp()
    match.do("correct", round=88)
    page = player.resume(match).page
    expect(page.locator("#title h1")).to_have_text("Round 88")
    for width in (320, 360, 375, 390, 412, 430):
        page.set_viewport_size({"width": width, "height": 844})
        assert page.locator("#title h1").evaluate("(title) => title.scrollWidth - title.clientWidth") == 0, width
