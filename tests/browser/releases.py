"""Publish another release, and follow a player's browser as it takes that up."""

import json
import re
import shutil
import tempfile
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.device import go_elsewhere
from tests.hosting import release_of

CHECK = "async () => void (await (await navigator.serviceWorker.getRegistration()).update())"
NEXT_WORKER = """async (scope) => {
  const { installing, waiting } = await navigator.serviceWorker.getRegistration(scope);
  return installing ? "installing" : waiting ? "waiting" : "none";
}"""
_MOST_RULES = r"rules/(?!index|tornado).*\.html"
_PYTHON = r".*\.(wasm|zip|asm\.mjs)"


@cache
def lightened(site, with_python=True):
    """The site, with a service worker that keeps fewer files. Each one costs time at every install and every start."""
    copy = shutil.copytree(site, Path(tempfile.mkdtemp(dir=site.parent)) / "site")
    release, rest = release_of(site), (site / "sw.js").read_text(encoding="utf-8").partition(";\n")[2]
    left_out = re.compile(_MOST_RULES if with_python else f"{_MOST_RULES}|{_PYTHON}")
    release["digests"] = {path: digest for path, digest in release["digests"].items() if not left_out.fullmatch(path)}
    (copy / "sw.js").write_text(f"const RELEASE = {json.dumps(release)};\n{rest}", encoding="utf-8")
    shutil.copystat(site / "sw.js", copy / "sw.js")  # The host tells what has changed by dates.
    return copy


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


def assets_of(site):
    return f"{next(site.glob('release-*')).name}/"


def runs(player, site):
    expect(player.page.locator("html")).to_have_attribute("data-assets", assets_of(site))
    return player.until_live()


def after_closing(player, new_player):
    """A new tab, once the app's last one is closed and the waiting worker has taken over."""
    later = new_player(beside=player)
    go_elsewhere(later.page, later.url)
    later.errors.clear()
    player.page.close()
    assert settles_on(later, "waiting") == "none"
    return later
