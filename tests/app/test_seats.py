"""What a seat shows and may do, and what its taps do to the tablet."""

import json
import random

import pytest

from annustar.app.seats.roster import MOST_PHONES
from annustar.app.storage import MemoryStorage, keys
from pycore import all_possibilities, constants
from tests.app.seating import Tablet
from tests.core.playing import random_move
from tests.evening import answer_plainly, at_its_fullest, under_an_epidemic, with_hp
from tests.frozen.released import FORMAT_3

BODY_SWAP, NUKE, TORNADO = 16, 1, 17
MOVED_ON, NOT_YOURS = "had just moved on", "isn't this seat's"


def playing(match):
    return Tablet(MemoryStorage()).resume(match)


def seated(tablet):
    return {colour: tablet.seat(colour) for colour in tablet.match.options.parties}


def hp(tablet, party):
    return tablet.match.state.parties[party].hp


@pytest.fixture
def tablet():
    return playing(with_hp())


@pytest.fixture
def green(tablet):
    return tablet.seat("green")


@pytest.fixture
def red(tablet):
    return tablet.seat("red")


# Joining


def test_a_phone_picks_a_free_party_or_watches(tablet, green):
    other = tablet.seat()
    assert other.controls() == [("sit", {"role": each}) for each in ("yellow", "blue", "red", "watch")]
    assert "Another phone has that seat" in other.tap("sit", role="green").message
    assert "Green’s turn" in other.tap("sit", role="watch").says().replace(" ’", "’")
    assert (other.controls(), "Your turn" in green.says()) == ([], True)


def test_the_tablet_shows_who_is_seated_and_who_has_dropped_off_and_frees_a_seat(tablet, green, red):
    tablet.seat("watch")
    red.is_present = False
    shown = tablet.tap("refresh").tap("show", panel="seats").says()
    assert all(each in shown for each in ("Green seated", "Yellow free", "Red dropped off", "1 is only watching"))
    assert ("cut off" in tablet.says("party-0"), "cut off" in tablet.says("party-3")) == (False, True)
    assert "Green free" in tablet.tap("free_seat", colour="green").says()
    assert "no longer has its seat" in green.says()
    assert NOT_YOURS in green.tap("count_hp", party="green", by=-1).message


def test_a_second_scan_finds_the_seat_of_its_own_browser_and_no_other(tablet, green):
    second = tablet.seat(browser=green.browser)
    assert (("sit", {"role": "green"}) in second.controls(), "Green yours" in second.says()) == (True, True)
    green.is_present = False
    assert tablet.seat().facts["screen"] == "lobby"
    assert "Your turn" in tablet.seat(browser=green.browser).says()


def test_a_new_code_forgets_every_phone_and_stopping_leaves_nothing_stored(tablet, green):
    old, tap = tablet.secret, green.made("hit", amount=1, by="green")
    tablet.tap("reset_seats", has_code=True)
    tablet.exchange(secret=old, heard={"key": green.key, "browser": green.browser, "taps": [tap]})
    assert (tablet.secret not in ("", old), green.facts, tablet.match.state.damage) == (True, None, 0)
    assert keys.SEATS not in tablet.tap("reset_seats", has_code=False).storage.items


def test_the_table_has_room_for_twelve_and_a_watcher_that_has_gone_makes_room(tablet, green):
    watchers = [tablet.seat("watch") for _ in range(MOST_PHONES - 1)]
    green.is_present = False
    assert (late := tablet.seat()).facts is None
    watchers[0].is_present = False
    assert late.deliver().facts["screen"] == "lobby"
    assert "Green dropped off" in tablet.tap("show", panel="seats").says()


def test_seats_carry_over_to_a_rematch(tablet, green):
    tablet.tap("end_match", winners=["red"])
    assert "Red wins" in green.says()
    tablet.tap("rematch")
    assert green.tap("hit", amount=2, by="green").message == ""
    assert (tablet.match.state.damage, tablet.match.state.over) == (2, False)


def test_a_backup_holds_no_code(tablet):
    assert tablet.secret not in tablet.tap("export_match").update["download"]["text"]


def test_the_seats_that_a_release_stored_open():
    tablet = Tablet(MemoryStorage(FORMAT_3.data("storage.json") | FORMAT_3.data("seats.json")))
    expected = FORMAT_3.expected("seats")
    assert tablet.secret == expected["secret"]
    assert f"{tablet.match.options.name_of(expected['seated'])} dropped off" in tablet.tap("show", panel="seats").says()


# What a seat shows


