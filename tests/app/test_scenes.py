"""A Breaker's screens: what a result shows, and that no slip costs more than a tap."""

import re
from collections import Counter

import pytest

from annustar.app.storage import MemoryStorage
from tests.app.driver import Driver
from tests.app.test_taps import Controls

COLOURS = ("green", "yellow", "blue", "red")


def started(pieces="table", sheets="trust", **options):
    return Driver(MemoryStorage()).start(pieces, sheets, **options)


def give(driver, *answers):
    for answer in answers:
        driver.tap("answer", value=answer)
    return driver


def breaker(driver, *answers):
    return give(driver.tap("start_breaker"), *answers)


def put(driver, **spaces):
    for party, places in spaces.items():
        for piece, at in enumerate(places):
            driver.tap("place", party=party, piece=piece, at=at)
    return driver


def reloaded(driver):
    return Driver(driver.storage)


def taps(driver, region):
    return Controls(driver.regions[region]).taps


def lead(driver):
    return re.search('class="lead[^>]*>([^<]*)', driver.regions["bar"])[1].replace("&#39;", "'")


def results(driver):
    """Play on plainly, and stop at each result."""
    while driver.update["screen"] in ("night", "scene"):
        if driver.app.session.report:
            yield driver.app.session.report
            driver.tap("carry_on")
        else:
            give(driver, 1 if (prompt := driver.match.prompt).sides else prompt.default)


@pytest.mark.parametrize("pieces", ["table", "ask"])
@pytest.mark.parametrize("number", range(1, 21))
def test_each_result_is_short_says_nothing_four_times_and_keeps_its_badges_folded(pieces, number):
    driver = put(
        started(pieces, "paper"), **{colour: [seat * 13 + 1, seat * 13 + 5] for seat, colour in enumerate(COLOURS)}
    )
    shown = 0
    for report in results(breaker(driver, number)):
        sentences = [
            driver.says_in(each) for each in re.findall("<(?:li|p)\\b[^>]*>(.*?)</(?:li|p)>", driver.regions["lines"])
        ]
        assert max(Counter(sentences).values()) < 4
        assert all(len("".join(part.text for part in step).split()) <= 32 for step in report.steps)
        assert ("ruling" in driver.regions["lines"], driver.regions["bar"].count("standing") <= 1) == (False, True)
        shown += 1
    assert shown == 1 + (number == 20)


@pytest.mark.parametrize(
    ("answers", "command", "purposes"),
    [
        ((17, 1, 1, 1), None, ["a save", "light weight", "medium weight", "heavy weight"]),
        ((11, None), None, ["Epidemic table"]),
        ((20, 1, 5), "take_down", ["the sword's damage", "lightning", "the lightning's damage"]),
        ((20, 1, 5), "end_round", ["a meteorite's damage"]),
    ],
)
def test_on_the_table_every_die_can_be_rolled_without_changing_the_match(answers, command, purposes):
    driver = breaker(started(), *answers)
    if command:
        next(results(driver.tap("carry_on").tap("carry_on").tap(command)))
    before = driver.match.to_json()
    assert [args["purpose"] for do, args in taps(driver, "picture") if do == "roll_aid"] == purposes
    for purpose in purposes:
        driver.tap("roll_aid", purpose=purpose)
    assert ("<table" in driver.regions["picture"], driver.match.to_json()) == (True, before)
    assert reloaded(driver).regions["picture"].count('class="die"') == len(purposes)


def test_the_tornado_and_breaker_true_say_what_goes_on_holding():
    driver = breaker(started(), 20, 1, 17, 1, 1, 1)
    assert "passes through is struck. Whoever would flee through it saves first." in driver.says("lines")
    assert "may enter a piece if none is out" in driver.tap("carry_on").says("lines")
    board = driver.tap("carry_on").says("in-force")
    assert [words for words in ("passing through hurts", "needs a save", "the Take-Down") if words not in board] == []
    assert "d20 + luck" in driver.tap("end_turn").says("in-force")


def test_a_take_down_is_one_card_for_each_party_and_one_arrow():
    driver = put(started("ask"), green=[4], red=[7, 10], blue=[14]).tap("edit_party", party="red", hp=18)
    driver.tap("edit_party", party="green", attack=0).tap("correct_breaker", possibility=20, chosen="green")
    give(driver.tap("take_down"), {}, True, 2, 3, True, 1, 4, 4, True, 2, 1)
    cards = [driver.says_in(card) for card in re.findall("<li.*?</li>", driver.regions["lines"], re.DOTALL)]
    assert cards == [
        "Green Move the piece from 4 past Green's start to Yellow's start .",
        "Red 2 hits, 1 lightning strike. −7 HP 11 left",
        "Blue 1 hit. −2 HP on your sheet",
    ]
    assert driver.regions["picture"].count('class="mb-move"') == 1
    assert re.findall("mb-wound[^>]*>([^<]*)", driver.regions["picture"]) == ["−2", "−5", "−2"]


