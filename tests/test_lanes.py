"""The quick tests need neither a browser nor Node."""

import subprocess
import sys

from annustar.builder.folders import PROJECT
from tests.check import QUICK

WITHOUT_A_BROWSER = """
import sys, pytest

class NoBuiltSite:
    def pytest_collection_modifyitems(self, items):
        assert [item.nodeid for item in items if "site" in item.fixturenames] == []

sys.modules.update(playwright=None, selenium=None)
sys.exit(pytest.main(["--collect-only", "-qq", "--assert=plain", *sys.argv[1:]], plugins=[NoBuiltSite()]))
"""


def test_the_quick_tests_load_without_playwright_and_build_no_site():
    command = [sys.executable, "-c", WITHOUT_A_BROWSER, *QUICK]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    assert all(folder in done.stdout for folder in ("tests/core/", "tests/app/", "tests/test_docs.py"))
