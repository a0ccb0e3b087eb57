"""From the release of format 1, built from its frozen source, with its service worker and a question open."""

import os
import subprocess
import sys
import tarfile

import pytest

from tests.browser.device import from_now_on, let_it_make_one
from tests.browser.releases import after_closing, publish, runs, settles_on
from tests.frozen.reading import FROZEN


@pytest.fixture(scope="session")
def old_release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("first")
    with tarfile.open(FROZEN / "source.tar.xz") as source:
        source.extractall(folder, filter="data")
    build = [sys.executable, "-m", "web.builder.cli", "--out", "site"]
    subprocess.run(build, cwd=folder, env=os.environ | {"PYTHONPATH": str(folder)}, check=True)
    for path in (folder / "site").rglob("*"):
        os.utime(path, (0, 0))  # The host tells what has changed by dates.
    return folder / "site"


@pytest.fixture
def player(new_player, host, site, old_release):
    """With a named match put by, a corrected table, a theme, and a Tornado half rolled. Today's release waits."""
    host.folder = old_release
    player = from_now_on(new_player(offline=True), makes_snapshot=True).start()
    player.until_offline()
    player.tap("+3 damage", "Menu", "High contrast", "Matches", "Rename*")
    player.fill("Name (empty: the parties' names)", "Friday")
    player.tap(
        "Rename", "Rematch: Friday", "More damage", 20, "End round", "Nothing changes", 17, 3, "Our book says otherwise"
    )
    player.fill("Direction", "west")
    player.tap("Correct it").sees("for the quadrant")
    publish(player, host, site)
    assert settles_on(player, "installing", "none") == "waiting"
    return player


def has_all_else_offline(player, host):
    assert player.page.locator("html").get_attribute("data-theme") == "contrast"
    assert let_it_make_one(player) == "made"
    host.stop()
    assert player.reload().is_restored
    player.tap("Menu", "Matches", "Resume: Friday").shows_damage(3)
    player.tap("Undo*").shows_damage(0)
    player.tap("Menu", "Matches", "New match", "Start match").breaker(17, 3).sees("heavy, west")


def test_the_open_question_carries_over_once_the_app_is_closed(player, new_player, host, site, old_release):
    runs(player.reload(), old_release).sees("for the quadrant")
    later = from_now_on(after_closing(player, new_player), makes_snapshot=True)
    runs(later.visit(), site).sees("for the quadrant")
    later.tap(3, 7).sees("7 past Blue's start")
    assert "west" in later.finish_scene()
    has_all_else_offline(later, host)


def test_update_now_is_offered_after_the_question_and_keeps_its_result(player, host, site):
    assert not player.has("Update now")
    player.tap(3, 7, "We'll do it on the table", "Continue", "+1 damage", "Update now")
    runs(player, site).sees("7 past Blue's start")
    has_all_else_offline(player, host)