def test_the_stand_in_mark_opens_the_correction_which_redoes_the_result():
    driver = breaker(started(), 10, 5)
    (_, (_, fold), (do, args), _) = taps(driver, "bar")
    assert (fold, "Forecast table, 5: snow" in driver.tap(do, **args).says()) == ({"panel": "transcript"}, True)
    driver.tap("show", panel="source", table="forecast", row=5).tap(
        "correct_row", table="forecast", row=5, result="hail"
    )
    assert "weather is hail" in driver.says("lines")


def test_pieces_that_the_app_wasnt_told_of_are_left_off_the_picture():
    assert "mb-piece" not in breaker(put(started(), green=[5]), 2, 1, 1).regions["picture"]


def test_nobody_leads_for_empty_spaces_and_clears_taken_ones():
    assert lead(breaker(started("ask"), 2, 1, 5)) == "Nobody"
    driver = breaker(put(started("ask"), red=[5]), 2, 1, 5)
    assert (lead(driver), ("answer", {"value": "nobody"}) in taps(driver, "ask")) == ("It's as shown", True)


def test_entering_a_piece_doesnt_flip_the_leading_answer():
    driver = started("ask").tap("correct_breaker", possibility=20, chosen="green").tap("enter_piece").tap("take_down")
    assert lead(driver) == "We'll do it on the table"


def test_who_entered_the_tornado_is_a_colour_or_a_piece_on_the_picture():
    driver = put(started("ask"), **{colour: [seat * 13 + 1, seat * 13 + 5] for seat, colour in enumerate(COLOURS)})
    panel = driver.tap("correct_breaker", possibility=17, space=3).tap(
        "show", panel="form", button="Someone entered it"
    )
    shown = panel.regions["panel-body"]
    assert (shown.count("<button") - 1, shown.count('role="button"')) == (4, 8)


def test_back_from_a_result_shows_each_question_as_it_was_answered():
    driver = Driver(MemoryStorage()).tap(
        "start_match", plays=dict.fromkeys(COLOURS, True), names=dict.fromkeys(COLOURS, ""), order=None, ceasefire=True
    )
    driver.tap("edit_party", party="red", hp=20, max_hp=20).tap("damage", amount=20).tap("end_round")
    driver.tap("calendar", weather="fog").tap("calendar", lap=True).tap("answer_draft")
    give(driver, 2, 1, 5).tap("board_colour", colour="red").tap("answer_draft")
    driver = reloaded(give(driver, {"red": {"max_hp": 44}})).tap("back")
    assert 'value="44"' in driver.regions["ask"]
    assert "Red piece, 5 past Green" in driver.tap("back").regions["picture"]
    assert re.search(r'aria-current="true" data-key="5"', driver.tap("back").regions["ask"])
    driver = reloaded(driver.tap("back").tap("back").tap("back"))
    assert re.search('aria-pressed="true"[^>]*fog', driver.regions["night-weather"])
    assert 'aria-pressed="true"' in driver.regions["night-news"]
    assert "Full HP now 44" in driver.tap("redo").says("lines")


@pytest.mark.parametrize(("away", "back"), [("undo", "redo"), ("back", "redo")])
def test_pieces_placed_but_not_yet_confirmed_outlast_undo_and_back(away, back):
    driver = breaker(started("ask"), 12).tap("board_colour", colour="red").tap("board_place", at=9)
    assert "Red piece, 9 past Green" in reloaded(driver.tap(away)).tap(back).regions["picture"]


def test_a_long_night_goes_result_by_result_and_back_the_same_way():
    driver = started().tap("correct_breaker", possibility=20, chosen="green").tap("damage", amount=20).tap("end_round")
    driver.tap("roll", rest=True)
    assert "Roll 2d8 for meteorite" in driver.says("lines")
    assert "What changes?" in driver.tap("carry_on").says("night-question")
    assert "What changes?" in driver.update["announce"]
    assert "Roll 2d8 for meteorite" in driver.tap("back").says("lines")
    give(driver.tap("carry_on"), {}, 20, 1, 5)
    titles = [driver.tap(each).app.session.report.title for each in ("refresh", "carry_on", "back", "carry_on")]
    assert titles == ["5 · Time Slow", "20 · Annustaria Breaker True"] * 2
    assert driver.tap("carry_on").update["screen"] == "board"
    assert driver.tap("reopen").tap("back").match.prompt.previous == 5


