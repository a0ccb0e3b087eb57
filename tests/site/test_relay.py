"""`--relay`: someone else's broker, for a static host."""

import json
import re

import pytest

from annustar.builder.cli import main
from annustar.builder.relay import relay_origin
from tests.hosting import release_of


def policy(site):
    return re.search(r'Content-Security-Policy" content="([^"]+)"', (site / "index.html").read_text("utf-8"))[1]


def seats(site):
    return json.loads((site / "seats.json").read_bytes())


def test_a_plain_build_names_no_relay(site):
    assert seats(site) == {"relay": None}
    assert "connect-src" not in policy(site)
    assert "seats.json" not in release_of(site)["digests"]


@pytest.mark.parametrize("login", ["", "ann:p%40ss@"])
def test_only_the_relays_origin_joins_the_policy(tmp_path, site, capsys, login):
    relay = f"wss://{login}broker.example:8884/mqtt;v=1?a=b"
    assert main(["build", "--relay", relay, "--out", str(tmp_path)]) == 0
    assert seats(tmp_path) == {"relay": relay}
    assert policy(tmp_path) == f"{policy(site)}; connect-src 'self' wss://broker.example:8884"
    assert release_of(tmp_path)["name"] != release_of(site)["name"]
    assert ("can read the relay's user and password" in capsys.readouterr().err) == bool(login)


@pytest.mark.parametrize(
    ("relay", "origin"),
    [
        ("ws://127.0.0.1:9001", "ws://127.0.0.1:9001"),
        ("WSS://Broker.Example/MQTT", "wss://broker.example"),
        ("ws://pi/a@b.example", "ws://pi"),
        ("wss://1a.xn--bcher-kva.example:65535?a", "wss://1a.xn--bcher-kva.example:65535"),
    ],
)
def test_the_origin_is_the_one_a_browser_reads(relay, origin):
    assert relay_origin(relay) == origin


@pytest.mark.parametrize("command", ["build", "serve"])
@pytest.mark.parametrize(
    "relay",
    [
        *("", "broker.example", "https://broker.example", "wss:", "wss://", "wss://*", "wss://*.example"),
        *("wss://a.example:*", "wss://a.example:0", "wss://a.example:65536", "wss://a.example wss://b.example"),
        *("wss://a.example;script-src", "wss://a.example,b.example", 'wss://a.example">', "wss://a.example\n"),
        *("wss://a.example/ *", "wss://a.example/#part", "wss://a.example\\@b.example", "wss://ann:hush@a@b.example"),
        *("wss://[::1]", "wss://127.1", "wss://256.0.0.1", "wss://a..example", "wss://bücher.example", "wss://a_b"),
    ],
)
def test_any_other_address_is_refused_before_anything_is_written(tmp_path, capsys, command, relay):
    assert main([command, "--relay", relay, "--out", str(tmp_path / "site")]) == 1
    (message,) = capsys.readouterr().err.splitlines()
    assert (message.startswith("--relay takes one address"), "hush" in message) == (True, False)
    assert not (tmp_path / "site").exists()
