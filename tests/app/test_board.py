"""The board's taps, without a browser."""

import html
import json
import re

import pytest

from annustar.app.bidi import isolated
from annustar.app.main_board.badges import badges_for
from annustar.app.storage import MemoryStorage
from annustar.app.wind_rose import rose
from pycore import Tables
from tests.app.driver import Driver
from tests.app.test_taps import Controls
from tests.evening import EIGHT_WINDS, answer_plainly, at_its_fullest, under_an_epidemic, with_hp


def playing(match=None):
    return Driver(MemoryStorage()).resume(match or with_hp())


def tap_of(driver, region, name):
    """What the control with this label would send."""
    tags = re.findall(r"<(?:button|path|circle)[^>]*>(?:<svg.*?</svg>|<span>)*[^<]*", driver.regions[region])
    named = (tag for tag in tags if f'aria-label="{name}"' in html.unescape(tag) or tag.endswith(f">{name}"))
    return Controls(next(named)).taps[0]


def press(driver, region, *names):
    for name in names:
        do, args = tap_of(driver, region, name)
        driver.tap(do, **args)
    return driver


def form(driver, number=0):
    return [tap for tap in Controls(driver.regions["panel-body"]).taps if tap[0] != "close"][number]


def send_form(driver, **changes):
    do, args = form(driver)
    return driver.tap(do, **args | changes)


def hp(driver, party):
    return driver.match.state.parties[party].hp


# Parties and creatures


def test_quick_taps_on_hp_add_up_to_one_step_and_slow_ones_dont():
    driver = playing()
    steps = driver.match.step_count
    press(driver, "party-3", *["Red: lose 1 HP"] * 4, "Red: gain 1 HP")
    assert (hp(driver, "red"), driver.match.step_count, driver.says("history")) == (15, steps + 1, "Undo: Red −3 HP")
    driver.now += 60
    press(driver, "party-3", "Red: lose 1 HP")
    press(driver, "party-0", "Green: lose 1 HP")
    reloaded = Driver(driver.storage)
    assert [hp(reloaded.tap("undo"), "red") for _ in range(3)] == [14, 15, 18]


def test_taps_that_cancel_out_or_pass_the_limits_leave_no_step():
    driver = playing()
    steps = driver.match.step_count
    press(driver, "party-2", "Blue: gain 1 HP", "Blue: lose 1 HP", "Blue: gain 1 HP", "Blue: gain 1 HP")
    assert (hp(driver, "blue"), driver.match.step_count) == (30, steps)
    press(driver, "party-1", *["Yellow: lose 1 HP"] * 13, "Yellow: gain 1 HP")
    assert (hp(driver, "yellow"), hp(driver.tap("undo"), "yellow")) == (1, 11)


def test_a_card_has_hp_only_where_the_app_keeps_it():
    assert "HP" not in Driver(MemoryStorage()).start().regions["party-0"]


def test_the_name_opens_the_sheet_which_renames():
    driver = playing()
    do, args = Controls(driver.regions["party-3"]).taps[0]
    send_form(driver.tap(do, **args), name="Foxes")
    assert driver.says("party-3").startswith("Foxes 18")
    assert send_form(driver, name="").match.options.name_of("red") == "Red"


@pytest.mark.parametrize(
    ("typed", "refused"),
    [({"hp": 99}, "hp"), ({"hp": "lots"}, "hp"), ({"max_hp": 5}, "max_hp"), ({"name": "\0"}, "name")],
)
def test_one_refused_figure_is_marked_and_blocks_no_other(typed, refused):
    driver = send_form(playing().tap("show", panel="parties", only="red"), **typed)
    send_form(driver, luck=2, partner=7)
    sheet = driver.match.state.parties["red"]
    assert (sheet.luck, sheet.partner, sheet.hp, sheet.max_hp) == (2, 7, 18, 30)
    assert re.findall(r'name="(\w+)" aria-invalid', driver.regions["panel-body"]) == [refused]
    assert driver.tap("close").says("toast").startswith("Not kept: ")


