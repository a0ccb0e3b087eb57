"""`python3 build.py test`: the linters and every test, or with `--quick` the tests that need no built site."""

import subprocess
import sys

from annustar.builder.site import site_files
from annustar.builder.toolchain import BuildError
from tests.chromium import find_chromium

LINTERS = [
    ["tests.lint.imports"],
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["tests.lint.javascript"],
]
PYTEST = ["pytest", "-q", "-n", "auto", "--dist", "worksteal"]
QUICK = ["--ignore=tests/browser", "--ignore=tests/lint", "--ignore=tests/site"]


def prepare_site_and_browser():
    """Once, before the tests' workers would each begin to."""
    try:
        site_files()
        find_chromium()
    except (BuildError, RuntimeError) as error:
        sys.exit(str(error))


def main():
    arguments = sys.argv[1:]
    if "--quick" in arguments:
        checks = [*LINTERS, [*PYTEST, *QUICK, *(each for each in arguments if each != "--quick")]]
    elif arguments:
        checks = [["pytest", *arguments]]
    else:
        prepare_site_and_browser()
        checks = [*LINTERS, PYTEST]
    failed = [check[0] for check in checks if subprocess.call([sys.executable, "-m", *check])]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
