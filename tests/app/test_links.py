"""Matches and books as links: sending, arriving, and what is refused."""

import base64
import html
import json
import random
import re
import zlib

import pytest

from annustar.app.screens import sending
from annustar.app.screens.sending import LARGEST_CODE
from annustar.app.storage import FiledMatch, MemoryStorage, links
from annustar.app.storage.link_dictionary import DICTIONARY
from annustar.app.storage.links import Parcel, fragment_of, read_link
from pycore import Match, NewerSaveError, SaveError, Tables
from tests.app.driver import Driver
from tests.evening import EIGHT_WINDS, NOTED, answer_plainly, at_its_fullest, in_a_tornado, with_long_notes
from tests.frozen.reading import FROZEN
from tests.long_match import LONG, long_match

ADDRESS = "https://club.example/games/annustar/"
LINKS = json.loads((FROZEN.with_name("links-1") / "links.json").read_text("utf-8"))


def device(storage=None, **facts):
    return Driver(MemoryStorage() if storage is None else storage).tap("refresh", address=ADDRESS, **facts)


def sent(driver, **args):
    """The code and the link, as the panel has them."""
    panel = driver.tap("show", panel="send", **args).regions["panel-body"]
    found = (re.search(pattern, panel) for pattern in (r'data-code="(.*?)"', r'readonly value="(.*?)"'))
    return [each and html.unescape(each[1]) for each in found]


def arrived(link, driver=None):
    return (driver or device()).tap("read_link", link=link).tap("open_arrival")


def count(driver):
    return len(driver.app.session.library.entries())


def packed(content, version=1):
    """By the manual's description of the format."""
    packer = zlib.compressobj(1, wbits=-15, zdict=DICTIONARY)
    body = f"{version}.{base64.urlsafe_b64encode(packer.compress(content) + packer.flush()).decode().rstrip('=')}"
    return f"{ADDRESS}#link={body}.{zlib.crc32(body.encode()):08x}"


def unpacked(link):
    payload = base64.urlsafe_b64decode(link.partition("#")[2].split(".")[1] + "==")
    return zlib.decompressobj(-15, zdict=DICTIONARY).decompress(payload)


@pytest.fixture(scope="module")
def link():
    return sent(device().resume(in_a_tornado()))[1]


# Sending


def test_the_code_holds_the_present_and_the_link_the_whole_match_with_its_label():
    sender = device().resume(match := in_a_tornado())
    sender.tap("rename_match", match=sender.match_id, name="Friday").tap("note_match", match=sender.match_id, note="Hi")
    code, link = sent(sender)
    assert (code.startswith(f"{ADDRESS}#link=2."), "The history stays behind" in sender.says()) == (True, True)
    scanned, linked = arrived(code), arrived(link)
    assert linked.match.to_json() == match.to_json()
    assert linked.app.session.library.filed(linked.match_id)[1:4] == ("Friday", sender.now, "Hi")
    assert (scanned.match.snapshot(), scanned.match.prompt) == (match.snapshot(), match.prompt)
    assert (scanned.match.step_count, scanned.match.tables, scanned.update["screen"]) == (0, NOTED, "scene")
    assert "came by code, without its history" in scanned.tap("show", panel="matches").says()


@pytest.mark.parametrize("make", [in_a_tornado, at_its_fullest, lambda writer: long_match(500)])
def test_a_usual_code_is_little_over_half_of_the_largest(make):
    assert len(sent(device().resume(make(writer="5f3a9c1")))[0]) < 0.6 * LARGEST_CODE


def test_a_result_on_screen_travels_with_the_code_or_is_said_to_stay(monkeypatch):
    sender = device().resume(in_a_tornado())
    for answer in (7, "by_hand"):
        sender.tap("answer", value=answer)
    scanned = arrived(sent(sender)[0])
    assert (scanned.says("lines"), "Put the tornado" in sender.says("lines")) == (sender.says("lines"), True)
    assert "doesn't fit the code" not in sender.says()
    monkeypatch.setattr(sending, "LARGEST_CODE", 800)
    assert (arrived(sent(sender)[0]).match.step_count, "doesn't fit the code" in sender.says()) == (0, True)


