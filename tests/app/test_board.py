"""The board's taps, without a browser."""

import cProfile
import html
import json
import pstats
import re

import pytest

from annustar.app.bidi import isolated
from annustar.app.main_board.badges import badges_for
from annustar.app.rendering import TEMPLATES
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
    markup = driver.regions[region]
    for found in re.finditer(r"<button.*?</button>|<(?:path|circle)[^>]*>", markup, re.DOTALL):
        if f'aria-label="{name}"' in html.unescape(found[0]) or driver.says_in(found[0]) == name:
            return Controls(markup[: found.end()]).taps[-1]
    raise AssertionError(f"No {name!r} in: {driver.says(region)}")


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
    press(driver, "party-3", *["Red: lose 1 HP"] * 3)
    assert (hp(driver, "red"), driver.match.step_count) == (15, steps + 1)
    assert driver.says("history") == "Undo: Red −3 HP"
    driver.now += 60
    press(driver, "party-3", "Red: lose 1 HP")
    press(driver, "party-0", "Green: lose 1 HP")
    reloaded = Driver(driver.storage)
    assert [hp(reloaded.tap("undo"), "red") for _ in range(3)] == [14, 15, 18]


def test_a_gain_straight_after_a_loss_leaves_the_loss_and_the_fall_to_nought_in_the_log():
    driver = playing().tap("edit_party", party="red", hp=2)
    press(driver, "party-3", "Red: lose 1 HP", "Red: lose 1 HP", "Red: gain 1 HP")
    said = [" ".join(line.text for line in step.lines) for step in driver.match.log(2)]
    assert ("loses 2 HP" in said[0], "0 HP" in said[0], "1 HP" in said[1], hp(driver, "red")) == (True, True, True, 1)


@pytest.mark.parametrize(
    ("key", "left"), [("Lose 12", 6), ("Lose 20", 0), ("Gain 5", 23), ("Back to the maximum, 30", 30)]
)
def test_the_keypad_changes_hp_in_two_taps(key, left):
    driver = press(press(playing(), "party-3", "Red's HP: 18 of 30"), "panel-body", key)
    assert (hp(driver, "red"), driver.update["panel"]) == (left, None)


@pytest.mark.parametrize("typed", [None, 0, -3, "lots", 1.5, 10**9])
@pytest.mark.parametrize("opening", [{"panel": "hp", "colour": "red"}, {"panel": "damage"}])
def test_a_keypad_refuses_what_is_no_amount_and_stays_open(opening, typed):
    driver = playing().tap("show", **opening)
    before = driver.match.to_json()
    send_form(driver, amount=typed)
    assert (driver.match.to_json(), driver.update["panel"], bool(driver.says("toast"))) == (
        before,
        opening["panel"],
        True,
    )


@pytest.mark.parametrize("by_sheet", [True, False])
def test_a_party_with_only_a_maximum_starts_at_it(by_sheet):
    driver = Driver(MemoryStorage()).start()
    if by_sheet:
        send_form(driver.tap("show", panel="parties", only="red"), max_hp=25).tap("close")
    else:
        driver.tap("edit_party", party="red", max_hp=25)
    assert hp(press(press(driver, "party-3", "Red's HP: 25 of 25"), "panel-body", "Lose 12"), "red") == 13


def test_a_card_shows_a_partner_a_ball_and_the_chosen_ones():
    match = with_hp()
    match.do("edit_party", party="red", partner=12)
    match.do("start_breaker", possibility=20)
    answer_plainly(match, 1, 4)
    driver = playing(match)
    assert "partner 12" in driver.regions["party-3"]
    assert ["chosen ones" in driver.says(f"party-{place}") for place in range(4)] == [True, False, False, False]
    assert ["ball" in driver.says(f"party-{place}") for place in range(4)] == [True] * 4


def test_a_condition_that_is_typed_during_a_breaker_stays_and_is_offered_again():
    driver = playing(under_an_epidemic()).tap("show", panel="conditions", colour="blue")
    do, args = next(tap for tap in Controls(driver.regions["panel-body"]).taps if tap[1].get("condition") == "")
    assert "is burn" not in driver.tap(do, **args | {"condition": "burn"}).says("go")
    driver.tap("end_round").tap("answer_draft").tap("show", panel="conditions", colour="red")
    press(driver, "panel-body", "Burn")
    assert ("burn" in driver.says("party-2"), "burn" in driver.says("party-3")) == (True, True)


