"""A static file server, for the home network and for tests."""

import socket
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from annustar.builder.toolchain import BuildError


class SiteHandler(SimpleHTTPRequestHandler):
    # Windows takes types from its registry, where these are often wrong or missing.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".css": "text/css",
        ".woff2": "font/woff2",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }
    cache_control = "no-cache"

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control)
        super().end_headers()

    def log_message(self, *_: Any) -> None:
        """A table's taps aren't news."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, folder: Path, host: str, port: int, handler: type[SiteHandler] = SiteHandler) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            super().__init__((host, port), partial(handler, directory=str(folder)))
        except (OSError, OverflowError) as error:
            raise BuildError(
                f"Can't listen on {host}:{port} ({error}). Choose another with --port or --host."
            ) from None

    def server_bind(self) -> None:
        if self.address_family == socket.AF_INET6:  # So that :: takes IPv4 too, on every system.
            self.socket.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, False)
        super().server_bind()

    def handle_error(self, *_: Any) -> None:
        """A browser that hangs up in the middle of a file is no fault."""
