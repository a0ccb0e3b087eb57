"""The players' own tables, in the page and in the reference."""

import json

from playwright.sync_api import expect

from pycore import Tables


def test_a_correction_in_a_tornado_holds_in_the_next_match_and_on_a_friends_device(new_player):
    player = new_player().start().breaker(17, 3, "Our book says otherwise")
    player.fill("Direction", "west")
    player.tap("Correct it").sees("heavy, west")
    player.tap(2, 4, "That's what our book says")
    expect(player.page.locator("#lines .standing.own")).to_have_count(2)
    player.sees("Is anyone on these 4 spaces")
    player.tap("Menu", "New match", "Start match").breaker(17, 3).sees("heavy, west")
    player.page.get_by_role("link", name="Read the rule").click()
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


def test_the_editor(player):
    player.start().tap("Menu", "Tables", "Weathers*")
    player.fill("Name", "Sunny")
    player.tap("Add a row")
    player.scope.get_by_label("Name").last.fill("hail")
    player.tap("Save the table", "Forecast table*")
    player.fill("The die's sides", 8)
    player.tap("Save the table").sees("there is a gap")
    player.tap("Add a row")
    player.scope.get_by_label("Faces").last.fill("7-8")
    player.scope.get_by_label("Weather").last.select_option("hail")
    player.tap("Save the table", "Close").breaker(10, 8).sees("the round's weather is hail")
    player.tap("Continue", "Menu", "Tables", "Restore the stand-ins", "Take that change back", "Close")
    player.tap("Menu", "Start a Breaker now", 10, 1).sees("the round's weather is sunny")


def test_twelve_weathers_and_eight_directions_take_two_taps(player):
    tables = json.loads(Tables().to_json())
    tables["tables"]["weathers"]["rows"] += [{"name": f"weather {number}"} for number in range(6)]
    tables["tables"]["directions"]["rows"] += [
        {"name": f"{a}-{b}"} for a in ("north", "south") for b in ("east", "west")
    ]
    player.visit().tap("Matches").upload(json.dumps(tables).encode())
    player.sees("tables are the ones in use")
    player.tap("Close", "Start match", "Clear*", "Weather 5", "No wind*", "Heavy wind, south-west")
    player.sees("Heavy, south-west")
    assert player.page.evaluate("() => frame.scrollHeight <= frame.clientHeight")
    player.tap("End round", "Weather 5*", "Fog", "Done").sees("The weather is now fog")
