"""Where other devices reach this machine."""

import socket
from ipaddress import ip_address

_ELSEWHERE = ("192.0.2.1", 9)  # Reserved for documentation, so only the default route leads there.


def is_loopback(address: str) -> bool:
    return ip_address(_plain(address)).is_loopback


def _plain(address: str) -> str:
    return address.removeprefix("::ffff:")


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _on_its_network() -> str | None:
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_ELSEWHERE)  # For UDP this only chooses a route. Nothing is sent.
            return str(probe.getsockname()[0])
    except OSError:
        return None


def for_phones(bound: str, port: int, asked_at: str | None = None) -> str | None:
    """An address at which another device has asked is known to work, so it comes before the default route's."""
    candidates = (asked_at, _on_its_network()) if ip_address(bound).is_unspecified else (bound,)
    return next((url(_plain(each), port) for each in candidates if each and not is_loopback(each)), None)
