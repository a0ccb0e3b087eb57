"""The players' own tables, in the page and in the reference."""

import json

import pytest
from playwright.sync_api import expect

from annustar.builder.site import build
from pycore import Match, Tables, startable_possibilities
from tests.browser.test_breakers import put_out
from tests.player import PHONE

TEXT = "Your book's table"


def test_a_correction_in_a_tornado_holds_in_the_next_match_and_on_a_friends_device(new_player):
    player = new_player().start().breaker(17, 3, "Stand-in: check*")
    player.scope.get_by_role("group", name="Tornado wind table").get_by_text("Our book says otherwise").click()
    player.fill("Direction", "west")
    player.tap("Correct it").sees("heavy, west")
    player.tap(2, 4, "Stand-in: check*", "That's what our book says", "Close", "Dice and rulings")
    expect(player.scope.locator(".standing.own")).to_have_count(2)
    player.tap("Close").sees("Whoever stands there is struck")
    player.tap("Menu", "Matches", "New match", "Start match").breaker(17, 3).sees("heavy, west")
    player.page.get_by_role("link", name="Tornado").click()
    rules = player.page.frame_locator("#rules iframe")
    expect(rules.locator("[data-table=tornado_wind] tr").nth(3)).to_have_text("3westYour book")
    rules.get_by_role("link", name="Match").first.click()
    player.sees("for the quadrant")
    exported = player.tap("Menu", "Tables").download("Export the tables")

    friend = new_player().start().tap("Menu", "Tables")
    friend.upload(exported.replace(b'"faces": "2"', b'"faces": "1-2"', 1))
    friend.sees("Breaker table, row 2: it overlaps row 1")
    friend.upload(exported.decode().replace("west", "WEST").encode("utf-16"), "tables.txt")
    friend.tap("Use these tables", "Close").breaker(17, 3).sees("heavy, west")


def test_row_by_row_with_a_way_back(player):
    player.start().tap("Menu", "Tables", "Weathers*", "Row by row")
    player.fill("Name", "Sunny")
    player.tap("Add a row")
    player.scope.get_by_label("Name").last.fill("hail")
    player.page.keyboard.press("Enter")
    player.tap("Use this table", "Forecast table*", "Row by row")
    player.fill("Die", "d8")
    player.tap("Use this table").sees("there is a gap")
    player.tap("Add a row")
    player.scope.get_by_label("Faces").last.fill("7-8")
    player.scope.get_by_label("Weather").last.fill("hail")
    player.tap("Use this table", "Close").breaker(10, 8).sees("the round's weather is hail")
    player.tap("Continue", "Menu", "Tables", "Restore the stand-ins", "Use these tables", "Close").reload()
    player.tap("Menu", "Tables", "Earlier versions", "Before*", "Use these tables", "Close")
    player.tap("Menu", "Start a Breaker now", 10, 1).sees("the round's weather is sunny")


def test_a_new_row_comes_into_view_and_the_next_can_be_added_without_scrolling(player):
    player.start().tap("Menu", "Tables", "Creatures*", "Row by row")
    for _ in range(3):
        player.tap("Add a row")
        add, footer = player.button("Add a row").bounding_box(), player.scope.locator("footer").bounding_box()
        assert add["y"] + add["height"] <= footer["y"]
    expect(player.scope.get_by_role("group", name="Row 5")).to_be_in_viewport(ratio=1)


def test_removing_and_moving_rows_keeps_each_rows_typing(player):
    player.start().tap("Menu", "Tables", "Wind strengths*", "Row by row")
    player.scope.get_by_label("Note").last.fill("Hats fly")
    player.tap("Remove")
    player.scope.get_by_role("button", name="Move up").last.click()
    expect(player.scope.get_by_label("Name").first).to_have_value("heavy")
    player.tap("Use this table", "Close", "Wind*", "heavy east").sees("Hats fly")


LEAVING = {
    "Close": lambda player: player.tap("Close"),
    "Escape": lambda player: player.page.keyboard.press("Escape"),
    "Back": lambda player: player.page.go_back(),
    "reload": lambda player: player.reload(),
}


def test_typing_outlasts_every_way_of_leaving_the_editor(player):
    player.visit().tap("Enter your book")
    for way, leave in LEAVING.items():
        player.fill(TEXT, f"Sun\n{way}")
        leave(player)
        expect(player.page.locator("#panel")).to_be_hidden()
        player.tap("Enter your book")
        expect(player.scope.get_by_label(TEXT)).to_have_value(f"Sun\n{way}")


