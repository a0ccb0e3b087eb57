"""Phones at the table, through both brokers. What a seat shows and may do is in app/test_seats.py."""

import os
import re

import pytest
from playwright.sync_api import expect

from tests.brokers import COMMAND, Client
from tests.browser.looks import faults_of
from tests.browser.seated import NETWORK, Table, Venue, exported, log_of, network
from tests.browser.test_sending import scan
from tests.conftest import HOME_NETWORK
from tests.evening import at_its_fullest, with_hp
from tests.phone import link_to_seats
from tests.player import PHONE

BOTH = ("built-in", "mosquitto")
on_both = pytest.mark.parametrize("venue", BOTH, indirect=True)
CUT_OFF = "Cut off from the tablet"
NAME = "<img src=x>&amp;"


@pytest.fixture(scope="session")
def venues(site, tmp_path_factory):
    made = {}
    yield lambda kind: made.get(kind) or made.setdefault(kind, Venue(kind, site, tmp_path_factory.mktemp("relayed")))
    for each in made.values():
        each.close()


@pytest.fixture
def venue(request, venues):
    return venues(getattr(request, "param", "built-in"))


@pytest.fixture
def table(new_player, venue):
    return Table(new_player, venue.url, with_hp())


def topics_of(table, phone):
    """The tablet's, and this phone's, which must be the only one."""
    return network(phone, "sent[0]"), network(table.tablet, "sent[0]")


def comes_back(phone):
    expect(phone.page.get_by_text("Live", exact=True)).to_be_visible()


# A whole match

EVENING = [
    ("green", "+3 damage", "Green: Dodge", "Green: lose 1 HP", "End turn"),
    ("red", "Red's HP*", "Lose 12", "Red's crown*"),
    ("yellow", "+2 damage", "Yellow's conditions*", "Stunned", "End turn"),
    (None, "+3 damage", "+3 damage", "+3 damage", "+3 damage", "+3 damage", "End turn"),
    ("red", "End turn"),
    ("red", "Rain", "light north", "Done", 17, 3, 3, 7),
]


def is_alike(seated, alone):
    """Its players end both matches in the same way."""
    for tablet in (seated, alone):
        tablet.finish_scene()
        tablet.tap("Menu", "End the match*", "No winner")
    return log_of(seated) == log_of(alone)


@on_both
def test_a_match_with_three_phones_and_every_mishap_has_the_log_of_one_tablet(table, venue, new_player):
    tablet, alone = table.tablet, new_player().resume(with_hp(), with_its_book=True)
    phones = {party: table.phone(f"{party.title()}*") for party in ("green", "yellow", "red")}
    green, yellow, red = phones.values()

    def twice_over():
        for player in (tablet, *phones.values()):
            network(player, "times = 2")

    def reloads():
        yellow.reload()
        tablet.reload()

    def restart():
        venue.broker.stop()
        red.says(CUT_OFF)
        venue.broker.start()

    def garbage():
        with Client(venue.broker.relay) as stranger:
            for topic in {*network(tablet, "sent"), *network(red, "sent")}:
                stranger.publish(topic, os.urandom(300))

    def lost_wifi():
        network(red, "isDown = true")
        red.says(CUT_OFF)
        red.tap("Rain").says("wasn't counted")
        network(red, "isDown = false")

    def until_heard(phone):
        """It may not have noticed a reload of the tablet yet."""
        tablet.tap("Menu", "Seats")
        expect(tablet.page.locator("#panel").get_by_text("seated", exact=True)).to_have_count(3)
        tablet.tap("Close")
        comes_back(phone)

    for (party, *taps), mishap in zip(
        EVENING, (twice_over, garbage, reloads, restart, garbage, lost_wifi), strict=True
    ):
        mishap()
        until_heard(phones.get(party, red))
        (phones[party] if party else table.after_a_look()).tap(*taps)
        alone.tap(*taps)
    green.sees("Tornado")
    assert is_alike(table.after_a_look(), alone)
    assert len(log_of(tablet)) > 20
    red.sees("no winner")
    table.forgive_refused_connections()


# Joining


