"""A match goes to a phone and comes back, a tab keeps its match, and Safari's clearing is headed off."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.looks import faults_of
from tests.browser.test_sending import IPHONE, askew_and_blurred, link_on_show, match_count, scan
from tests.evening import NOTED, in_a_tornado
from tests.long_match import long_match
from tests.player import PHONE

MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15"
CHROME_ON_A_MAC = MAC.replace("Version/18.0", "Chrome/140.0.0.0")
ASKING = "window.asked = 0; StorageManager.prototype.persist = async () => (asked++, {granted});"
REFUSED, GRANTED = (ASKING.format(granted=answer) for answer in ("false", "true"))
SHARING = """navigator.canShare = () => true; window.shared = [];
  navigator.share = async ({ files, url }) => {
    if (window.refusal) throw new DOMException("", window.refusal);
    shared.push(url ?? await files[0].text());
  };"""


def code_of(player):
    code = scan(player.tap("Menu", "Send to another device"), askew_and_blurred)
    player.tap("Close")
    return code


def end(player):
    player.tap("Menu", "End the match*").scope.get_by_role("checkbox", name="Red").check()
    return player.tap("End the match")


def test_a_match_goes_to_a_phone_by_code_and_comes_home_with_its_log(player, new_player):
    player.start().tap("+3 damage", "End turn")
    phone = new_player(viewport=PHONE).follow(code_of(player)).tap("Open the match", "+2 damage", "End turn").reload()
    player.follow(code_of(phone.tap("+1 damage"))).sees("brings that up to date, by 3 steps")
    player.tap("Open the match").shows_damage(6)
    player.reload().tap("Log").sees("Green deals 3 damage")
    player.sees("Yellow deals 2 damage")
    player.tap("Close", "Undo*", "Undo*", "Undo*").shows_damage(3)
    assert match_count(player) == 1


def test_where_both_were_played_on_the_choice_can_be_changed_under_matches(player, new_player):
    phone = new_player(viewport=PHONE).follow(code_of(player.start().tap("+3 damage")))
    code = code_of(phone.tap("Open the match", "End turn", "+2 damage"))
    player.tap("End turn", "+1 damage").follow(code).reload().sees("parted in round 1")
    player.tap("Go on with the one that arrived").shows_damage(5)
    player.tap("Menu", "Matches").sees("Set aside")
    player.tap("Compare*", "Close", "Compare*", "Go on with the one set aside").shows_damage(4)
    assert match_count(player) == 2


def test_a_link_too_long_for_the_share_sheet_goes_as_a_file(new_player):
    player = new_player(script=SHARING).resume(match := long_match(2000)).tap("Menu", "Send to another device")
    assert len(link_on_show(player)) > 16_384
    (file,) = player.tap("Share the link*").page.wait_for_function("() => shared.length && shared").json_value()
    assert json.loads(file)["step_count"] == match.step_count


def test_each_tab_keeps_its_match_and_its_typing_through_a_reload(player, new_player):
    second = new_player(beside=player.start().tap("+3 damage")).visit()
    player.tap("Menu", "Matches", "Note*").fill("Note", "Half typed")
    second.tap("Menu", "Matches", "New match", "Start match", "+1 damage")
    player.reload().shows_damage(3)
    player.tap("Menu", "Matches").page.locator(".matches li", has_text="in play").get_by_role(
        "button", name="Note"
    ).click()
    expect(player.page.get_by_role("textbox", name="Note")).to_have_value("Half typed")
    second.reload().shows_damage(1)
    second.tap("Menu", "Matches", "Try a Breaker", "17*").page.wait_for_timeout(300)
    player.reload().shows_damage(3)
    assert (player.screen, second.reload().screen) == ("board", "scene")


@pytest.mark.parametrize("leaving", ["Keep the note", "Close"])
def test_the_notes_form_shows_its_own_matchs_text(player, leaving):
    end(player.start()).tap("Add a note").fill("Note", "Of the first")
    end(player.tap(leaving, "Rematch")).tap("Add a note")
    expect(note := player.page.get_by_role("textbox", name="Note")).to_have_value("")
    player.tap("Close", "Menu", "Matches")
    for number, text in enumerate(("One", "Two")):
        player.scope.get_by_role("button", name="Note").nth(number).click()
        note.fill(text)
        player.tap("Keep the note")
    for number, text in enumerate(("One", "Two")):
        player.scope.get_by_role("button", name="Note").nth(number).click()
        expect(note).to_have_value(text)
        player.tap("Close")


def test_the_notes_form_shows_what_another_tab_has_written_since(player, new_player):
    second = new_player(beside=player.start()).visit()
    for each, text in ((player, "Ours"), (second, "Later")):
        each.tap("Menu", "Matches", "Note*").page.get_by_role("textbox", name="Note").fill(text)
        each.tap("Keep the note")
    expect(player.tap("Note*").page.get_by_role("textbox", name="Note")).to_have_value("Later")


def test_an_empty_backup_is_refused_in_words(player):
    player.visit().tap("Matches", "Export everything").sees("nothing to export yet")


@pytest.mark.parametrize("content", [NOTED.to_json(), in_a_tornado().to_json()], ids=["book", "match"])
def test_persistent_storage_is_asked_for_as_soon_as_there_is_a_book_or_a_match(new_player, content):
    player = new_player(script=REFUSED).visit().tap("Matches")
    assert player.page.evaluate("() => asked") == 0
    player.upload(content.encode())
    player.page.wait_for_function("() => asked === 1")
    assert player.reload().page.evaluate("() => asked") == 1


@pytest.mark.parametrize(
    ("user_agent", "script", "advice"),
    [
        (IPHONE, REFUSED, "Add to Home Screen"),
        (MAC, REFUSED, "Add to Dock"),
        (MAC, GRANTED, None),
        (MAC, f"{REFUSED} navigator.standalone = true;", None),
        (CHROME_ON_A_MAC, REFUSED, None),
    ],
)
def test_in_safari_the_end_of_a_match_leads_to_a_backup_or_to_installing(new_player, user_agent, script, advice):
    player = end(new_player(script=script, user_agent=user_agent).start())
    assert player.has("Save a backup") == bool(advice)
    if advice:
        player.sees(advice)
        player.sees("Open it once online")
        assert len(json.loads(player.download("Save a backup"))["matches"]) == 1
        player.sees("Last backup:")
        player.tap("Continue")
    player.sees("Red wins")
    player.reload().tap("Menu", "Matches").sees("Last backup:" if advice else "No backup has been made")
    assert player.has("Keep it safe*") == bool(advice)


def test_a_backup_whose_sharing_was_cancelled_is_not_counted(new_player):
    player = new_player(script=f"{SHARING} window.refusal = 'AbortError';").start()
    player.tap("Menu", "Matches", "Share everything", "Close", "Menu", "Matches").sees("No backup has been made")
    player.page.evaluate("() => { window.refusal = null }")
    player.tap("Share everything").sees("Last backup:")


def test_moving_into_the_installed_app_carries_everything(new_player):
    safari = new_player(script=REFUSED, user_agent=IPHONE).resume(in_a_tornado(), with_its_book=True)
    safari.tap("Menu", "Display", "Light", "Close", "Menu", "Matches", "Keep it safe*")
    app = new_player(script=f"{GRANTED} navigator.standalone = true;", user_agent=IPHONE).visit()
    app.sees("Stay online until")
    app.upload(backup := safari.download("Save a backup"), button="Import the backup")
    app.tap("Resume*").sees("counting from Blue's start")
    expect(app.page.locator("html")).to_have_attribute("data-theme", "light")
    assert (
        json.loads(app.tap("Menu", "Matches").download("Export everything"))["tables"] == json.loads(backup)["tables"]
    )


def test_the_choice_and_the_safety_step_hold_to_the_rules_of_every_screen(new_player):
    player = new_player(script=REFUSED, user_agent=IPHONE).start().tap("+3 damage")
    code = code_of(new_player().follow(code_of(player)).tap("Open the match", "End round", "Rain", "Done"))
    player.tap("+1 damage").follow(code).sees("Both were played on")
    faults = faults_of(player.page)
    faults += faults_of(player.tap("Go on with this device's", "Menu", "Matches").page)
    assert faults + faults_of(player.tap("Keep it safe*").page) == []
