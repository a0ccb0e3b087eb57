"""The tablet's side of the seats: it runs each phone's taps like its own, and says what each phone is to show."""

import json
import os
from collections import defaultdict
from typing import Any, NamedTuple

from annustar.app import handlers
from annustar.app.handlers.registry import HANDLERS, NOTHING, Handler
from annustar.app.regions import Renderings
from annustar.app.rendering import say
from annustar.app.seats.desk import Desk
from annustar.app.seats.panel import Line, SeatsPanel, seats_panel, state_of
from annustar.app.seats.rights import Standing, allows, standing_of
from annustar.app.seats.roster import WATCHER, Phone, Roster
from annustar.app.seats.screens import Screen, Screens
from annustar.app.session import Moment, Panel, Session
from annustar.app.storage import KeyValue
from pycore import json_text

_UNSEEN_SECONDS = 0.3
"""A finger that is on its way to the tablet can't stop sooner."""
_WAYS_BACK = ("undo", "back", "reopen", "go_to")
_WAYS_ON = (("end_turn", "end_round"), ("answer", "roll", "answer_draft"))


class Play(NamedTuple):
    """A seat's last change of the match."""

    colour: str
    at: float
    made: tuple[str, str]
    overtakes: tuple[str, ...]
    """The tablet's taps that now mean something else."""


def _overtaken_by(do: str) -> tuple[str, ...]:
    return _WAYS_BACK + next((alike for alike in _WAYS_ON if do in alike), ())


