"""`python3 build.py smoke`: a pasted table, a Breaker, offline, a crash and a link, in Firefox and in WebKit."""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.support.ui import WebDriverWait

from annustar.builder.site import build
from tests.hosting import Host

WEATHERS = "Name,Note\nSunny,\nDrizzle,\nAshfall,Nobody sees far"
FIND_BUTTON = """const scope = document.querySelector("dialog[open]") ?? document;
return [...scope.querySelectorAll("button, [role=button]")].find((button) =>
  (button.getAttribute("aria-label") ?? button.textContent).trim() === arguments[0] && button.getClientRects()[0])"""
FIND_FIELD = """return [...document.querySelectorAll("input, textarea")].find((field) =>
  (field.getAttribute("aria-label") ?? field.labels?.[0]?.innerText)?.startsWith(arguments[0]))"""


def program(*names):
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    sys.exit(f"“{names[0]}” isn't on the PATH. docs/hosting.md says what the smoke match needs.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    if not os.environ.get("DISPLAY"):
        sys.exit("WebKitGTK needs a display: run this under xvfb-run.")
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), "MiniBrowser"))
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))


class Page:
    def __init__(self, driver):
        self.driver, self.run = driver, driver.execute_script
        driver.set_window_size(1100, 850)

    def until(self, script, argument=None):
        return WebDriverWait(self.driver, 90, 0.1).until(lambda _: self.run(script, argument), f"{script}: {argument}")

    def sees(self, text):
        self.until("return document.body.innerText.includes(arguments[0])", text)

    def until_live(self):
        self.until("return 'live' in document.documentElement.dataset")

    def visit(self, address):
        self.driver.get(address)
        self.until_live()

    def reload(self):
        # Firefox's driver reloads past the service worker, as Shift and Reload would.
        self.run("delete document.documentElement.dataset.live; location.reload()")
        self.until_live()

    def tap(self, *names):
        for name in names:
            self.until(FIND_BUTTON, name).click()
            time.sleep(0.75)

    def field(self, label):
        return self.until(FIND_FIELD, label)


def play(page, host):
    """Gives a link to the match, and whether the last start was from the snapshot."""
    page.visit(host.url)
    page.tap("Enter your book")
    page.field("Your book's table").click()
    page.run("document.execCommand('insertText', false, arguments[0])", WEATHERS)  # All at once, as a paste comes.
    page.tap("Use this table", "Close", "Start match", "Weather: Sunny", "Ashfall", "Wind: No wind", "moderate east")
    page.sees("Moderate, east")
    page.tap("±… damage", "Deal 20", "End round", "Nothing changes", "17")
    page.until("return document.body.textContent.includes(arguments[0])", "Ready for offline use")
    page.until("return performance.getEntriesByName('annustar:snapshot').length")
    page.reload()
    page.tap("3")
    page.sees("for the quadrant")
    host.close()
    page.reload()
    page.tap("3", "7", "Continue")
    before_a_crash = page.run("return JSON.stringify(localStorage)")
    page.tap("+1 damage")
    page.driver.get(f"{host.url}rules/index.html")
    page.run("Object.assign(localStorage, JSON.parse(arguments[0]))", before_a_crash)
    page.visit(host.url)
    shows_the_board(page)
    page.tap("Menu", "Send to another device")
    link = page.field("Link").get_property("value")
    page.tap("Close")
    return link, page.run("return performance.getEntriesByName('annustar:restored').length")


def shows_the_board(page):
    page.sees("Stands 7 past Blue's start")
    page.sees("18 more to a Breaker")
    page.sees("Nobody sees far")


def receive(page, host, link):
    page.visit(f"{host.url}#{link.partition('#')[2]}")
    page.tap("Open the match")
    shows_the_board(page)


def main():
    pictures = Path(tempfile.mkdtemp(prefix="annustar-smoke-"))
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder))
        for start in (each for each in (firefox, webkit) if each.__name__ in sys.argv[1:] or not sys.argv[1:]):
            picture = pictures / f"{start.__name__}.png"
            with start() as driver:
                try:
                    link, is_restored = play(Page(driver), Host(folder))
                    receive(Page(driver), Host(folder), link)  # Another port has storage of its own.
                finally:
                    driver.save_screenshot(str(picture))
                    print(f"{start.__name__} {driver.capabilities['browserVersion']}: see {picture}")
            print(f"Passed, starting {'from the snapshot' if is_restored else 'plainly'}.")


if __name__ == "__main__":
    main()
