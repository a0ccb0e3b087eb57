"""A match that goes to another device and comes back is one match."""

import json
import random
import re

import pytest

from annustar.app.storage import MemoryStorage, links
from pycore import Match
from tests.app.driver import Driver, of_matches
from tests.app.test_links import arrived, count, device, packed, sent, unpacked
from tests.evening import NOTED, in_a_tornado, with_hp, with_long_notes
from tests.frozen.format_2 import frozen
from tests.long_match import long_match

WAYS = ("code", "link", "file")


def parcel(sender, way):
    if way == "file":
        return sender.tap("export_match", match=sender.match_id).update["download"]["text"].encode()
    found = sent(sender)[WAYS.index(way)]
    sender.tap("close")
    return found


def show(sender, receiver, way):
    """Up to where the receiver decides, if it has to."""
    what = parcel(sender, way)
    return receiver.tap("import_file", what) if way == "file" else receiver.tap("read_link", link=what)


def travel(sender, receiver, way):
    if show(sender, receiver, way).update["panel"] == "arrival":
        return receiver.tap("open_arrival")
    if not receiver.app.session.saved:
        receiver.tap("open_match", match=receiver.app.session.library.entries()[0].id)
    return receiver


def play(driver, rounds=1):
    for _ in range(rounds):
        driver.tap("damage", amount=1, by="red").tap("hurt_party", party="blue", amount=1).tap("end_round")
        driver.tap("answer", value={}).tap("end_turn")
    return driver


def log(driver):
    return [[line.text for line in step.lines] for step in driver.match.log()]


def listed(driver):
    return [entry.label.set_aside for entry in driver.app.session.library.entries()]


@pytest.fixture
def tablet():
    return play(device().start().tap("edit_party", party="blue", hp=90))


# Which of the two has come further


@pytest.mark.parametrize("back", WAYS)
@pytest.mark.parametrize("out", WAYS)
def test_one_that_continues_ours_brings_it_up_to_date_and_undo_goes_back_through_it(tablet, out, back):
    tablet.tap("rename_match", match=tablet.match_id, name="Friday").tap("note_match", match=tablet.match_id, note="Hi")
    home, before, as_sent = tablet.match_id, log(tablet), tablet.match.snapshot()
    phone = play(travel(tablet, device(), out), 2)
    travel(phone, tablet, back)
    assert (count(tablet), tablet.match_id, "brought up to date" in tablet.says("toast")) == (1, home, True)
    assert (tablet.match.snapshot(), log(tablet)) == (phone.match.snapshot(), before + log(phone)[-8:])
    reloaded = device(tablet.storage)
    assert (reloaded.match.to_json(), reloaded.app.session.label.name) == (tablet.match.to_json(), "Friday")
    assert (reloaded.app.session.label.note, reloaded.match.story().dealt["red"]) == ("Hi", 3)
    for _ in range(8):
        reloaded.tap("undo")
    assert reloaded.match.snapshot() == as_sent


@pytest.mark.parametrize("way", WAYS)
def test_one_that_is_older_says_so_and_changes_nothing(tablet, way):
    phone = travel(tablet, device(), "link")
    before = of_matches(play(tablet).storage.items)
    phone.tap("note_match", match=phone.match_id, note="Stale")
    assert "older" in show(phone, tablet, way).says("toast" if way == "file" else "panel-body")
    assert of_matches(tablet.tap("open_arrival").storage.items) == before


@pytest.mark.parametrize("keep", ["ours", "theirs"])
@pytest.mark.parametrize("way", WAYS)
def test_where_both_were_played_on_the_players_choose_and_the_other_is_kept_marked(tablet, way, keep):
    phone, before = travel(tablet, device(), "code"), log(tablet)
    phone.tap("crown", party="red").tap("end_turn")
    tablet.tap("damage", amount=4, by="green")
    logs = {"ours": log(tablet), "theirs": before + log(phone)}
    said = show(phone, tablet, way).says()
    assert "parted in round 2 , after step 5: Green ends the turn." in said
    assert "Since 1 step: Green deals 4 damage" in said
    assert "Since 2 steps: Red uses the crown . Yellow ends the turn." in said
    assert tablet.tap("open_arrival").update["panel"] == "arrival"
    assert (log(tablet.tap("open_arrival", keep=keep)), sorted(listed(tablet))) == (logs.pop(keep), [False, True])
    # The same again makes no third, and Matches leads to the other.
    assert count(show(phone, tablet, way).tap("close").tap("close")) == 2
    (aside,) = (each.id for each in tablet.app.session.library.entries() if each.label.set_aside)
    assert log(tablet.tap("compare_copies", match=aside).tap("open_arrival", keep="theirs")) == logs.popitem()[1]
    assert (tablet.match_id, sorted(listed(tablet))) == (aside, [False, True])


