"""The server of `serve`: the site, its own `seats.json`, and the way to the broker."""

import json
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path

from annustar.builder import addresses
from annustar.builder.broker import Broker
from annustar.builder.server import SiteHandler, SiteServer

_BROKER_PATH = "mqtt"
_CHUNK = 65536
_OPEN_FILES = 4096


def _allow_more_open_files() -> None:
    """Each client takes two, and a process often starts with a limit of 256 or 1024."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= now < _OPEN_FILES:
            resource.setrlimit(resource.RLIMIT_NOFILE, (most if 0 <= most < _OPEN_FILES else _OPEN_FILES, most))


def _hang_up(*ends: socket.socket) -> None:
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)


def _copy(read: Callable[[int], bytes], source: socket.socket, sink: socket.socket) -> None:
    with suppress(OSError):
        while data := read(_CHUNK):
            sink.sendall(data)
    _hang_up(source, sink)


class _Handler(SiteHandler):
    server: "SeatsServer"
    disable_nagle_algorithm = True
    timeout = 120  # Longer than the broker waits for a keepalive. It frees the threads of a client that has stalled.

    def do_GET(self) -> None:  # noqa: N802
        path = self.path.partition("?")[0]
        if path == "/seats.json":
            self._send_seats()
        elif path == f"/{_BROKER_PATH}" and self.headers.get("Upgrade", "").lower() == "websocket":
            self._hand_to_broker()
        else:
            super().do_GET()

    def _send_seats(self) -> None:
        body = json.dumps(self.server.seats(self.connection.getsockname()[0])).encode()
        self.cache_control = "no-store"
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def _hand_to_broker(self) -> None:
        if not (port := self.server.broker and self.server.broker.port):
            self.send_error(HTTPStatus.SERVICE_UNAVAILABLE)
            return
        lines = [self.requestline, *(f"{name}: {value}" for name, value in self.headers.items()), "", ""]
        with socket.create_connection(("127.0.0.1", port)) as broker:
            broker.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            broker.sendall("\r\n".join(lines).encode("latin-1"))
            back = threading.Thread(target=_copy, args=(broker.recv, broker, self.connection), daemon=True)
            back.start()
            _copy(self.connection.recv, self.connection, broker)
            back.join()


class SeatsServer(SiteServer):
    """`relay` is someone else's broker, and `command` is what would serve the network."""

    def __init__(self, folder: Path, host: str, port: int, relay: str | None = None, command: str = "") -> None:
        self.broker: Broker | None = None
        self._relay, self._command = relay, command
        super().__init__(folder, host, port, _Handler)

    def start_broker(self) -> None:
        _allow_more_open_files()
        self.broker = Broker()

    def seats(self, asked_at: str | None = None) -> dict[str, str | None]:
        bound = self.socket.getsockname()[0]
        return {
            "relay": _BROKER_PATH if self.broker else self._relay,
            "address": addresses.for_phones(bound, self.server_port, asked_at),
            "command": self._command if addresses.is_loopback(bound) else None,
        }

    def server_close(self) -> None:
        if self.broker:
            self.broker.close()
        super().server_close()
