"""Whatever is on screen can be tapped, and the app's dice are fair."""

import json
import random
import re
from collections import Counter
from functools import cache, lru_cache
from html.parser import HTMLParser

import pytest

from annustar.app.handlers.play import roll
from annustar.app.storage import MemoryStorage
from tests.app.driver import Driver

SCREENS = {
    "board": ("amounts", "aftermath", "controls", "creatures", "party-0", "party-1", "sky", "margin", "go", "go"),
    "night": ("night-weather", "night-wind", "night-news", "night-answers"),
    "scene": ("lines", "ask", "picture", "lines", "bar"),
    "end": ("end",),
    "setup": ("welcome",),
}


CONTROL = re.compile(r"</select>|<(?:select|option|textarea|input|[^>]*\sdata-(?:do|submit)=)[^>]*>")


class Tag(HTMLParser):
    found = None

    def handle_starttag(self, tag, attrs):
        self.found = tag, tuple(attrs)


@lru_cache(maxsize=4096)
def parsed(tag):
    """Screens differ, but most of their controls come up again and again."""
    parser = Tag()
    parser.feed(tag)
    return parser.found


class Controls:
    """Each button's tap, and each form as it stands, read as the page reads them."""

    def __init__(self, html):
        self.taps, self._do, self._form, self._select = [], None, {}, None
        for tag in CONTROL.findall(html):
            if tag == "</select>":
                self._select = None
            else:
                self._read(*parsed(tag))

    def _put(self, field, value):
        value = json.loads(value) if "data-json" in field else value
        if "data-number" in field:
            value = int(value) if value.isdigit() else value or None
        *path, last = field["name"].split(".")
        holder = self._form
        for key in path:
            holder = holder.setdefault(key, {})
        if last == "*":
            holder.update(value)
        elif field.get("type") != "hidden" or last not in holder:
            holder[last] = value

    def _read(self, tag, attrs):
        given = dict(attrs)
        if "data-do" in given and "disabled" not in given:
            self.taps.append((given["data-do"], json.loads(given.get("data-args", "{}"))))
            if tag == "form":
                self._do, self._form = self.taps[-1]
        elif "data-submit" in given:
            self.taps.append((self._do, self._form | json.loads(given["data-submit"])))
        elif tag == "select":
            self._select, self._is_first = given, True
        elif tag == "option" and self._select and (self._is_first or "selected" in given):
            self._put(self._select, given["value"])
            self._is_first = False
        elif tag == "textarea" and given.get("name") == "note":
            self._put(given, "A note")
        elif tag == "input" and "name" in given and (given.get("type") != "radio" or "checked" in given):
            self._put(given, "checked" in given if given.get("type") == "checkbox" else given.get("value", ""))


@cache
def taps_in(html):
    return Controls(html).taps


@pytest.mark.parametrize("seed", range(6))
def test_random_taps_meet_no_error_and_a_reload_finds_the_same_match(seed):
    dice, storage = random.Random(seed), MemoryStorage()
    driver, seen = Driver(storage), set()
    for _ in range(700):
        update = driver.update
        regions = ["panel-body"] if update["panel"] else [*SCREENS[update["screen"]], "history", "places", "tools"]
        taps = taps_in(driver.regions[dice.choice(regions)])
        if update["screen"] == "setup" and not update["panel"]:
            driver.start(pieces=dice.choice(["ask", "table"]), sheets=dice.choice(["ask", "paper", "trust"]))
        elif dice.random() < 0.04:
            driver.tap("start_breaker", possibility=dice.choice([2, 9, 11, 17, 20, 20]))
        elif update["panel"] and dice.random() < 0.15:
            driver.tap("close")
        elif taps:
            do, args = dice.choice(taps)
            driver.tap(do, **args)
        seen.add(update["screen"])
    assert {"board", "night", "scene"} <= seen
    if driver.app.session.shown_match:
        assert Driver(storage).match.to_json() == driver.match.to_json()


def test_the_apps_dice_are_fair():
    driver, faces = Driver(MemoryStorage()).start(), Counter()
    driver.tap("start_breaker", possibility=2).tap("answer", value=1)
    for _ in range(1200):
        roll(driver.app.session)  # A whole tap would also draw and save each one.
        faces[driver.match.open_lines()[2].dice[1].face] += 1
        driver.match.back()
    chi_squared = sum((faces[face] - 100) ** 2 / 100 for face in range(1, 13))
    assert set(faces) == set(range(1, 13))
    assert chi_squared < 60  # A fair die exceeds this about once in a hundred million runs.
