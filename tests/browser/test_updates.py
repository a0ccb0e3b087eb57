"""From one real build to another, on a host that lets the browser cache for ten minutes."""

import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from web.builder.workshop import PROJECT

CHECK = "async () => void (await (await navigator.serviceWorker.getRegistration()).update())"
OLD, NEW = "for the quadrant", "for the quarter"


@pytest.fixture(scope="session")
def next_release(tmp_path_factory):
    """The same project, with one question worded differently."""
    folder = tmp_path_factory.mktemp("next")
    for package in ("pycore", "web"):
        shutil.copytree(
            PROJECT / package, folder / package, ignore=shutil.ignore_patterns("__pycache__", "node_modules")
        )
    game = folder / "pycore/game.py"
    game.write_text(game.read_text(encoding="utf-8").replace(OLD, NEW), encoding="utf-8")
    subprocess.run([sys.executable, "-m", "web.builder.cli", "--out", "site"], cwd=folder, check=True)
    return folder / "site"


@pytest.fixture
def player(new_player):
    player = new_player(offline=True).start()
    player.until_offline()
    return player


def publish(player, host, release):
    host.folder = release
    player.page.evaluate(CHECK)


def until_waiting(player):
    while not player.page.evaluate("async () => Boolean((await navigator.serviceWorker.getRegistration()).waiting)"):
        assert player.page.evaluate("async () => Boolean((await navigator.serviceWorker.getRegistration()).installing)")
        player.page.wait_for_timeout(100)


def test_an_update_waits_for_the_question_and_then_for_the_players(player, host, next_release):
    player.page.evaluate("async () => void (await caches.open('another-project'))")
    publish(player.breaker(17, 1), host, next_release)
    until_waiting(player)
    player.reload().sees(OLD)
    assert not player.has("Update now")
    player.tap(1, 1).finish_scene()
    with player.page.expect_navigation():
        player.tap("Update now")
    host.stop()
    player.until_live().tap("Menu", "Start a Breaker now", 2).sees(NEW)
    names = player.page.evaluate("() => caches.keys()")
    assert [name.partition(":")[0] for name in names] == ["another-project", "annustar", "annustar"]


def test_an_open_question_carries_over_to_the_next_start(player, new_player, host, next_release):
    publish(player.breaker(17, 1), host, next_release)
    until_waiting(player)
    later = new_player(beside=player)
    player.page.close()
    later.page.wait_for_timeout(1500)
    later.visit().sees(NEW)
    later.tap(3, 7).sees("7 past Blue's start")


def test_a_reload_on_the_board_takes_up_a_waiting_release(player, host, next_release):
    publish(player.tap("+2 damage"), host, next_release)
    player.sees("A new release is ready")
    player.page.reload()
    expect(player.page.locator("html")).to_have_attribute(
        "data-assets", f"{next(next_release.glob('release-*')).name}/"
    )
    player.until_live().shows_damage(2)


def test_an_interrupted_download_leaves_the_old_release_working_offline(player, host, next_release):
    host.missing = ["python.zip"]
    publish(player, host, next_release)
    with pytest.raises(AssertionError):
        until_waiting(player)
    host.stop()
    player.reload().breaker(2).sees(OLD)
    assert not player.has("Update now")
