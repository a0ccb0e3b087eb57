"""What a Breaker's screens say and offer, for a table that keeps its own pieces."""

import re

import pytest

from annustar.app.storage import MemoryStorage
from pycore import Tables, all_possibilities, startable_possibilities
from tests.app.driver import Driver
from tests.app.test_scenes import breaker, give, reloaded, taps
from tests.evening import EIGHT_WINDS, with_hp

MOST_WORDS = 40
TO_DO = r'<p class="(?:first|question|warning|)"[^>]*>.*?</p>|<ol class="steps">.*?</ol>'


def table(tables=None, **options):
    return Driver(MemoryStorage()).resume(with_hp(tables or Tables(), **options))


def under_true(companion=6, **options):
    driver = breaker(table(**options), 20, 1, companion)
    while driver.update["screen"] == "scene":
        go_on(driver)
    return driver


def go_on(driver):
    """As the leading button does, but with the highest face of a die that has a goal, and else the lowest."""
    prompt = driver.app.session.question
    if prompt and prompt.sides:
        return give(driver, prompt.sides if prompt.id == "extra_action" else 1)
    if prompt and prompt.kind in ("choice", "sheets"):
        return give(driver, prompt.default)
    do, args = taps(driver, "bar")[-1]
    return driver.tap(do, **args)


def keys(driver):
    return [driver.says_in(each) for each in re.findall("<button.*?</button>", driver.regions["ask"], re.DOTALL)]


def words_to_act_on(driver):
    """What clears the last Breaker away, the steps, the news, the warnings and the question."""
    found = re.findall(TO_DO, driver.regions["lines"] + driver.regions["ask"], re.DOTALL)
    return re.findall(r"\S*\w\S*", re.sub("<[^>]*>", "", re.sub("</(?:li|p)>", " ", "".join(found))))


def too_long(driver):
    found = []
    while driver.update["screen"] == "scene":
        words = words_to_act_on(driver)
        assert words or "cards" in driver.regions["lines"]
        found += [" ".join(words)] * (len(words) > MOST_WORDS)
        go_on(driver)
    return found


@pytest.mark.parametrize("sheets", ["trust", "paper"])
@pytest.mark.parametrize("before", [None, 2, 9, 10, 12, 16, 17])
def test_what_the_table_must_do_is_forty_words_at_most_whatever_it_replaces(before, sheets):
    found = []
    for possibility in startable_possibilities():
        driver = table(sheets=sheets)
        if before:
            too_long(breaker(driver, before))
        found += too_long(breaker(driver, possibility.id))
    assert found == []


@pytest.mark.parametrize("sheets", ["trust", "paper"])
@pytest.mark.parametrize("companion", [6, 9, 17])
def test_breaker_trues_round_is_forty_words_a_screen_at_most(companion, sheets):
    driver = under_true(companion, sheets=sheets)
    assert too_long(driver.tap("roll_and_take_down")) + too_long(driver.tap("end_round")) == []


def test_each_possibility_is_revealed_with_its_own_line_colour_and_picture_at_no_tap():
    seen = []
    for possibility in all_possibilities():
        driver = breaker(table(), *([possibility.id] if possibility.can_be_started else [20, 1, 20]))
        said = driver.says("heading")
        assert all(each in said for each in (possibility.name, possibility.lasts.words, possibility.omen))
        assert "data-reveal" in driver.regions["stage"]
        assert driver.regions["lines"] or driver.regions["ask"]
        seen += [possibility.omen, driver.regions["backdrop"], driver.regions["stage"]]
    assert len({*filter(None, seen)}) == 3 * 21


def test_a_reveal_keeps_its_picture_and_drops_its_line_and_the_apps_dice_dont_pass_one_by():
    driver = breaker(table(), 17)
    picture = driver.regions["stage"]
    assert (give(driver, 1).regions["stage"], "reaches down" in driver.says("heading")) == (picture, False)
    for _ in range(20):
        assert breaker(table(), 20).tap("roll", rest=True).app.session.on_stage.omen


