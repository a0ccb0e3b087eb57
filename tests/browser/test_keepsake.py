"""The end screen, its saved picture, and the standings, as only a browser shows them."""

import io

import pytest
from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import expect

from annustar.app.storage import Library, MemoryStorage
from tests.browser.looks import faults_of
from tests.browser.stores import put_on_disk
from tests.endings import by_the_alternate_form, crowded, endless, of_an_evening, played, won
from tests.player import PHONE, TABLET

LATE_ON_29_DECEMBER = 1_798_587_000
BLUE = (0x6A, 0xB3, 0xFF)
SHARING = """navigator.canShare = () => true; window.shared = [];
  navigator.share = async ({ files: [file] }) => {
    const isInTheTap = window.event?.type === "click";
    shared.push([file.name, file.type, (await createImageBitmap(file)).width, isInTheTap]);
  };"""
SMALLEST_TYPE = """() => Math.min(...[...keepsake.querySelectorAll("p, bdi, span, text")]
  .map((node) => parseFloat(getComputedStyle(node).fontSize)))"""
AS_IT_IS_PICTURED = """() => {
  document.adoptedStyleSheets = [];
  document.body.append(Object.assign(keepsake, { className: "pictured" }));
  app.hidden = true;
}"""


def after(player, *matches):
    storage = MemoryStorage()
    for at, match in enumerate(matches):
        Library(storage, lambda at=at: LATE_ON_29_DECEMBER + at).create(match)
    put_on_disk(player, storage.items)
    return player.visit()


def saved(player):
    return Image.open(io.BytesIO(player.download("Save the picture")))


@pytest.mark.usefixtures("fewer_rule_pages")
def test_the_picture_is_saved_offline_and_is_the_same_from_a_phone(new_player, host):
    player = after(new_player(offline=True, by_mouse=True), of_an_evening())
    player.until_offline()
    host.stop()
    picture = saved(player.reload())
    assert (picture.format, picture.size, picture.getextrema()[3]) == ("PNG", (1280, 1280), (255, 255))
    heading = picture.convert("RGB").crop((0, 180, 1280, 360))
    assert max(heading.getcolors(1 << 24))[1] == BLUE
    player.page.set_viewport_size(PHONE)
    assert saved(player).tobytes() == picture.tobytes()


@pytest.mark.parametrize(
    ("match", "theme"), [(crowded, "dark"), (endless, "light"), (by_the_alternate_form, "contrast")]
)
def test_the_picture_is_what_the_browser_itself_draws(new_player, match, theme):
    player = after(new_player(device_scale_factor=2, viewport={"width": 700, "height": 900}), match())
    player.page.evaluate("(theme) => void (document.documentElement.dataset.theme = theme)", theme)
    picture = saved(player).convert("RGB")
    player.page.evaluate(AS_IT_IS_PICTURED)
    drawn = Image.open(io.BytesIO(player.page.locator("#keepsake").screenshot())).convert("RGB")
    assert (min(picture.size) >= 1000, picture.size) == (True, pytest.approx(drawn.size, abs=2))
    # Blurred, since the two smooth their edges differently.
    blurred = (each.crop((0, 0, *picture.size)).filter(ImageFilter.BoxBlur(5)) for each in (picture, drawn))
    assert max(most for _, most in ImageChops.difference(*blurred).getextrema()) < 45


@pytest.mark.parametrize(("on_home_screen", "button"), [(False, "Share"), (True, "Save the picture")])
def test_the_share_sheet_gets_a_png_within_the_tap(new_player, on_home_screen, button):
    player = after(new_player(script=SHARING + "navigator.standalone = true;" * on_home_screen), of_an_evening())
    assert player.has("Share") != on_home_screen
    (shared,) = player.tap(button).page.wait_for_function("() => shared.length && shared").json_value()
    assert (shared[0].endswith("-green-yellow-blue-red.png"), *shared[1:]) == (True, "image/png", 1280, True)


def test_the_date_is_that_of_the_tables_own_time_zone(new_player):
    player = after(new_player(timezone_id="Pacific/Auckland"), of_an_evening())
    expect(player.page.get_by_text("Ludicrous Ludo · 30 December 2026")).to_be_visible()
    assert not player.has("Share")


@pytest.mark.parametrize("match", [crowded, endless])
def test_the_end_fits_a_tablet_and_can_be_read_on_a_phone(player, match):
    after(player, match(), match()).sees("2 wins in 2")
    assert faults_of(player.page) == []
    assert player.page.viewport_size == TABLET
    for name in ("Save the picture", "Rematch", "New match", "Cancel the end, and play on"):
        expect(player.button(name)).to_be_in_viewport(ratio=1)
    assert player.page.evaluate("() => [frame, keepsake].map((box) => box.scrollHeight - box.clientHeight)") == [0, 0]
    player.page.set_viewport_size(PHONE)
    assert player.page.evaluate(SMALLEST_TYPE) >= 13


def test_the_standings_come_by_themselves_and_leave_the_list_in_reach(new_player):
    slow_clock = (
        "{ const now = Date.now; let late = 0; Date.now = () => now() + (window.isSlow ? (late += 120) : late); }"
    )
    player = new_player(script=slow_clock, fresh=True, viewport=PHONE)
    after(player, crowded(), *(won(played({"red": 2}), "red") for _ in range(4)), played({})).tap("Menu")
    player.page.evaluate("""() => {
      window.isSlow = true;
      new MutationObserver(() => (window.wasUnfinished ||= panel.innerText.includes("to go")))
        .observe(panel, { childList: true, subtree: true });
    }""")
    player.tap("Matches").sees("3 of 21 possibilities met")
    assert player.page.evaluate("() => window.wasUnfinished")
    expect(player.page.get_by_role("row", name="Red 4 in 4 8")).to_be_visible()
    for name in ("New match", "Resume*"):
        expect(player.button(name)).to_be_in_viewport(ratio=1)
    assert faults_of(player.page) == []