def test_two_parties_cant_have_one_name():
    assert Driver(MemoryStorage()).start(green="Foxes", red=" foxes").update["screen"] == "setup"
    driver = send_form(playing().tap("show", panel="parties", only="red"), name="Blue")
    assert (driver.match.options.name_of("red"), "Blue" in driver.says("toast")) == ("Red", True)


def test_taps_that_pass_the_limits_leave_no_step():
    driver = playing()
    steps = driver.match.step_count
    assert press(driver, "party-2", "Blue: gain 1 HP").match.step_count == steps
    press(driver, "party-1", *["Yellow: lose 1 HP"] * 13)
    assert [step.arguments["amount"] for step in driver.match.log(1)] == [11]


def test_a_card_without_hp_offers_to_keep_it():
    driver = Driver(MemoryStorage()).start()
    assert "lose 1 HP" not in driver.regions["party-0"]
    assert press(driver, "party-0", "Keep HP for Green").update["panel"] == "parties"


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
    assert "blinded ×2, until nightfall" in driver.says("party-1")
    assert "blinded ×2, until nightfall ( attacks miss on odd rolls )" in driver.says("in-force")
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
    assert driver.says("creatures") == "Wolf stunned to move speed 6, bite 1d6 5 HP"
    assert press(driver, "creatures", *["Wolf: gain 1 HP"] * 5).match.state.creatures[0].hp == 10
    assert driver.tap("undo").match.state.creatures[0].hp == 5


def test_a_card_names_a_condition_once_and_counts_those_that_dont_fit():
    match = under_an_epidemic()
    for name in ("blinded", *(letter * 9 for letter in "abcde")):
        match.do("set_party_condition", party="yellow", condition=name)
    driver = playing(match)
    assert (driver.says("party-1").count("blinded"), "ccccccccc +4" in driver.says("party-1")) == (1, True)
    assert "eeeeeeeee" in driver.regions["party-1"]  # In the button's name.


def test_an_eliminated_creature_keeps_its_row_for_the_turn():
    driver = press(playing(at_its_fullest()), "creatures", *["Green's angel: lose 1 HP"] * 10)
    press(driver, "creatures", "Yellow's angel: lose 1 HP")
    assert driver.says("creatures").startswith("Green's angel is gone: take it off the board. Yellow's angel")
    assert driver.tap("end_turn").says("creatures").startswith("Yellow's angel")


def test_a_second_tap_on_a_crown_offers_to_take_it_back():
    driver = press(playing(), "party-3", "Red's crown: Available", "Red's crown: Used")
    assert driver.match.state.parties["red"].crown_used
    assert not press(driver, "panel-body", "Take it back").match.state.parties["red"].crown_used


def test_under_body_swap_the_turn_is_the_controllers_and_penalties_show_on_the_card():
    driver = playing().tap("correct_breaker", possibility=16).tap("end_turn")
    assert driver.says("whose").startswith("Green ’s turn playing Yellow")
    assert "played by Green" in driver.says("party-1")
    assert driver.update["announce"].endswith("It is Green's turn, playing Yellow.")
    assert "2 penalties" in driver.tap("penalty", party="red").tap("penalty", party="red").says("party-3")
    assert "Penalties Red 2" in driver.tap("show", panel="log").says()


# Damage


def test_change_moves_all_of_three_quick_taps_and_no_earlier_hit():
    driver = press(playing(), "amounts", "+2 damage")
    driver.now += 60
    press(driver, "amounts", *["+1 damage"] * 3)
    assert driver.says("aftermath") == "Green dealt 3 . Change"
    for dealer in ("Red", "Blue"):
        press(press(driver, "aftermath", "Change"), "panel-body", dealer)
        assert driver.says("aftermath") == f"{dealer} dealt 3 . Change"
    press(press(press(driver, "amounts", "+1 damage"), "aftermath", "Change"), "panel-body", "Nobody")
    assert Driver(driver.storage).match.story().dealt == {"green": 2, "yellow": 0, "blue": 3, "red": 0, None: 1}


@pytest.mark.parametrize(("key", "damage", "red"), [("5", 9, 5), ("Strike it out", 4, 0), ("Blue", 6, 0)])
def test_an_older_hit_is_changed_alone_from_the_log(key, damage, red):
    driver = playing().tap("damage", amount=2, by="red")
    step = driver.match.step_count
    driver.tap("end_turn").tap("hit", amount=4).tap("show", panel="log")
    (opens,) = (
        args for _, args in Controls(driver.regions["panel-body"]).taps if args.get("panel") and args["step"] == step
    )
    match = Driver(press(driver.tap("show", **opens), "panel-body", key).storage).match
    assert (match.state.damage, match.story().dealt["red"], match.state.turn) == (damage, red, "yellow")
    assert driver.update["panel"] == "log"


