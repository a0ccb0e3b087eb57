"""The collector would otherwise walk through every module and test, again and again, and find nothing."""

import gc

gc.set_threshold(20_000)


def pytest_collection_finish():
    gc.freeze()
