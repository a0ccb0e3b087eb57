"""The board as a table with its own book uses it."""

import pytest
from playwright.sync_api import expect

from pycore import SECTIONS
from tests.browser.looks import SCROLLING, faults_of
from tests.evening import NOTED, at_its_fullest, under_an_epidemic, with_hp
from tests.player import PHONE, TABLET, UPRIGHT

LEFT_OF = """([selector, ...words]) => words.map((word) => {
  const texts = document.createTreeWalker(document.querySelector(selector), NodeFilter.SHOW_TEXT);
  while (!texts.nextNode().data.includes(word));
  const range = new Range();
  range.setStart(texts.currentNode, texts.currentNode.data.indexOf(word));
  range.setEnd(texts.currentNode, range.startOffset + word.length);
  return range.getBoundingClientRect().left;
})"""


def test_a_round_takes_ten_taps_a_point_of_hp_one_and_clearing_a_condition_two(player):
    def taps_for(*names):
        before = player.taps
        return player.tap(*names).taps - before

    player.resume(with_hp())
    turns = ("+2 damage", "End turn", "Yellow: Dodge", "End turn", "+3 damage", "End turn", "End turn")
    assert taps_for(*turns, "Hail", "moderate southeast", "Done") == 10
    player.shows_damage(4)
    for name in ("Hail", "moderate southeast", "Yellow: Dodge"):
        expect(player.button(name)).to_have_attribute("aria-pressed", "true")
    assert taps_for("Red: lose 1 HP") == 1
    player.sees("17/30")
    player.tap("Green's conditions: add a condition", "Burning")
    assert taps_for("Green's conditions: burning", "Clear burning") == 2
    expect(player.button("Green's conditions: add a condition")).to_be_visible()


def twelve_noted_weathers():
    weathers = [*NOTED.names("weathers"), "sandstorm", "thunderous downpour", "aurora", "eclipse"]
    book = NOTED.with_table("weathers", {"rows": [{"name": name, "note": "Mind it. " * 20} for name in weathers]})
    return at_its_fullest(book.after("correct_table", {"table": "strengths", "row": "heavy", "note": "No arrows."}))


@pytest.mark.parametrize("make", [at_its_fullest, twelve_noted_weathers])
def test_the_fullest_board_fits_a_tablet_and_is_accessible_in_every_theme(player, make):
    player.resume(make())
    expect(player.page.locator(".creature-row")).to_have_count(4)
    for size in (TABLET, UPRIGHT) if make is at_its_fullest else (TABLET,):
        player.page.set_viewport_size(size)
        assert player.page.evaluate(SCROLLING) == []
    player.page.set_viewport_size(UPRIGHT)
    assert player.page.evaluate("() => board.scrollHeight - board.clientHeight") == 0  # At most a column scrolls.
    assert faults_of(player.page) == []
    player.tap("Green's angel*")
    assert faults_of(player.page) == []


def test_each_of_the_eight_sections_has_its_rule_one_tap_away(player):
    player.start()
    for section in SECTIONS.values():
        player.page.get_by_role("link", name=section.heading, exact=True).click()
        rules = player.page.frame_locator("#rules iframe")
        expect(rules.get_by_role("heading", level=1).last).to_have_text(section.name)
        rules.get_by_role("link", name="Match", exact=True).click()
        player.wait(320)


def test_on_a_phone_wind_and_weather_are_read_without_scrolling(new_player):
    player = new_player(viewport=PHONE).resume(under_an_epidemic())
    for taps in ((), ("Red: Dodge",), ("End round",)):
        player.tap(*taps)
        for words in ("Hail", "Moderate, southeast"):
            shown = player.page.locator("#sky" if player.screen == "board" else "#bar").get_by_text(words)
            expect(shown).to_be_in_viewport(ratio=1)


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
    player.tap("Close", "Foxes: lose 1 HP").sees("17/30")


def test_a_figure_put_right_just_before_the_browsers_back_is_kept(player):
    player.resume(with_hp()).tap("Red").fill("Maximum HP", 10)
    player.page.keyboard.press("Tab")
    player.sees("can't be above its maximum")
    player.fill("Maximum HP", 21)
    player.page.evaluate("() => history.back()")
    player.sees("18/21")
    assert "Not kept" not in player.page.locator("#bar").inner_text()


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
    player.tap("Start match").reload().tap("Menu", "New match").sees("Ceasefire · Who has the god token: Red")
    player.tap("Start match").sees("next: Blue, Red, night")
    expect(page.get_by_role("img", name="Ceasefire: 1 of 12")).to_be_visible()


def test_the_menu_puts_common_things_first(player):
    names = player.start().tap("Menu").page.locator("#panel .tiles button").all_inner_texts()
    assert names[0] == "Correct the board…"
    assert max(map(names.index, ("Matches", "Tables"))) < min(map(names.index, ("A party leaves…", "Dark")))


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
    for where in ((".turn .note", "אבג", "דהו", "Red"), (".undo", "אבג", "−1")):
        lefts = player.page.evaluate(LEFT_OF, where)
        assert lefts == sorted(lefts)