def test_a_table_that_never_opens_seats_fetches_nothing_for_them_and_connects_to_nothing(new_player, host):
    player = new_player(fresh=True, offline=True, script=NETWORK).start().tap("+1 damage")
    player.until_offline()
    player.tap("Menu")
    assert ([path for path in host.served if "seat" in path], network(player, "sockets")) == ([], None)
    player.tap("Seats").sees("This site has no relay")
    player.sees("--relay wss://")
    assert ([path for path in host.served if "seat" in path], network(player, "sockets")) == (["seats.json"], None)


def test_the_code_is_the_link_and_on_loopback_the_panel_gives_the_command(table):
    assert (link_to_seats(table.tablet), scan(table.tablet)) == (table.link, table.link)
    table.tablet.sees("Phones can't reach this address")
    table.tablet.sees(COMMAND)


def test_with_an_address_for_phones_the_link_has_that_and_works_on_plain_http(new_player, venue, monkeypatch):
    address = venue.url.replace("127.0.0.1", HOME_NETWORK)
    monkeypatch.setattr(venue.broker.server, "seats", lambda *_: {"relay": "mqtt", "address": address})
    table = Table(new_player, venue.url, with_hp())
    assert link_to_seats(table.tablet).startswith(f"{address}seat.html#")
    expect(table.tablet.page.get_by_text("can't reach")).to_have_count(0)
    table.url = address
    table.phone("Red*").tap("+2 damage").shows_damage(2)


def test_freeing_a_seat_and_a_new_code_shut_phones_out(table):
    green, red = table.phone("Green*"), table.phone("Red*")
    green.tap("This seat", "Close")
    table.tablet.tap("Menu", "Seats", "Free the seat of Red")
    red.sees("no longer has its seat")
    table.tablet.tap("New code")
    green.says("This code has ended")
    box = table.tablet.page.get_by_label("Link", exact=True)
    expect(box).to_have_value(re.compile(f"#seat=(?!{table.link[-64:]})"))
    table.tablet.sees("It then picks a party")
    table.link = box.input_value()
    assert scan(table.tablet) == table.link
    red.page.reload()
    with green.page.expect_event("load"):
        green.page.goto(table.link)
    green.until_live().tap("Green*", "+1 damage").shows_damage(1)
    assert not red.has("Only watch")
    table.tablet.tap("Stop the seats").sees("connects to nothing")
    assert network(table.tablet.reload(), "sockets") is None


def test_a_link_that_is_cut_says_so(table):
    phone = table.device()
    phone.page.goto(table.link[:-3])
    phone.sees("cut short")


# A seat


def test_a_seat_buzzes_on_its_turn_and_has_the_rules_with_the_tables_book(table):
    yellow = table.phone(by_mouse=True).tap("Yellow*")
    assert network(yellow, "buzzes") == 0
    table.tablet.tap("End turn")
    yellow.sees("Your turn")
    yellow.tap("+1 damage")
    assert network(yellow, "buzzes") == 1
    yellow.page.get_by_role("link", name="Rules").click()
    rules = yellow.page.frame_locator("#rules iframe")
    rules.get_by_role("link", name="Tables", exact=True).first.click()
    expect(rules.get_by_text("Heatwave").first).to_be_visible()
    yellow.page.go_back()
    expect(yellow.page.locator("#rules")).to_be_hidden()


def test_every_screen_of_a_seat_is_whole_and_accessible(new_player, venue):
    table = Table(new_player, venue.url, at_its_fullest(names={"green": "Wilhelmina Featherby"}))
    phone, faults = table.phone(), {}

    def look(name, player=phone):
        faults[name] = faults_of(player.page)
        phone.page.set_viewport_size(PHONE)

    look("lobby")
    phone.tap("Green*")
    look("board")
    table.tablet.tap("Menu", "Seats")
    look("the tablet's panel", table.tablet)
    table.tablet.tap("Close", "Menu", "Start a Breaker now")
    phone.sees("The Annustar breaks")
    look("question")
    assert not any(faults.values()), str(faults)


def test_an_idle_table_sends_no_screen_again(table):
    green = table.phone("Green*")
    table.tablet.tap("Menu", "Start a Breaker now")
    green.sees("The Annustar breaks")
    table.tablet.tap("Undo*")
    green.sees("Your turn")
    sizes = []
    for _ in range(4):
        table.tablet.page.wait_for_function(f"() => network.sent.length > {network(table.tablet, 'sent.length')}")
        sizes.append(network(table.tablet, "lastSize"))
    assert max(sizes[1:]) < 1000


