"""`python3 build.py smoke`: a short match (start, a Breaker, a reload, offline) in Firefox and in WebKit."""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from annustar.builder.site import build
from tests.hosting import Host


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


def play(driver, host, picture):
    wait = WebDriverWait(driver, 90, 0.1)

    def sees(text):
        wait.until(lambda _: text in driver.execute_script("return document.body.innerText"), f"Never saw “{text}”.")

    def until_live():
        wait.until(lambda _: driver.find_elements(By.CSS_SELECTOR, "html[data-live]"), "Python never went live.")

    def reload():
        # Firefox's driver reloads past the service worker, as Shift and Reload would.
        driver.execute_script("delete document.documentElement.dataset.live; location.reload()")
        until_live()

    def tap(*names):
        find = """return [...document.querySelectorAll("button")].find((button) =>
          (button.getAttribute("aria-label") ?? button.textContent) === arguments[0] && button.checkVisibility())"""
        for name in names:
            wait.until(lambda _, name=name: driver.execute_script(find, name), f"No button “{name}”.").click()
            time.sleep(0.75)

    driver.set_window_size(1100, 850)
    driver.get(host.url)
    until_live()
    tap("Start match", "More damage", "20", "End round", "Nothing changes", "17", "3")
    sees("Ready for offline use")
    reload()
    sees("for the quadrant")
    host.stop()
    reload()
    tap("3", "7", "Continue", "+1 damage")
    sees("tornado 7 past Blue's start")
    sees("18 more to a Breaker")
    driver.save_screenshot(picture)
    return driver.execute_script("return performance.getEntriesByName('annustar:restored').length")


def main():
    pictures = Path(tempfile.mkdtemp(prefix="annustar-smoke-"))
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder))
        for start in (each for each in (firefox, webkit) if each.__name__ in sys.argv[1:] or not sys.argv[1:]):
            with start() as driver:
                picture = pictures / f"{start.__name__}.png"
                way = "from the snapshot" if play(driver, Host(folder), str(picture)) else "plainly"
                print(
                    f"{start.__name__} {driver.capabilities['browserVersion']}: passed, starting {way}. See {picture}"
                )


if __name__ == "__main__":
    main()