def test_the_choice_shows_what_differs_in_a_night_and_what_was_undone(tablet):
    phone = travel(tablet.tap("end_round"), device(), "link").tap("answer", value={"weather": "rain"})
    said = show(phone, tablet.tap("undo").tap("undo"), "code").says()
    assert all(words in said for words in ("Steps were taken back", "Sky Rain", "The weather is now rain"))


def test_the_parting_is_in_the_round_that_a_gap_led_to(tablet):
    travel(phone := play(travel(tablet, device(), "code"), 30), tablet, "code")
    assert "parted in round 32 " in show(phone.tap("end_turn"), tablet.tap("crown", party="red"), "code").says()


def test_of_two_copies_that_parted_only_one_ever_counts(tablet):
    phone = travel(tablet, device(), "link").tap("end_turn").tap("end_match", winners=["red"])
    show(phone, tablet.tap("end_match", winners=["red"]), "link").tap("open_arrival", keep="ours")
    first, (aside,) = (
        tablet.match_id,
        (each.id for each in tablet.app.session.library.entries() if each.label.set_aside),
    )
    said = tablet.tap("delete_match", match=first).tap("show", panel="matches").says()
    assert ("Compare" in said, "is in use" in said) == (False, False)
    said = tablet.tap("open_match", match=aside).tap("restore_match", match=first).tap("show", panel="matches").says()
    assert ("Red 1 in 1" in said, "Compare" in said, sorted(listed(tablet))) == (True, True, [False, True])


def test_a_copy_that_was_set_aside_and_goes_on_is_brought_up_to_date_and_asked_about_again(tablet):
    phone = travel(tablet, device(), "link").tap("crown", party="red")
    show(phone, tablet.tap("end_turn"), "code").tap("open_arrival", keep="ours")
    show(play(phone), tablet, "code").tap("open_arrival", keep="theirs")
    assert (log(tablet), sorted(listed(tablet))) == (log(phone), [False, True])


@pytest.mark.parametrize("way", WAYS)
def test_what_was_undone_elsewhere_is_undone_here(tablet, way):
    phone = travel(tablet, device(), "link").tap("undo").tap("undo").tap("crown", party="red")
    assert log(travel(phone, tablet, way)) == log(phone)


def test_an_undo_here_is_play_too(tablet):
    phone = travel(tablet, device(), "link").tap("end_turn")
    assert "Both were played on" in show(phone, tablet.tap("undo"), "code").says()


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda tablet: tablet.tap("hit", amount=1).tap("undo"),
        lambda tablet: tablet.tap("end_round"),
        lambda tablet: tablet.tap("damage", amount=1, by="red"),
        lambda tablet: tablet.paste("saving_die", "8").tap("close"),
        lambda tablet: tablet.retype("weathers", ["sunny"]).tap("close"),
    ],
    ids=["a slip undone", "an unanswered question", "the same tap", "a table", "a rename"],
)
@pytest.mark.parametrize("way", WAYS)
def test_what_leaves_no_play_of_its_own_here_is_no_parting(tablet, meanwhile, way):
    phone, before = play(travel(tablet, device(), "code")), log(tablet)
    travel(phone, meanwhile(tablet), way)
    assert (count(tablet), log(tablet), tablet.match.tables) == (1, before + log(phone), tablet.book)
    assert tablet.match.state.weather == tablet.book.names("weathers")[0]
    assert Match.from_json(tablet.match.to_json()).step_count == 9


def test_it_is_known_after_many_reloads_on_either_side(tablet):
    phone = travel(tablet, device(), "code")
    for _ in range(45):
        phone = device(phone.storage).tap("toggle_mark", party="red", action="dodge")
    assert travel(phone, tablet, "code").match.snapshot() == phone.match.snapshot()
    for _ in range(4):
        tablet = device(tablet.storage).tap("toggle_mark", party="blue", action="sneak").tap("hit", amount=1)
    assert (travel(tablet, phone, "code").match.snapshot(), count(phone)) == (tablet.match.snapshot(), 1)


def test_another_tab_with_the_match_open_takes_up_what_came_back(tablet):
    other = device(tablet.storage)
    travel(play(travel(tablet, device(), "code")), tablet.paste("saving_die", "8").tap("close"), "code")
    assert (log(other.tap("refresh")), count(other), other.says("notices")) == (log(tablet), 1, "")


def test_a_row_that_was_corrected_elsewhere_comes_home_as_another_book(tablet):
    phone = travel(tablet, device(), "link").tap("correct_row", table="epidemic", row=1, result="itch")
    travel(phone.tap("end_turn"), tablet, "link")
    assert (tablet.match.tables, tablet.app.session.has_other_book) == (phone.match.tables, True)