class Seats:
    def __init__(self, session: Session, storage: KeyValue) -> None:
        self._session, self._roster, self._renderings = session, Roster(storage), Renderings()
        self._desks: defaultdict[str, Desk] = defaultdict(Desk)
        self._present: dict[str, bool] = {}
        """For each phone that is heard from, whether its screen is large."""
        self._line = Line()
        self._play: Play | None = None
        self._moment, self._marks = Moment(), [int.from_bytes(os.urandom(4))] * len(Moment._fields)
        session.seats = self
        HANDLERS.update({each.__name__: Handler(each, NOTHING) for each in (self.free_seat, self.reset_seats)})

    def exchange(self, text: str) -> str:
        """As JSON, from `seats/host.js`: who is `present`, the `line`, and what was `heard` from one phone."""
        given, roster = json.loads(text), self._roster
        roster.catch_up()
        if given.get("opens") and not roster.secret:
            roster.reset(has_code=True)
        self._line, self._present = Line(**given["line"]), given["present"]
        if (heard := given.get("heard")) and given["secret"] == roster.secret:
            self._hear(heard["key"], heard["browser"], heard["taps"])
        self._follow()
        for key in self._desks.keys() - roster.phones.keys():
            del self._desks[key]
        for key in self._desks.keys() & given["unserved"]:
            self._desks[key].shown = {}
        screens, wanted = Screens(self._session), [heard["key"]] if heard else self._present
        views = {key: self._view(key, screens) if key in roster.phones else None for key in wanted}
        return json.dumps({"secret": roster.secret, "views": views})

    def _follow(self) -> None:
        """A tap names its screen by these. They never come again, though Undo or a reload may bring a turn back."""
        moment = self._session.moment
        self._marks = [mark + (moment[:end] != self._moment[:end]) for end, mark in enumerate(self._marks, 1)]
        self._moment = moment

    def _hear(self, key: str, browser: str, taps: list[dict[str, Any]]) -> None:
        session = self._session
        if not (phone := self._roster.admit(key, browser, self._present)):
            return
        for tap in (each for each in taps if each["number"] > phone.done):
            session.catch_up()
            self._follow()
            with self._desks[key].in_use(session):
                said = say("seats.late") if tap["is_late"] else self._try(key, phone, tap["text"])
            phone.done, phone.said = tap["number"], (tap["number"], said) if said else phone.said
            session.follow_match()
            session.save()
        self._roster.save()

    def _try(self, key: str, phone: Phone, text: str) -> str:
        """Gives the message, if there is one."""
        try:
            tap = json_text.parse(text)
            if tap["do"] == "sit":
                return self._sit(key, phone, tap["args"]["role"])
            return self._run(phone, tap["do"], tap["args"], tap["seen"])
        except Exception:  # Whatever a phone sends, the table plays on.
            return say("seats.unreadable")

    def _sit(self, key: str, phone: Phone, role: str | None) -> str:
        if role not in (None, WATCHER):
            if not (self._session.shows_saved_match and role in self._session.match.state.playing_colours):
                return say("seats.outdated")
            if self._holders_for(phone).get(role or "") == "other":
                return say("seats.taken")
            self.free_seat(self._session, role)
        phone.role, self._desks[key].was_freed, self._session.panel = role, False, None
        return ""

    def _holders_for(self, phone: Phone) -> dict[str, str]:
        """A seat that another tab of the same browser has can be taken from it."""
        phones = self._roster.phones.values()
        return {each.role: "own" if each.browser == phone.browser else "other" for each in phones if each.role}

    def _run(self, phone: Phone, do: str, args: dict[str, Any], seen: list[int]) -> str:
        session = self._session
        if not allows(session, standing_of(session, phone.role), do, args):
            return say("seats.not_yours") if seen == self._marks else say("seats.outdated")
        handler, made = handlers.handler_for(do), self._made()
        if seen[: handler.relies_on] != self._marks[: handler.relies_on]:
            return say("seats.outdated")
        if do == "show":  # The handler knows only the tablet's panels.
            session.panel = Panel(args.pop("panel"), args)
            return ""
        session.toast, before = "", (session.panel, session.view.draft, session.view.quarter_turns)
        try:
            handlers.carry_out(session, handler, args)
        except Exception:
            if session.saved:
                session.saved.revert()
            raise
        if phone.role and self._made() != made:
            self._play = Play(phone.role, session.now(), self._made(), _overtaken_by(do))
        elif handler.relies_on and before == (session.panel, session.view.draft, session.view.quarter_turns):
            return session.toast or say("seats.no_change")
        return session.toast

    def _made(self) -> tuple[str, str]:
        match = self._session.shown_match
        return self._session.moment.match, match.revision if match else ""

    def _screen(self, key: str, standing: Standing, screens: Screens) -> Screen:
        session, phone = self._session, self._roster.phones[key]
        if phone.role == WATCHER and self._present.get(key):
            return screens.big
        if not session.shows_saved_match:
            return screens.idle()
        if phone.role and phone.role in (WATCHER, *session.match.options.parties):
            return screens.of_play(phone.role, standing)
        return screens.lobby(self._holders_for(phone), was_freed=self._desks[key].was_freed)

    def _view(self, key: str, screens: Screens) -> dict[str, Any]:
        """Of its regions, only those that have changed."""
        session, phone, desk = self._session, self._roster.phones[key], self._desks[key]
        standing = standing_of(session, phone.role)
        if desk.panel and not self._keeps(desk.panel, standing):
            desk.panel = None
        try:
            with desk.in_use(session):
                screen = self._screen(key, standing, screens)
                if panel := session.panel:
                    screen = screen.with_regions({"panel-body": screens.panel(*panel[:2], phone.role, standing.party)})
            changed = self._renderings.changed(screen.regions, desk.shown)
        except Exception:  # The other phones, and this one's next screen, needn't suffer.
            screen, panel, desk.panel = Screen("lobby", {"lobby": ("seats/fault", {})}), None, None
            changed = self._renderings.changed(screen.regions, desk.shown)
        desk.shown = screen.regions
        facts: dict[str, Any] = {
            "screen": screen.name,
            "layout": screen.layout,
            "panel": panel and panel.name,
            "seen": self._marks,
        }
        facts |= {"night": session.is_night, "theme": session.device.get("theme"), "names": [*screen.regions]}
        facts["is_due"] = standing.has_turn or bool(standing.question)
        return {"done": phone.done, "said": phone.said, "facts": facts, "regions": changed}

    def _keeps(self, panel: Panel, standing: Standing) -> bool:
        if panel.name == "crown":
            return allows(self._session, standing, "use_crown", {"party": panel.args["colour"]})
        return allows(self._session, standing, "show", {"panel": panel.name, **panel.args})

    def free_seat(self, _: Session, colour: str) -> None:
        if key := self._roster.holder(colour):
            self._roster.phones[key].role, self._desks[key].was_freed = None, True
            self._roster.save()

    def reset_seats(self, session: Session, has_code: bool) -> None:
        self._roster.reset(has_code=has_code)
        self._line = self._line._replace(link="")
        session.toast = say("seats.new_code") if has_code else ""

    def panel(self) -> SeatsPanel:
        saved = self._session.saved
        return seats_panel(saved.match if saved else None, self._roster, self._present, self._line)

    def state_of(self, colour: str) -> str:
        return state_of(self._roster, self._present, colour)

    def last_player(self) -> str | None:
        return self._play.colour if self._play and self._play.made == self._made() else None

    def objection_to(self, do: str) -> str:
        """To a tap on the tablet that was aimed at what a seat has changed since."""
        play, session = self._play, self._session
        if play and do in play.overtakes and 0 <= session.now() - play.at < _UNSEEN_SECONDS and self.last_player():
            return say("seats.overtaken", name=session.match.options.name_of(play.colour))
        return ""
