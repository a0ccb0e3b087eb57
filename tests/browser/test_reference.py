"""The rule reference in a browser: search, the book in use, no JavaScript, and print."""

import io
import json

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from annustar.builder.reference.pages import PAGES
from annustar.builder.site import build
from pycore import RULINGS, SWITCHES, Tables, startable_possibilities
from tests.hosting import Host, fetch
from tests.site.club_book import MARKUP, club_book

TAKE_DOWN = "annustaria-breaker-true.html#annustaria-take-down"
FOUND_FIRST = {
    "decent of angels": "descent-of-angels.html",
    "TÖRNADO": "tornado.html",
    "ophanmi": "ophanim.html",
    "solar flair": "solar-flare.html",
    "sargent": "glossary.html#special-tasks-sargent",
    "takedown": TAKE_DOWN,
    "take down": TAKE_DOWN,
    "shut down": "shutdown.html",
    "how a Take-Down works": TAKE_DOWN,
    "spot roll": "main-board.html",
    "do creatures save against fright": "tornado.html#do-creatures-save-against-fright",
}
READ_ALL = """(pages) => Object.fromEntries(Object.entries(pages).map(([page, html]) => {
  document.body.replaceWith(new DOMParser().parseFromString(html, "text/html").body);
  return [page, document.querySelector("article").innerText];
}))"""


@pytest.fixture(scope="module")
def club_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("club")
    build(folder, club_book())
    host = Host(folder)
    yield host.url
    host.close()


def storing(shown):
    return f"localStorage.setItem('annustar:tables', {json.dumps(json.dumps({'shown': shown}))})"


def holding(book):
    return storing(book.shown())


def text_of(player, page):
    player.page.goto(f"{player.url}rules/{page}.html")
    return tidied(player.page.evaluate("() => document.querySelector('article').innerText"))


def tidied(text):
    return " ".join(text.split()).replace(" Print", "")


@pytest.fixture(scope="module")
def read_without_javascript():
    """Gives the text of each page of a site, which is read only once."""
    texts = {}

    def read(new_player, url):
        if url not in texts:
            player = new_player(url=url, java_script_enabled=False)
            player.page.goto(f"{url}rules/index.html")
            bodies = {page: fetch(f"{url}rules/{page}.html").decode() for page in PAGES}
            texts[url] = {page: tidied(text) for page, text in player.page.evaluate(READ_ALL, bodies).items()}
        return texts[url]

    return read


def first_found(player, query):
    player.page.get_by_role("searchbox").fill(query)
    return player.page.locator("#search-results a").first


def test_search_works_offline_and_forgives(new_player, host):
    player = new_player(offline=True).visit()
    player.until_offline()
    host.stop()
    page = player.page
    page.goto(player.url + "rules/index.html")
    for query, address in FOUND_FIRST.items():
        page.get_by_role("searchbox").fill(query)
        expect(page.locator("#search-results a").first).to_have_attribute("href", address)
    page.keyboard.press("Enter")
    expect(page.locator(":target")).to_contain_text("Only pieces do")
    page.get_by_role("searchbox").fill("qqqqq")
    player.sees("Nothing found")


def test_a_rule_reads_without_javascript(new_player):
    player = new_player(java_script_enabled=False)
    player.page.goto(player.url + "rules/index.html")
    player.page.get_by_role("link", name="Tornado").first.click()
    player.sees("A worked example")


def test_a_sites_book_reads_without_javascript(new_player, club_site, read_without_javascript):
    pages = read_without_javascript(new_player, club_site)
    expected = {
        "index": "1 (Your book) Tornado",
        "main-board": "60 spaces on the pathway, and 6 in each lane",
        "glossary": "ring of 60 spaces",
        "inaccurate-weather-forecast": f"8-12 ashfall Your book No ranged attacks {MARKUP}",
        "tornado": f"Your note: Fetch the spinner {MARKUP}",
        "crib": "a 2d4 for a colour",
        "nuke": "Any party with a piece lying there may",
        "night": "Whoever has the token as the damage reaches 20",
    }
    assert [page for page, words in expected.items() if words not in pages[page]] == []
    everything = " ".join(pages.values())
    ours = [RULINGS[switch.ruling].text for switch in SWITCHES.values()]
    assert [words for words in (*ours, "52", "13 apart", "The new one.") if words in everything] == []
    assert all(switch.readings[-1].text in pages["rulings"] for switch in SWITCHES.values())