def test_a_table_is_opened_from_a_file_and_a_workbook_gets_advice(player):
    player.start().tap("Menu", "Tables", "Epidemic table*")
    player.upload(b"PK\x03\x04\xff", "book.xlsx", "Open a file")
    player.sees("cells")
    player.upload("d%;Plague\r\n01–60;nothing\r\n61–00;Gout\r\n".encode("utf-16"), "plagues.csv", "Open a file")
    expect(player.scope.get_by_role("cell", name="gout")).to_be_visible()
    player.tap("Use this table").sees("Epidemic table: saved.")


def test_a_sites_first_match_plays_by_its_book(player, host, tmp_path):
    build(tmp_path, Tables().with_text("forecast", "1-6 ashfall"))
    host.folder = tmp_path
    player.start().breaker(10, 2).sees("the round's weather is ashfall")


def paste(player, text):
    """A tap into the field, and another on Paste."""
    player.fill(TEXT, text)
    player.taps += 2


def test_a_whole_book_goes_in_within_40_taps_and_referees_all_twenty_on_60_spaces(player):
    names = [each.name for each in reversed(startable_possibilities())]
    book = {
        "Weathers": "Sunny\nDrizzle\nHail\nAshfall",
        "Wind directions": "North\nNorth-east\nEast\nSouth-east\nSouth\nSouth-west\nWest\nNorth-west",
        "Breaker table": "d20\tPossibility\n" + "\n".join(f"{face}\t{name}" for face, name in enumerate(names, 1)),
        "Tornado wind table": "1d4,Direction\n1-2,North-east\n3-4,South-west",
        "Forecast table": "| 1d8 | Weather | Note |\n|-|-|-|\n| 1–5 | Ashfall | Nobody sees far |\n| 6–8 | Hail | |",
        "Epidemic table": "The plagues\nd%\tResult\n01–60\tGout\n\n61–00\tnothing",
        "Tornado chart": "Weight;Damage;Spaces pushed\nlight;2d6+1;4\nmedium;4;2\nheavy;0;0",
    }
    player.visit().tap("Enter your book")
    while (title := player.page.locator("#panel-title").inner_text()) != "Tables":
        if title in book:
            paste(player, book.pop(title))
        elif title == "Main Board":
            player.fill("Spaces on the pathway", 60)
            player.taps += 1
        else:
            player.tap(player.scope.locator(".lead").inner_text())
            continue
        player.tap("Use this table")
        expect(player.page.locator("#panel-title")).not_to_have_text(title)
    player.sees("14 of 14")
    player.tap("Close", "Start match")
    assert not book
    assert player.taps <= 40

    put_out(player, Green=["14 past Green's start", "5 past Blue's start"], Red=["13 past Red's start"])
    reports = {}
    for face, name in enumerate(names, 1):
        player.tap("Menu", "Start a Breaker now", face)
        if face == 1:
            player.tap(1, 20)  # Its companion can't be itself.
        reports[name] = player.finish_scene()
        assert name in reports[name]
        assert "Stand-in" not in reports[name]
    assert "Nobody sees far" in reports["Inaccurate Weather Forecast"]
    assert "north-east" in reports["Tornado"]
    assert "gout" in reports["Strange Epidemic"].lower()


def test_thirteen_weathers_and_nine_directions_take_two_taps(player):
    tables = json.loads(Tables().to_json())
    tables["tables"]["weathers"]["rows"] += [{"name": f"weather {number}"} for number in range(7)]
    tables["tables"]["directions"]["rows"] += [{"name": name} for name in ("up", "down", "in", "out", "south-west")]
    player.visit().tap("Matches").upload(json.dumps(tables).encode())
    player.sees("now in use.")
    player.tap("Close", "Start match", "Weather*", "Weather 5", "Wind*", "heavy south-west")
    player.sees("Heavy, south-west")
    assert player.page.evaluate("() => frame.scrollHeight <= frame.clientHeight")
    player.tap("End round", "Weather: Weather 5", "Fog", "Done").sees("The weather is now fog")


def test_a_csv_file_from_excel_goes_from_the_import_to_its_editor(player):
    player.start().tap("Menu", "Tables").upload(b"{}", "notes.json")
    player.sees("“notes.json” can't be used.")
    player.upload("d4,Weather\r\n1–3,Grêle\r\n4,Föhn\r\n".encode("cp1252"), "Book1.csv")
    expect(player.scope.get_by_role("cell", name="grêle")).to_be_visible()
    player.tap("Use this table", "Close").breaker(10, 4).sees("the round's weather is föhn")


