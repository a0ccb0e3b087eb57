"""A match or a book goes to another device: by a code that is read off the screen, by a link, or as a shared file."""

import io
import json

import pytest
import zxingcpp
from PIL import Image, ImageFilter
from playwright.sync_api import expect

from annustar.app.screens.sending import LARGEST_CODE
from annustar.app.storage import FiledMatch
from annustar.app.storage.links import Parcel, fragment_of
from annustar.app.storage.room import FOR_PLAY
from pycore import Match
from tests.app.test_import_room import QUOTA
from tests.evening import NOTED, backup_of_short_matches, in_a_tornado, with_long_notes
from tests.player import PHONE

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)"
HOME_SCREEN = """navigator.standalone = true; navigator.canShare = () => true; window.shared = [];
  navigator.share = async ({ files: [file] }) => {
    if (window.refusal) throw new DOMException("", window.refusal);
    shared.push([file.name, await file.text()]);
  };"""


def scan(player, as_a_camera=lambda picture: picture):
    expect(player.page.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    player.page.evaluate("() => void (document.adoptedStyleSheets = [])")
    (code,) = zxingcpp.read_barcodes(as_a_camera(Image.open(io.BytesIO(player.page.screenshot()))))
    return code.text


def askew_and_blurred(picture):
    turned = picture.convert("L").rotate(12, Image.Resampling.BICUBIC, expand=True, fillcolor=90)
    return turned.filter(ImageFilter.GaussianBlur(1.2)).resize((turned.width * 3 // 4, turned.height * 3 // 4))


def link_on_show(player):
    return player.page.get_by_role("textbox", name="Link").input_value()


def link_to(host, match):
    return host.url + fragment_of(Parcel(FiledMatch(match)))


def match_count(player):
    return sum(key.endswith(":label") for key in player.storage())


@pytest.mark.parametrize("is_offline", [False, True])
@pytest.mark.parametrize("by_code", [True, False])
def test_a_match_goes_on_inside_a_breaker_on_another_device(player, new_player, host, by_code, is_offline):
    match = in_a_tornado()
    player.resume(match).tap("Menu", "Send to another device").sees("The history stays behind")
    link = scan(player, askew_and_blurred) if by_code else link_on_show(player)
    phone, requests = new_player(viewport=PHONE, offline=is_offline), []
    phone.page.on("request", lambda request: requests.append(request.url))
    if is_offline:
        phone.visit().until_offline()
        phone.page.goto("about:blank")
        host.stop()
    phone.follow(link).sees("A match has arrived")
    assert (phone.page.url, phone.storage()) == (host.url, {})
    assert {"link=" in url.partition("#")[0] for url in requests} == {False}
    phone.tap("Open the match").sees("counting from Blue's start")
    assert "Put the tornado 7 past Blue's start" in phone.tap(7).finish_scene(on_the_table=True)
    phone.reload().sees("17 · Tornado")
    for _ in range(1 if by_code else match.step_count + 1):
        phone.page.get_by_role("button", name="Undo").click()
    expect(phone.page.get_by_role("button", name="Undo")).to_be_disabled()
    phone.sees("Round 9" if by_code else "Round 1")
    phone.shows_damage(20 if by_code else 0)


def test_the_largest_code_can_be_read_in_every_theme_and_from_a_phone(player):
    player.resume(Match.start(["green", "red"], tables=with_long_notes(NOTED, words=4)), with_its_book=True)
    for theme in ("Light", "High contrast", "Dark"):
        code = scan(player.tap("Menu", "Display", theme, "Close", "Menu", "Send to another device"), askew_and_blurred)
        assert 0.88 * LARGEST_CODE < len(code) <= LARGEST_CODE
        player.tap("Close")
    player.page.set_viewport_size(PHONE)
    assert scan(player.tap("Menu", "Send to another device")) == code
    assert scan(player.tap("The book")) == link_on_show(player) != code


def test_a_scanned_book_makes_the_phones_rules_agree(player, new_player):
    player.resume(in_a_tornado(), with_its_book=True).tap("Menu", "Tables", "Send the book")
    phone = new_player(viewport=PHONE).follow(scan(player))
    phone.sees("Use the book that has arrived?")
    assert phone.storage() == {}
    phone.tap("Use these tables").page.goto(f"{phone.url}rules/strange-epidemic.html")
    phone.sees("attacks miss on odd rolls")


def test_a_link_is_copied_pasted_and_followed_in_an_open_tab_and_makes_one_match(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).resume(in_a_tornado())
    player.tap("Menu", "Send to another device", "Copy the link").sees("Copied")
    link = player.page.evaluate("() => navigator.clipboard.readText()")
    phone = new_player(viewport=PHONE).start().tap("+2 damage", "Menu", "Matches", "Paste a link")
    phone.fill("Link", link[:-30])
    phone.tap("See what it holds").sees("cut short or altered")
    phone.fill("Link", f"Ours: {link} (Friday)")
    phone.tap("See what it holds").sees("A match has arrived")
    assert "link=" not in json.dumps(phone.storage())
    phone.tap("Open the match", "Log", "Close").follow(link).sees("has this match already")
    assert phone.page.url == phone.url
    phone.tap("Open the match", "Menu", "Matches").sees("came by link")
    assert match_count(phone) == 2


def test_an_arrival_outlasts_a_reload_and_back_until_it_is_opened(player, host):
    player.follow(link_to(host, in_a_tornado())).reload().sees("A match has arrived")
    player.page.go_back()
    player.sees("Nothing was stored")
    player.tap("Menu", "Matches", "Paste a link", "See the last link again", "Open the match").reload()
    assert (player.screen, player.has("Open the match"), match_count(player)) == ("scene", False, 1)


def test_a_sheet_that_is_half_typed_is_kept_when_a_link_or_another_tab_takes_its_panel(player, new_player, host):
    player.start().tap("Red").fill("HP", 12)
    player.follow(link_to(host, in_a_tornado())).sees("A match has arrived")
    assert player.tap("Close").has("Red's HP: 12")
    second = new_player(beside=player).visit()
    player.tap("Red").fill("HP", 13)
    second.tap("Menu", "Matches", "Delete*", "Remove the deleted*", "Remove them for good")
    expect(player.page.get_by_text("removed for good in another tab")).to_be_visible()
    expect(player.page.get_by_text("stopped working")).to_have_count(0)


def test_a_cut_link_in_the_address_is_refused_once(player, host):
    player.follow(link_to(host, in_a_tornado())[:900]).sees("cut short or altered")
    assert (player.page.url, player.storage()) == (host.url, {})
    expect(player.reload().page.get_by_text("cut short")).to_have_count(0)


def test_an_import_that_doesnt_fit_says_how_much_did_and_play_is_still_saved(player):
    player.start().page.evaluate("(size) => void (localStorage.other = 'x'.repeat(size))", QUOTA - FOR_PLAY - 200_000)
    player.tap("Menu", "Matches").upload(backup_of_short_matches(20))
    news = player.page.get_by_text("of 20 matches")
    fitted = int(news.inner_text().split()[1])
    player.page.keyboard.press("Escape")
    player.tap(*["+1 damage"] * 10).reload().shows_damage(10)
    assert (5 < fitted < 20, match_count(player)) == (True, fitted + 1)


def test_a_removal_for_good_holds_against_a_tab_that_has_the_match_open(player, new_player):
    second = new_player(beside=player.start()).visit()
    player.tap("Menu", "Matches")
    sizes = player.page.locator(".matches button").evaluate_all("all => all.map(each => each.offsetWidth)")
    assert player.button("Delete*").bounding_box()["width"] == min(sizes) < max(sizes)
    player.tap("Delete*", "Remove the deleted*", "Remove them for good")
    second.sees("removed for good in another tab")
    assert (second.screen, match_count(second.reload())) == ("setup", 0)


def test_on_the_home_screen_every_export_goes_through_the_share_sheet(new_player):
    player, downloads = new_player(script=HOME_SCREEN, user_agent=IPHONE), []
    player.page.on("download", lambda download: downloads.append(download.url))
    player.start().tap("Menu", "Matches", "Export everything", "Export: *", "Close", "Log", "Save the story", "Close")
    player.tap("Menu", "Tables", "Export the tables", "Send the book", "Export a file")
    shared = player.page.wait_for_function("() => shared.length === 5 && shared").json_value()
    assert [json.loads(text)["kind"] if name.endswith(".txt") else name[-5:] for name, text in shared] == [
        *("backup", "match", ".html", "tables", "tables")
    ]
    player.page.evaluate("() => { window.refusal = 'NotAllowedError' }")
    player.tap("The match", "Export a file").sees("the share sheet didn't open")
    player.page.evaluate("() => { window.refusal = null }")
    player.tap("Share it").page.wait_for_function("() => shared.length === 6")
    assert (player.has("Share it"), downloads) == (False, [])