def test_a_code_without_notes_takes_none_away():
    tablet = device().resume(with_hp(wordy := with_long_notes(NOTED)))
    phone = travel(tablet, device(), "link")
    arrived(sent(tablet.tap("end_turn"), notes=False)[0], phone)
    assert (phone.match.step_count, phone.match.tables) == (5, wordy)


def test_notes_from_both_sides_are_kept(tablet):
    tablet.tap("note_match", match=tablet.match_id, note="Pieces in the box")
    phone = travel(tablet, device(), "link")
    phone.tap("note_match", match=phone.match_id, note="Pieces in the box\nRed owes cake")
    travel(phone, tablet.tap("note_match", match=tablet.match_id, note="Pieces in the box\nAt Jo's"), "link")
    assert tablet.app.session.label.note == "Pieces in the box\nAt Jo's\nRed owes cake"


def test_a_line_of_their_note_is_kept_though_one_of_ours_contains_it(tablet):
    phone = travel(tablet, device(), "link")
    phone.tap("note_match", match=phone.match_id, note="Red owes 5")
    travel(phone, tablet.tap("note_match", match=tablet.match_id, note="Red owes 50"), "link")
    assert tablet.app.session.label.note == "Red owes 50\nRed owes 5"


# A new match is another


@pytest.mark.parametrize("is_played", [False, True])
@pytest.mark.parametrize("way", WAYS)
def test_a_new_match_is_never_taken_for_an_old_one(way, is_played):
    tablet = device().start()
    phone = travel(tablet, device(), way)
    if is_played:
        phone.tap("end_turn")
    assert count(travel(tablet.tap("new_match").start(), phone, way)) == 2
    assert count(travel(tablet.tap("rematch"), phone, way)) == 3


def test_untouched_matches_of_the_last_release_are_told_apart_by_their_dates():
    old = frozen("a-one-off.match.json") | {"open": None, "steps": [], "step_count": 0, "position": 0, "dropped": None}
    driver = device()
    for played in (1_700_000_000, 1_700_604_800, 1_700_000_000):
        driver.tap("import_file", json.dumps(old | {"played": played}).encode())
    assert count(driver) == 2


def test_matches_that_a_program_began_alike_are_not_one():
    driver = device()
    for party in ("red", "green"):
        (match := Match.start(["green", "red"])).do("crown", party=party)
        driver.tap("import_file", match.to_json().encode())
    assert listed(driver) == [False, False]


def test_a_backup_brings_each_match_up_to_date_and_a_second_import_makes_no_copies(tablet):
    phone = travel(tablet, device(), "link").tap("crown", party="red")
    show(phone, tablet.tap("end_turn"), "link").tap("open_arrival", keep="ours").tap("rematch").tap("end_turn")
    laptop = device()
    for _ in range(2):
        laptop.tap("import_file", tablet.tap("export_match").update["download"]["text"].encode())
        assert sorted(listed(laptop)) == [False, False, True]
    laptop.tap("import_file", tablet.tap("end_turn").tap("export_match").update["download"]["text"].encode())
    assert laptop.says("toast").startswith(
        "1 of the file's matches is brought up to date. 2 of the file's matches were"
    )


# The log


def test_where_the_steps_do_not_fit_the_sender_is_told_and_one_step_stands_for_them(tablet):
    before, as_sent = log(tablet), tablet.match.snapshot()
    phone = play(travel(tablet, device(), "code"), 30).tap("start_breaker", possibility=3).tap("carry_on")
    assert (
        "The 4 steps made since it arrived go along"
        in (play(travel(tablet, device(), "code")).tap("show", panel="send")).says()
    )
    assert "121 steps, doesn't fit the code" in phone.tap("show", panel="send").says()
    assert "one step of the log stands for those" in show(phone, tablet, "code").says()
    summed_up = [
        "Played on another device: 121 steps, up to round 32, which left the damage at 1.",
        "1 Breaker came in that time.",
    ]
    assert (log(tablet.tap("open_arrival")), tablet.match.snapshot()) == ([*before, summed_up], phone.match.snapshot())
    assert (tablet.match.story().earlier_breakers, tablet.match.undo_label) == (1, "what was played elsewhere")
    assert (tablet.tap("undo").match.snapshot(), tablet.tap("redo").match.snapshot()) == (
        as_sent,
        phone.match.snapshot(),
    )
    # The link that comes after it fills the gap, and the phone gets what it never had.
    assert log(travel(phone, tablet, "link")) == before + log(phone)
    assert log(travel(tablet, phone, "link")) == log(tablet)


