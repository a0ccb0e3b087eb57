"""The address of someone else's MQTT broker, as `--relay` gives it."""

import json
import re

from annustar.builder.toolchain import BuildError

_LABEL = r"[a-z0-9]+(?:-+[a-z0-9]+)*"
_BYTE = r"(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)"
_PLAIN = r"\w.~%!$&()*+,;=:\-"
# A policy can name no IPv6 address. A browser would respell a host that ends in a number, unless it is four bytes.
_ADDRESS = re.compile(
    rf"(?P<scheme>wss?://)(?P<login>[{_PLAIN}]+@)?"
    rf"(?P<host>(?:{_LABEL}\.)*(?=[a-z]){_LABEL}|(?:{_BYTE}\.){{3}}{_BYTE})(?P<port>:[1-9]\d{{0,4}})?"
    rf"(?P<path>/[{_PLAIN}/@]*)?(?P<query>\?[{_PLAIN}/@?]*)?",
    re.ASCII | re.IGNORECASE,
)


def _parts(relay: str) -> dict[str, str]:
    found = _ADDRESS.fullmatch(relay)
    if not found or int((found["port"] or ":0")[1:]) > 65535:
        raise BuildError(  # Without the address, which may hold a password.
            "--relay takes one address, such as wss://broker.example:8884/mqtt: ws:// or wss://, a host's name or "
            "IPv4 address, and perhaps a port and a path. Percent-encode any other signs in a password or path."
        )
    return found.groupdict("")


def relay_origin(relay: str | None) -> str:
    """What the Content-Security-Policy gains."""
    return "" if relay is None else "{scheme}{host}{port}".format_map(_parts(relay)).lower()


def has_login(relay: str) -> bool:
    return bool(_parts(relay)["login"])


def without_secrets(relay: str) -> str:
    """With words in place of the login, and of a query, where some brokers take a token."""
    parts = _parts(relay)
    masked = {"login": parts["login"] and "USER:PASSWORD@", "query": parts["query"] and "?QUERY"}
    return "".join((parts | masked).values())


def seats_file(relay: str | None) -> bytes:
    return json.dumps({"relay": relay}).encode()
