"""`python3 build.py test`: the linters and every test, or with `--quick` the tests that need no built site."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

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
PYTEST = ["pytest", "-q", "--dist", "worksteal"]
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
QUICK = ["--ignore=tests/browser", "--ignore=tests/lint", "--ignore=tests/site"]


def prepare_site_and_browser():
    """Once, before the tests' workers would each begin to."""
    with ThreadPoolExecutor() as pool:
        steps = [pool.submit(site_files), pool.submit(find_chromium, shell=True)]
    try:
        for step in steps:
            step.result()
    except (BuildError, RuntimeError) as error:
        sys.exit(str(error))


def run(check, **options):
    return subprocess.run([sys.executable, "-m", *check], check=False, **options)


def run_tests(arguments):
    if "--quick" in arguments:
        return run([*PYTEST, f"-n{CORES}", *QUICK, *(each for each in arguments if each != "--quick")])
    if arguments:
        return run(["pytest", *arguments])
    prepare_site_and_browser()
    return run([*PYTEST, f"-n{CORES}"])


def main():
    arguments = sys.argv[1:]
    linters = LINTERS if "--quick" in arguments or not arguments else []
    with ThreadPoolExecutor() as pool:
        linting = pool.map(lambda linter: run(linter, stdout=subprocess.PIPE, stderr=subprocess.STDOUT), linters)
        tests = run_tests(arguments)
    linted = list(linting)
    sys.stdout.buffer.write(b"".join(each.stdout for each in linted))
    sys.stdout.flush()
    failed = [each.args[2] for each in (*linted, tests) if each.returncode]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