def test_the_big_screen_shows_the_reveal_and_what_to_do():
    driver = breaker(table().tap("refresh", isWatched=True), 17)
    shown = driver.update["big_screen"]["html"]
    assert all(each in shown for each in ("data-reveal", "Tornado", "Until the next nightfall", "reaches down"))
    assert "Put the tornado" in driver.says_in(give(driver, 1, 1, 1).update["big_screen"]["html"])


def test_the_keys_are_the_players_table():
    assert keys(breaker(table()))[17] == "17 Tornado"
    assert keys(breaker(table(), 17))[1:] == ["1 north", "2 east", "3 south", "4 west"]
    assert keys(breaker(table(EIGHT_WINDS), 10))[::7] == ["1 sunny", "8 heatwave"]


def test_a_sum_is_one_tap_and_the_apps_roll_of_it_is_one_tap_back():
    driver = breaker(table(Tables().with_text("forecast", "2d6\n2-5 Rain\n6-9 Clear\n10-12 Fog")), 10)
    assert (keys(driver), "roll 2d6" in driver.says("ask")) == (["2-5 rain", "6-9 clear", "10-12 fog"], True)
    assert driver.tap("roll").match.prompt is None
    do, args = taps(driver.tap("back"), "ask")[-1]
    assert "weather is fog" in driver.tap(do, **args).says("lines")
    assert "2d6 10-12" in driver.tap("show", panel="transcript").says()
    assert 'aria-current="true" data-key="10 11 12"' in driver.tap("close").tap("back").regions["ask"]


def test_shackles_reach_the_cards_and_one_tap_clears_a_party_with_none_out():
    driver = breaker(table(), 12).tap("carry_on")
    assert "restrained, on the pathway, until nightfall" in driver.says("in-force")
    assert all("restrained, on the pathway None out?" in driver.says(f"party-{seat}") for seat in range(4))
    ((do, args),) = [each for each in taps(driver, "party-3") if each[0] == "rule_out"]
    assert ["restrained" in driver.tap(do, **args).says(f"party-{seat}") for seat in (2, 3)] == [True, False]


def test_shards_show_the_hp_that_follows_and_keep_the_counts_through_a_reload_and_back():
    driver = give(under_true().tap("end_turn").tap("roll_extra_action"), {}, 20)
    for party, count in (("green", 2), ("yellow", 4), ("yellow", 1), ("blue", 0), ("red", 3)):
        driver = reloaded(driver.tap("count", party=party, count=count))
    assert re.findall(r"HP \d+(?: → \d+)?", driver.says("ask")) == ["HP 24 → 22", "HP 11 → 10", "HP 30", "HP 18 → 15"]
    assert driver.tap("answer_counts").update["screen"] == "board"
    assert [party.hp for party in driver.match.state.playing] == [22, 10, 30, 15]
    assert "HP 18 → 15" in driver.tap("reopen").tap("back").says("ask")


def test_a_blank_count_beside_others_is_none_and_all_blank_leaves_it_to_the_table():
    driver = give(under_true().tap("roll_and_take_down"), "plain", {}, 20)
    assert "Not updated by the app: HP" in driver.tap("answer_counts").says("lines")
    assert "−2 HP 28 left" in driver.tap("hurt_party", party="blue", amount=2).says("lines")
    driver.tap("undo").tap("back").tap("count", party="red", count=1).tap("answer_counts")
    assert ("Take-Down" in driver.says("heading"), [each.hp for each in driver.match.state.playing]) == (
        True,
        [24, 11, 30, 17],
    )


def test_with_hp_in_the_app_only_the_ophanim_leaves_anything_not_updated():
    leaving = []
    for possibility in startable_possibilities():
        driver = breaker(table(), possibility.id)
        while driver.update["screen"] == "scene":
            leaving += [possibility.name] * ("Not updated" in driver.says("lines"))
            go_on(driver)
    assert leaving == ["Ophanim"]