def test_a_seat_shows_the_turn_the_sky_all_hp_and_what_is_in_force_for_it():
    phones = seated(playing(under_an_epidemic()))
    yellow, red = phones["yellow"], phones["red"]
    assert all(
        each in yellow.says() for each in ("Your turn", "Hail", "Epidemic", "attacks miss", "Green 24", "Red 18")
    )
    assert ("burning" in red.says("in-force"), "blinded" in red.says("in-force")) == (True, False)
    assert [colour for colour, each in phones.items() if each.facts["is_due"]] == ["yellow"]
    assert [colour for colour, each in phones.items() if ("end_turn", {}) in each.controls()] == ["yellow"]


def test_a_watcher_on_a_large_screen_gets_the_big_screen(tablet):
    watcher = tablet.seat("watch", is_large=True)
    big_screen = tablet.tap("refresh", isWatched=True).update["big_screen"]["html"]
    assert watcher.regions == {"big-screen": big_screen}


def test_a_question_is_on_the_phone_that_it_is_put_to_and_the_reveal_is_on_all(tablet):
    phones = seated(tablet)
    tablet.tap("start_breaker")
    asked = phones.pop(tablet.match.prompt.party)
    assert all("roll" not in dict(each.controls()) for each in phones.values())
    assert NOT_YOURS in next(iter(phones.values())).tap("answer", value=TORNADO).message
    assert NOT_YOURS in asked.tap("roll", rest=True).message
    asked.tap("answer", value=TORNADO)
    assert all("The sky turns green" in each.says() for each in (asked, *phones.values()))


def test_a_phone_gives_only_its_own_count_and_has_only_its_own_tasks(tablet, green, red):
    tablet.tap("start_breaker", possibility=11)
    assert {args["party"] for do, args in green.controls() if do == "count"} == {"green"}
    assert NOT_YOURS in green.tap("count", party="red", count=4).message
    green.tap("count", party="green", count=1)
    red.tap("count", party="red", count=1)
    tablet.tap("answer_counts")
    green.tap("answer", value=1)
    red.tap("answer", value=3)
    assert [("Green" in each.says("lines"), "Red" in each.says("lines")) for each in (green, red)] == [
        (True, False),
        (False, True),
    ]


def test_under_body_swap_a_seat_gets_the_party_that_it_controls():
    match = with_hp()
    match.do("start_breaker", possibility=BODY_SWAP)
    answer_plainly(match)
    phones = seated(tablet := playing(match))
    player = phones[(controller := match.state.controller("green"))]
    assert (controller != "green", "You have Green ’s sheet" in player.says(), "Your turn" in player.says()) == (
        True,
        True,
        True,
    )
    assert NOT_YOURS in phones["green"].tap("count_hp", party="green", by=-1).message
    assert NOT_YOURS in phones["green"].tap("end_turn").message
    player.tap("count_hp", party="green", by=-1).tap("hit", amount=1, by="green").tap("end_turn")
    assert (hp(tablet, "green"), tablet.match.state.damage, tablet.match.state.turn) == (23, 2, "yellow")


def test_a_question_is_for_the_player_that_its_words_name():
    own_despite_a_swap = set()
    for seed in range(12):
        dice, match = random.Random(seed), at_its_fullest(pieces="ask", fouls=True)
        match.do("correct_breaker", possibility=BODY_SWAP)
        for _ in range(150):
            random_move(match, dice)
            if (prompt := match.prompt) and prompt.player and prompt.kind in ("roll", "confirm", "choice", "calendar"):
                assert prompt.player == next(part.style for part in prompt.parts if part.style in constants.COLOURS)
                if match.state.controller(prompt.party) != prompt.party:
                    own_despite_a_swap.add(prompt.player == prompt.party)
    assert own_despite_a_swap == {True, False}


def test_the_chosen_ones_roll_their_take_down_from_their_phone():
    phones = seated(tablet := playing(at_its_fullest()))
    chosen = phones[tablet.match.state.turn]
    assert [each for each in phones.values() if "roll_and_take_down" in dict(each.controls())] == [chosen]
    assert "answer" in dict(chosen.tap("roll_and_take_down").controls())


def test_a_scratch_match_takes_no_taps(tablet, green):
    tap = green.made("hit", amount=1, by="green")
    tablet.tap("try_breaker", possibility=NUKE)
    assert ("Trying a Breaker" in green.says(), MOVED_ON in green.deliver(tap).message) == (True, True)
    assert tablet.tap("end_practice").match.state.damage == 0


# Every tap counts once


def test_two_phones_that_tap_together_make_two_each_as_its_own_party(tablet, green, red):
    taps = [(phone, phone.made("hit", amount=1, by=party)) for phone, party in ((green, "green"), (red, "red"))]
    for phone, tap in taps:
        phone.deliver(tap)
    assert [(step.arguments["by"], step.arguments["amount"]) for step in tablet.match.log(2)] == [
        ("green", 1),
        ("red", 1),
    ]