def test_back_from_a_result_that_had_no_question_leads_to_the_board():
    driver = breaker(started(), 20, 1, 5).tap("carry_on").tap("carry_on").tap("take_down").tap("back")
    assert (driver.update["screen"], driver.match.allows("take_down")) == ("board", True)


def test_a_sheet_is_mended_over_an_open_question_and_keeps_its_draft():
    driver = breaker(started("ask"), 12).tap("board_colour", colour="red").tap("board_place", at=9)
    driver.tap("show", panel="parties").tap("edit_sheet", party="red", looted="", hp=7, luck=None)
    assert (driver.update["panel"], driver.says("toast"), driver.match.snapshot()["parties"]["red"]["hp"]) == (
        "parties",
        "",
        7,
    )
    assert "Restrained : 9 past" in driver.tap("close").tap("answer_draft").says("lines")


def test_what_wasnt_updated_is_updated_from_the_result():
    driver = breaker(started().tap("edit_party", party="red", hp=20), 2, 1, 1)
    assert "Not updated by the app: HP" in driver.says("lines")
    driver.tap("show", panel="update").tap("show", panel="hp", colour="red").tap("change_hp", party="red", amount=4)
    assert ("Red , 16 HP" in driver.says(), "−4 HP 16 left" in driver.says("lines")) == (True, True)
    assert ("Not updated" in driver.says("lines"), "Enter more" in driver.says("lines")) == (False, True)
    assert "Not updated" in driver.tap("undo").says("lines")
    assert "Not updated" not in reloaded(driver.tap("all_entered")).says("lines")


@pytest.mark.parametrize("way_back", [("back", {}), ("answer", {"value": "by_hand"})])
@pytest.mark.parametrize("entry", [("hurt_party", {"amount": 4}), ("edit_sheet", {"looted": "", "hp": 16})])
def test_damage_entered_by_hand_makes_way_for_a_one_off_and_comes_back_without_it(way_back, entry):
    driver = breaker(started().tap("edit_party", party="red", hp=20), 2, 1, 1).tap(entry[0], party="red", **entry[1])
    ((do, args),) = [each for each in taps(driver, "bar") if each[0] == "work_out"]
    assert (driver.tap(do, **args).match.state.parties["red"].hp, "Back brings" in driver.says("toast")) == (20, True)
    driver = reloaded(driver).tap(way_back[0], **way_back[1])
    assert ("−4 HP 16 left" in driver.says("lines"), "Work it out" in driver.says("bar")) == (True, True)


def test_a_loss_shows_on_its_own_result_and_outlasts_working_out_a_later_one():
    driver = started().tap("edit_party", party="red", hp=20).tap("correct_breaker", possibility=20, chosen="green")
    driver.tap("damage", amount=20).tap("end_round").tap("roll", rest=True)
    give(driver, None).tap("hurt_party", party="red", amount=9)
    assert "−9 HP 11 left" in driver.says("lines")
    give(driver.tap("carry_on"), {}, 20, 1, 2, 1, 7).tap("hurt_party", party="red", amount=1)
    assert "−1 HP 10 left" in driver.says("lines")
    assert ("HP" in driver.tap("carry_on").says("lines"), "Work it out" in driver.says("bar")) == (False, False)
    ((do, args),) = [each for each in taps(driver.tap("back"), "bar") if each[0] == "work_out"]
    assert give(driver.tap(do, **args), "nobody").match.state.parties["red"].hp == 11


def test_tapping_the_colour_of_a_piece_that_is_shown_confirms_it_and_again_adds_one():
    driver = breaker(put(started("ask"), red=[5]), 2, 1, 5)
    assert "There now: 1 of Red's pieces" in driver.tap("board_colour", colour="red").says("ask")
    assert "There now: 2 of Red's pieces" in driver.tap("board_colour", colour="red").says("ask")


def test_a_condition_set_by_hand_isnt_reported_as_the_breakers():
    driver = breaker(put(started("ask"), red=[5]), 11, {}).tap(
        "set_condition", party="red", piece=0, condition="stunned"
    )
    assert "Set by hand, stunned" in give(driver, 6).says("lines")


def test_hp_typed_after_a_hit_doesnt_take_that_hit_twice():
    driver = put(started("ask"), red=[5]).tap("edit_party", party="red", hp=20, weight="medium", neuroticism=0)
    breaker(driver, 17, 1, 1, 5, {}, 2).tap("edit_sheet", party="red", looted="", hp=10)
    assert "Red has 10 HP" in driver.says("lines")
    assert give(driver.tap("back"), 2).match.state.parties["red"].hp == 10


