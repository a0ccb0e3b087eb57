"""`python3 build.py screenshots`: the manual's pictures, taken from the built site."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from annustar.builder.folders import PROJECT
from annustar.builder.site import build
from tests.chromium import launch
from tests.hosting import Host
from tests.player import PHONE, TABLET, Player

PICTURES = PROJECT / "docs" / "pictures"


def take(player):
    def shoot(name, size=TABLET):
        player.page.set_viewport_size(size)
        player.page.screenshot(path=PICTURES / f"{name}.png")
        player.page.set_viewport_size(TABLET)

    player.visit().page.get_by_role("checkbox", name="Ceasefire").check()
    player.tap("Start match").until_offline()
    player.tap("Menu", "Correct the board…")
    for label, value in (("Round", 13), ("Breakers so far", 1), ("Ceasefire", 4)):
        player.fill(label, value)
    player.tap("Set the markers", "Blue's crown*", "More damage", 20, "End round", "Rain", "Moderate wind, south")
    shoot("night")
    player.tap("Done", 6, "Continue", "Green: Dodge", "More damage", 12, "End turn", "Red: Sneak", "+3 damage")
    shoot("board")
    shoot("phone", PHONE)
    player.breaker(17, 3, 3, 7)
    shoot("tornado")
    player.tap("Work it out for us", "Green", "6 past Blue's start", "Red", "7 past Blue's start", "It's as shown")
    player.tap("That's right", 4, "That's right", 2, 5)
    shoot("result")
    player.tap("Menu", "Tables", "Forecast table*")
    player.fill("Your book's table", "2d6\tWeather\tNote\n2-5\tRain\n6-9\tClear\n10-11\tFog\n12\tHail\tOur own")
    player.sees("to the weathers")
    shoot("book")


def main():
    PICTURES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder))
        page = launch(playwright).new_page(viewport=TABLET, color_scheme="dark", reduced_motion="reduce")
        take(Player(page, Host(folder).url))
    print(f"Wrote {PICTURES}")


if __name__ == "__main__":
    main()
