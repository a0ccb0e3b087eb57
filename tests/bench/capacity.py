"""How many tables of four one built-in broker carries, through the site's port: `python -m tests.bench.capacity`.

Each second, each phone sends 200 bytes and gets 150 back, and one taps, upon which the tablet sends each 8 kB.
Tables are carried if nothing is lost, and for both kinds the 95th percentile there and back is under 100 ms.
"""

import json
import tempfile
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from annustar.builder.broker import broker_modules
from annustar.builder.toolchain import run
from tests.brokers import Served


class Capacity(NamedTuple):
    tables: int
    stopped_by: str
    p95_ms: float | None
    """With that many tables."""


def capacity(seconds_a_step=7):
    """There are eight steps up to the limit on connections. The load runs on this machine too."""
    with tempfile.TemporaryDirectory() as empty, closing(Served(Path(empty))) as served:
        said = run("node", Path(__file__).with_suffix(".mjs"), broker_modules(), served.relay, str(seconds_a_step))
    return Capacity(**json.loads(said))


if __name__ == "__main__":
    print(capacity())