def test_an_older_loss_is_given_to_another_party():
    driver = playing().tap("change_hp", party="red", amount=5)
    driver.tap("end_turn").tap("show", panel="amend", step=driver.match.step_count - 1)
    assert (hp(press(driver, "panel-body", "Blue"), "red"), hp(driver, "blue")) == (18, 25)


def test_the_keypad_takes_damage_off():
    driver = playing().tap("hit", amount=7)
    for left in (2, 0, 0):
        assert press(press(driver, "amounts", "±… damage"), "panel-body", "Take off 5").match.state.damage == left
    assert driver.says("toast") == "The Annustar has no damage to take off."


def test_damage_that_was_taken_off_follows_a_change_to_an_earlier_hit():
    driver = playing().tap("hit", amount=3)
    step = driver.match.step_count
    driver.tap("end_turn").tap("hit", amount=5).tap("change_damage", amount=1, is_more=False)
    assert driver.says("go").startswith("1 damage is taken off the Annustar, which is now at 7.")
    match = Driver(driver.tap("change_entry", step=step, amount=8).storage).match
    assert (match.state.damage, match.story().dealt["green"], match.story().dealt["yellow"]) == (12, 8, 4)


def test_the_star_cracks_more_as_its_damage_grows_and_the_count_stops_at_six():
    driver, cracks = playing(), []
    for damage in (0, 5, 10, 15, 20):
        drawn = driver.tap("correct", damage=damage, breaker_count=damage // 2).regions["annustar"]
        cracks.append(len(re.search('class="cracks" d="([^"]*)', drawn)[1]))
        assert ("gauge breaking" in drawn) == (damage == 20)
        assert driver.says("annustar").endswith(f"so far: {damage // 2 if damage < 15 else '6+'}")
    assert cracks[0] == 0 < cracks[1] < cracks[2] < cracks[3]


def test_three_taps_at_night_are_all_night_damage_by_nobody():
    driver = press(playing().tap("end_round").tap("answer_draft"), "aftermath", *["+1 at night"] * 3)
    assert [step.arguments for step in driver.match.log(3)] == [{"amount": 1, "by": None, "at_night": True}] * 3


def test_a_tap_that_waited_for_the_start_charges_the_party_then_on_turn():
    driver = playing()
    seen = driver.update["moment"]
    for do, args in [tap_of(driver, "go", "End turn"), tap_of(driver, "amounts", "+2 damage")]:
        driver.app.tap(json.dumps({"do": do, "args": args, "seen": seen, "queued": True}))
    assert driver.match.story().dealt["yellow"] == 2


@pytest.mark.parametrize(
    ("do", "args"),
    [
        ("weather", {"weather": "sunny"}),
        ("wind", {"wind": None}),
        ("hit", {"amount": 1}),
        ("change_entry", {"step": 5, "by": "green"}),
        ("change_hp", {"party": "blue", "amount": 5, "is_more": True}),
        ("change_rules", {"order": ["green", "yellow", "blue", "red"], "ceasefire": True}),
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


@pytest.mark.parametrize("screen", ["board", "night"])
@pytest.mark.parametrize(
    ("sizes", "fits"), [((8, 3, 12), True), ((1, 1, 1), True), ((9, 3, 13), False), ((2, 4, 40), False)]
)
def test_wind_and_weather_take_two_taps_by_day_and_one_at_night_where_they_fit(screen, sizes, fits):
    driver = playing(with_hp(book_with(*sizes)))
    direction, strength, weather = (f"a very long name {size - 1}" for size in sizes)
    if screen == "night":
        driver.tap("end_round")
    for section, name in (("wind", f"{strength} {direction}"), ("weather", weather.capitalize())):
        shown = "sky" if screen == "board" else f"night-{section}"
        if screen == "board" or not fits:
            (opens,) = (args for _, args in Controls(driver.regions[shown]).taps if args.get("panel") == section)
            driver.tap("show", **opens)
            shown = "panel-body"
        assert press(driver, shown, name).update["panel"] is None
    if screen == "night":
        press(driver, "night-answers", "Done")
    assert (driver.match.state.wind, driver.match.state.weather) == ([direction, strength], weather)


def test_the_rose_follows_the_compass_whatever_the_order_and_turns_with_the_picture():
    def places(directions, turns):
        return {each.text: (round(each.x), round(each.y)) for each in rose(directions, ("light",), turns).labels}

    assert places(("west", "n", "south-east"), 0) == {"W": (-87, 0), "N": (0, -87), "SE": (62, 62)}
    assert places(("west", "n"), 1) == {"W": (0, -87), "N": (87, 0)}
    assert places(("up", "in"), 0) == {"Up": (0, -87), "In": (0, 87)}
    driver = playing()
    assert 'x="87.0" y="-0.0" class="">N<' in driver.tap("end_round").tap("turn_picture").regions["night-wind"]


def test_weathers_have_icons_which_the_players_can_choose():
    def choices(driver):
        return driver.tap("show", panel="weather", do="weather").regions["panel-body"].partition("weathers")[2]

    driver = playing().paste("forecast", "1 hail\n2 rain").tap("close")
    assert len({*re.findall(r"#i-([\w-]+)", choices(driver))}) == 8
    versions = len(driver.app.session.library.book_versions.newest_first())
    press(driver.tap("show", panel="weather_icons"), "panel-body", "Hail", "Icon: skull")
    reloaded = Driver(driver.storage)
    assert '#i-skull"/></svg><span>Hail' in choices(reloaded)
    assert '#i-skull"/></svg><span>Hail' in choices(reloaded.tap("new_match").start())
    assert len(reloaded.app.session.library.book_versions.newest_first()) == versions


@pytest.mark.parametrize(("value", "warns"), [(10, False), (11, True)])
def test_the_night_shows_the_ceasefire_meter_and_warns_at_eleven(value, warns):
    driver = playing().tap("correct", ceasefire=value).tap("end_round")
    said = driver.says("night-news")
    assert (f"{value} of 12" in said, "ends the match tonight" in said) == (True, warns)
    assert f"{value + 1} of 12" in driver.tap("calendar", lap=True).says("night-news")


@pytest.mark.parametrize("way_back", [["undo"], ["answer", "undo"], ["back", "back"], ["back", "undo"]])
def test_after_a_cancelled_ceasefire_the_calendars_end_isnt_ticked(way_back):
    driver = playing().tap("correct", ceasefire=11).tap("end_round").tap("calendar", lap=True).tap("answer_draft")
    for do in way_back:
        driver.tap(do, **{"value": []} if do == "answer" else {})
    assert 'aria-pressed="true"' not in press(driver, "go", "End round").regions["night-news"]
    assert press(driver, "night-answers", "Nothing changes").update["screen"] == "board"


def test_a_ceasefire_meter_at_nought_has_its_marker():
    assert playing(with_hp(ceasefire_start=0)).regions["sky"].count('class="now"') == 1


# The rest of the screen


def test_one_mark_says_that_stand_ins_are_in_use_and_leads_to_them():
    driver = Driver(MemoryStorage()).start()
    assert "".join(html for name, html in driver.regions.items() if name != "book").count("standing stand-in") == 1
    assert press(driver, "margin", "Stand-ins are in use: see the tables").update["panel"] == "tables"


@pytest.mark.parametrize("offline", [None, "checking", "preparing", "ready", "failed"])
def test_the_menu_opens_however_far_the_offline_copy_is(offline):
    driver = playing()
    driver.app.session.device["offline"] = offline
    assert ("Ready for offline use" in driver.tap("show", panel="menu").says()) == (offline == "ready")


def test_the_rules_and_the_order_change_in_mid_match():
    driver = send_form(playing().tap("show", panel="rules"), ceasefire=False, order=["green", "red", "blue", "yellow"])
    assert driver.says("whose").endswith("next: Red then Blue, Yellow, night")
    assert ("Not played" in driver.says("sky"), driver.says("party-1").startswith("Red")) == (True, True)


def test_a_party_that_leaves_is_in_the_story_and_its_creatures_are_spoken_of():
    driver = playing(under_an_epidemic()).tap("leave", party="blue")
    assert "wolf" in driver.says("go")
    assert "Left the match Round 9: Blue" in driver.tap("show", panel="log").says()


def test_the_templates_of_the_board_and_the_night_keep_to_short_lines():
    paths = [path for part in ("board", "night", "top") for path in (TEMPLATES / "app" / part).iterdir()]
    assert [path.name for path in paths if max(map(len, path.read_text("utf-8").splitlines())) > 120] == []


def test_a_tap_works_the_turn_out_once():
    driver, profile = playing(at_its_fullest()), cProfile.Profile()
    driver.app.session.device["isWatched"] = True
    profile.runcall(driver.tap, "end_turn")
    assert pstats.Stats(profile).get_stats_profile().func_profiles["turn_of"].ncalls == "1"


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