def test_a_tap_that_is_delivered_twice_makes_one_even_after_a_reload(tablet, green):
    tap = green.made("hit", amount=1, by="green")
    green.deliver(tap, tap).deliver(tap)
    again = tablet.reloaded()
    assert (green.deliver(tap).message, again.match.state.damage) == ("", 1)


def test_a_late_tap_is_refused_in_words_that_outlast_a_reload(tablet, green):
    green.deliver(green.made("hit", amount=1, by="green") | {"is_late": True})
    assert (tablet.reloaded().match.state.damage, "took too long" in green.message) == (0, True)


@pytest.mark.parametrize("meanwhile", [["end_turn"], ["end_turn", "undo"], ["end_round", "answer_draft"]])
def test_an_end_of_turn_from_an_outdated_screen_does_nothing(tablet, green, meanwhile):
    tap = green.made("end_turn")
    for do in meanwhile:
        tablet.tap(do)
    before = tablet.match.revision
    assert (MOVED_ON in green.deliver(tap).message, tablet.match.revision) == (True, before)


def test_an_end_of_turn_from_before_a_reload_does_not_end_a_later_turn(tablet, green):
    tap = green.made("end_turn")
    again = tablet.tap("end_round").tap("answer_draft").reloaded()
    assert (MOVED_ON in green.deliver(tap).message, again.match.state.turn) == (True, "green")


def test_an_answer_from_an_outdated_screen_does_not_answer_the_next_question(tablet):
    phones = seated(tablet)
    tablet.tap("start_breaker", possibility=TORNADO)
    asked = phones[tablet.match.prompt.party]
    asked.deliver(asked.made("answer", value=3), asked.made("answer", value=3))
    assert (tablet.match.answer_count, MOVED_ON in asked.message) == (1, True)


def test_a_mark_that_the_tablet_has_just_set_stays(tablet, green):
    do, args = next(each for each in green.controls() if each[1].get("action") == "dodge")
    tap = green.made(do, **args)
    tablet.tap("toggle_mark", party="green", action="dodge")
    assert ("changes nothing" in green.deliver(tap).message, tablet.match.state.parties["green"].marks) == (
        True,
        ["dodge"],
    )


def test_a_tap_that_changes_nothing_says_so(tablet):
    assert "changes nothing" in tablet.seat("blue").tap("count_hp", party="blue", by=1).message


def test_a_seat_leaves_the_tablets_panel_piece_and_message(tablet, green):
    tablet.tap("show", panel="main_board").tap("board_pick", who="red.0")
    hand = tablet.app.session.hand
    green.tap("show", panel="hp", colour="green").tap("change_hp", party="green", amount=99).tap("end_turn")
    assert (tablet.update["panel"], tablet.app.session.hand, tablet.says("toast")) == ("main_board", hand, "")
    assert (green.facts["panel"], hp(tablet, "green")) == (None, 0)


def test_a_seats_hp_goes_in_beside_a_result_which_stays_on_the_tablet(tablet, green):
    tablet.tap("start_breaker", possibility=NUKE)
    green.tap("count_hp", party="green", by=-1)
    assert (tablet.update["screen"], hp(tablet, "green")) == ("scene", 23)
    assert (bool(green.tap("hit", amount=1, by="green").message), tablet.update["screen"]) == (True, "scene")


@pytest.mark.parametrize(("party", "by", "after"), [("yellow", -1, 9), ("yellow", 1, 13), ("blue", -1, 28)])
def test_hp_from_a_seat_outlasts_a_changed_answer_and_counts_once(tablet, party, by, after):
    phone = tablet.seat(party)
    tablet.tap("start_breaker", possibility=TORNADO).tap("answer", value=1)
    phone.tap("count_hp", party=party, by=by).tap("count_hp", party=party, by=by)
    assert (hp(tablet.tap("back"), party), hp(tablet.tap("answer", value=2), party)) == (after, after)


def test_undo_shows_whose_phone_played_and_waits_until_that_can_be_seen(tablet, red):
    tablet.tap("hit", amount=1)
    red.tap("hit", amount=1, by="red")
    assert "from Red's phone" in tablet.says("history")
    assert "played just before" in tablet.tap_at_once("undo").says("toast")
    assert (tablet.match.state.damage, tablet.tap("undo").match.state.damage) == (2, 1)
    assert "phone" not in tablet.says("history")


def test_a_turn_that_is_ended_on_a_phone_and_the_tablet_together_ends_once(tablet, green):
    green.tap("end_turn")
    assert tablet.tap_at_once("end_turn").match.state.turn == "yellow"


