"""A tap flows one way: handler, match, templates, save. Nothing here needs a browser."""

import json
import traceback
from collections.abc import Callable
from typing import Any

from annustar.app import handlers
from annustar.app.handlers.book_changes import follow_book
from annustar.app.regions import Regions
from annustar.app.rendering import say
from annustar.app.screens.safety import lead_to_safety
from annustar.app.screens.scene import announcement, layout_of
from annustar.app.session import Moment, Session
from annustar.app.storage import KeyValue
from annustar.app.view import Hand, View
from pycore import Tables


def _news_mark(session: Session) -> object:
    """It changes with what there is to announce. A scene can be corrected without moving on."""
    return session.moment, session.report_number, session.shows_a_step and session.match.revision


class App:
    def __init__(
        self, storage: KeyValue, now: Callable[[], float], site_book: Tables | None = None, tab: KeyValue | None = None
    ) -> None:
        self.session = Session(storage, now, site_book, tab)
        self._regions = Regions()
        self._announced = _news_mark(self.session)
        self._message_number = 1
        """Goes up with each tap, so that the page gives the same message its full time again."""

    def tap(self, text: str, file: bytes | None = None) -> str:
        """Take `{do, args, seen, queued}` as JSON, and give what the page must change."""
        session = self.session
        message_before, big_screen = self._message_number, None
        try:
            self._handle(json.loads(text), file)
            follow_book(session)
            session.follow_match()
            if session.to_keep_safe:
                lead_to_safety(session)
            regions = self._regions.of_the_match(session)
            big_screen = self._regions.of_the_big_screen(session)
            session.save()
        except Exception:  # Whatever it is, the table must be able to play on.
            regions = self._recover(traceback.format_exc())
        regions |= self._regions.of_the_notices(session)
        download, session.download = session.download, None
        wants_printing, session.wants_printing = session.wants_printing, False
        match, announced, self._announced = session.shown_match, self._announced, _news_mark(session)
        return json.dumps(
            {
                "regions": regions,
                "screen": session.screen,
                "night": session.is_night,
                "layout": layout_of(session),
                "panel": session.panel.name if session.panel else None,
                "depth": session.panel.depth if session.panel else 0,
                "message": self._message_number if session.toast else 0,
                "moment": session.moment,
                "asking": bool(match and match.prompt),
                "announce": announcement(session) if self._announced != announced else "",
                "download": download,
                "print": wants_printing,
                "link": session.panel.args.get("link") if session.panel else None,
                "big_screen": big_screen and {"html": big_screen, "is_tapped": self._message_number > message_before},
                "proof": session.saved.proof() if session.saved and session.shows_saved_match else None,
                "trouble": bool(session.library.trouble),
                "unsaved": session.library.has_unsaved_matches,
            }
        )

    def _handle(self, tap: dict[str, Any], file: bytes | None) -> None:
        session, handler = self.session, handlers.handler_for(tap["do"])
        was_behind = session.catch_up()
        if was_behind or not handler.is_background:
            session.paper = None
        if handler.is_background:
            handler.run(session, **tap.get("args", {}))
            return
        self._message_number += 1
        seen = Moment(*tap.get("seen") or session.moment)
        if not tap.get("queued"):
            session.toast = ""
        if was_behind and handler.relies_on:
            session.toast = say("play.outdated")
        elif session.seats and (objection := session.seats.objection_to(tap["do"])):
            session.toast = objection
        elif seen[: handler.relies_on] != session.moment[: handler.relies_on]:
            session.toast = say("play.stale", has_waited=tap.get("queued"))
        else:
            handlers.carry_out(session, handler, {**tap.get("args", {}), **({} if file is None else {"content": file})})

    def _recover(self, details: str) -> dict[str, str]:
        session = self.session
        session.error_details, session.panel, session.practice = details, None, None
        session.paper, session.wants_printing = None, False
        session.view, session.hand, self._regions = View(), Hand(), Regions()
        try:
            if session.saved:
                session.saved.revert()
            return self._regions.of_the_match(session)
        except Exception:  # The saved match itself can't be shown. It stays, and can be exported from Matches.
            session.play(None)
            self._regions = Regions()
            return self._regions.of_the_match(session)
