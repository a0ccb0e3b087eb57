"""The screen stays awake, under WebKit's rule."""

from tests.browser.device import with_snapshot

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
