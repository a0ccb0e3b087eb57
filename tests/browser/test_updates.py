"""From one real build to another, on a host that lets the browser cache for ten minutes."""

import os
import shutil
import subprocess
import sys
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from annustar.builder.folders import PROJECT

CHECK = "async () => void (await (await navigator.serviceWorker.getRegistration()).update())"
NEXT_WORKER = """async (scope) => {
  const { installing, waiting } = await navigator.serviceWorker.getRegistration(scope);
  return installing ? "installing" : waiting ? "waiting" : "none";
}"""
ELSEWHERE = '<link rel="icon" href="data:,">Another project on the same origin'
OLD, NEW = "for the quadrant", "for the quarter"


@pytest.fixture(scope="session")
def next_release(tmp_path_factory):
    """The same project, with one question worded differently."""
    folder = tmp_path_factory.mktemp("next")
    for package in ("pycore", "web"):
        shutil.copytree(
            PROJECT / package, folder / package, ignore=shutil.ignore_patterns("__pycache__", "node_modules")
        )
    for module in folder.glob("pycore/**/*.py"):
        module.write_text(module.read_text(encoding="utf-8").replace(OLD, NEW), encoding="utf-8")
    build = [sys.executable, "-m", "annustar.builder.cli", "--out", "site"]
    subprocess.run(build, cwd=folder, env=os.environ | {"PYTHONPATH": str(folder / "web")}, check=True)
    return folder / "site"


@pytest.fixture
def player(new_player):
    player = new_player(offline=True).start()
    player.until_offline()
    return player


def publish(player, host, release):
    host.folder = release
    player.page.evaluate(CHECK)


def settles_on(player, *unsettled):
    """The state of the next release's worker, once it is none of these."""
    for _ in range(600):
        if (state := player.page.evaluate(NEXT_WORKER, player.url)) not in unsettled:
            return state
        player.page.wait_for_timeout(100)
    return state


def test_an_update_waits_for_the_question_and_then_for_the_players(player, host, next_release):
    player.page.evaluate("async () => void (await caches.open('another-project'))")
    publish(player.breaker(17, 1), host, next_release)
    assert settles_on(player, "installing", "none") == "waiting"
    player.reload().sees(OLD)
    assert not player.has("Update now")
    player.tap(1, 1).finish_scene()
    with player.page.expect_navigation():
        player.tap("Update now")
    host.stop()
    player.until_live().tap("Menu", "Start a Breaker now", 2).sees(NEW)
    names = player.page.evaluate("() => caches.keys()")
    assert sorted(name.partition(":")[0] for name in names) == ["annustar", "annustar", "another-project"]


def test_an_open_question_carries_over_to_the_next_start(player, new_player, host, next_release):
    publish(player.breaker(17, 1), host, next_release)
    assert settles_on(player, "installing", "none") == "waiting"
    later = new_player(beside=player)
    later.page.route("**/elsewhere", lambda route: route.fulfill(content_type="text/html", body=ELSEWHERE))
    later.page.goto(urljoin(later.url, "/elsewhere"))
    later.errors.clear()
    player.page.close()
    assert settles_on(later, "waiting") == "none"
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
    host.missing, host.served[:] = ["python.zip"], []
    publish(player, host, next_release)
    assert settles_on(player, "installing") == "none"
    assert any(path.endswith("sw.js") for path in host.served)
    host.stop()
    player.reload().breaker(2).sees(OLD)
    assert not player.has("Update now")
