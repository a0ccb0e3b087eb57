"""After a tap, the same spot and the same key do the same thing, or nothing."""

import pytest
from playwright.sync_api import expect

from tests.browser.scripts import script
from tests.evening import NOTED, answer_plainly, at_its_fullest, with_hp
from tests.player import PHONE, TABLET

MIDDLE = """control => {
  control.scrollIntoView({ block: "center" });
  const box = control.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""
COVERED = """() => {
  const message = toast.getBoundingClientRect();
  const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll("button, a, input, select");
  const isUnder = (box) => Math.min(box.right, message.right) > Math.max(box.left, message.left) + 1
    && Math.min(box.bottom, message.bottom) > Math.max(box.top, message.top) + 1;
  const isOnTop = (control) => control.closest("#bar, #go, .panel-head") || !toast.closest("#bar, #go, .panel-head");
  return [...controls]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }) && isOnTop(each))
    .filter((each) => isUnder(each.getBoundingClientRect()))
    .map((each) => each.textContent);
}"""
LOOK_AND_WAIT = "([spot, pause]) => ((window.skew += pause), watched.look(spot))"
# These change the screen on purpose. Their second tap must still give no other command.
REARRANGING = ("Pause", "Turn the screen round")
SLOW_DOUBLE_TAP_MS, LATER_MS = 450, 5000
sizes = pytest.mark.parametrize("size", [TABLET, PHONE], ids=["tablet", "phone"])


def after_a_night():
    """With a note on one weather and one wind, a creature at its last point, and a Breaker that can be paused."""
    book = NOTED.with_table("strengths", {"rows": [{"name": "light"}, {"name": "heavy", "note": "No arrows. " * 9}]})
    match = with_hp(book.after("correct_table", {"table": "weathers", "row": "fog", "note": "Sight is halved. " * 9}))
    match.do("add_creature", kind="rat", hp=1, at=None)
    match.do("add_creature", kind="wolf", hp=8, at=None)
    match.do("damage", amount=20)
    match.do("end_round")
    answer_plainly(match, 18)
    return match


class Table:
    def __init__(self, new_player, size, match, is_night=False):
        self.player = new_player(viewport=size, has_touch=True, script=script("watching")).resume(match)
        self.page, self.is_night = self.player.page, is_night
        self.steps = match.step_count
        self.player.wait(0)  # Sets up the clock, which is then stopped, or a busy machine would slow a double tap.
        self.page.evaluate("() => void (window.stoppedAt = performance.now())")
        self.put_back()

    def put_back(self):
        """Gives the commands since a control was last approached."""
        return self.page.evaluate("to => watched.putBack(to)", [self.steps, self.is_night, LATER_MS])

    def tap_screen(self, spot):
        for kind, points in (("touchStart", [dict(zip("xy", spot, strict=True))]), ("touchEnd", [])):
            self.player.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def touch(self, name, times, pause):
        spot = self.player.button(name).evaluate(MIDDLE)
        for _ in range(times):
            self.tap_screen(spot)
            self.player.wait(pause)

    def twice(self, spot, by_touch):
        """The commands that two taps give, and how things stood between them. The table is then put back."""
        # Real input: events that a script sends miss some slips on a phone.
        press = (lambda: self.tap_screen(spot)) if by_touch else (lambda: self.page.keyboard.press("Enter"))
        press()
        between = self.page.evaluate(LOOK_AND_WAIT, [spot, SLOW_DOUBLE_TAP_MS])
        press()
        return self.put_back(), between


@sizes
@pytest.mark.parametrize("by_touch", [True, False], ids=["touch", "keyboard"])
@pytest.mark.parametrize(("make", "is_night"), [(at_its_fullest, False), (after_a_night, False), (after_a_night, True)])
def test_the_second_tap_never_lands_on_another_command(new_player, size, by_touch, make, is_night):
    table = Table(new_player, size, make(), is_night)
    faults, tapped = [], set()
    for number in range(table.page.evaluate("() => watched.controls().length")):
        if not (before := table.page.evaluate("number => watched.approach(watched.controls()[number])", number)):
            continue
        commands, after = table.twice(before["spot"], by_touch)
        tapped |= {*commands}
        has_stayed = by_touch and after["screen"] == before["screen"] and after["count"] > number
        is_other = has_stayed and after["under"] and after["under"].split("{")[0] != before["under"].split("{")[0]
        if len({*commands}) > 1 or (is_other and before["name"] not in REARRANGING):
            faults.append((before["name"], commands, after["under"]))
    assert (faults, len(tapped) > 30) == ([], True)


@sizes
def test_no_number_of_taps_or_presses_runs_through_the_night(new_player, size):
    table = Table(new_player, size, with_hp())
    table.touch("End turn", 8, LATER_MS)
    table.player.sees("What changes?")
    table.touch("Nothing changes", 3, LATER_MS)
    table.player.sees("Green’s turn")
    for name in ("End round", "Nothing changes"):
        table.player.button(name).focus()
        for _ in range(3):
            table.page.keyboard.press("Enter")
    table.player.sees("Round 3")
    table.player.sees("Green’s turn")
    table.touch("+1 at night", 3, 100)
    table.player.shows_damage(3)
    table.player.sees("Nobody dealt 3.")


@sizes
@pytest.mark.parametrize("by_touch", [True, False], ids=["touch", "keyboard"])
def test_a_second_tap_on_what_closes_a_panel_doesnt_reach_the_board(new_player, size, by_touch):
    table = Table(new_player, size, after_a_night())
    for *opening, closing in (
        ("Menu", "Correct the board…", "Set the markers"),
        ("Menu", "This match…", "Skip this turn"),
        ("±…*", "Deal 8"),
        ("Yellow's conditions*", "Stunned"),
        ("Yellow's conditions*", "Close"),
        ("Wolf*", "3"),
        ("Red's HP*", "Lose 12"),
        ("Weather*", "Fog"),
        ("Wind*", "heavy south"),
    ):
        table.player.tap(*opening)
        if closing == "Set the markers":
            table.player.fill("Round", 9)
        table.player.wait(LATER_MS)
        spot = table.player.button(closing).evaluate("control => watched.approach(control).spot")
        commands, _ = table.twice(spot, by_touch)
        assert len(commands) == 1, commands


def test_four_quick_taps_on_undo_take_back_four_steps_and_the_usual_keys_work(new_player):
    table = Table(new_player, TABLET, with_hp())
    table.player.tap("+1 damage", "+2 damage", "Weather*", "Hail", "+3 damage", "Green: Dodge")
    table.touch("Undo*", 4, 0)
    table.player.shows_damage(1)
    for keys, damage in (("Control+y", 3), ("Control+z", 1), ("Meta+z", 0), ("Control+Shift+z", 1)):
        table.page.keyboard.press(keys)
        table.player.shows_damage(damage)
    table.player.tap("Menu", "Correct the board…").fill("Round", 5)
    table.page.keyboard.press("Control+z")
    table.player.tap("Close").shows_damage(1)


def test_on_a_phone_neither_the_actions_nor_the_main_board_jump(new_player):
    player = Table(new_player, PHONE, after_a_night()).player
    player.quick_taps = False
    for name in ("Blue: Sneak", "Red: lose 1 HP", "+2 damage", "Wolf: lose 1 HP"):
        player.button(name).evaluate(MIDDLE)
        before = player.button(name).bounding_box()
        assert player.tap(name).button(name).bounding_box() == before
    picture = player.tap("Menu", "Main Board").page.locator("#mb")
    before = picture.bounding_box()
    for name in ("Red", "5 past Green's start", "Red piece, 5*", "7 past Green's start", "On 1"):
        player.tap(name)
        assert picture.bounding_box() == before, name


@sizes
def test_a_message_covers_no_control_and_goes(new_player, size):
    player = new_player(viewport=size)
    player.visit()
    for colour in ("Green", "Yellow", "Blue"):
        player.page.get_by_role("checkbox", name=colour).uncheck()
    message = player.page.locator("#toast")

    def refused(*taps):
        player.tap(*taps)
        expect(message).to_be_in_viewport()
        assert player.page.evaluate(COVERED) == []
        player.page.evaluate("() => skipTime(15_000)")
        expect(message).to_be_hidden()

    refused("Start match")
    player.page.get_by_role("checkbox", name="Green").check()
    refused("Start match", "±…*", "Deal")
    refused("Deal 20", "+1 damage")
    refused("Menu", "End the match…", "End the match")


def test_the_browsers_back_closes_one_thing_however_it_was_reached(player):
    page = player.page
    page.goto(f"{player.url}licences.txt")
    player.start()

    def go_back():
        page.evaluate(
            "() => new Promise((done) => (addEventListener('popstate', () => setTimeout(done)), history.back()))"
        )
        return page.evaluate("() => [panel.open && panel.dataset.name, rules.open]")

    player.tap("Log", "Close", "Menu", "Close", "Menu", "Main Board", "Add a creature…")
    assert [go_back(), go_back()] == [["main_board", False], [False, False]]
    player.tap("Menu", "Tables", "Rulings*").scope.get_by_role("link", name="Ruling").first.click()
    rules = page.frame_locator("#rules iframe")
    rules.get_by_role("link", name="All rules").click()
    rules.get_by_role("link", name="Nuke").first.click()
    rules.get_by_role("heading", name="Nuke", exact=True).wait_for()
    rules.get_by_role("button", name="Back").click()
    rules.get_by_role("heading", name="Rules", exact=True).wait_for()
    assert [go_back(), go_back()] == [["table", False], [False, False]]
    player.tap("Menu", "Main Board", "Add a creature…").reload().tap("Log")
    assert go_back() == [False, False]
    page.evaluate("() => history.back()")
    page.wait_for_url("**/licences.txt")