def test_a_phones_quick_taps_never_join_a_step_of_the_tablets(tablet, green):
    tablet.tap("count_hp", party="green", by=-1)
    green.tap("count_hp", party="green", by=-1).tap("count_hp", party="green", by=-1)
    assert (hp(tablet, "green"), hp(tablet.tap("undo"), "green")) == (21, 23)


# It lets nobody in


@pytest.mark.parametrize(
    ("do", "args"),
    [
        ("count_hp", {"party": "green", "by": -1}),
        ("hit", {"amount": 1, "by": "green"}),
        ("hit", {"amount": 1}),
        ("hit", {"amount": 1, "by": "red", "at_night": True}),
        ("change_damage", {"amount": 1, "by": "red", "is_more": False}),
        ("edit_party", {"party": "red", "looted": ["axe"]}),
        ("correct", {"crowns": {"red": False}, "round": 9}),
        ("correct", {"crowns": {"green": False}}),
        ("show", {"panel": "send"}),
        ("show", {"panel": "hp", "colour": "green"}),
        ("free_seat", {"colour": "green"}),
        *((do, {}) for do in ("end_turn", "end_round", "undo", "export_match", "rematch", "start_breaker", "begin")),
    ],
)
def test_a_seat_can_make_only_its_own_taps(tablet, red, do, args):
    before = tablet.match.revision
    assert (NOT_YOURS in red.tap(do, **args).message, tablet.match.revision, red.facts["panel"]) == (True, before, None)


def test_an_answer_about_ones_own_sheet_changes_no_other():
    match = at_its_fullest(sheets="ask", pieces="ask")
    phones = seated(tablet := playing(match))
    phones[match.state.turn].tap("roll_and_take_down")
    while tablet.match.prompt.kind != "sheets":
        tablet.tap("answer", value=1 if tablet.match.prompt.sides else tablet.match.prompt.default)
        if tablet.app.session.report:
            tablet.tap("carry_on")
    phone = phones[(party := tablet.match.prompt.party)]
    other = next(each for each in phones if each != party)
    assert NOT_YOURS in phone.tap("answer", value={other: {"hp": 1}}).message
    assert (phone.tap("answer", value={}).message, hp(tablet, other) > 1) == ("", True)


ODD = [None, True, -1, 0, 3, 99, 10**30, 1.5, "", "x", "<img src=x>", "\ud800", [], {}, [[]], {"a": {}}]


@pytest.mark.parametrize(
    "text",
    ["", "null", "[]", "{}", "{" * 900, '{"do": 1, "args": 2, "seen": 3}', '{"do": "sit", "args": {"role": []}}'],
)
def test_garbage_is_refused_and_the_tablet_plays_on(tablet, green, text):
    tablet.tap("show", panel="log")
    assert green.deliver(green.made("") | {"text": text}).message
    assert (green.tap("hit", amount=1, by="green").message, tablet.match.state.damage, tablet.update["panel"]) == (
        "",
        1,
        "log",
    )


@pytest.mark.parametrize("possibility", all_possibilities(), ids=lambda each: each.page)
def test_whatever_a_seat_offers_is_taken_and_no_odd_figure_harms_the_tablet(possibility):
    """The driver fails on any error of the tablet's."""
    dice, tablet = (
        random.Random(possibility.id),
        playing(with_hp(pieces=("table", "ask")[possibility.id % 2], sheets="ask")),
    )
    phones, session = [*seated(tablet).values(), tablet.seat("watch")], tablet.app.session
    tablet.tap("start_breaker", possibility=possibility.id)
    for _ in range(50):
        offered = [(phone, each) for phone in phones for each in phone.controls() if each[0] != "sit"]
        if not offered:
            break
        leading = [
            each for each in offered if each[1][0] in ("answer", "answer_draft", "calendar", "count", "end_turn")
        ]
        phone, (do, args) = dice.choice(leading if leading and dice.random() < 0.6 else offered)
        if args and dice.random() < 0.3:
            phone.tap(do, **args | {dice.choice([*args]): dice.choice(ODD)})
        else:
            message = phone.tap(do, **args).message
            assert not any(each in message for each in (NOT_YOURS, MOVED_ON, "make sense")), (do, args)
        if session.report:
            tablet.tap("carry_on")
        elif (prompt := session.question) and not any(each.facts["is_due"] for each in phones) and dice.random() < 0.5:
            tablet.tap("answer", value=prompt.default)
    assert json.loads(tablet.reloaded().match.to_json())["steps"] == json.loads(tablet.match.to_json())["steps"]


def test_a_screen_that_cannot_be_drawn_sends_its_player_to_the_tablet(tablet, green, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("annustar.app.seats.screens.overview", None)
        tablet.tap("hit", amount=1)
    assert "See the tablet" in green.says()
    assert "Your turn" in green.deliver().says()
