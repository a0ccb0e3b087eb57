"""The screen stays awake, under WebKit's rule. Where it can't, the players are told."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import with_snapshot
from tests.player import TABLET, UPRIGHT

# A page's first lock is granted only during a tap. Playwright's own calls count as taps, so `userActivation` won't do.
WEBKITS_RULE = """{
  window.locks = new Set();
  let wasGranted = false;
  navigator.wakeLock.request = async () => {
    wasGranted ||= Boolean(window.event?.isTrusted) && ["click", "keydown", "submit"].includes(window.event.type);
    if (!wasGranted) throw new DOMException("Permission was denied", "NotAllowedError");
    const lock = { release: async () => void (locks.delete(lock), lock.onrelease?.()) };
    locks.add(lock);
    return lock;
  };
}"""
NO_LOCKS = "delete Navigator.prototype.wakeLock;"
REFUSES = "navigator.wakeLock.request = () => Promise.reject(new DOMException('', 'NotAllowedError'));"
IN_SAFARI = WEBKITS_RULE + "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });"
ON_HOME_SCREEN = IN_SAFARI + "navigator.standalone = true;"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS {} like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148"
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko)"
PLACES = """() => [...document.querySelectorAll("#top button, #board button")]
  .map((button) => JSON.stringify(button.getBoundingClientRect()))"""
IS_CLEAR = """() => {
  const message = toast.getBoundingClientRect();
  const isBeneath = ({ left, right, top, bottom }) =>
    left < message.right && right > message.left && top < message.bottom && bottom > message.top;
  const buttons = [...document.querySelectorAll("#top button, #board button")];
  return toast.scrollHeight <= toast.clientHeight && !buttons.some((each) => isBeneath(each.getBoundingClientRect()));
}"""


def advice(player):
    return player.page.locator("#toast").get_by_text("The screen may go dark")


def locks(player):
    return player.page.evaluate("() => locks.size")


def test_a_resumed_match_gets_it_at_the_first_tap_whatever_that_is_on(new_player):
    player = new_player(script=WEBKITS_RULE, by_mouse=True).start()
    assert locks(player) == 1
    assert locks(player.reload()) == 0
    assert locks(player.tap("+1 damage", "+2 damage")) == 1
    assert locks(player.reload().tap("Turn the screen round")) == 1


def test_a_tap_before_python_is_live_gets_it(new_player, host):
    player = new_player(script=WEBKITS_RULE, by_mouse=True).start()
    with_snapshot(player).page.route("**/*", lambda route: route.continue_())  # Routing turns the cache off.
    host.gate.clear()
    player.page.reload()
    player.tap("+1 damage")
    host.gate.set()
    assert locks(player.until_live()) == 1


def test_one_that_the_device_took_away_is_regained_and_none_outlasts_the_match(new_player):
    player = new_player(script=WEBKITS_RULE, by_mouse=True).start()
    player.page.evaluate("() => locks.forEach((lock) => lock.release())")
    assert (locks(player), locks(player.tap("+1 damage"))) == (0, 1)
    assert locks(player.tap("Menu", "Matches", "New match")) == 0


def test_the_big_screen_gets_it_at_a_tap(new_player):
    screen = new_player(beside=new_player().start(), script=WEBKITS_RULE)
    screen.page.goto(screen.url + "big-screen.html")
    screen.sees("Round 1")
    assert locks(screen) == 0
    screen.page.mouse.click(300, 300)
    assert locks(screen) == 1


@pytest.mark.parametrize(
    ("script", "user_agent", "setting"),
    [
        pytest.param(NO_LOCKS, None, "screen timeout", id="no wake lock"),
        pytest.param(REFUSES, None, "screen timeout", id="refused in a tap"),
        pytest.param(ON_HOME_SCREEN, IPHONE.format("18_3_2"), "Auto-Lock", id="iOS 18.3"),
        pytest.param(ON_HOME_SCREEN, f"{IPAD} Version/17.6 Safari/605.1.15", "Auto-Lock", id="iPadOS 17.6"),
        pytest.param(ON_HOME_SCREEN + "delete window.Iterator", IPAD, "Auto-Lock", id="old, with no version"),
    ],
)
def test_where_the_screen_may_go_dark_the_board_says_what_to_set(new_player, script, user_agent, setting):
    player = new_player(script=script, user_agent=user_agent, by_mouse=True).visit()
    expect(advice(player)).to_have_count(0)
    expect(advice(player.tap("Start match", "+1 damage"))).to_contain_text(setting)


@pytest.mark.parametrize(
    ("script", "user_agent"),
    [
        pytest.param(IN_SAFARI, IPHONE.format("17_6"), id="Safari itself"),
        pytest.param(ON_HOME_SCREEN, IPHONE.format("18_4"), id="iOS 18.4"),
        pytest.param(ON_HOME_SCREEN, f"{IPAD} Version/26.0 Safari/605.1.15", id="iPadOS 26"),
        pytest.param(ON_HOME_SCREEN, IPAD, id="new, with no version"),
    ],
)
def test_where_the_lock_works_nothing_is_said_though_it_is_refused_before_a_tap(new_player, script, user_agent):
    player = new_player(script=script, user_agent=user_agent, by_mouse=True).start()
    assert (advice(player).count(), locks(player.reload())) == (0, 0)
    assert (locks(player.tap("+1 damage")), advice(player).count()) == (1, 0)


@pytest.mark.parametrize("viewport", [TABLET, UPRIGHT])
def test_the_advice_outlasts_a_tap_and_neither_covers_nor_moves_a_control(new_player, viewport):
    player = new_player(script=NO_LOCKS, viewport=viewport).start().tap("+1 damage")
    expect(advice(player)).to_be_in_viewport()
    assert player.page.evaluate(IS_CLEAR)
    assert player.page.evaluate("() => frame.scrollHeight <= frame.clientHeight + 1")
    places = player.page.evaluate(PLACES)
    player.page.evaluate("() => skipTime(15_000)")
    assert (advice(player).count(), player.page.evaluate(PLACES)) == (0, places)


def test_the_advice_gives_way_to_a_message_and_comes_once_on_a_device(new_player):
    player = new_player(script=NO_LOCKS).start()
    expect(advice(player)).to_be_visible()
    player.tap("±…*", "Deal 20", "+1 damage").sees("The damage stops")
    assert advice(player.reload()).count() == 0
    assert advice(player.tap("Menu", "Matches", "New match", "Start match")).count() == 0
