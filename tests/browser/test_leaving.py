"""Leaving with play that isn't saved. iOS has no `beforeunload`, and may close a hidden page without a word."""

import pytest

# The page's regular tries are off, so that only leaving can save.
FILLS_UP = """{
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (...item) {
    if (window.isFull) throw new DOMException("Full", "QuotaExceededError");
    setItem.apply(this, item);
  };
  window.setInterval = () => {};
}"""
LEAVING = {
    "hidden": """Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));""",
    "closed": "dispatchEvent(new Event('pagehide'));",
}
IS_QUESTIONED = """() => {
  const event = new Event("beforeunload", { cancelable: true });
  dispatchEvent(Object.defineProperty(event, "returnValue", { writable: true }));
  return [event.defaultPrevented, Boolean(event.returnValue)];
}"""


@pytest.fixture
def player(new_player):
    player = new_player(script=FILLS_UP).start()
    player.page.evaluate("() => void (window.isFull = true)")
    return player.tap("+3 damage")


@pytest.mark.parametrize("how", LEAVING)
def test_saving_is_tried_again_as_the_page_goes(player, new_player, how):
    player.sees("storage is full")
    player.page.evaluate(f"() => {{ isFull = false; {LEAVING[how]} isFull = true; }}")
    new_player(beside=player).visit().shows_damage(3)


def test_the_notice_warns_and_a_browser_that_can_asks_until_the_play_is_saved(player):
    player.sees("closing or leaving the app can lose this play, without asking first")
    assert player.page.evaluate(IS_QUESTIONED) == [True, True]
    player.page.evaluate("() => void (isFull = false)")
    assert player.tap("+1 damage").page.evaluate(IS_QUESTIONED) == [False, False]