def test_hp_that_was_refused_is_kept_once_the_maximum_allows_it():
    driver = send_form(send_form(playing().tap("show", panel="parties", only="red"), hp=40), max_hp=45)
    assert (hp(driver, "red"), "aria-invalid" in driver.regions["panel-body"]) == (40, False)


def test_conditions_are_named_on_the_card_and_the_turn_with_the_books_note():
    driver = playing(under_an_epidemic())
    assert "frightened blinded ×2" in driver.says("party-1")
    assert "blinded ×2, until nightfall ( attacks miss on odd rolls )" in driver.says("bar")
    assert "attacks miss on odd rolls" in driver.tap("show", panel="conditions", colour="yellow").says()
    assert "blinded" not in press(driver, "panel-body", "Clear blinded").says("party-1")


def test_no_two_conditions_share_a_badge():
    badges = badges_for(["blinded", "burning", "bleeding", "b", "b1", "prone"])
    assert (len({*badges.values()}), badges["burning"], badges["prone"]) == (6, "Bu", "P")
    match = under_an_epidemic()
    assert "Bl blinded Bu burning" in playing(match).tap("show", panel="main_board").says()


def test_a_creature_has_a_row_with_its_stats_and_conditions():
    rows = [{"kind": "wolf", "hp": 8, "stats": "speed 6, bite 1d6"}]
    match = with_hp(EIGHT_WINDS.with_table("creatures", {"rows": rows}))
    match.do("add_creature", kind="wolf", at=None)
    match.do("set_condition", creature=0, condition="stunned")
    driver = press(playing(match), "creatures", *["Wolf: lose 1 HP"] * 3)
    assert driver.says("creatures") == "Creatures Wolf stunned · speed 6, bite 1d6 5 HP"
    assert "wolf to move this round" in driver.says("bar")
    assert press(driver, "creatures", *["Wolf: gain 1 HP"] * 5).match.state.creatures[0].hp == 10
    assert driver.tap("undo").match.state.creatures[0].hp == 8


def test_a_card_names_a_condition_once_and_counts_those_that_dont_fit():
    match = under_an_epidemic()
    for name in ("blinded", "a", "b", "c", "d", "e"):
        match.do("set_party_condition", party="yellow", condition=name)
    assert "blinded ×2 a b c d 2 more" in playing(match).says("party-1")


def test_an_eliminated_creature_keeps_its_row_for_the_turn():
    driver = press(playing(at_its_fullest()), "creatures", *["Green's angel: lose 1 HP"] * 10)
    press(driver, "creatures", "Yellow's angel: lose 1 HP")
    assert driver.says("creatures").startswith("Creatures Green's angel is gone: take it off the board. Yellow's angel")
    assert driver.tap("end_turn").says("creatures").startswith("Creatures Yellow's angel")


def test_a_second_tap_on_a_crown_offers_to_take_it_back():
    driver = press(playing(), "party-3", "Red's crown: Available", "Red's crown: Used")
    assert driver.match.state.parties["red"].crown_used
    assert not press(driver, "panel-body", "Take it back").match.state.parties["red"].crown_used


def test_under_body_swap_the_turn_is_the_controllers_and_penalties_show_on_the_card():
    driver = playing().tap("correct_breaker", possibility=16).tap("end_turn")
    assert driver.says("bar").startswith("Green ’s turn playing Yellow")
    assert driver.update["announce"].endswith("It is Green's turn, playing Yellow.")
    assert "2 penalties" in driver.tap("penalty", party="red").tap("penalty", party="red").says("party-3")
    assert "Penalties Red 2" in driver.tap("show", panel="log").says()


# Damage


def test_by_moves_all_of_three_quick_taps_and_no_earlier_hit():
    driver = press(playing(), "damage", "+2 damage")
    driver.now += 60
    press(driver, "damage", *["+1 damage"] * 3)
    assert "3 by" in driver.says("damage")
    press(driver, "damage", "Dealt by Red", "Dealt by Blue", "+1 damage", "Dealt by nobody")
    assert Driver(driver.storage).match.story().dealt == {"green": 2, "yellow": 0, "blue": 3, "red": 0, None: 1}


