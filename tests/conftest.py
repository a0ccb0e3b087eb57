"""Every test loads this, so whatever needs Playwright is in browser/conftest.py."""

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