def test_a_watcher_on_a_television_is_the_big_screen(table):
    television = table.phone("Only watch", viewport={"width": 1920, "height": 1080})
    table.tablet.tap("+3 damage")
    television.sees("17 more to a Breaker")
    television.page.set_viewport_size(PHONE)
    expect(television.page.locator("#big-screen")).to_be_hidden()
    television.shows_damage(3)


# Every tap counts once


@on_both
def test_taps_that_cross_each_count_once_or_are_refused_in_words(table):
    tablet, green, red = table.tablet, table.phone("Green*"), table.phone("Red*")
    for phone in (green, red):
        network(phone, "isHolding = true")
        phone.tap_and_go_on("+1 damage")
    for phone in (green, red):
        network(phone, "letGo()")
    tablet.shows_damage(2)
    green.until_answered()
    network(green, "isHolding = true")
    green.tap_and_go_on("End turn")
    tablet.tap("End turn")
    network(green, "letGo()")
    green.says("had just moved on")
    tablet.tap("Menu", "Start a Breaker now")
    network(green, "isHolding = true")
    green.tap_and_go_on(1)
    tablet.tap(17)
    network(green, "letGo()")
    green.until_answered().says("had just moved on")
    assert ((match := exported(tablet)).state.turn, match.answer_count) == ("yellow", 1)


@on_both
def test_a_seats_taps_leave_what_is_typed_on_the_tablet_and_nothing_rolls_them_back(table):
    tablet, green = table.tablet, table.phone("Green*")
    tablet.tap("Menu", "Correct the board*").fill("Round", 7)
    tablet.fill("Breakers so far", 2)
    green.tap("+3 damage")
    expect(tablet.scope.get_by_label("Damage", exact=True)).to_have_value("3")
    expect(tablet.scope.get_by_label("Breakers so far")).to_be_focused()
    tablet.tap("Set the markers", "Green")
    hp = tablet.scope.get_by_label("HP", exact=True)
    hp.fill("20")
    hp.press("Enter")
    green.sees("20")
    green.tap("Green: lose 1 HP")
    expect(hp).to_have_value("19")
    tablet.fill("Name", "Ann")
    tablet.tap("Close")
    state = exported(tablet).state
    assert (state.round, state.breaker_count, state.damage, state.parties["green"].hp) == (7, 2, 3, 19)
    green.tap("+1 damage")
    expect(tablet.button("Undo*")).to_have_accessible_name(re.compile("from Ann's phone"))


def test_taps_past_the_rate_wait_their_turn_and_those_past_the_queue_are_refused(table):
    blue = table.phone("Blue*")
    table.tablet.tap("Blue").fill("Maximum HP", 99)
    table.tablet.tap("Close")
    blue.sees("of 99")
    blue.button("Blue: gain 1 HP").evaluate("(key) => { for (let tap = 0; tap < 45; tap++) key.click(); }")
    blue.says("more than a seat can send")
    blue.until_answered()
    assert exported(table.tablet).state.parties["blue"].hp == 30 + 40


# It comes back


@on_both
def test_a_locked_phone_drops_off_and_comes_back_and_the_tablet_never_waits(table):
    tablet, green = table.tablet, table.phone("Green*")
    green.devtools.send("Debugger.enable")
    green.devtools.send("Debugger.pause")
    tablet.tap("+2 damage", "Menu", "Seats").sees("dropped off")
    green.devtools.send("Debugger.disable")
    green.shows_damage(2)
    network(tablet, "isDown = true")
    green.says(CUT_OFF)
    tablet.tap("Close", "+1 damage").shows_damage(3)
    network(tablet, "isDown = false")
    green.shows_damage(3)
    comes_back(green)
    green.tap("+1 damage")
    tablet.shows_damage(4)
    table.forgive_refused_connections()


@on_both
def test_a_tap_that_was_held_back_is_refused_even_across_a_reload(table):
    green = table.phone("Green*")
    network(green, "isDown = true")
    green.tap_and_go_on("+1 damage")
    table.tablet.tap("Menu", "Seats").sees("dropped off")
    green.reload().says("took too long")
    green.shows_damage(0)


