"""Every screen and rule page: accessible in each theme, and whole at each size."""

import pytest

from annustar.builder.reference.pages import PAGES
from pycore import startable_possibilities
from pycore.book.constants import COLOURS
from pycore.book.limits import MAX_NAME
from tests.browser.device import go_elsewhere
from tests.browser.looks import SCROLLING, faults_of
from tests.player import TABLET, UPRIGHT

FAULTY = """<html lang="en"><title>Faults</title><p style="width: 1em; overflow: hidden">Unbreakable</p>
  <button style="width: 20px; height: 20px"></button>
  <button style="width: 60px; height: 60px; margin-left: -20px">On top</button>"""
FAULTY_AT_TIMES = """<html lang="en"><title>Faults</title><style>
  [data-theme=contrast] p { color: #ddd }
  @media (width: 768px) { button span { display: none } }
</style><p>Faint in one theme</p><button style="width: 60px; height: 60px"><span>OK</span></button>"""
# Take over all of another page, as its scripts left it. Going there would lose axe, which is slow to load.
BECOME = """async (src) => {
  const loaded = (node) => new Promise((done) => (node.onload = done));
  const frame = document.body.appendChild(Object.assign(document.createElement("iframe"), { src }));
  await loaded(frame);
  frame.contentDocument.querySelector("meta[http-equiv]").remove(); // Its policy would forbid the next frame.
  history.replaceState(null, "", src);
  document.documentElement.replaceWith(document.importNode(frame.contentDocument.documentElement, true));
  await Promise.all([...document.querySelectorAll("link[rel=stylesheet]")].filter((link) => !link.sheet).map(loaded));
  document.body.getBoundingClientRect();
  await document.fonts.ready;
  return document.title;
}"""
HAS_A_LONG_NAME = """() => {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  return /WWWW/i.test([scope.textContent, ...[...scope.querySelectorAll("input")].map((field) => field.value)]);
}"""


def tour(player, longest_names=False):
    """Stop at every screen and panel, and yield its name."""
    player.visit()
    yield "first screen"
    player.tick_options("Ceasefire", "Yes: ask us where they stand")
    names = {colour: colour.capitalize() for colour in COLOURS}
    if longest_names:
        names = {colour: name.ljust(MAX_NAME, "W") for colour, name in names.items()}
        for colour, name in names.items():
            player.fill(f"{colour.capitalize()}'s name", name)
    green, red = names["green"], names["red"]
    stops = {
        "set-up": (),
        "board": ("Start match", f"{green}: Dodge", f"{red}'s crown*", "+3 damage"),
        "amend": ("Change",),
        "wind": ("Close", "Wind*"),
        "weather": ("light east", "Weather*"),
        "crown": ("Close", f"{red}'s crown*"),
        "conditions": ("Close", f"{red}'s conditions*", "Frightened", f"{red}'s conditions*"),
        "sheet": ("Close", green),
        "hp": ("Close", f"{green}'s HP*"),
        "display": ("Close", "Menu", "Display"),
        "icons": ("Weather icons",),
        "refusal": ("Close", "±…*", "Deal"),
        "damage": ("Close", "±…*"),
        "night": ("Deal 20", "End round"),
        "d20": ("Nothing changes",),
        "correction": (20, 1, "Stand-in: check*"),
        "table to roll on": ("Close", 17),
        "on the table": (3, 3, 7, "We'll do it on the table", "Roll 1d6 for a save"),
        "stand-ins": ("Stand-in: check*",),
        "dice and rulings": ("Close", "Dice and rulings"),
        "pieces": ("Close", "Back", green, "5 past Blue's start", red, "7 past Blue's start"),
        "sheets": ("It's as shown",),
        "save": ("That's right", 2, "That's right"),
        "result": (1, 1),
        "steps": ("Continue", "It's as shown"),
        "in force": ("Continue",),
        "flight": ("Someone flees through", red),
        "strike": ("Close", "Someone entered it"),
        "extra action": ("Close", "Roll, and Take-Down"),
        "not updated": ("Plainly", "That's right", 1, "We'll do it on the table", "Not updated*"),
        "hit": ("Close", "Back", "It's as shown"),
        "main board": ("Miss", "Continue", "Menu", "Main Board", "Red piece, 5*"),
        "creature": ("Add a creature…",),
        "parties": ("Close", "Close", "Menu", "Parties"),
        "log": ("Close", "Log"),
        "menu": ("Close", "Menu"),
        "this match": ("This match…",),
        "rules": ("Rules and turn order…",),
        "keeping": (
            "Close",
            "Menu",
            "This match…",
            "What the app keeps…",
        ),
        "correct": ("Close", "Menu", "Correct the board…"),
        "breakers": ("Set them, then a Breaker…",),
        "leave": ("Close", "Menu", "This match…", "A party leaves…"),
        "matches": ("Close", "Menu", "Matches"),
        "note": ("Note*",),
        "paste": ("Close", "Paste a link", "See what it holds"),
        "print": ("Close", "Menu", "Print…"),
        "send": ("Close", "Menu", "Send to another device"),
        "arrival": (),
        "tables": ("Close", "Menu", "Tables"),
        "table": ("Tornado chart*", "Start from this table"),
        "rows": ("All tables", "Creatures*", "Row by row", "Add a row"),
        "rulings": ("All tables", "Rulings*"),
        "walk": ("All tables", "Enter your book", "That's what our book says"),
        "offer": ("Close", "Menu", "Tables", "Restore the stand-ins"),
        "versions": ("Keep ours", "Earlier versions"),
        "keeping again": ("Close", "Menu", "This match…", "What the app keeps…"),
        "in doubt": ("Close", "Menu", "Start a Breaker now", 12, "Continue"),
        "counts": ("Menu", "Start a Breaker now", 11, f"{red}: 2"),
        "who": ("Undo*", "Menu", "Start a Breaker now", 17, 1, 1, 1),
        "landings": ("Continue", "End round", 1, 1, 2, 12, 3, 5, 4, 7),
        "practice": ("Undo*", "Menu", "Matches", "Try a Breaker"),
        "count": ("Close", "Menu", "Start a Breaker now", 20, 1, 20),
        "furthest": ("Continue",),
        "winners": ("Undo*", "Menu", "End the match…"),
        "no winner ticked": ("End the match",),
        "end": ("No winner",),
        "ended match": ("Menu", "Matches"),
    }
    for name, taps in stops.items():
        if name == "arrival":
            player.follow(player.page.get_by_role("textbox", name="Link").input_value()).sees("A match has arrived")
        if name == "hp":
            player.fill("Maximum HP", 30)
        if name == "in doubt":
            player.scope.get_by_label("No: tell us what to do on our board").check()
        player.tap(*taps)
        yield name


