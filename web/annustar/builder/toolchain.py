"""Node and the pinned npm packages, and a cache of what they made. The build never writes into the package."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path

from annustar.builder.folders import PACKAGE, write_files

OLDEST_NODE = 20
_KEPT_OF_A_KIND = 6


class BuildError(Exception):
    """Something that the person at the terminal can mend. Its text says how."""


def fingerprint(files: Mapping[str, bytes]) -> str:
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(f"{name}:{len(content)}:".encode() + content)
    return digest.hexdigest()[:12]


def cache_folder() -> Path:
    if chosen := os.environ.get("ANNUSTAR_CACHE"):
        return Path(chosen).resolve()
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "annustar"


def cached(kind: str, inputs: Mapping[str, bytes], make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills from these inputs. It appears whole or not at all, for builds side by side."""
    folder = cache_folder() / f"{kind}-{fingerprint(inputs)}"
    if not folder.is_dir():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            unfinished = Path(scratch) / kind
            write_files(unfinished, inputs)
            make(unfinished)
            if not folder.is_dir():
                unfinished.rename(folder)
    folder.touch()
    for old in sorted(folder.parent.glob(f"{kind}-{'?' * 12}"), key=lambda each: -each.stat().st_mtime)[
        _KEPT_OF_A_KIND:
    ]:
        shutil.rmtree(old, ignore_errors=True)
    return folder


def run(tool: str, *arguments: str | Path, cwd: Path | None = None) -> str:
    """Run node or npm, and return what it printed."""
    if not (path := shutil.which(tool)):
        raise BuildError(f"Annustar needs Node {OLDEST_NODE} or newer, with npm, and “{tool}” isn't on the PATH.")
    done = subprocess.run([path, *arguments], cwd=cwd, capture_output=True, encoding="utf-8", check=False)
    if done.returncode:
        raise BuildError(f"{tool} failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}")
    return done.stdout


def installed(kind: str, pins: Path) -> Path:
    """The node_modules of the package.json and lock file in the folder `pins`."""
    version = run("node", "--version").strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Annustar needs Node {OLDEST_NODE} or newer, and this is {version}.")

    def install(folder: Path) -> None:
        print(f"Fetching the {kind}…", flush=True)
        wanted = ("--include=dev", "--include=optional")
        run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", *wanted, cwd=folder)

    inputs = {name: (pins / name).read_bytes() for name in ("package.json", "package-lock.json")}
    return cached(kind, inputs, install) / "node_modules"


def node_modules() -> Path:
    """The pinned browser runtime, and the bundler."""
    return installed("runtime", PACKAGE)