def test_a_cleared_pathway_comes_back():
    driver = breaker(started("ask"), 12).tap("board_colour", colour="red")
    for at in (3, 9):
        driver.tap("board_place", at=at)
    assert "Put them back" in driver.tap("board_clear").says("ask")
    assert driver.tap("board_restore").regions["picture"].count("past Green&#39;s start, facing") == 2


def test_the_log_goes_back_to_a_chosen_step_and_offers_the_way_forward():
    driver = started()
    for amount in (1, 2, 3):
        driver.tap("damage", amount=amount)
    ways = [args for do, args in taps(driver.tap("show", panel="log"), "panel-body") if do == "go_to"]
    assert (ways, driver.tap("go_to", step=1).match.state.damage) == ([{"step": 2}, {"step": 1}], 1)
    assert "Redo all 2 undone steps" in driver.tap("show", panel="log").says()


def test_an_angel_has_one_name_on_every_screen_also_after_another_has_gone():
    driver = breaker(put(started("ask"), green=[5]), 9, {})
    assert "Put Blue's angel" in driver.says("lines")
    driver.tap("carry_on").tap("hurt_creature", creature=0, amount=10)
    assert re.findall(r"\w+'s angel", driver.says("creatures")) == ["Yellow's angel", "Blue's angel", "Red's angel"]
    assert driver.says("creatures").count("10 HP") == 3
    assert "Blue's angel" in driver.tap("show", panel="hurt", creature=1).says()
    assert "Blue&#39;s angel, 10 HP, 12 past Yellow" in driver.tap("show", panel="main_board").regions["panel-body"]


def test_the_ophanim_shows_its_facing():
    picture = breaker(started(), 2, 1, 5).regions["picture"]
    assert ("facing forward" in picture, "mb-nose" in picture) == (True, True)


def at_a_strike(**sheet):
    driver = Driver(MemoryStorage()).start().tap("edit_party", party="red", **sheet)
    return driver.tap("correct_breaker", possibility=17, space=5).tap("tornado_strike", party="red")


def test_a_sheet_that_is_edited_at_the_night_outlasts_back_and_redo_brings_the_night():
    driver = Driver(MemoryStorage()).start().tap("end_round").tap("answer", value={"weather": "fog"}).tap("reopen")
    driver.tap("edit_sheet", party="red", looted="", luck=2).tap("back")
    assert (driver.update["screen"], driver.match.state.round, driver.match.state.parties["red"].luck) == (
        "board",
        1,
        2,
    )
    state = driver.tap("redo").tap("answer_draft").match.state
    assert (state.round, state.weather, state.parties["red"].luck) == (2, "fog", 2)


def test_a_sheets_question_shows_the_figure_that_was_mended_after_it():
    driver, said = at_a_strike(hp=20), {"red": {"weight": "medium"}}
    driver.tap("type_answer", value=said).tap("answer", value=said)
    driver.tap("edit_sheet", party="red", looted="", weight="light").tap("back")
    assert driver.app.session.view.draft == {"red": {}}
    assert driver.tap("answer_draft").match.prompt.sides == 8


@pytest.mark.parametrize(("hp", "typed", "face", "left"), [(5, 12, 6, 12), (20, 15, 6, 15), (20, 15, 2, 19)])
def test_hp_that_is_typed_on_a_result_holds_after_back(hp, typed, face, left):
    driver = at_a_strike(hp=hp).tap("answer", value={}).tap("answer", value=6)
    driver.tap("edit_sheet", party="red", looted="", hp=typed).tap("back")
    assert driver.match.state.parties["red"].hp == hp
    assert driver.tap("answer", value=face).match.state.parties["red"].hp == left


def after_a_tornado():
    driver = started()
    driver.match.do("edit_party", party="blue", hp=40)
    return breaker(driver, 17, 1, 2, 3, None)


def test_a_result_that_is_corrected_in_place_is_announced_afresh():
    driver = after_a_tornado()
    assert driver.tap("hurt_party", party="blue", amount=5).update["announce"].endswith("has 35 left.")
    assert "tornado" in driver.tap("undo").update["announce"]
    assert "35 left" not in driver.update["announce"]
    assert driver.tap("show", panel="transcript").update["announce"] == ""


@pytest.mark.parametrize(("panel", "stays"), [("update", None), ("parties", "hp")])
def test_a_results_panels_close_when_another_tab_takes_it_back(panel, stays):
    driver = after_a_tornado().tap("show", panel=panel).tap("show", panel="hp", colour="blue")
    Driver(driver.storage).tap("undo")
    assert driver.tap("refresh").update["panel"] == stays