def test_three_taps_at_night_are_all_night_damage_by_nobody():
    driver = press(playing().tap("end_round").tap("answer_draft"), "damage", *["+1 at night"] * 3)
    assert [step.arguments for step in driver.match.log(3)] == [{"amount": 1, "by": None, "at_night": True}] * 3


def test_a_tap_that_waited_for_the_start_charges_the_party_then_on_turn():
    driver = playing()
    seen = driver.update["moment"]
    for do, args in [tap_of(driver, "bar", "End turn"), tap_of(driver, "damage", "+2 damage")]:
        driver.app.tap(json.dumps({"do": do, "args": args, "seen": seen, "queued": True}))
    assert driver.match.story().dealt["yellow"] == 2


@pytest.mark.parametrize(
    ("do", "args"),
    [
        ("weather", {"weather": "sunny"}),
        ("wind", {"wind": None}),
        ("hit", {"amount": 1}),
        ("give_damage", {"by": "green"}),
        ("count_hp", {"party": "blue", "by": 1}),
        ("place", {"party": "red", "piece": 0, "at": "yard"}),
        ("set_keeping", {"pieces": "table"}),
        ("set_party_condition", {"party": "red", "condition": "prone", "on": False}),
        ("edit_sheet", {"party": "red", "looted": "", "name": "", "hp": 18}),
    ],
)
def test_a_tap_that_changes_nothing_isnt_logged_and_leaves_redo(do, args):
    driver = playing().tap("hit", amount=20).tap("end_turn").tap("undo")
    before = driver.match.to_json()
    assert (driver.tap(do, **args).match.to_json(), driver.match.redo_label) == (before, "end of turn")


# Wind, weather and the night


def book_with(directions, strengths, weathers):
    book = Tables()
    for table, count in (("directions", directions), ("strengths", strengths), ("weathers", weathers)):
        book = book.with_table(table, {"rows": [{"name": f"a very long name {n}"} for n in range(count)]})
    return book


@pytest.mark.parametrize("region", ["board", "night"])
@pytest.mark.parametrize(("sizes", "taps"), [((8, 3, 12), 1), ((1, 1, 1), 1), ((9, 3, 13), 2), ((2, 4, 40), 2)])
def test_wind_and_weather_take_one_tap_or_two_for_any_book(region, sizes, taps):
    driver = playing(with_hp(book_with(*sizes)))
    direction, strength, weather = (f"a very long name {size - 1}" for size in sizes)
    if region == "night":
        driver.tap("end_round")
    for section, name in (("wind", f"{strength} {direction}"), ("weather", weather.capitalize())):
        shown = section if region == "board" else "picture"
        if taps == 2:
            (opens,) = (args for _, args in Controls(driver.regions[shown]).taps if args.get("panel") == section)
            driver.tap("show", **opens)
        assert press(driver, "panel-body" if taps == 2 else shown, name).update["panel"] is None
    if region == "night":
        press(driver, "bar", "Done")
    assert (driver.match.state.wind, driver.match.state.weather) == ([direction, strength], weather)


def test_the_rose_follows_the_compass_whatever_the_order_and_turns_with_the_picture():
    def places(directions, turns):
        return {each.text: (round(each.x), round(each.y)) for each in rose(directions, ("light",), turns).labels}

    assert places(("west", "n", "south-east"), 0) == {"W": (-87, 0), "N": (0, -87), "SE": (62, 62)}
    assert places(("west", "n"), 1) == {"W": (0, -87), "N": (87, 0)}
    assert places(("up", "in"), 0) == {"Up": (0, -87), "In": (0, 87)}
    driver = playing()
    assert 'x="87.0" y="-0.0">N<' in driver.tap("turn_picture").regions["wind"]


