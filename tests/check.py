"""`python3 build.py test`: the linters and every test, or with `--quick` the tests that need no built site."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from annustar.builder.broker import broker_modules
from annustar.builder.site import site_files
from annustar.builder.toolchain import BuildError
from tests.chromium import find_chromium
from tests.mosquitto import find_mosquitto

LINTERS = [
    ["tests.lint.imports"],
    ["ruff", "check", "."],
    ["ruff", "format", "--check", "."],
    ["mypy"],
    ["tests.lint.javascript"],
]
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
PYTEST = ["pytest", "-q", f"-n{CORES}", "--dist", "worksteal"]
NEED_THE_SITE = ["tests/browser", "tests/lint", "tests/site"]
QUICK = [f"--ignore={folder}" for folder in NEED_THE_SITE]


def find_programs():
    """One after the other, since both may need apt."""
    find_chromium(shell=True)
    find_mosquitto()


def prepare():
    """Once, before the tests' workers would each begin to."""
    with ThreadPoolExecutor() as pool:
        steps = [pool.submit(step) for step in (site_files, broker_modules, find_programs)]
    try:
        for step in steps:
            step.result()
    except (BuildError, RuntimeError) as error:
        sys.exit(str(error))


def run(check, **options):
    return subprocess.run([sys.executable, "-m", *check], check=False, **options)


def run_in_spare_time(check):
    """A browser test often waits for a frame or a worker, and these fill the gaps."""
    if sys.platform == "linux":  # There it holds for this thread and its children alone.
        os.nice(19)
    return run(check, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def main():
    arguments = sys.argv[1:]
    if not arguments:
        prepare()
        tests, others = [*PYTEST, *NEED_THE_SITE], [*LINTERS, ["pytest", "-q", *QUICK]]
    elif "--quick" in arguments:
        tests, others = [*PYTEST, *QUICK, *(each for each in arguments if each != "--quick")], LINTERS
    else:
        tests, others = ["pytest", *arguments], []
    with ThreadPoolExecutor() as pool:
        meanwhile = pool.map(run_in_spare_time, others)
        tested = run(tests)
    checked = list(meanwhile)
    sys.stdout.buffer.write(b"".join(each.stdout for each in checked))
    sys.stdout.flush()
    failed = [each.args[2] for each in (*checked, tested) if each.returncode]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
