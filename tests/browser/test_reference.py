"""The rule reference in a browser: search, no JavaScript, and print."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from pycore import startable_possibilities

FOUND_FIRST = {
    "decent of angels": "descent-of-angels.html",
    "TÖRNADO": "tornado.html",
    "ophanmi": "ophanim.html",
    "solar flair": "solar-flare.html",
    "sargent": "glossary.html#special-tasks-sargent",
    "do creatures save against fright": "tornado.html#do-creatures-save-against-fright",
}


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


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_crib_fits_one_sheet(player, paper):
    player.page.goto(player.url + "rules/crib.html")
    sheets = PdfReader(io.BytesIO(player.page.pdf(format=paper))).pages
    text = "".join(sheets[0].extract_text().split()).replace("ﬁ", "fi").replace("ﬂ", "fl")
    assert len(sheets) == 1
    assert [each.name for each in startable_possibilities() if each.name.replace(" ", "") not in text] == []