def test_meteorites_fill_one_screen_and_back_from_the_calendar_leads_to_its_question():
    driver = under_true().tap("end_round")
    still = [driver.regions[each] for each in ("stage", "heading")], driver.update["layout"]
    assert "without the Take-Down" in driver.says("lines")
    for answer in (1, 5, 2, 3, 3, 7, 4, 12, [2, "red"], {"2d8": 9}):
        give(driver, answer)
        assert ([driver.regions[each] for each in ("stage", "heading")], driver.update["layout"]) == still
    assert ("12 past Red's start" in driver.says("ask"), "−9 HP 9 left" in driver.says("lines")) == (True, True)
    assert keys(driver).count("Red ×1") == 1
    assert go_on(driver).update["screen"] == "night"
    assert "Anyone else?" in driver.tap("back").says("ask")


@pytest.mark.parametrize(
    ("play", "region", "words"),
    [
        (lambda: breaker(table(), 16, 2), "lines", "keep your seats"),
        (lambda: breaker(table(), 16, 2), "lines", "Dice that count on a sheet go beside it"),
        (lambda: under_true().tap("end_turn"), "controls", "Enter a piece… Get up…"),
        (lambda: give(under_true().tap("roll_extra_action"), {}, 20), "lines", "pure natural damage"),
        (lambda: give(under_true().tap("end_round"), *[1] * 8, [1, "red"]), "ask", "normal natural damage"),
        (lambda: under_true().tap("take_down"), "picture", "On a 4 +1d6 normal attack damage"),
        (lambda: under_true().tap("take_down"), "picture", "melee, one-handed, range 1, not thrown, stun +0"),
        (lambda: under_true().tap("take_down"), "lines", "None out? Enter one."),
        (lambda: under_true(9).tap("show", panel="hurt", creature=0), "panel-body", "Sneak is marked too"),
        (lambda: table().tap("end_round"), "night-news", "rolls the wind"),
        (lambda: table().tap("show", panel="wind", do="wind"), "panel-body", "rolls the wind"),
        (lambda: breaker(table(), 2, 1, 1), "lines", "30 HP . You move it, by its own rules. Stand-in"),
        (lambda: breaker(table(), 2, 1, 1).tap("carry_on"), "creatures", "stand-in HP"),
    ],
)
def test_a_rule_is_on_the_screen_that_needs_it(play, region, words):
    assert words in play().says(region)


def test_a_creatures_hp_from_the_players_book_has_no_mark():
    driver = table().tap("correct_table", table="creatures", row="ophanim", hp=45)
    assert "45 HP . You move it, by its own rules. Not" in breaker(driver, 2, 1, 1).says("lines")
    assert "stand-in" not in driver.tap("carry_on").says("creatures")


@pytest.mark.parametrize("new", [3, 17, 20])
@pytest.mark.parametrize(("old", "words"), [(2, "the Ophanim"), (9, "the angels"), (17, "the tornado")])
def test_a_reveal_says_what_to_take_off_the_board(old, words, new):
    driver = table()
    too_long(breaker(driver, old))
    assert breaker(driver, new).says("lines").count(f"Take {words} off the board.") == 1


def test_a_creature_is_never_said_to_be_where_it_landed():
    driver = breaker(table(), 2, 1, 5).tap("carry_on").tap("hurt_creature", creature=0, amount=1).tap("end_breaker")
    assert "Take the Ophanim off the board" in driver.says("go")
    assert [line.text for step in driver.match.log(last=2) for line in step.lines if "past" in line.text] == []


def test_the_tie_break_is_asked_of_the_cardboard_and_shows_no_board():
    driver = breaker(table(), 20, 1, 20)
    for party in ("green", "blue", "red"):
        driver.tap("count", party=party, count=1)
    assert (keys(driver.tap("answer_counts")), driver.regions["picture"]) == (["Green", "Blue", "Red"], "")
    for party in ("green", "red", "blue", "green"):
        driver = reloaded(driver.tap("tick_ahead", party=party))
    assert go_on(driver).match.snapshot()["winners"] == ["blue", "red"]
    assert driver.tap("back").regions["ask"].count('aria-pressed="true"') == 2


def test_after_all_level_is_taken_back_a_tap_names_the_winner():
    driver = go_on(go_on(breaker(table(), 20, 1, 20))).tap("back").tap("tick_ahead", party="blue")
    assert go_on(driver).match.snapshot()["winners"] == ["blue"]
