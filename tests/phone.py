"""Use a seat as a player does."""

from playwright.sync_api import expect

from tests.player import Player

_UNTIL_ANSWERED = """() => new Promise((done, fail) => {
  const look = () => "waiting" in document.documentElement.dataset || done();
  new MutationObserver(look).observe(document.documentElement, { attributes: true });
  AbortSignal.timeout(20_000).onabort = fail;
  look();
})"""


def link_to_seats(tablet):
    """It leaves the panel open."""
    tablet.tap("Menu", "Seats").sees("It then picks a party")
    return tablet.page.get_by_label("Link", exact=True).input_value()


class Phone(Player):
    @classmethod
    def of(cls, player):
        """The same page, whose errors stay with `player`."""
        phone = cls.__new__(cls)
        vars(phone).update(vars(player))
        return phone

    def tap(self, *names):
        """It waits for the tablet's answer to each."""
        for name in names:
            self.tap_and_go_on(name).until_answered()
        return self

    def tap_and_go_on(self, name):
        return super().tap(name)

    def until_answered(self):
        self.page.evaluate(_UNTIL_ANSWERED)
        return self

    def says(self, text):
        expect(self.page.get_by_role("alert").filter(has_text=text)).to_be_visible()
