"""Every test loads this, so whatever needs Playwright is in browser/conftest.py."""

import gc
import os

import pytest

from annustar.builder.site import build
from tests.hosting import Host

HOME_NETWORK = "table.test"
"""A name that the tests' browser maps to this machine. Unlike localhost, it is no secure context."""


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build(folder)
    return folder


@pytest.fixture(scope="session")
def lasting_host(site):
    host = Host(site)
    yield host
    host.close()


@pytest.fixture
def host(lasting_host, site):
    yield lasting_host
    lasting_host.reset(site)


def pytest_configure():
    # The collector would otherwise walk through every module and test, again and again, and find nothing.
    gc.set_threshold(20_000)
    # A worker and its browser mostly take turns, which is quicker on one core than across two.
    if (worker := os.environ.get("PYTEST_XDIST_WORKER")) and hasattr(os, "sched_setaffinity"):
        cores = sorted(os.sched_getaffinity(0))
        os.sched_setaffinity(0, {cores[int(worker.removeprefix("gw")) % len(cores)]})


def pytest_collection_finish():
    gc.freeze()
