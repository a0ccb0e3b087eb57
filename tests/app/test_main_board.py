"""Placing pieces: nothing moves but what was picked."""

import html
import re
from random import Random

import pytest

from tests.app.test_scenes import breaker, put, reloaded, started, taps

NOTHING_MOVED = [5, "home", "yard", "yard"], [9, 20]


def table():
    driver = put(started("ask"), red=[5, "home"], green=[30])
    return driver.tap("add_creature", kind="wolf", hp=3, at=9).tap("add_creature", kind="bear", hp=3, at=20)


def in_the_panel():
    return table().tap("show", panel="main_board")


def in_a_question():
    return breaker(table(), 12)


in_both = pytest.mark.parametrize("opened", [in_the_panel, in_a_question])


def regions(driver):
    return ["panel-body"] if driver.update["panel"] else ["picture", "ask"]


def markup(driver):
    return "".join(driver.regions[region] for region in regions(driver))


def said(driver):
    return driver.says_in(markup(driver))


def press(driver, label):
    (button,) = re.findall(
        rf'<button[^>]*(?:aria-label="{label}"[^>]*>|>{label}<)', markup(driver).replace("&#39;", "'")
    )
    driver.regions["pressed"] = button
    ((do, args),) = taps(driver, "pressed")
    return driver.tap(do, **args)


def settled(driver):
    """Red's places and the creatures', once any open question is answered."""
    state = (driver.tap("answer_draft") if driver.match.prompt else driver).match.state
    return [piece.at for piece in state.parties["red"].pieces], [creature.at for creature in state.creatures]


def shown(driver):
    """Where the picture has each piece and creature."""
    found = re.findall(r'data-on="mb-([^"]*)"[^>]*"who": "([^"]*)"', markup(driver))
    return {who: place.rpartition("-")[2] for place, who in found}


def see_through(driver):
    return set(re.findall(r'mb-see-through[^>]*"who": "([^"]*)"', markup(driver)))


@in_both
@pytest.mark.parametrize("first", [("board_pick", {"who": "red.0"}), ("board_colour", {"colour": "red"})])
def test_a_tap_on_a_creature_only_picks_it(opened, first):
    driver = opened().tap(first[0], **first[1]).tap("board_pick", who="creature.0")
    assert "In hand: Wolf, 9 past" in said(driver)
    assert settled(driver) == NOTHING_MOVED


@in_both
def test_a_tap_on_a_piece_at_home_or_beside_it_sends_no_other_home(opened):
    driver = opened().tap("board_place", at="home", party="red").tap("board_pick", who="red.1")
    assert "In hand: Red's piece" in said(driver)
    assert settled(driver) == NOTHING_MOVED


@in_both
@pytest.mark.parametrize(
    ("origin", "places"),
    [("From 5 past Green's start", [7, "home", "yard", "yard"]), ("From the yard", [5, "home", 7, "yard"])],
)
def test_the_player_says_whether_a_piece_is_moved_or_added(opened, origin, places):
    driver = opened()
    before = shown(driver)
    assert shown(driver.tap("board_colour", colour="red").tap("board_place", at=7)) == before
    assert settled(press(driver, origin))[0] == places


def test_a_question_about_one_space_asks_that_too_unless_none_is_out():
    driver = breaker(table(), 2, 1, 7).tap("board_colour", colour="blue").tap("board_colour", colour="red")
    assert "Which of Red's pieces goes to 7 past Green's start?" in said(driver)
    places = shown(press(driver, "From 5 past Green's start"))
    assert [who for who, at in places.items() if at == "7"] == ["blue.0", "red.0"]


@in_both
def test_new_pieces_take_one_tap_each_until_the_yard_is_empty(opened):
    driver = opened().tap("board_colour", colour="blue")
    for at in (1, 2, 3, 4):
        assert "from Blue's yard" in said(driver)
        driver.tap("board_place", at=at)
    places = shown(driver.tap("board_place", at=6))
    assert [places[f"blue.{number}"] for number in range(4)] == ["1", "2", "3", "4"]


@in_both
def test_what_is_in_hand_can_join_others_on_a_space_or_at_home(opened):
    driver = opened().tap("board_pick", who="red.0")
    assert see_through(driver) == {"red.1", "green.0", "creature.0", "creature.1"}
    assert not see_through(press(driver, "Let go"))
    driver.tap("board_pick", who="red.0").tap("board_place", at="home", party="red")
    assert not see_through(driver)
    assert settled(driver.tap("board_place", at=3))[0] == ["home", "home", "yard", "yard"]


@in_both
def test_a_piece_that_reaches_home_loses_its_conditions(opened):
    driver = opened().tap("set_condition", party="red", piece=0, condition="cursed")
    assert "cursed" in markup(driver)
    driver.tap("board_pick", who="red.0").tap("board_place", at="home", party="red")
    assert "Red&#39;s home, cursed" not in markup(driver)
    settled(driver := reloaded(driver))
    assert not driver.match.state.parties["red"].pieces[0].conditions


def test_giving_a_condition_puts_the_piece_down():
    driver = press(in_the_panel().tap("board_pick", who="red.0"), "Stunned")
    assert "facing forward, stunned" in markup(driver)
    assert not see_through(driver)
    assert settled(driver.tap("board_place", at=9)) == NOTHING_MOVED


def test_a_removed_creature_leaves_neither_the_hand_nor_its_drafted_space_to_the_next():
    driver = in_a_question().tap("board_pick", who="creature.0").tap("board_place", at=10)
    press(driver.tap("show", panel="main_board").tap("board_pick", who="creature.0"), "Remove Wolf")
    assert settled(driver.tap("board_place", at=1).tap("close"))[1] == [20]


@in_both
@pytest.mark.parametrize("seed", range(3))
def test_random_taps_move_only_what_was_picked_or_what_the_screen_announced(opened, seed):
    driver, random, picked, moved_in_all = opened(), Random(seed), None, 0
    for _ in range(120):
        offered = [tap for region in regions(driver) for tap in taps(driver, region)]
        kind = random.choice(["place", "place", "place", "pick", "colour", "move", "move", "let_go", "zoom"])
        if not (of_the_kind := [args for do, args in offered if do == f"board_{kind}"]):
            continue
        args, before, words = random.choice(of_the_kind), shown(driver), html.unescape(said(driver))
        after = shown(driver.tap(f"board_{kind}", **args))
        moved = [who for who in before if before[who] != after[who]]
        assert len(moved) <= (kind in ("place", "move"))
        for who in moved:
            if kind == "move":
                assert who == args["who"]
                assert who == picked or "Which of" in words
            elif "from " + who.split(".")[0].capitalize() + "'s yard" in words:
                assert before[who] == "yard"
            else:
                assert (who, "In hand" in words) == (picked, True)
            picked, moved_in_all = who, moved_in_all + 1
        picked = args.get("who", picked)
    assert moved_in_all > 5