@pytest.mark.parametrize("book", [False, True])
def test_what_is_too_much_for_a_code_says_so_and_offers_the_link_and_a_code_without_notes(book):
    sender = device().resume(Match.start(["green", "red"], tables=(wordy := with_long_notes(NOTED))))
    code, link = sent(sender, book=book)
    assert (code, "too much for a code" in sender.says(), "Export a file" in sender.says()) == (None, True, True)
    code = sent(sender, book=book, notes=False)[0]
    assert (len(code) <= LARGEST_CODE, "notes stay behind" in sender.says()) == (True, True)
    whole, plain = (each.contents if book else each.contents.match.tables for each in map(read_link, (link, code)))
    assert (whole, plain, sender.match.tables) == (wordy, wordy.without_notes(), wordy)
    assert "notes didn't fit the code" in device().tap("read_link", link=code).says()


def test_a_very_long_match_fits_a_link_and_one_beyond_the_limit_is_offered_as_a_file(monkeypatch):
    sender = device().resume(long_match(LONG))
    assert read_link(sent(sender)[1]).contents.match.step_count == sender.match.step_count
    assert "Some chat apps cut a link this long" in sender.says()
    monkeypatch.setattr(links, "MAX_LINK", 50_000)
    code, link = sent(sender)
    assert (bool(code), link, "too long for a link" in sender.says()) == (True, None, True)


# Arriving


def test_nothing_is_stored_until_the_match_is_opened_and_nothing_is_replaced(link):
    driver = device().tap("read_link", link=link)
    assert all(words in driver.says() for words in ("A match has arrived", "Tornado", "roll a d12", "Green 24 /30"))
    assert driver.tap("close").storage.items == {}
    own = driver.start().tap("hit", amount=3).paste("saving_die", "8").tap("close")
    before, own_id, book = dict(own.storage.items), own.match_id, own.book
    assert own.tap("read_link").storage.items == before
    own.tap("open_arrival").tap("open_arrival")
    assert (count(own), own.match.prompt.sides, own.book) == (2, 12, book)
    assert own.tap("open_match", match=own_id).match.state.damage == 3


def test_the_same_link_twice_makes_one_match_even_after_play_or_deletion(link):
    driver = arrived(link)
    answer_plainly(driver.match)
    played = driver.tap("refresh").match.to_json()
    again = device(driver.storage).tap("read_link", link=link)
    assert "has this match already. It has been played on here" in again.says()
    assert (again.tap("open_arrival").match.to_json(), count(again)) == (played, 1)
    arrived(link, again.tap("delete_match", match=again.match_id))
    assert [entry.deleted for entry in again.app.session.library.entries()] == [False]


def test_two_tabs_that_show_one_link_make_one_match(link):
    storage = MemoryStorage()
    tabs = [device(storage).tap("read_link", link=link) for _ in range(2)]
    assert len({tab.tap("open_arrival").match_id for tab in tabs}) == count(tabs[0]) == 1


def test_a_link_that_comes_back_to_its_sender_makes_no_second_match():
    sender = device().resume(in_a_tornado())
    assert "has this match already. Opening it" in sender.tap("read_link", link=sent(sender)[1]).says()
    assert count(sender.tap("open_arrival")) == 1


def test_a_link_with_no_room_is_refused_and_one_with_storage_blocked_plays(link):
    driver = device().start()
    driver.storage.quota, before = driver.storage.size + 100_000, dict(driver.storage.items)
    assert ("no room" in arrived(link, driver).says("toast"), driver.storage.items) == (True, before)
    driver.storage.blocked = True
    assert (arrived(link, driver).match.prompt.sides, driver.update["unsaved"]) == (12, True)


def test_a_book_changes_nothing_until_it_is_taken_and_then_the_devices_agree():
    code, link = sent(device().resume(in_a_tornado()), book=True)
    phone = device().tap("read_link", link=code)
    assert (code, phone.update["panel"], phone.storage.items) == (link, "imported_tables", {})
    assert Driver(phone.take().storage).book == NOTED
    assert "already the ones in use" in phone.tap("read_link", link=code).says()


def test_a_stand_in_of_the_sender_is_offered_unticked_in_place_of_ones_own_table():
    phone = device().paste("saving_die", "8").tap("read_link", link=fragment_of(Parcel(EIGHT_WINDS)))
    assert "Saving die A stand-in that would replace your own" in phone.says()
    assert phone.take().book.differences(EIGHT_WINDS) == ["saving_die"]


def test_safari_offers_to_copy_the_link_for_the_installed_app(link):
    assert f'data-text="{link}"' in device(isIosBrowser=True).tap("read_link", link=link).regions["panel-body"]


