"""What the built-in broker carries and refuses, through the port of the real `serve`."""

import secrets
import socket
from contextlib import ExitStack, closing, suppress

import pytest

from tests.brokers import PATIENCE, Client, Served, wait_until
from tests.site.serving import serving

PAYLOAD = 256 * 1024
UPGRADE = (
    b"GET /mqtt HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Protocol: mqtt\r\n\r\n"
)
CONNECT, CONNECTED = b"\x10\x0c\0\x04MQTT\x04\x02\0\x3c\0\0", b"\x20\x02\0\0"


def new_topic():
    return f"annustar/{secrets.token_hex(16)}/{secrets.token_hex(16)}"


def packet(kind, body, length=None):
    length = len(body) if length is None else length
    return bytes([kind, length & 127 | 128, length >> 7 & 127 | 128, length >> 14]) + body


def named(topic):
    return bytes([0, len(topic)]) + topic.encode()


class Wire:
    """A connected client that sends whatever frames it is told to, and reads only when it is told to."""

    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE)
        try:
            self.socket.sendall(UPGRADE)
            self.read_up_to(b"\r\n\r\n")
            self.send(CONNECT)
            self.read_up_to(CONNECTED)
        except OSError:
            self.close()
            raise

    def send(self, data):
        self.socket.sendall(b"\x82\xff" + len(data).to_bytes(8) + bytes(4) + data)

    def read_up_to(self, ending):
        heard = b""
        while not heard.endswith(ending):
            if not (more := self.socket.recv(65536)):
                raise ConnectionError
            heard = heard[-100:] + more

    def stands_after(self, frames):
        """Whether the broker still answers, once it has had these."""
        with suppress(ConnectionError):
            for frame in frames:
                self.send(frame)
            self.send(packet(0xA2, b"\x12\x34" + named("last")))
            self.read_up_to(b"\xb0\x02\x12\x34")
            return True
        return False

    def close(self):
        self.socket.close()


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("served")) as served, Client(served.relay, topic := new_topic()) as other:
        yield served
        other.publish(topic, b"Another table played on")
        assert other.receive() == (topic, b"Another table played on")


@pytest.fixture
def wire(served):
    with closing(Wire(served.port)) as wire:
        yield wire


def test_messages_reach_their_topic_alone_whole_and_in_order(served):
    ours, theirs = new_topic(), new_topic()
    payloads = [secrets.token_bytes(size) for size in (0, PAYLOAD, *(100, 2000) * 120)]
    with Client(served.relay, ours) as phone, Client(served.relay, theirs) as other, Client(served.relay) as tablet:
        for payload in payloads:
            tablet.publish(ours, payload)
        tablet.publish(theirs, b"theirs")
        assert [phone.receive() for _ in payloads] == [(ours, payload) for payload in payloads]
        assert other.receive() == (theirs, b"theirs")


def test_only_a_few_exact_topics_can_be_heard(served):
    table = f"annustar/{'a' * 32}"
    refused = ["#", "annustar/#", "annustar/+/tablet", f"{table}/+", f"{table}/#", "$SYS/#", "$SYS/a/new/subscribes"]
    refused += [table, f"{table}/tablet/more", f"{table}/tablet\n", f"annustar/{'A' * 32}/tablet", f"x/{table}/tablet"]
    with Client(served.relay) as client:
        assert [topic for topic in refused if client.subscribe(topic)] == []
        topics = [new_topic() for _ in range(5)]
        assert [client.subscribe(topic) for topic in (*topics, topics[0])] == [True] * 4 + [False, True]


def test_subscriptions_in_one_packet_count_too(wire):
    wire.send(packet(0x82, b"\0\x01" + b"".join(named(new_topic()) + b"\0" for _ in range(6))))
    assert wire.socket.recv(100).endswith(b"\0\x01" + bytes([0, 0, 0, 0, 128, 128]))


@pytest.mark.parametrize(
    "fault",
    [{"topic": "other"}, {"topic": "$SYS/a"}, {"retain": True}, {"qos": 1}, {"payload": bytes(PAYLOAD + 1)}],
    ids=["topic", "$SYS", "retained", "QoS", "size"],
)
def test_a_refused_message_ends_its_connection_and_reaches_nobody(served, fault):
    topic = new_topic()
    with Client(served.relay, topic) as phone, Client(served.relay) as sender:
        sender.publish(**{"topic": topic, "payload": b"refused"} | fault)
        wait_until(sender.dropped.is_set)
        phone.publish(topic, b"next")
        assert phone.receive() == (topic, b"next")


@pytest.mark.parametrize("wish", [{"clean": False}, {"will": (new_topic(), b"x")}, {"keepalive": 0}, {"keepalive": 61}])
def test_a_client_that_would_leave_something_behind_is_refused(served, wish):
    with pytest.raises(ConnectionError):
        Client(served.relay, **wish)


@pytest.mark.parametrize(("size", "stands"), [(PAYLOAD, True), (PAYLOAD * 2, False)])
def test_a_packet_in_many_frames_is_held_only_up_to_the_limit(wire, size, stands):
    whole = packet(0x30, named(new_topic()) + bytes(size))
    assert wire.stands_after(whole[at : at + 4096] for at in range(0, len(whole), 4096)) == stands


def test_a_packet_that_never_ends_is_not_waited_for(wire):
    assert not wire.stands_after([packet(0x30, named(new_topic()), length=2_000_000), *[bytes(PAYLOAD // 2)] * 3])


@pytest.mark.parametrize("garbage", [b"\xff" * 20, b"\0\0", CONNECT])
def test_garbage_ends_its_connection(wire, garbage):
    assert not wire.stands_after([garbage])


@pytest.mark.parametrize(("count", "stands"), [(1900, True), (30_000, False)])
def test_a_burst_passes_and_a_flood_does_not(wire, count, stands):
    assert wire.stands_after([packet(0x30, named(new_topic())) * 100] * (count // 100)) == stands


def test_a_flood_of_bytes_ends_its_connection(wire):
    assert not wire.stands_after([packet(0x30, named(new_topic()) + bytes(PAYLOAD))] * 1900)


def test_a_websocket_ping_is_answered(wire):
    wire.socket.sendall(b"\x89\x82\0\0\0\0hi")
    assert wire.socket.recv(100) == b"\x8a\x02hi"


def test_a_client_that_does_not_read_is_dropped_and_holds_nobody_up(served, wire):
    topic = new_topic()
    assert wire.stands_after([packet(0x82, b"\0\x01" + named(topic) + b"\0")])
    for _ in range(3):  # Each stays within its own allowance. Together they overfill the system's buffers.
        with closing(Wire(served.port)) as tablet:
            assert tablet.stands_after([packet(0x30, named(topic) + bytes(PAYLOAD))] * 100)
    assert not wire.stands_after([])


def test_it_takes_600_connections_and_another_once_one_has_left(tmp_path):
    def join():
        with suppress(ConnectionError):
            return wires.enter_context(closing(Wire(own.port)))

    with closing(Served(tmp_path)) as own, ExitStack() as wires:
        joined = [join() for _ in range(601)]
        assert (all(joined[:600]), joined[600]) == (True, None)
        joined[0].close()
        assert wait_until(join).stands_after([])
