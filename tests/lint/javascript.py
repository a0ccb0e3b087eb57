"""Lint all our JavaScript by `.oxlintrc.json`: `python -m tests.lint.javascript`."""

import subprocess
import sys
from pathlib import Path

from annustar.builder.folders import PROJECT
from annustar.builder.toolchain import BuildError, installed


def lint(project):
    oxlint = installed("linter", Path(__file__).parent) / "oxlint/bin/oxlint"
    return subprocess.call(["node", oxlint, "--deny-warnings", "web", "tests"], cwd=project)


if __name__ == "__main__":
    try:
        sys.exit(lint(PROJECT))
    except BuildError as error:
        sys.exit(str(error))