@pytest.mark.parametrize(
    "as_pasted",
    [
        lambda link: f"Here's the match: {link}. See you Friday #ludo",
        lambda link: f"  <{link}>\n",
        lambda link: "\r\n> ".join(re.findall(".{1,72}", link)),
        lambda link: link.replace("#link=", "%23link%3D"),
        lambda link: link.replace(ADDRESS, "http://another.example/index.html?from=chat"),
        lambda link: link.partition("#")[2],
    ],
)
def test_a_link_as_people_paste_it_gives_the_same_match(link, as_pasted):
    assert read_link(as_pasted(link)).contents.match.to_json() == in_a_tornado().to_json()


# Refusals


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda link: link[:-40], "cut short or altered"),
        (lambda link: link.replace("#link=2", "#link=3"), "cut short or altered"),
        (lambda link: packed(unpacked(link).replace(b'"step_count":', b'"step_count":1')), "cut short or altered"),
        (lambda link: packed(b" " * 200_000_000), "holds more than"),
        (lambda link: link * 2000, "holds more than"),
        (lambda link: packed(unpacked(link), version=99), "newer release"),
        (lambda link: packed(unpacked(link).replace(b'"format":3', b'"format":99')), "newer release"),
        (lambda link: ADDRESS, "isn't a link from Annustar"),
        (lambda link: " ", "Paste the link into the box"),
    ],
)
def test_a_bad_link_gets_one_clear_refusal_and_changes_nothing(link, make, words):
    driver = device().start()
    before = dict(driver.storage.items)
    assert driver.tap("read_link", link=make(link)).says().count(words) == 1
    assert (driver.says("toast"), driver.says("notices"), driver.storage.items) == ("", "", before)


def mutated(text, dice, alphabet):
    at, span = dice.randrange(len(text)), dice.choice([1, 1, 1, 5, 60])
    other = dice.choice(alphabet)
    return dice.choice(
        [text[:at], *(text[:at] + put + text[at + cut :] for put, cut in ((other, span), (other, 0), ("", span)))]
    )


@pytest.mark.parametrize("name", LINKS)
def test_a_mutated_link_is_the_same_or_raises_the_one_error(name):
    dice, link, refused = random.Random(name), LINKS[name]["link"], 0
    whole = fragment_of(read_link(link))
    for _ in range(1500):
        try:
            parcel = read_link(mutated(link, dice, "Az09-_.=#% é\0"))
        except SaveError as error:
            refused += not isinstance(error, NewerSaveError)
        else:
            assert fragment_of(parcel) == whole
    assert refused > 1200


@pytest.mark.parametrize("name", LINKS)
def test_mutated_contents_under_a_right_checksum_are_refused_or_can_be_shown_and_played(name):
    dice, content, panels = random.Random(name), unpacked(LINKS[name]["link"]).decode(), set()
    values = [*re.finditer(r'(?<=[:\[,])("[^"]*"|-?\d+|null|true|false)(?=[,\]}])', content)]
    for _ in range(120):
        value, other = (
            dice.choice(values),
            dice.choice(["null", "0", "3", "true", '"red"', "[]", "{}", "1e99", '"<b>"']),
        )
        changed = content[: value.start()] + other + content[value.end() :]
        text = changed if dice.random() < 0.8 else mutated(content, dice, '"[]{},:x')
        driver = device().tap("read_link", link=packed(text.encode()))
        panels.add(driver.update["panel"])
        if driver.update["panel"] == "arrival":
            driver.tap("open_arrival").tap("undo").tap("show", panel="log")
    assert panels in ({"paste_link", "arrival"}, {"paste_link", "imported_tables"})


# The format


@pytest.mark.parametrize("name", LINKS)
def test_frozen_links_open_whole(name):
    expected = LINKS[name]
    contents, without = read_link(expected["link"])
    tables = contents if isinstance(contents, Tables) else contents.match.tables
    assert (list(without), tables) == (expected["without"], Tables(expected["tables"]))
    if isinstance(contents, FiledMatch):
        match, state = contents.match, contents.match.snapshot()
        assert (list(contents[1:4]), match.step_count) == (expected["label"], expected["steps"])
        assert {key: state[key] for key in expected["snapshot"]} == expected["snapshot"]
        assert (match.prompt and match.prompt.id) == expected["question"]


def test_the_dictionary_never_changes():
    of_version_1 = DICTIONARY[DICTIONARY.index(b'[2,"damage"') :]
    assert f"{zlib.crc32(of_version_1):08x}" == "6459e7b0"
