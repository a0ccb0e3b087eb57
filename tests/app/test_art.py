"""Each possibility has a colour, a picture and a sound of its own."""

import re
from itertools import combinations
from math import dist
from xml.etree import ElementTree

import pytest

from annustar.app.rendering import TEMPLATES, environment
from pycore import all_possibilities, constants

STATIC = TEMPLATES.with_name("static")
ART = environment().get_template("app/art.html").module
PAGES = [*(each.page for each in all_possibilities()), "annustar", "night"]
CSS = (STATIC / "css/05-art.css").read_text("utf-8")
HUES = {name: pair for name, *pair in re.findall(r"\.(hue-\w+) \{ --hue: (#\w{6}); --sky: (#\w{6}); \}", CSS)}
_DARK_THEME = (STATIC / "css/00-theme.css").read_text("utf-8").partition("}")[0]
DARK = dict(re.findall(r"--([\w-]+): (#\w{6});", _DARK_THEME))


def channels(colour):
    return [*bytes.fromhex(colour[1:])]


def luminance(colour):
    shares = (each / 255 for each in channels(colour))
    red, green, blue = (each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(light, dark):
    return (luminance(light) + 0.05) / (luminance(dark) + 0.05)


def test_no_two_hues_are_alike():
    assert sorted(map(ART.hue, PAGES)) == sorted(HUES)
    for (one, _), (other, _) in combinations(HUES.values(), 2):
        assert dist(channels(one), channels(other)) > 20, (one, other)


@pytest.mark.parametrize("name", HUES)
def test_a_hue_and_the_text_on_its_sky_can_be_read(name):
    hue, sky = HUES[name]
    assert min(contrast(hue, sky), contrast(hue, DARK["page"])) >= 7
    assert min(contrast(DARK[text], sky) for text in ("text", "soft", *constants.COLOURS)) >= 4.5


def test_each_reveal_has_an_entrance_and_its_own_tune():
    voices = re.findall(r"(\w+): \{ wave:", (STATIC / "js/page/sound.js").read_text("utf-8"))
    reveals = [ElementTree.fromstring(ART.grand(page, "1")).attrib for page in PAGES]
    assert len({reveal["data-notes"] for reveal in reveals}) == len(PAGES)
    for reveal in reveals:
        assert reveal["id"] == "reveal-1"
        assert f"@keyframes art-{reveal['data-reveal']} " in CSS
        assert reveal["data-voice"] in voices
        assert re.fullmatch(r"\d\d( (\d\d|\.))+", reveal["data-notes"])


def test_a_picture_without_a_key_is_still_and_has_few_elements():
    assert not re.search(r" id=| data-", ART.grand("annustar"))
    assert len([*ElementTree.fromstring(ART.grand("annustar")).iter()]) <= 12
    assert len([*ElementTree.fromstring(ART.art("annustar")).iter()]) <= 6


def test_an_unknown_page_gets_the_night():
    for macro in (ART.art, ART.grand, ART.hue):
        assert macro("unknown") == macro("night")
