"""Use the built page as a player does: by what is written on it."""

import json
import re
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from playwright.sync_api import Error, expect

TABLET, UPRIGHT, PHONE = ({"width": w, "height": h} for w, h in ((1024, 700), (768, 950), (390, 844)))
_AIMING, _WAIT, _QUICK_TAPS, _BUTTONS = (
    f"(\n{Path(__file__).with_name(f'{name}.js').read_text(encoding='utf-8')})"
    for name in ("aiming", "clock", "quick_taps", "buttons")
)
_AIM = f"(buttons, name, isAtOnce) => {_AIMING}([buttons].flat(), name, {_WAIT}, isAtOnce)"
_TAP_QUICKLY = f"(names) => {_QUICK_TAPS}(names, {_BUTTONS}, (button, name) => ({_AIM})(button, name, true))"
_SCENE = f"""() => ["night", "scene"].includes(document.documentElement.dataset.screen) && {{
  buttons: {_BUTTONS}().map(([, words]) => words),
  last: [...bar.querySelectorAll("button")].at(-1)?.innerText,
  text: [heading, lines, picture].map((region) => region.innerText),
}}"""
_UNTIL_LIVE = """() => new Promise((done, fail) => {
  const look = () => "live" in document.documentElement.dataset && done();
  new MutationObserver(look).observe(document.documentElement, { attributes: true });
  AbortSignal.timeout(20_000).onabort = fail;
  look();
})"""
_HAS_TEXT = """(text) => (document.querySelector("#panel[open]") ?? document.body)?.innerText.includes(text)"""


def _buttons(scope, name):
    """A name that ends in "*" is a beginning. A number also names the key that begins with it."""
    pattern = re.compile(f"^{re.escape(name[:-1])}") if name.endswith("*") else name
    pattern = re.compile(f"^{name}( |$)") if name.isdigit() else pattern
    return scope.get_by_role("button", name=pattern, exact=True)


class Player:
    """With `quick_taps`, a button that is plainly there is tapped from inside the page, at a third of the cost."""

    def __init__(self, page, url, quick_taps=False):
        self.page, self.url, self.quick_taps = page, url, quick_taps
        self.errors = []
        self.taps = 0
        page.set_default_timeout(20_000)
        # A browser without a screen refuses to keep it awake, and the board would say so.
        page.add_init_script("if (window.WakeLock) WakeLock.prototype.request = async () => ({ release() {} })")
        page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on(
            "request",
            lambda request: request.url.startswith((url, "blob:", "data:")) or self.errors.append(request.url),
        )

    @cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def visit(self):
        self.page.goto(self.url)
        return self.until_live()

    def follow(self, link):
        self.page.goto(link)
        return self.until_live()

    def reload(self):
        self.page.reload()
        return self.until_live()

    def until_live(self):
        try:
            self.page.evaluate(_UNTIL_LIVE)
        except Error:  # The page has gone on to another, or is slow.
            self.page.wait_for_function("() => document.querySelector('html[data-live]')", timeout=60_000, polling=50)
        return self

    def until_offline(self):
        expect(self.page.get_by_text("Ready for offline use")).to_be_attached(timeout=60_000)

    def until_snapshot(self):
        """It is made once the table is idle. Gives the worker's last word."""
        made = "() => performance.getEntriesByName('annustar:snapshot')[0]?.detail"
        return self.page.wait_for_function(made, timeout=120_000, polling=100).json_value()

    def comes_true(self, question, argument=None):
        """Unlike `wait_for_function`, this awaits the answer."""
        return any(self.page.evaluate(question, argument) or self.page.wait_for_timeout(200) for _ in range(100))

    @property
    def is_restored(self):
        return self.page.evaluate("() => performance.getEntriesByName('annustar:restored').length > 0")

    @property
    def scope(self):
        """The open panel, or else the page."""
        panel = self.page.locator("#panel[open]")
        return panel if panel.count() else self.page

    def button(self, name):
        return _buttons(self.scope, name).first

    def has(self, name):
        return self.button(name).count() > 0

    def tap(self, *names):
        """Like a person, it doesn't hit one spot twice in a blink."""
        left = [*map(str, names)]
        while left:
            if self.quick_taps:
                del left[: self.page.evaluate(_TAP_QUICKLY, left)]
            if left:
                self._click(left.pop(0))
        self.taps += len(names)
        return self

    def _click(self, name):
        """With the mouse, on the button that has this accessible name."""
        if spot := _buttons(self.page, name).evaluate_all(_AIM, name):
            self.page.mouse.click(*spot)
        else:  # Playwright waits until it can be tapped, at twice the cost.
            button = self.button(name)
            button.evaluate(_AIM, name)
            button.click()

    def wait(self, milliseconds):
        """As far as taps and keys can tell. The page's timers go by the real time."""
        self.page.evaluate(_WAIT, milliseconds)

    def fill(self, label, value):
        self.scope.get_by_label(label, exact=True).first.fill(str(value))

    def choose(self, label, option):
        self.scope.get_by_role("combobox", name=label).first.select_option(label=option)

    def sees(self, text):
        if isinstance(text, str) and self._has_now(text):
            return
        expect(self.scope.get_by_text(text).filter(visible=True).first).to_be_visible()

    def _has_now(self, text):
        with suppress(Error):  # The page is on its way to another.
            return self.page.evaluate(_HAS_TEXT, text)

    def shows_damage(self, damage):
        expect(self.page.get_by_role("meter", name="Annustar damage")).to_have_attribute("aria-valuenow", str(damage))

    @property
    def screen(self):
        return self.page.locator("html").get_attribute("data-screen")

    def tick_options(self, *labels):
        """In the part of the set-up that is folded away."""
        if not self.page.locator("#more-options[open]").count():
            self.page.get_by_text("More options").click()
        for label in labels:
            self.page.get_by_label(label, exact=True).check()
        return self

    def start(self, works_out=False):
        self.visit()
        if works_out:
            self.tick_options("Yes: ask us where they stand")
        return self.tap("Start match")

    def resume(self, match, with_its_book=False):
        self.visit().tap("Matches")
        if with_its_book:
            self.upload(match.tables.to_json().encode())
            self.sees("now in use")
        self.upload(match.to_json().encode())
        self.sees("Imported 1 match")
        return self.tap("Resume*")

    def breaker(self, *answers):
        """From the board: fill the damage, play the night, and give these answers."""
        return self.tap("±…*", "Deal 20", "End round", "Nothing changes", *answers)

    def finish_scene(self, on_the_table=False, face=1, at_each_screen=lambda: None):
        """Answer plainly until the board or the end shows. Returns the text of the results."""
        plain = (
            ["We'll do it on the table", "We'll do it on paper"]
            if on_the_table
            else ["It's as shown", "Nobody", "That's right"]
        )
        plain += ["Nothing changes", "Plainly"]
        results = []
        while scene := self.page.evaluate(_SCENE):
            at_each_screen()
            if "Continue" in scene["buttons"]:
                results += scene["text"]
                self.tap("Continue")
            elif "Roll for me" in scene["buttons"]:
                self.tap(face)
            else:
                self.tap(next((name for name in plain if name in scene["buttons"]), scene["last"]))
        return " ".join(" ".join(results).split())

    def download(self, name):
        with self.page.expect_download() as waiting:
            self.tap(name)
        return Path(waiting.value.path()).read_bytes()

    def upload(self, content, name="file.json", button="Import a file"):
        with self.page.expect_file_chooser() as waiting:
            self.tap(button)
        waiting.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})

    def storage(self):
        return json.loads(self.page.evaluate("() => JSON.stringify(localStorage)"))
