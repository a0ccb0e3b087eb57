"""Build, serve, test or benchmark Annustar. This launcher prepares `.venv`, then hands over to `annustar.builder`."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
NEEDS_TOOLS = {"test", "bench", "screenshots", "smoke"}


def prepare(extra: str) -> None:
    """Install the project, unless this very pyproject.toml has been installed with this extra already."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamps = [VENV / f"installed{each}" for each in (extra, "[dev]")]
    if PYTHON.exists() and any(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
        return
    print("Installing into .venv…", flush=True)
    try:
        subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
        install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extra}"]
        subprocess.run([PYTHON, *install], check=True, cwd=ROOT)
    except subprocess.CalledProcessError:
        sys.exit("Installing failed: see the lines above. It needs a connection, and on Debian python3-venv.")
    stamps[0].write_text(wanted)


def main() -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Annustar needs Python 3.11 or newer. Install it from python.org, and run this with it.")
    arguments = sys.argv[1:]
    prepare("[dev]" if NEEDS_TOOLS.intersection(arguments[:1]) else "")
    command = [str(PYTHON), "-m", "annustar.builder.cli", *arguments]
    os.environ["PYTHONPATH"] = os.pathsep.join(map(str, (ROOT, ROOT / "web")))
    if os.name != "nt":
        os.execv(PYTHON, command)  # So that a signal to the launcher stops the server too.
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
