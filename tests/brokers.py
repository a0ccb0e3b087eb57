"""Real MQTT brokers on loopback, and a client to listen and talk through them."""

import getpass
import os
import queue
import secrets
import socket
import subprocess
import tempfile
import threading
import time
from pathlib import Path
from urllib.parse import urlsplit

from paho.mqtt import client as paho

from annustar.builder.seats_server import SeatsServer
from tests.mosquitto import find_mosquitto

PATIENCE = 30
"""Seconds after which a test gives up waiting."""
COMMAND = "python3 build.py serve --host 0.0.0.0"


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.02)
    return result


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def listening_addresses(pid):
    """Each `(address, port)` on which a process accepts TCP. Linux only."""
    sockets = {os.path.realpath(each).rpartition("/")[2] for each in Path(f"/proc/{pid}/fd").iterdir()}
    found = []
    for table in Path(f"/proc/{pid}/net").glob("tcp*"):
        for row in map(str.split, table.read_text().splitlines()[1:]):
            if row[3] == "0A" and f"socket:[{row[9]}]" in sockets:
                address, port = row[1].split(":")
                found.append((".".join(map(str, bytes.fromhex(address)[::-1])), int(port, 16)))
    return found


class _SeemsReachable(SeatsServer):
    def seats(self, asked_at=None):
        return super().seats() | {"address": f"http://127.0.0.1:{self.server_port}/", "command": None}


class Served:
    """What `serve` runs, for a built folder. With `reachable`, seats.json gives phones its loopback address."""

    def __init__(self, folder, reachable=False):
        self.folder, self.port, self.server = folder, 0, None
        self._kind = _SeemsReachable if reachable else SeatsServer
        self.start()
        self.url, self.relay = f"http://127.0.0.1:{self.port}/", f"ws://127.0.0.1:{self.port}/mqtt"

    def start(self):
        self.server = self._kind(self.folder, "127.0.0.1", self.port, command=COMMAND)
        self.port = self.server.server_port
        self.server.start_broker()
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        if self.server:
            self.server.shutdown()
            self.server.server_close()
            self.server = None

    close = stop


class Mosquitto:
    """Someone else's broker, as `--relay` names one. It allows everything, wildcards too."""

    def __init__(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = self.relay = f"ws://127.0.0.1:{self.port}/mqtt"
        self._scratch = tempfile.TemporaryDirectory()
        self._settings = Path(self._scratch.name, "mosquitto.conf")
        # Without socket_domain, its WebSocket library ignores the address and listens everywhere.
        # Version 2.0.11 won't start with a WebSocket listener alone, so it has a socket file too.
        self._settings.write_text(
            f"listener {self.port} 127.0.0.1\nprotocol websockets\nsocket_domain ipv4\n"
            f"listener 0 {self._scratch.name}/unused\nuser {getpass.getuser()}\n"
            "allow_anonymous true\nset_tcp_nodelay true\nlog_type error\n"
        )
        self.start()

    def start(self):
        program, environment = find_mosquitto()
        self.process = subprocess.Popen([program, "-c", self._settings], env=os.environ | environment)
        try:
            wait_until(lambda: self.process.poll() is not None or is_listening(self.port))
            assert self.process.poll() is None, "mosquitto didn't start"
            if Path("/proc/net/tcp").exists():
                assert listening_addresses(self.process.pid) == [("127.0.0.1", self.port)]
        except BaseException:
            self.stop()
            raise

    def stop(self):
        self.process.kill()
        self.process.wait()

    def close(self):
        self.stop()
        self._scratch.cleanup()


class Client:
    """MQTT 3.1.1 over WebSocket. It raises ConnectionError once the broker has refused it or hung up."""

    def __init__(self, relay, *topics, clean=True, will=None, keepalive=30):
        address = urlsplit(relay)
        self._answers, self._messages, self.dropped = queue.Queue(), queue.Queue(), threading.Event()
        self.paho = paho.Client(
            paho.CallbackAPIVersion.VERSION2,
            secrets.token_hex(8),
            clean_session=clean,
            transport="websockets",
            reconnect_on_failure=False,
        )
        self.paho.on_connect = lambda _client, _data, _flags, code, _more: self._answers.put(not code.is_failure)
        self.paho.on_subscribe = lambda _client, _data, _id, codes, _more: self._answers.put(not codes[0].is_failure)
        self.paho.on_message = lambda _client, _data, message: self._messages.put((message.topic, message.payload))
        self.paho.on_disconnect = self._on_disconnect
        self.paho.ws_set_options(address.path or "/")
        if will:
            self.paho.will_set(*will)
        self.paho.connect(address.hostname, address.port, keepalive)
        self.paho.loop_start()
        if not (self._next(self._answers) and all(map(self.subscribe, topics))):
            self.close()
            raise ConnectionRefusedError

    def _on_disconnect(self, *_):
        self.dropped.set()
        for waiting in (self._answers, self._messages):
            waiting.put(None)

    def _next(self, waiting):
        if (found := waiting.get(timeout=PATIENCE)) is None:
            waiting.put(None)
            raise ConnectionError("The broker hung up")
        return found

    def subscribe(self, topic):
        """Whether the broker granted it."""
        self.paho.subscribe(topic)
        return self._next(self._answers)

    def publish(self, topic, payload, **options):
        self.paho.publish(topic, payload, **options)

    def receive(self):
        """The next `(topic, payload)`."""
        return self._next(self._messages)

    def received(self):
        """Each `(topic, payload)` that has come and not been taken yet. It doesn't wait."""
        return list(filter(None, (self._messages.get() for _ in range(self._messages.qsize()))))

    def close(self):
        self.paho.disconnect()
        self.paho.loop_stop()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