def test_an_offer_comes_without_the_ticks_of_the_one_before(player):
    file = Tables().with_text("saving_die", "8").with_text("epidemic", "1-6 gout").to_json().encode()
    player.start().tap("Menu", "Tables")
    for _ in range(2):
        player.upload(file)
        expect(player.scope.get_by_label("Saving die").first).to_be_checked()
        player.scope.get_by_label("Saving die").first.uncheck()
        player.tap("Keep ours")


def test_a_match_with_another_book_is_marked_until_the_players_choose(player):
    player.resume(Match.start(["green", "red"], tables=Tables().with_text("weathers", "ash\nsoot")))
    player.tap("Another book*", "Make it our book").sees("That is our book now.")
    player.tap("Close", "Menu", "Matches", "New match", "Start match", "Weather*", "Soot")
    assert not player.has("Another book*")


def test_no_word_of_the_creatures_table_is_broken_or_hidden_on_a_phone(new_player):
    player = new_player(viewport=PHONE).visit().tap("Menu", "Tables", "Creatures*")
    player.fill(TEXT, "Creature\tHP\tNeuroticism\tStats\nFire Elemental\t1200\t-12\tAC 12")
    player.sees("Fire Elemental")
    sizes = """(box) => [...box.querySelectorAll("td")].map((cell) => {
      const words = document.createRange();
      words.selectNodeContents(cell);
      const { height, right } = words.getBoundingClientRect();
      return height < 30 && right <= box.getBoundingClientRect().right;
    })"""
    assert set(player.scope.get_by_role("group", name="Creatures").evaluate(sizes)) == {True}
    player.tap("Use this table").page.goto(f"{player.url}rules/tables.html")
    player.sees("Fire Elemental")
    assert set(player.page.get_by_role("group", name="Creatures").evaluate(sizes)) == {True}


@pytest.mark.parametrize(
    ("way", "button", "words"),
    [
        (("Enter your book",), "That's what our book says", "Table 2 of 14 · 1 in so far"),
        (("Saving die*",), "That's what our book says", "Saving die: confirmed."),
        ((), "Make it our book", "That is our book now."),
    ],
)
def test_a_slow_double_tap_counts_once_and_leaves_its_news_in_view(new_player, way, button, words):
    player = new_player(by_mouse=True).resume(
        Match.start(["green", "red"], tables=Tables().with_text("causes", "Hit 2"))
    )
    box = player.tap("Menu", "Tables", *way).button(button).bounding_box()
    for pause in (900, 380):
        player.wait(pause)
        player.page.mouse.click(box["x"] + 20, box["y"] + box["height"] - 5)
    player.sees(words)


def test_a_page_of_notes_scrolls_in_a_box_of_its_own(new_player):
    page = "It may not move. " * 300
    book = Tables().with_text("conditions", f"Hex\t{page}").with_text("creatures", f"Name\tHP\tNote\nImp\t9\t{page}")
    match = Match.start(["green", "red"], tables=book)
    match.do("add_creature", kind="imp", at=3)
    match.do("set_party_condition", party="green", condition="hex")
    player = new_player(viewport=PHONE).resume(match)
    for opener in ("Imp*", "Green's conditions*"):
        note = player.tap(opener).scope.get_by_text(page.strip())
        shown, whole = note.evaluate("(words) => [words.parentNode.clientHeight, words.parentNode.scrollHeight]")
        assert shown < PHONE["height"] / 4 < whole
        player.tap("Close")


def test_the_players_own_words_are_found_by_the_search_which_starts_at_the_top(player):
    player.start().tap("±…*", "What damages it*")
    player.fill(TEXT, "Cause\tDamage\nRunning Quake\t4")
    player.tap("Use this table", "Conditions*")
    player.fill(TEXT, "Condition\tNote\nHex of Baal\tRolls are halved.")
    player.tap("Use this table", "Close", "±…*", "Running Quake*").shows_damage(4)
    player.page.get_by_role("link", name="Rules", exact=True).click()
    rules = player.page.frame_locator("#rules iframe")
    for query, found in (
        ("halved hex", "Hex of Baal"),
        ("quake", "Running Quake"),
        ("the", ""),
        ("tornado", "Tornado"),
    ):
        rules.get_by_role("searchbox").fill(query)
        first = rules.locator("#search-results li").first
        expect(first).to_contain_text(found)
        expect(first).to_be_in_viewport(ratio=1)
        rules.locator("#search-results li").last.scroll_into_view_if_needed()
