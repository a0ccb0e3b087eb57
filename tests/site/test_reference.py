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
    ],
)
def test_our_readings_are_never_given_as_the_books(site, page, words, ruling):
    text = html.unescape(read(site / f"rules/{page}.html"))
    assert words in text
    assert words not in text.replace(RULINGS[ruling].text, "")


@pytest.mark.parametrize(("words", "ruling"), [("+ attack,", "sword-minimum"), ("by the chart", "push-distance")])
def test_the_crib_marks_our_readings(site, words, ruling):
    assert f'{words}<a class="ours" href="rulings.html#{ruling}"' in read(site / "rules/crib.html")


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