@pytest.mark.parametrize("is_the_clubs", [True, False])
def test_a_devices_book_reads_as_a_site_built_with_it_does(
    new_player, host, club_site, read_without_javascript, is_the_clubs
):
    book, its_site, other_site = (club_book(), club_site, host.url) if is_the_clubs else (Tables(), host.url, club_site)
    swapped = new_player(url=other_site, script=holding(book))
    for page, built in read_without_javascript(new_player, its_site).items():
        assert text_of(swapped, page) == built, page


@pytest.mark.parametrize(("ring", "answer"), [(48, "Yes. Starts are 12 apart"), (52, "No. Starts are 13 apart")])
def test_a_spot_roll_reaches_a_start_on_a_short_board(new_player, ring, answer):
    book = Tables().with_table("board", {"rows": [{"ring": ring, "lane": 5}]})
    assert answer in text_of(new_player(script=holding(book)), "main-board")


@pytest.mark.parametrize("whose", ["site", "device"])
def test_search_finds_the_book_in_use(new_player, club_site, whose):
    player = new_player(url=club_site) if whose == "site" else new_player(script=holding(club_book()))
    player.page.goto(player.url + "rules/index.html")
    found = {
        "grublin": "Creatures: grüblin",
        "ranged attacks": MARKUP,
        "img src": MARKUP,
        "stragglers": "Tendencies: Chases stragglers",
        "ashfall": "ashfall Your book",
        "spinner": "Breaker table: Tornado",
        "pathway": "The ring of 60 spaces",
        "which holder rolls": "Whoever has the token",
    }
    for query, words in found.items():
        expect(first_found(player, query)).to_contain_text(words)
    expect(first_found(player, "which holder rolls")).not_to_contain_text("The new one")


def test_search_forgets_the_sites_names_on_a_device_with_its_own(new_player, club_site):
    player = new_player(url=club_site, script=holding(Tables()))
    player.page.goto(player.url + "rules/index.html")
    expect(first_found(player, "thunderstorm")).to_contain_text("thunderstorm Stand-in")
    first_found(player, "grublin")
    player.sees("Nothing found")


def test_a_record_of_format_1_still_shows(new_player):
    rows = [{"cells": ["1-8", "hail"], "standing": "own"}]
    forecast = {"title": "Forecast table", "die": 8, "headings": ["Faces", "Weather"], "rows": rows}
    player = new_player(script=storing({"forecast": forecast}))
    assert "Forecast table, d8" in text_of(player, "tables")
    expect(first_found(player, "hail")).to_contain_text("Forecast table: hail")


@pytest.mark.parametrize("shown", [None, {"board": 7}, {"weathers": {"headings": [], "rows": [{}]}}])
def test_a_damaged_record_leaves_the_sites_book(new_player, club_site, shown):
    player = new_player(url=club_site, script=storing(shown))
    assert "ashfall" in text_of(player, "weather")
    expect(first_found(player, "grublin")).to_contain_text("Creatures")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("book", [Tables, club_book])
def test_the_crib_fits_one_sheet(new_player, book, paper):
    player = new_player(script=holding(book()))
    player.page.goto(player.url + "rules/crib.html")
    sheets = PdfReader(io.BytesIO(player.page.pdf(format=paper))).pages
    text = "".join(sheets[0].extract_text().split()).replace("ﬁ", "fi").replace("ﬂ", "fl")
    assert len(sheets) == 1
    assert [each.name for each in startable_possibilities() if each.name.replace(" ", "") not in text] == []
