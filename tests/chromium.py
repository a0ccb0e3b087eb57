"""Find Chromium, or install it, and start it."""

import os
import shutil
import subprocess
import sys
from functools import cache

_WHOLE = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_SHELLS = ("chromium-headless-shell", "chrome-headless-shell")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
# No test runs long enough to gain from optimised code, or from memory that is given back.
_V8 = "--liftoff-only --wasm-lazy-validation --no-opt --no-flush-bytecode --no-flush-liftoff-code --single-threaded-gc"
FRUGAL = (f"--js-flags={_V8} --no-memory-reducer", "--disable-v8-idle-tasks", "--disable-gpu", "--in-process-gpu")


def _on_path(names):
    return os.environ.get("ANNUSTAR_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


@cache
def find_chromium(shell=False):
    """Its path, or None for Playwright's own. The headless `shell` is the same engine without a browser's windows."""
    names = (*_SHELLS, *_WHOLE) if shell else _WHOLE
    if not _on_path(names) and hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", names[0], "fonts-dejavu-core"]
        subprocess.run(install, env=environment, check=False)
    if not _on_path(names) and subprocess.call([sys.executable, "-m", "playwright", "install", "chromium"]):
        raise RuntimeError("No Chromium: put one on the PATH, or name it in ANNUSTAR_CHROMIUM.")
    return _on_path(names)


def launch(playwright, *arguments, shell=False):
    return playwright.chromium.launch(executable_path=find_chromium(shell), args=[*_QUIET, *arguments])


def launch_with_profile(playwright, folder, *arguments, shell=False, **options):
    """With caches on disk, as a player's browser has."""
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=find_chromium(shell), args=[*_QUIET, *arguments], **options
    )
