"""`serve`: its broker's life, and what it tells the pages about phones."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import closing, suppress
from http.client import HTTPConnection
from pathlib import Path
from unittest.mock import MagicMock

import pytest

from annustar.builder import addresses
from annustar.builder.cli import main
from annustar.builder.seats_server import SeatsServer
from annustar.builder.toolchain import cache_folder
from tests.brokers import Client, Mosquitto, Served, is_listening, listening_addresses, wait_until
from tests.hosting import fetch
from tests.site.club_book import club_book
from tests.site.serving import serving

TOPIC = f"annustar/{'a' * 32}/tablet"
COMMAND = "python3 build.py serve --host 0.0.0.0 --port 0"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")


def carries(relay):
    with suppress(OSError), Client(relay, TOPIC) as tablet, Client(relay) as phone:
        phone.publish(TOPIC, b"sealed")
        return tablet.receive() == (TOPIC, b"sealed")
    return False


def children(process):
    parents = {}
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            parents[int(stat.parent.name)] = int(stat.read_text().rpartition(")")[2].split()[1])
    return [pid for pid, parent in parents.items() if parent == process.pid]


def test_by_default_it_has_a_broker_and_gives_the_command_for_phones(tmp_path, site):
    with serving(tmp_path) as served, closing(HTTPConnection("127.0.0.1", served.port)) as connection:
        assert carries(served.relay)
        connection.request("GET", "/seats.json?again")
        reply = connection.getresponse()
        assert json.load(reply) == {"relay": "mqtt", "address": None, "command": COMMAND}
        assert reply.headers.get_all("Cache-Control") == ["no-store"]
        assert served.said_of_phones == f"Phones can't reach it. For that, run: {COMMAND}\n"
        connection.request("GET", "/mqtt")
        assert connection.getresponse().status == 404
    for name in ("seats.json", "index.html", "sw.js"):
        assert (tmp_path / name).read_bytes() == (site / name).read_bytes()


@on_linux
@pytest.mark.parametrize(("stop", "status"), [("SIGINT", 0), ("SIGTERM", 0), ("SIGKILL", -9)])
def test_both_listen_on_loopback_and_the_broker_stops_with_serve(tmp_path, stop, status):
    def as_in_a_terminal():  # A shell's background jobs ignore Ctrl-C.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with serving(tmp_path, preexec_fn=as_in_a_terminal) as served, Client(served.relay, TOPIC) as client:
        assert listening_addresses(served.process.pid) == [("127.0.0.1", served.port)]
        (broker,) = children(served.process)
        ((address, port),) = listening_addresses(broker)
        assert address == "127.0.0.1"
        served.process.send_signal(getattr(signal, stop))
        assert served.process.wait() == status
        wait_until(lambda: client.dropped.is_set() and not is_listening(port))


@on_linux
def test_a_broker_that_dies_is_started_again(tmp_path):
    with serving(tmp_path) as served:
        for _ in range(2):
            with Client(served.relay, TOPIC) as client:
                os.kill(*children(served.process), signal.SIGKILL)
                wait_until(client.dropped.is_set)
            assert served.seats()["relay"] == "mqtt"
            wait_until(lambda: carries(served.relay))
        assert len(children(served.process)) == 1


@pytest.mark.parametrize("fault", ["install", "start"])
def test_without_a_broker_it_says_so_and_serves_the_rest(tmp_path, site, fault):
    """A stand-in for npm or node fails for the broker alone."""
    tool, sign = ("npm", "$PWD") if fault == "install" else ("node", "$1")
    script = f'#!/bin/sh\ncase "{sign}" in */broker|*/broker/main.mjs) echo Out of order >&2; exit 1;; esac\n'
    (tmp_path / tool).write_text(f'{script}exec "{shutil.which(tool)}" "$@"\n')
    (tmp_path / tool).chmod(0o755)
    environment = os.environ | {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    if fault == "install":
        environment["ANNUSTAR_CACHE"] = str(cache_without_broker(tmp_path / "cache"))
    with serving(tmp_path / "site", env=environment, stderr=subprocess.PIPE) as served:
        assert served.seats()["relay"] is None
        assert fetch(served.url) == (site / "index.html").read_bytes()
        assert not carries(served.relay)
        served.process.terminate()
        said = served.process.stderr.read()
    assert ("Seats are off" in said, "Out of order" in said, "Traceback" in said) == (True, True, False)


def cache_without_broker(folder):
    folder.mkdir()
    for each in cache_folder().glob("*-*"):
        if not each.name.startswith("broker"):
            (folder / each.name).symlink_to(each)
    return folder


@on_linux
def test_with_a_relay_it_starts_no_broker_and_its_command_holds_no_secret(tmp_path):
    book, relay = tmp_path / "our book.json", "wss://ann:hush@broker.example/mqtt?token=hush"
    book.write_text(club_book().to_json(), encoding="utf-8")
    command = f"{COMMAND} --book 'our book.json' --relay 'wss://USER:PASSWORD@broker.example/mqtt?QUERY'"
    with serving(tmp_path / "site", "--book", book, "--relay", relay) as served:
        assert served.seats() == {"relay": relay, "address": None, "command": command}
        assert b"connect-src 'self' wss://broker.example\"" in fetch(served.url)
        assert (children(served.process), carries(served.relay)) == ([], False)


@on_linux
@pytest.mark.parametrize("host", ["localhost", "127.1", "127.0.0.2"])
def test_loopback_is_known_by_any_name(tmp_path, host):
    with SeatsServer(tmp_path, host, 0, command=COMMAND) as server:
        assert server.seats() == {"relay": None, "address": None, "command": COMMAND}


def test_a_host_that_phones_reach_is_given_and_printed(tmp_path, monkeypatch, capsys):
    """Loopback stands in for the network."""
    seen = {}
    monkeypatch.setattr(addresses, "is_loopback", lambda _: False)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    monkeypatch.setattr(
        SeatsServer, "serve_forever", lambda server: seen.update(server.seats(), port=server.server_port)
    )
    assert main(["serve", "--host", "127.0.0.1", "--port", "0", "--out", str(tmp_path)]) == 0
    address = f"http://127.0.0.1:{seen.pop('port')}/"
    assert seen == {"relay": "mqtt", "address": address, "command": None}
    assert f"Phones and other devices use {address} " in capsys.readouterr().out


@pytest.mark.parametrize(
    ("bound", "asked_at", "route", "expected"),
    [
        ("0.0.0.0", "127.0.0.1", "192.168.1.5", "http://192.168.1.5:8000/"),
        ("0.0.0.0", "192.168.1.5", "10.8.0.2", "http://192.168.1.5:8000/"),
        ("0.0.0.0", None, OSError(), None),
        ("0.0.0.0", None, "127.0.0.1", None),
        ("::", "::ffff:127.0.0.1", "192.168.1.5", "http://192.168.1.5:8000/"),
        ("::", "::ffff:192.168.1.5", OSError(), "http://192.168.1.5:8000/"),
        ("192.168.1.5", None, "10.8.0.2", "http://192.168.1.5:8000/"),
        ("fd00::5", None, OSError(), "http://[fd00::5]:8000/"),
        ("::1", "::1", "192.168.1.5", None),
    ],
)
def test_the_address_for_phones_is_found_without_sending(monkeypatch, bound, asked_at, route, expected):
    probe = MagicMock(spec=["connect", "getsockname"])
    probe.connect.side_effect, probe.getsockname.return_value = [route], (route, 1)
    opener = MagicMock(**{"return_value.__enter__.return_value": probe})
    monkeypatch.setattr(socket, "socket", opener)
    assert addresses.for_phones(bound, 8000, asked_at) == expected
    assert all(call.args[1] == socket.SOCK_DGRAM for call in opener.call_args_list)


@pytest.mark.parametrize("kind", [Served, lambda _: Mosquitto()], ids=["ours", "mosquitto"])
def test_the_tests_brokers_come_back_on_the_same_port(tmp_path, kind):
    with closing(kind(tmp_path)) as broker, Client(broker.relay) as client:
        broker.stop()
        wait_until(client.dropped.is_set)
        assert not is_listening(broker.port)
        broker.start()
        assert carries(broker.relay)
