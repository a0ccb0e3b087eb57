"""`python3 build.py test`: the linter, the type checker and every test."""

import subprocess
import sys

from annustar.builder.site import site_files
from annustar.builder.toolchain import BuildError
from tests.chromium import find_chromium

LINTERS = (["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"])


def main():
    try:
        # Once, before the tests' workers would each begin to.
        site_files()
        find_chromium()
    except (BuildError, RuntimeError) as error:
        sys.exit(str(error))
    chosen = sys.argv[1:]
    checks = [["pytest", *chosen]] if chosen else [*LINTERS, ["pytest", "-q", "-n", "auto", "--dist", "worksteal"]]
    failed = [check[0] for check in checks if subprocess.call([sys.executable, "-m", *check])]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
