"""A tablet and its phones, on a real broker."""

from annustar.app.storage.files import read_file
from annustar.builder.site import build
from tests.brokers import Mosquitto, Served
from tests.browser.scripts import script
from tests.hosting import Host
from tests.phone import Phone, link_to_seats
from tests.player import PHONE

NETWORK = script("network")
UNSEEN_MS = 350
"""For so long, the tablet takes its own tap for one that a phone has overtaken."""
_REFUSED_CONNECTIONS = ("WebSocket connection to", "WebSocket is already in CLOS", "ERR_CONNECTION_")


class Venue:
    """A site and its broker: `serve`'s own, or mosquitto beside a static host."""

    def __init__(self, kind, site, folder):
        if kind == "built-in":
            self.broker = self._host = Served(site)
        else:
            self.broker = Mosquitto()
            build(folder, relay=self.broker.relay)
            self._host = Host(folder)
        self.url = self._host.url

    def close(self):
        self.broker.close()
        self._host.close()


class Table:
    def __init__(self, new_player, url, match):
        self._new_player, self.url = new_player, url
        self.tablet = self.device().resume(match, with_its_book=True)
        self.link, self.phones = link_to_seats(self.tablet), []
        self.tablet.tap("Close")

    def device(self, **options):
        return self._new_player(**{"url": self.url, "script": NETWORK} | options)

    def phone(self, party=None, **options):
        opened = self.device(**{"viewport": PHONE} | options)
        self.phones.append(phone := Phone.of(opened).follow(self.link))
        return phone.tap(party) if party else phone

    def after_a_look(self):
        self.tablet.page.wait_for_timeout(UNSEEN_MS)
        return self.tablet

    def forgive_refused_connections(self):
        """Chromium itself reports each."""
        for player in (self.tablet, *self.phones):
            player.errors[:] = [each for each in player.errors if not any(it in each for it in _REFUSED_CONNECTIONS)]


def network(player, code):
    return player.page.evaluate(f"() => network.{code}")


def exported(tablet):
    text = tablet.tap("Menu", "Matches").download("Export everything")
    tablet.tap("Close")
    (filed,) = read_file(text).matches
    return filed.match


def log_of(tablet):
    return [(step.command, step.arguments, [line.text for line in step.lines]) for step in exported(tablet).log()]
