"""The built site's links, and the reference against the engine's facts."""

import html
import re
from functools import cache
from itertools import islice
from urllib.parse import unquote, urldefrag, urljoin

import pytest

from pycore import LAYOUTS, RULINGS, SECTIONS, all_possibilities
from pycore.book.catalogue import POSSIBILITIES
from pycore.text.phrases import PHRASES
from tests.core.playing import random_run

TOPICS = (
    "index",
    "annustar",
    "night",
    "main-board",
    "shutdown",
    "overlap",
    "sword",
    "glossary",
    "crib",
    "tables",
    "rulings",
)


@cache
def read(path):
    return path.read_text(encoding="utf-8")


def ids(path):
    return re.findall(r'\sid="([^"]+)"', read(path))


def prose(markup):
    """The words as they are read, with each link to a ruling as its id in brackets."""
    markup = re.sub(r'<a class="[^"]+" href="rulings.html#([^"]+)".*?</a>', r"[\1]", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", markup)).split())


def passage(site, page, anchor):
    return prose(re.search(rf'id="{anchor}"[^>]*>(.*?)</div>', read(site / f"rules/{page}.html"), re.DOTALL)[1])


def test_every_link_and_anchor_leads_somewhere_inside_the_site(site):
    links, results = 0, re.findall(r'"address": "([^"]+)"', read(site / "rules/passages.js"))
    assert len(results) > len(POSSIBILITIES)
    for page in site.rglob("*.html"):
        assert len(ids(page)) == len(set(ids(page))), page.name
        addresses = re.findall(r'\s(?:href|src)="([^"]+)"', read(page))
        if page.name == "glossary.html":  # Any page of the reference can show any search result.
            addresses += results
        for address in (each for each in addresses if each != "data:,"):
            assert not re.match(r"/|\w+:", address), (page.name, address)
            path, anchor = urldefrag(urljoin(page.relative_to(site).as_posix(), html.unescape(address)))
            assert (site / path).is_file(), (page.name, address)
            assert not anchor or unquote(anchor) in ids(site / path), (page.name, address)
            links += 1
    assert links > 1000


@pytest.mark.parametrize("fact", [*all_possibilities(), *SECTIONS.values()], ids=lambda fact: fact.page)
def test_each_possibility_and_section_has_its_page(site, fact):
    text = html.unescape(read(site / f"rules/{fact.page}.html"))
    assert f"<h1>{fact.name}</h1>" in text
    assert f"Book {fact.book_section}" in text
    assert fact in SECTIONS.values() or fact.lasts.words in text


@pytest.mark.parametrize("ruling", RULINGS.values(), ids=lambda ruling: ruling.id)
def test_each_ruling_stands_with_its_reason_on_its_pages(site, ruling):
    for page in ("rulings", *ruling.pages):
        text = html.unescape(read(site / f"rules/{page}.html"))
        assert all(words and words in text for words in (f'id="{ruling.id}"', ruling.text, ruling.reason))


@pytest.mark.parametrize(
    ("page", "words", "ruling"),
    [
        ("sword", "attack modifier", "sword-minimum"),
        ("body-swap", "stay with the party", "swap-markers"),
        ("night", "counter-clockwise", "token-direction"),
        ("ceasefire", "holder of the god token", "ceasefire-mover"),
    ],
)
def test_our_readings_are_never_given_as_the_books(site, page, words, ruling):
    text = html.unescape(read(site / f"rules/{page}.html"))
    assert words in text
    assert words not in text.replace(RULINGS[ruling].text, "")


def test_the_ceasefires_mover_is_marked_as_our_reading(site):
    assert f"Ruling {RULINGS['ceasefire-mover'].text}" in passage(site, "ceasefire", "mover")
    assert "we read “god token”. [ceasefire-mover]" in passage(site, "glossary", "god-piece")


HOLDERS_SARGENT = "The Special Tasks Sargent of the party with the god token"
MULTIPLAYER_MOVERS = {
    "wind": f"{HOLDERS_SARGENT}.",
    "weather": f"{HOLDERS_SARGENT}.",
    "breaker-count": "The party with the god token. Chapter 11 names no role for this marker.",
    "damage": f"{HOLDERS_SARGENT} does the mending. Chapter 11 names no role for adding damage.",
    "possibility": f"{HOLDERS_SARGENT}, both as a possibility starts and as it ends. Ruling",
    "actions": "Sargent of the party that acted marks the action. Chapter 11 names no role for clearing it.",
    "ceasefire": f"{HOLDERS_SARGENT}. [ceasefire-mover]",
    "crowns": "The party that uses its crown. Chapter 11 names no role for this marker.",
}


@pytest.mark.parametrize("page", [section.page for section in SECTIONS.values()])
def test_each_section_says_whether_a_sargent_moves_it_and_whose(site, page):
    assert MULTIPLAYER_MOVERS[page] in passage(site, page, "who-moves-it-in-multi-player-parties-mode")


@pytest.mark.parametrize(
    "words",
    [
        "marks its actions. While the party has the god token, this member also moves the wind, weather and",
        "The ceasefire marker goes with the god token too. [ceasefire-mover]",
        "no role for the count of Breakers, for crowns, for adding damage or for clearing an action",
    ],
)
def test_the_glossary_gives_the_sargent_only_the_books_duties(site, words):
    assert words in passage(site, "glossary", "special-tasks-sargent")


def crib_line(site, page):
    """A possibility's line, or for no page the basics above them."""
    basics, *lines = read(site / "rules/crib.html").split("<li>")
    return prose(next(line for line in lines if f'href="{page}.html"' in line) if page else basics)


@pytest.mark.parametrize(
    ("page", "words", "ruling"),
    [
        (None, "Behind is counter-clockwise.", "main-board"),
        ("ophanim", "goes to its yard,", "ophanim-eliminates"),
        ("descent-of-angels", "count back from that party's start.", "angel-spaces"),
        ("inaccurate-weather-forecast", "The holder rolls.", "unnamed-roller"),
        ("strange-epidemic", "Count clockwise.", "epidemic-order"),
        ("tornado", "by the chart", "push-distance"),
        ("annustaria-breaker-true", "+ attack,", "sword-minimum"),
        ("annustaria-breaker-true", "at least 1,", "sword-minimum"),
    ],
)
def test_the_crib_marks_our_readings(site, page, words, ruling):
    assert f"{words}[{ruling}]" in crib_line(site, page)


def test_the_crib_leaves_the_books_hp_reset_unmarked(site):
    assert crib_line(site, "ophanim").endswith("HP resets to maximum.")


@pytest.mark.parametrize(
    ("page", "words"),
    [
        (None, "The holder rolls a d20."),
        (None, "but Breaker True allows one beside it"),
        (None, "Other rules on solar flares or Y7K apply"),
        ("balls-of-sun-power", "if one is possible"),
        ("descent-of-angels", "Only pathway pieces count"),
        ("body-swap", "a victim foul (without foul rules, a penalty roll)"),
        ("unexplainable-silence", "emergency pause"),
        ("tornado", "pieces 1 to 3 behind"),
        ("tornado", "on it or passing through"),
        ("tornado", "forward if a piece would pass"),
        ("tornado", "Fleeing through in fright"),
        ("tornado", "the tornado's included; stop just short, or fail and be struck"),
        ("annustaria-breaker-true", "until it names a party in play"),
        ("annustaria-breaker-true", "At any time, with no pathway piece"),
        ("annustaria-breaker-true", "a party may roll d20 + luck; the chosen must, with advantage, disadvantage or"),
        ("annustaria-breaker-true", "1 pure natural damage"),
        ("annustaria-breaker-true", "creature that can be damaged"),
        ("annustaria-breaker-true", "one piece moves next to and attacks each opponent"),
        ("annustaria-breaker-true", "A hit deals 1d6"),
        ("annustaria-breaker-true", "the chosen make 4 spot rolls; each deals 2d8 normal natural damage"),
        ("alternate-form", "a tie after that is shared"),
    ],
)
def test_the_crib_keeps_the_books_conditions_and_exceptions(site, page, words):
    assert words in crib_line(site, page)


def test_every_stand_in_is_listed_and_every_topic_has_its_address(site):
    listed = {each for each in ids(site / "rules/rulings.html") if each.startswith("stand-in-")}
    assert listed == {f"stand-in-{name}" for name, layout in LAYOUTS.items() if not layout.is_ruling}
    assert all("unofficial companion" in read(site / f"rules/{topic}.html") for topic in TOPICS)


def test_every_question_and_line_of_the_app_links_to_a_rule(site):
    prompts = (match.prompt for seed in range(12) for match in islice(random_run(seed), 20, 200, 15))
    pages = {prompt.rule for prompt in prompts if prompt}
    assert len(pages) > 5
    assert all((site / f"rules/{page}.html").is_file() for page in pages)
    assert {phrase.ruling for phrase in PHRASES.values()} - {None} <= set(ids(site / "rules/rulings.html"))