def test_weathers_have_icons_which_the_players_can_choose():
    driver = playing().paste("forecast", "1 hail\n2 rain").tap("close")
    assert len({*re.findall(r"#i-([\w-]+)", driver.regions["weather"])}) == 8
    versions = len(driver.app.session.library.book_versions.newest_first())
    press(driver.tap("show", panel="weather_icons"), "panel-body", "Hail", "Icon: skull")
    reloaded = Driver(driver.storage)
    assert '#i-skull"/></svg><span>Hail' in reloaded.regions["weather"]
    assert '#i-skull"/></svg><span>Hail' in reloaded.tap("new_match").start().regions["weather"]
    assert len(reloaded.app.session.library.book_versions.newest_first()) == versions


@pytest.mark.parametrize(("value", "warns"), [(10, False), (11, True)])
def test_the_night_shows_the_ceasefire_meter_and_warns_at_eleven(value, warns):
    driver = playing().tap("correct", ceasefire=value).tap("end_round")
    assert (f"{value} /12" in driver.says("ask"), "ends the match tonight" in driver.says("ask")) == (True, warns)
    assert f"{value + 1} /12" in driver.tap("calendar", lap=True).says("ask")


def test_a_ceasefire_meter_at_nought_has_its_marker():
    assert playing(with_hp(ceasefire_start=0)).regions["ceasefire"].count('class="now"') == 1


# Corrections and the end


def test_the_breaker_button_of_a_correction_sets_its_fields_first():
    driver = send_form(playing().tap("show", panel="correct"), round=9, damage=21, then="breakers")
    assert (driver.update["panel"], driver.match.state.round) == ("correct", 1)
    send_form(driver, round=9, damage=12, then="breakers")
    assert (driver.update["panel"], driver.match.state.round, driver.match.state.damage) == ("breakers", 9, 12)
    assert send_form(driver.tap("show", panel="correct"), then="breakers").update["panel"] == "breakers"


def test_a_solar_flare_can_be_given_its_second_night_back():
    driver = playing().tap("correct_breaker", possibility=3, nights=1).tap("show", panel="breakers")
    offered = re.search(r'value="(\w+)">At the second nightfall', driver.regions["panel-body"])[1]
    driver.tap("correct_breaker", possibility=3, nights=json.loads(offered))
    assert driver.match.status().in_force[0].nights == 2


def test_the_end_needs_a_choice_keeps_its_ticks_and_can_be_cancelled():
    driver = playing().tap("end_match").tap("answer_winners", won={"red": False})
    assert (driver.update["screen"], driver.says("toast")) == ("scene", "Tick who wins, or tap “No winner”.")
    assert 'name="won.red" checked' in Driver(driver.tap("tick_winners", won={"red": True}).storage).regions["ask"]
    assert press(driver, "bar", "Cancel").update["screen"] == "board"
    assert "The players ended the match." in press(driver.tap("end_match"), "bar", "No winner").says("end")
    assert press(driver, "end", "Cancel the end, and play on").update["screen"] == "board"


def test_the_last_party_is_ticked():
    driver = playing()
    for party in ("yellow", "blue", "green"):
        driver.tap("leave", party=party)
    do, args = Controls(driver.regions["ask"]).taps[0]
    assert driver.tap(do, **args).says("end").startswith("Red wins Only one party was left.")


def test_the_story_of_a_match_that_was_taken_up():
    match = with_hp()
    match.do("correct", round=9, breaker_count=2)
    match.do("damage", amount=4)
    match.do("correct", round=12)
    match.do("end_round")
    answer_plainly(match)
    said = playing(match).tap("show", panel="log").says()
    assert ("20 10 0 9 10 11 12 13 The most" in said, "Breakers 2 counted by hand" in said) == (True, True)


def test_right_to_left_words_are_isolated_in_text_and_nowhere_else():
    marked = isolated('<p title="אב">Empty yard: אב גד, דן and 3 <bdi>הו</bdi></p><textarea>אב</textarea>')
    assert marked == (
        '<p title="אב">Empty yard: <bdi>אב גד</bdi>, <bdi>דן</bdi> and 3 <bdi>הו</bdi></p><textarea>אב</textarea>'
    )
