"""A tablet and its phones without a browser: the same JSON in and out as `seats/host.js` sends and gets."""

import html
import json
import re

from annustar.app.seats import Seats
from tests.app.driver import Driver

_CONTROL = re.compile(r"<(\w+)[^>]*? data-do=\"(\w+)\"(?: data-args=\"([^\"]*)\")?([^>]*)>")
_DISABLED = re.compile(r"<fieldset[^>]* disabled>.*?</fieldset>", re.DOTALL)


class Tablet(Driver):
    def __init__(self, storage):
        super().__init__(storage)
        self._seats, self.secret, self.phones = Seats(self.app.session, storage), "", {}
        self.exchange(opens=True)

    def exchange(self, **more):
        present = {key: phone.is_large for key, phone in self.phones.items() if phone.is_present}
        unserved = [key for key, phone in self.phones.items() if not phone.facts]
        given = {"secret": self.secret, "line": {"is_connected": True}, "present": present, "unserved": unserved}
        answer = json.loads(self._seats.exchange(json.dumps(given | more)))
        self.secret = answer["secret"]
        for key, view in answer["views"].items():
            self.phones[key].take(view)

    def tap(self, do, /, content=None, **args):
        """A second after whatever came before, and the phones then follow."""
        self.now += 1
        return self.tap_at_once(do, content, **args)

    def tap_at_once(self, do, /, content=None, **args):
        super().tap(do, content, **args)
        if do != "begin":
            self.exchange()
        return self

    def seat(self, role=None, **options):
        phone = Phone(self, f"key-{len(self.phones)}", **options)
        return phone.tap("sit", role=role) if role else phone

    def reloaded(self):
        again = Tablet(self.storage)
        for phone in self.phones.values():
            phone.join(again)
        return again


class Phone:
    def __init__(self, tablet, key, browser=None, is_large=False):
        self.key, self.browser, self.is_large, self.is_present, self.count = key, browser or key, is_large, True, 0
        self.join(tablet)

    def join(self, tablet):
        self.tablet, tablet.phones[self.key], self.facts, self.regions = tablet, self, None, {}
        self.deliver()

    def take(self, view):
        self.facts = view and view["facts"]
        if view:
            self.regions = {name: (self.regions | view["regions"])[name] for name in self.facts["names"]}
            self.message = view["said"][1] if view["said"][0] == self.count else ""

    def made(self, do, /, **args):
        """A tap on the screen as it is now, which is yet to be delivered."""
        self.count += 1
        text = json.dumps({"do": do, "args": args, "seen": self.facts["seen"]})
        return {"number": self.count, "text": text, "is_late": False}

    def deliver(self, *taps):
        self.tablet.exchange(heard={"key": self.key, "browser": self.browser, "taps": taps})
        self.tablet.tap_at_once("refresh")
        return self

    def tap(self, do, /, **args):
        return self.deliver(self.made(do, **args))

    def says(self, *regions):
        return Driver.says_in(
            " ".join(self.regions.get(each, "") for each in regions or self.regions.keys() - {"table-book"})
        )

    def controls(self):
        """What each button that is enabled sends."""
        found = _CONTROL.findall(_DISABLED.sub("", " ".join(self.regions.values())))
        enabled = (each for each in found if each[0] != "form" and " disabled" not in each[3])
        return [(do, json.loads(html.unescape(args) or "{}")) for _, do, args, _ in enabled]
