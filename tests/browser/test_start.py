"""The start: before Python, and when it can't."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.device import from_now_on, with_snapshot
from tests.conftest import HOME_NETWORK


@pytest.fixture
def newcomer(new_player):
    return from_now_on(new_player())


def reload_without_python(player, host):
    with_snapshot(player).page.route("**/*", lambda route: route.continue_())  # Routing turns the cache off.
    host.gate.clear()
    player.page.reload()


def test_the_set_up_works_before_python_has_loaded(newcomer, host):
    host.gate.clear()
    newcomer.page.goto(host.url)
    expect(newcomer.page.get_by_role("progressbar", name="Starting the app")).to_be_visible()
    newcomer.fill("Green's name", "Frogs")
    newcomer.tap("Start match").sees("1 tap is waiting")
    host.gate.set()
    newcomer.until_live().sees("Frogs’s turn")


def test_the_saved_board_takes_taps_before_python_and_drops_a_stale_one(player, host):
    player.start().tap("+3 damage")
    reload_without_python(player, host)
    player.shows_damage(3)
    player.tap("+1 damage", "+1 damage", "End turn", "End turn", "Undo*")
    expect(player.button("+1 damage")).to_have_attribute("data-pending", "2")
    assert player.page.locator("html[data-live]").count() == 0
    host.gate.set()
    player.until_live().shows_damage(5)
    player.sees("Yellow’s turn")
    player.sees("was dropped")


def test_an_early_answer_never_goes_to_the_next_question(player, host):
    player.start().breaker(17)
    reload_without_python(player, host)
    player.tap(1, 2)
    host.gate.set()
    player.until_live().sees("for the quadrant")


def test_a_kept_screen_that_is_behind_the_save_is_not_shown(player, host):
    player.start().tap("+3 damage")
    player.page.wait_for_function("() => localStorage['annustar:screen']?.includes('3 damage')")
    outdated = player.storage()["annustar:screen"]
    player.tap("+3 damage")
    player.page.add_init_script(f"localStorage['annustar:screen'] = {json.dumps(outdated)}")
    reload_without_python(player, host)
    player.sees("Opening your match")
    host.gate.set()
    player.until_live().shows_damage(6)


@pytest.mark.parametrize("missing", ["python.zip", ".wasm", "core.js", "interpreter.js", ".asm.mjs"])
def test_a_missing_file_is_explained(newcomer, host, missing):
    host.missing = [missing]
    newcomer.page.goto(host.url)
    newcomer.sees("one of its files didn't load")
    newcomer.page.wait_for_timeout(1000)  # PyScript asks for some files a second time.
    host.missing = []
    newcomer.page.route("**/*", lambda route: route.continue_())
    with_snapshot(newcomer).tap("Try again").until_live()
    newcomer.errors.clear()


def test_an_old_browser_and_a_file_on_disk_are_explained(new_player, site):
    old = new_player(script="delete window.WebAssembly")
    old.page.goto(old.url)
    old.sees("this browser is too old")
    from_disk = new_player(url=f"{site.as_uri()}/")
    from_disk.page.goto(from_disk.url + "index.html")
    from_disk.sees("can't start from a file on disk")
    from_disk.errors.clear()
    without_script = new_player(java_script_enabled=False)
    without_script.page.goto(without_script.url)
    without_script.sees("it needs JavaScript")


def test_an_unexpected_error_leaves_the_last_good_state(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"]).start().tap("+2 damage")
    player.button("Log").evaluate("""button => button.dataset.args = '{"panel": "nonesuch"}'""")
    player.tap("Log").sees("Something went wrong")
    assert "Traceback" not in player.page.locator("body").inner_text()
    player.tap("Copy the details").sees("Copied")
    assert "TemplateNotFound" in player.page.evaluate("() => navigator.clipboard.readText()")
    player.tap("OK", "+1 damage").shows_damage(3)


def test_plain_http_works_and_says_what_does_not(new_player, host):
    player = new_player(url=host.url.replace("127.0.0.1", HOME_NETWORK), offline=True).start()
    player.sees("Online only: plain HTTP")
    player.breaker("Roll for me").reload().tap("Undo*").shows_damage(20)


def test_it_can_be_installed(new_player, site):
    player = new_player(offline=True).visit()
    manifest = player.page.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], player.url)
    width = "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width"
    assert {player.page.evaluate(width, icon["src"]) for icon in json.loads(manifest["data"])["icons"]} == {192, 512}


def test_a_host_that_knows_no_wasm_type(newcomer, site):
    wasm = next(site.glob("runtime-*/*.wasm"))
    newcomer.page.route("**/*.wasm", lambda route: route.fulfill(path=wasm, content_type="application/octet-stream"))
    newcomer.start().shows_damage(0)