def test_the_checks_find_faults_that_were_planted(player):
    player.page.set_content(FAULTY)
    found = " ".join(faults_of(player.page))
    assert [fault for fault in ("button-name", "too wide", "too small", "overlaps") if fault not in found] == []
    player.page.set_content(FAULTY_AT_TIMES)
    found = [fault.partition(": <")[0] for fault in faults_of(player.page)]
    assert found == ["768x950 light: button-name", "1024x700 contrast: color-contrast"]


def test_faint_text_is_found_on_the_board_and_in_a_scene(player):
    player.start()
    for taps, text in (
        ((), ".to-go a:first-child"),
        (("±…*", "Deal 20", "End round", "Nothing changes"), "#ask .question"),
    ):
        player.tap(*taps).page.locator(text).evaluate("text => (text.style.opacity = 0.2)")
        assert {fault.split()[2] for fault in faults_of(player.page, layout=False)} == {"color-contrast:"}, text


@pytest.mark.parametrize("longest_names", [False, True])
def test_every_screen(new_player, longest_names):
    player = new_player(by_mouse=not longest_names)
    faults = [
        f"{name}, {fault}"
        for name in tour(player, longest_names)
        if not longest_names or player.page.evaluate(HAS_A_LONG_NAME)  # Or else it is as in the other tour.
        for fault in faults_of(player.page, accessibility=not longest_names)
    ]
    assert not faults, "\n".join(faults)


def test_every_rule_page(player):
    go_elsewhere(player.page, player.url)
    player.errors.clear()
    faults = []
    for page in PAGES.values():
        assert player.page.evaluate(BECOME, f"{player.url}rules/{page.address}").startswith(page.title)
        faults += [f"{page.address}, {fault}" for fault in faults_of(player.page)]
    assert not faults, "\n".join(faults)


def test_the_board_fits_a_tablet_both_ways_up_whatever_is_in_effect(player):
    player.visit().tick_options("Ceasefire")
    player.tap("Start match")
    faults = []
    for companion in (each for each in startable_possibilities()[:-1] if not each.lasts.instant):
        player.tap("Menu", "Start a Breaker now", 20, 1, companion.id).finish_scene(on_the_table=True)
        for size in (UPRIGHT, TABLET):
            player.page.set_viewport_size(size)
            faults += [(companion.name, size["width"], box) for box in player.page.evaluate(SCROLLING)]
    assert not faults, faults


def test_the_reveal_moves_briefly_and_only_for_those_who_want_motion(player):
    player.page.emulate_media(reduced_motion="no-preference")
    player.start().breaker(5)
    ends = "() => stage.getAnimations({ subtree: true }).map((each) => each.effect.getComputedTiming().endTime)"
    assert 0 < max(player.page.evaluate(ends)) <= 1500
    player.page.emulate_media(reduced_motion="reduce")
    assert player.tap("Back", 6).page.evaluate(ends) == []
