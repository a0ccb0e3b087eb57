"""`python3 build.py screenshots`: the manual's pictures, taken from the built site."""

import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from annustar.builder.folders import PROJECT
from annustar.builder.site import build
from tests.brokers import Served
from tests.chromium import launch
from tests.endings import of_an_evening
from tests.evening import under_an_epidemic
from tests.hosting import Host
from tests.phone import Phone, link_to_seats
from tests.player import PHONE, TABLET, Player

PICTURES = PROJECT / "docs" / "pictures"
PUBLISHED = "https://your-club.example/annustar/"


def take(player):
    def shoot(name, size=TABLET):
        player.page.set_viewport_size(size)
        player.page.screenshot(path=PICTURES / f"{name}.png")
        player.page.set_viewport_size(TABLET)

    player.visit().until_offline()
    shoot("set-up")
    player.resume(under_an_epidemic(), with_its_book=True).until_offline()
    player.page.get_by_text("Imported").wait_for(state="hidden")
    shoot("board")
    shoot("phone", PHONE)
    with player.page.expect_popup() as opening:
        player.tap("Menu", "Display", "Big screen")
    opening.value.set_viewport_size({"width": 1024, "height": 576})
    opening.value.get_by_text("Round 9").wait_for()
    opening.value.screenshot(path=PICTURES / "big-screen.png")
    opening.value.close()
    player.tap("End round", "Rain", "light north")
    shoot("night")
    player.tap("Done", "Menu", "Matches", "New match", "Start match", "Keep HP for Red").fill("Maximum HP", 30)
    player.tap("Close").breaker()
    shoot("d20")
    player.tap(20)
    shoot("reveal")
    player.tap("Back", 17, 3, 3, 7)
    shoot("tornado")
    player.tap("Work it out for us", "Green", "6 past Blue's start", "Red", "7 past Blue's start", "It's as shown")
    player.tap("That's right", 4, "That's right", 2, 5)
    shoot("result")
    player.tap("Menu", "Tables", "Forecast table*")
    player.fill("Your book's table", "2d6\tWeather\tNote\n2-5\tRain\n6-9\tClear\n10-11\tFog\n12\tHail\tOur own")
    player.sees("to the weathers")
    shoot("book")
    player.tap("Close", "Menu", "Matches").upload(of_an_evening().to_json().encode())
    player.tap("Resume*").sees("Blue wins")
    player.page.locator("#toast").wait_for(state="hidden")
    shoot("keepsake")


def take_sending(browser, folder):
    """As from a published site, since the panel shows its address."""

    def serve(route):
        route.fulfill(path=folder / (route.request.url.removeprefix(PUBLISHED) or "index.html"))

    page = browser.new_page(viewport=TABLET, color_scheme="dark", reduced_motion="reduce", service_workers="block")
    page.route(f"{PUBLISHED}**", serve)
    player = Player(page, PUBLISHED).resume(under_an_epidemic(), with_its_book=True)
    player.page.get_by_text("Imported").wait_for(state="hidden")
    player.tap("Menu", "Send to another device").page.screenshot(path=PICTURES / "send.png")


def take_a_seat(browser, folder):
    with closing(Served(folder)) as served:
        tablet = Player(browser.new_page(viewport=TABLET), served.url).resume(under_an_epidemic(), with_its_book=True)
        phone = Phone(browser.new_page(viewport=PHONE, reduced_motion="reduce"), served.url)
        phone.follow(link_to_seats(tablet)).tap("Yellow*").page.screenshot(path=PICTURES / "seat.png")
        for player in (tablet, phone):
            player.page.close()


def main():
    PICTURES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder))
        take_sending(browser := launch(playwright), Path(folder))
        take_a_seat(browser, Path(folder))
        page = browser.new_page(viewport=TABLET, color_scheme="dark", reduced_motion="reduce")
        take(Player(page, Host(folder).url))
    print(f"Wrote {PICTURES}")


if __name__ == "__main__":
    main()
