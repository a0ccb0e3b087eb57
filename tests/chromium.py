"""Find Chromium, or install it, and start it."""

import os
import shutil
import subprocess
import sys
from functools import cache

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def _on_path():
    return os.environ.get("ANNUSTAR_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


@cache
def find_chromium():
    """Its path, or None for Playwright's own."""
    if not _on_path() and hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium", "fonts-dejavu-core"]
        subprocess.run(install, env=environment, check=False)
    if not _on_path() and subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]):
        raise RuntimeError("No Chromium: put one on the PATH, or name it in ANNUSTAR_CHROMIUM.")
    return _on_path()


def launch(playwright, *arguments):
    return playwright.chromium.launch(executable_path=find_chromium(), args=[*_QUIET, *arguments])


def launch_with_profile(playwright, folder, **options):
    """With caches on disk, as a player's browser has."""
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=find_chromium(), args=_QUIET, **options
    )
