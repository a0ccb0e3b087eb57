"""The built-in MQTT broker: a Node child on a loopback port, which is started again if it dies."""

import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from annustar.builder.toolchain import BuildError, installed

_HERE = Path(__file__).parent
_SECONDS_BEFORE_RESTART = 0.5


def broker_modules() -> Path:
    return installed("broker", _HERE)


class Broker:
    """It runs from its making until `close`. Its `port` changes at a restart, and is None meanwhile."""

    def __init__(self) -> None:
        self.port: int | None = None
        self._modules = broker_modules()
        self._closed = threading.Event()
        self._changing = threading.Lock()
        self._start()
        threading.Thread(target=self._keep_running, daemon=True).start()

    def _start(self) -> None:
        command = ["node", str(_HERE / "main.mjs"), str(self._modules)]
        self.child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.child.stdout
        said = self.child.stdout.readline().strip()
        if not said.isdigit():
            self._stop()
            raise BuildError("Node couldn't run it: see the lines above.")
        self.port = int(said)

    def _stop(self) -> None:
        self.port = None
        with self.child:
            self.child.kill()

    def _keep_running(self) -> None:
        while True:
            self.child.wait()
            self.port = None
            if self._closed.wait(_SECONDS_BEFORE_RESTART):
                return
            with self._changing, suppress(BuildError, OSError):
                if not self._closed.is_set():
                    self._stop()
                    self._start()
                    print("The broker for Seats stopped, and was started again.", file=sys.stderr, flush=True)

    def close(self) -> None:
        with self._changing:
            self._closed.set()
            self._stop()
