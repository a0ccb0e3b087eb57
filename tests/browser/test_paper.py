"""What is printed, read back from the PDF."""

import io
import re

import pytest
from pypdf import PdfReader

from pycore import SECTIONS
from tests.evening import NOTED, answer_plainly, at_its_fullest, under_an_epidemic, with_hp, with_long_notes
from tests.long_match import long_match

COUNTS_PRINTS = "window.prints = 0; window.print = () => prints++"
MARKERS = """() => Object.fromEntries([...paper.querySelectorAll("[data-section]")].map((section) => [
  section.dataset.section,
  [...section.querySelectorAll(".marked")].map((space) => {
    if (!space.matches("td")) return space.innerText;
    // Going by where it is drawn, and not by the markup.
    const { x, y, width, height } = space.getBoundingClientRect();
    const inLine = (head) => {
      const box = head.getBoundingClientRect();
      const isAbove = !space.innerText && Math.abs(box.x + box.width / 2 - x - width / 2) < 3;
      return isAbove || Math.abs(box.y + box.height / 2 - y - height / 2) < 3;
    };
    const heads = [...section.querySelectorAll("th")].filter(inLine);
    return [...heads.map((head) => head.innerText.trim().split(/\\s/)[0]), space.innerText].join(" ").trim();
  }),
]))"""


@pytest.fixture
def player(new_player):
    return new_player(script=COUNTS_PRINTS)


def sheets(player, paper="A4"):
    return PdfReader(io.BytesIO(player.page.pdf(format=paper, print_background=True))).pages


def printed(player, paper="A4"):
    """Each page's text without its spaces."""
    return [squeezed(page.extract_text()) for page in sheets(player, paper)]


def lightest_text(player):
    """From 0 for black to 1."""
    lightest = 0
    for page in sheets(player):
        fills = [0]
        for operands, operator in page.get_contents().operations:
            if operator == b"q":
                fills.append(fills[-1])
            elif operator == b"Q":
                fills.pop()
            elif operator == b"rg":
                fills[-1] = sum(operands) / 3
            elif operator in (b"Tj", b"TJ"):
                lightest = max(lightest, fills[-1])
    return lightest


def squeezed(text):
    return re.sub(r"\s", "", text).replace("ﬁ", "fi").replace("ﬂ", "fl")


def lacking(page, *texts):
    return [text for text in texts if squeezed(text) not in page]


def a_full_book():
    book = with_long_notes(NOTED, words=20).with_text(
        "weathers", "\n".join([*NOTED.names("weathers"), *(f"Weather {n}" for n in range(32))])
    )
    book = book.with_text(
        "directions", "\n".join([*NOTED.names("directions"), *(f"By the {n}th rock" for n in range(8))])
    )
    return book.with_text("strengths", "Light\nModerate\nHeavy\nGale\nStorm\nHurricane")


@pytest.mark.parametrize("make_book", [lambda: NOTED, a_full_book])
def test_the_blank_board_the_tables_and_the_live_board_take_one_page_each(player, make_book):
    book = make_book()
    player.resume(at_its_fullest(book), with_its_book=True).tap("Menu", "Print…")
    sections = [section.name for section in SECTIONS.values()]
    wanted = {
        "A blank*": (*sections, "Heatwave", "Northwest", "Breaker True", "Stand-in" * (book == NOTED)),
        "The tables*": (
            *(book.printed(name)["title"] for name in book.to_data() if book.rows(name)),
            "attacks miss on odd rolls",
        ),
        "The board as it stands*": (*sections, "Round 1", "Green's angel", "24/30"),
    }
    for button, texts in wanted.items():
        player.tap(button)
        for paper in ("A4", "Letter"):
            (page,) = printed(player, paper)
            assert lacking(page, *texts) == []
        assert bool(player.page.locator("#paper .marked").count()) == ("stands" in button)
    assert player.page.evaluate("prints") == len(wanted)


def test_the_browsers_own_print_gives_the_live_board_with_its_markers_in_place(player):
    (page,) = printed(player.resume(under_an_epidemic()))
    assert lacking(page, "Yellow’s turn", "blinded ×2, until nightfall", "Blue's wolf 8 HP") == []
    player.page.emulate_media(media="print")
    assert player.page.evaluate(MARKERS) == {
        "wind": ["Southeast Moderate"],
        "weather": ["Hail"],
        "breaker-count": ["2"],
        "damage": ["6"],
        "possibility": ["11 Strange Epidemic"],
        "parties": [
            *("Green Dodge", "Green Available", "Yellow None", "Yellow Used"),
            *("Blue None", "Blue Available", "Red Sneak", "Red Available"),
        ],
        "ceasefire": ["4"],
    }
    player.page.emulate_media(media="screen")
    player.tap("+3 damage", "Menu", "Print…", "A blank*").page.emulate_media(media="print")
    assert not any(player.page.evaluate(MARKERS).values())


def test_a_long_weather_stays_in_one_piece_and_safari_is_told_to_print_the_markers(player):
    book = NOTED.with_text("weathers", "\n".join([*NOTED.names("weathers"), "Thunderstorm"]))
    player.resume(with_hp(book)).tap("Menu", "Print…", "The board as*")
    assert "Thunderstorm" in sheets(player)[0].extract_text()
    styles = player.page.evaluate("async () => (await fetch(document.querySelector('[rel=stylesheet]').href)).text()")
    assert styles.count("print-color-adjust:") == 2 * styles.count("-webkit-print-color-adjust:") > 0


def test_the_browsers_own_print_gives_the_rule_page_that_is_open(player):
    player.resume(under_an_epidemic()).page.get_by_role("link", name="11 · Strange Epidemic").click()
    rules = player.page.frame_locator("#rules iframe")
    first_words = rules.get_by_text("Each").first.text_content()
    pages = "".join(printed(player))
    assert (lacking(pages, first_words), "Yellow’sturn" in pages) == ([], False)
    rules.get_by_role("link", name="Match", exact=True).click()
    assert lacking("".join(printed(player)), "Yellow’s turn", first_words) == [first_words]


def test_the_live_board_says_who_plays_whom(player):
    match = with_hp()
    match.do("start_breaker", possibility=16)
    answer_plainly(match)
    (page,) = printed(player.resume(match))
    pairs = [f"{colour}: played by {match.state.controller(colour)}" for colour in match.options.parties]
    assert lacking(page.lower(), *pairs) == []


def test_the_log_prints_whole(player):
    match = long_match(300)
    player.resume(match).tap("Log")
    expected = [squeezed(line.text) for step in match.log() for line in step.lines]
    for taps in ((), ("Print",)):
        text, at = "".join(printed(player.tap(*taps))), 0
        for line in expected:
            at = text.index(line, at) + len(line)
    assert player.page.evaluate("prints") == 1


@pytest.mark.parametrize("theme", ["Dark", "Light", "High contrast"])
def test_every_printout_is_dark_on_white_whatever_the_theme(player, theme):
    player.resume(under_an_epidemic()).tap("Menu", "Display", theme, "Turn the screen round", "Close", "Menu", "Print…")
    lightest = [
        lightest_text(player.tap(sheet)) for sheet in ("A blank*", "The tables*", "The board as*", "The story*")
    ]
    backgrounds = []
    for address in (None, "rules/crib.html", "rules/tables.html"):
        if address:
            player.page.goto(player.url + address)
            lightest.append(lightest_text(player))
        player.page.emulate_media(media="print")
        backgrounds.append(player.page.evaluate("getComputedStyle(document.body).backgroundColor"))
    assert (0 < max(lightest) < 0.45, set(backgrounds)) == (True, {"rgb(255, 255, 255)"})