@pytest.mark.parametrize("way", ["link", "file"])
def test_a_link_fills_the_gap_of_its_code_also_after_more_play(tablet, way):
    before, phone = log(tablet), play(travel(tablet, device(), "code"), 30)
    stands = travel(phone, tablet, "code").tap("crown", party="red").match.snapshot()
    assert (log(travel(phone, tablet, way))[:-1], tablet.match.snapshot()) == (before + log(phone), stands)
    assert "has the steps that it lacked" in tablet.says("toast")


def test_an_entry_that_was_changed_elsewhere_is_the_same_entry_across_a_gap(tablet):
    phone = play(travel(tablet, device(), "link"), 30).tap("amend", step=2, by="green")
    travel(phone, tablet, "code")
    tablet.tap("amend", step=3, amount=5)
    assert "only the story changes" in log(tablet)[-1][-1]
    travel(tablet, phone, "code")
    assert (phone.match.last_step.amends, phone.match.story().dealt["green"]) == (3, 1)


@pytest.mark.parametrize("is_known", [False, True])
@pytest.mark.parametrize("way", WAYS)
def test_a_result_that_was_on_screen_is_on_screen_after_arriving(way, is_known):
    sender, receiver = device().resume(in_a_tornado()), device()
    if is_known:
        travel(sender, receiver, "link")
    sender.tap("answer", value=7).tap("answer", value="by_hand")
    travel(sender, receiver, way)
    assert (receiver.update["screen"], receiver.says("lines")) == ("scene", sender.says("lines"))
    assert device(receiver.storage).update["screen"] == "scene"
    assert travel(sender.tap("carry_on"), device(), way).update["screen"] == "board"


def test_the_panel_says_that_a_link_carries_the_note(tablet):
    said = tablet.tap("note_match", match=tablet.match_id, note="Hi").tap("show", panel="send").says()
    assert "the match's note. Whoever gets it can read that note." in said


@pytest.mark.parametrize(("steps", "is_too_long"), [(100, False), (2000, True)])
def test_a_link_too_long_for_the_share_sheet_is_shared_as_a_file(steps, is_too_long):
    sender = device(canShareLinks=True).resume(long_match(steps))
    assert (len(sent(sender)[1]) > links.LONGEST_SHARED) == is_too_long
    assert ("shareLink" in sender.regions["panel-body"], "as a file" in sender.says()) == (not is_too_long, is_too_long)


# A tab keeps its match


def test_a_reload_comes_back_to_the_tabs_own_match_and_a_new_tab_to_the_last():
    storage, own, other = MemoryStorage(), MemoryStorage(), MemoryStorage()
    Driver(storage, tab=own).start().tap("start_breaker", possibility=3)
    second = Driver(storage, tab=other).tap("new_match").start().tap("try_breaker", possibility=9)
    assert Driver(storage).app.session.practice
    first = Driver(storage, tab=own)
    assert (first.match.state.breaker_count, first.app.session.practice, first.update["screen"]) == (1, None, "scene")
    first.tap("carry_on")
    again = Driver(storage, tab=other)
    assert (again.match.to_json(), again.match_id) == (second.match.to_json(), second.match_id)


@pytest.mark.parametrize("has_a_deleted_match", [False, True])
def test_an_empty_backup_is_refused_in_words(has_a_deleted_match):
    driver = device()
    if has_a_deleted_match:
        driver.start().tap("delete_match", match=driver.match_id)
    assert (driver.tap("export_match").update["download"], "nothing to export" in driver.says("toast")) == (None, True)


@pytest.mark.parametrize("has_parted", [False, True])
def test_an_altered_code_for_a_match_that_is_here_is_refused_or_leaves_a_whole_match(tablet, has_parted):
    content = unpacked(parcel(play(travel(tablet, device(), "code")), "code")).decode()
    if has_parted:
        tablet.tap("crown", party="red")
    head, dice, taken = content.index('"tables"'), random.Random(1), 0
    values = [*re.finditer(r'(?<=[:\[,])("[^"]*"|\d+|null|true|false)(?=[,\]}])', content[:head])]
    for value in dice.choices(values[:30], k=100) + dice.choices(values, k=50):
        other = dice.choice(["0", "1", "3", "900", "null", '"red"', "[]"])
        link = packed(f"{content[: value.start()]}{other}{content[value.end() :]}".encode(), version=2)
        receiver = device(MemoryStorage(tablet.storage.items)).tap("read_link", link=link)
        taken += receiver.update["panel"] == "arrival"
        receiver.tap("open_arrival", keep="theirs").tap("show", panel="log").tap("go_to", step=0)
        assert Match.from_json(receiver.match.to_json()).undone_count > 0
    assert 20 < taken < 130