def test_of_two_tabs_on_the_tablet_one_runs_a_tap(table):
    green, second = table.phone("Green*"), table.device(beside=table.tablet).visit()
    for damage, tablet in enumerate((second, table.tablet), 1):
        tablet.tap("Menu", "Seats").sees("seated")
        tablet.tap("Close").page.wait_for_timeout(1200)
        green.tap("+1 damage")
        tablet.shows_damage(damage)
        second.page.close()


# It lets nobody in


@on_both
def test_a_listener_reads_nothing_and_its_replays_forgeries_and_floods_change_nothing(table, venue):
    tablet, green = table.tablet, table.phone("Green*")
    inbox, own = topics_of(table, green)
    with Client(venue.broker.relay, inbox, own) as listener:
        green.tap("+1 damage", "Green: lose 1 HP", "+2 damage")
        recorded = [listener.receive() for _ in range(6)] + listener.received()
    assert {topic for topic, _ in recorded} == {inbox, own}
    assert [each for _, each in recorded if re.search(rb"(?i)green|damage|class=|stamp", each)] == []
    assert table.link[-64:-44] not in inbox + own
    altered = [(topic, each[:-20] + bytes([each[-20] ^ 1]) + each[-19:]) for topic, each in recorded]
    mirrored = [(inbox if topic == own else own, each) for topic, each in recorded]
    garbage = [(topic, each) for topic in (inbox, own) for each in (b"", b'{"do": "hit"}', os.urandom(30_000))]
    flood = [(inbox, os.urandom(100)) for _ in range(1200)]
    for damage, messages in enumerate((recorded + altered + mirrored + garbage, flood, recorded), 4):
        if messages is recorded:
            tablet.reload().tap("Menu", "Seats").sees("seated")
            tablet.tap("Close")
        with Client(venue.broker.relay) as stranger:
            for topic, payload in messages:
                stranger.publish(topic, payload)
        tablet.tap("+1 damage").shows_damage(damage)
        green.shows_damage(damage)
    assert exported(tablet).state.parties["green"].hp == 23
    table.forgive_refused_connections()


@on_both
def test_a_phone_that_alters_its_page_still_taps_only_for_its_party(table):
    red = table.phone("Red*")
    red.button("Red: lose 1 HP").evaluate("(key) => (key.dataset.args = key.dataset.args.replace('red', 'green'))")
    red.tap("Red: lose 1 HP").says("isn't this seat's")
    assert exported(table.tablet).state.parties["green"].hp == 24


HARMFUL = """<script>window.ran = 1</script><img src="fetched.png" onerror="window.ran = 1">
<b onclick="window.ran = 1">Bait</b><style>@import "fetched.css";</style><link rel="stylesheet" href="fetched.css">
<iframe src="fetched.html"></iframe><meta http-equiv="refresh" content="0;url=fetched.html">
<a href="javascript:window.ran=1">One</a><a href="fetched.html">Two</a><input type="image" src="fetched.png">
<p style="background: url(fetched.png)" id="trouble" data-local="closeRules">Three</p>
<svg><use href="fetched.svg#a"/><image href="fetched.png"/><rect mask="url(fetched.svg#a)" fill="url(fetched)"/></svg>
"""
_SPOIL = """(markup) => {
  const parse = JSON.parse;
  JSON.parse = (text) => {
    const answer = parse(text);
    for (const view of Object.values(answer?.views ?? {})) view.regions["seat-whose"] = markup;
    return answer;
  };
}"""


@on_both
def test_nothing_from_the_tablet_runs_or_loads_and_names_stay_text(new_player, venue):
    table = Table(new_player, venue.url, with_hp(names={"red": NAME}))
    phone, requests = table.phone(bypass_csp=True), []
    phone.sees(NAME)
    phone.tap("Green*").sees(NAME[:4])
    phone.page.on("request", lambda request: requests.append(request.url))
    table.tablet.page.evaluate(_SPOIL, HARMFUL)
    table.tablet.tap("+1 damage")
    for bait in ("Bait", "One", "Two", "Three"):
        phone.page.get_by_text(bait, exact=True).click()
    markup = phone.page.locator("#seat-whose").inner_html()
    assert (phone.page.evaluate("window.ran"), [each for each in requests if "fetched" in each]) == (None, [])
    assert re.findall(r"fetched|window|trouble|data-local", markup) == []
