"""Taps that change only what is shown."""

from typing import Any

from annustar.app.handlers.registry import MATCH, handler
from annustar.app.rendering import say
from annustar.app.screens.panels import GO_BACK, OF_THE_DEVICE, STAYS_OPEN
from annustar.app.screens.story import story_file
from annustar.app.session import Panel, Session
from annustar.app.view import Hand


@handler(is_background=True)
def begin(session: Session, **device: Any) -> None:
    session.device = device
    session.open_last_played()


@handler(is_background=True)
def refresh(session: Session, **device: Any) -> None:
    """Another tab wrote, the page came back into view, or the browser has news."""
    session.device |= device
    session.library.reread_tables()


@handler(is_background=True)
def hush(session: Session) -> None:
    """The message has had its time."""
    session.toast = ""


@handler()
def show(session: Session, panel: str, **args: Any) -> None:
    if panel in OF_THE_DEVICE or session.match:
        beneath = session.panel if session.panel and (panel in GO_BACK or session.panel.name in STAYS_OPEN) else None
        session.panel, session.hand, session.refused = Panel(panel, args, beneath), Hand(), {}


@handler()
def close(session: Session) -> None:
    if session.panel and "link" in session.panel.args:
        session.toast = say("links.not_stored")
    session.panel, session.hand = session.panel.opened_from if session.panel else None, Hand()
    if reasons := [each.reason for fields in session.refused.values() for each in fields.values()]:
        session.toast, session.refused = say("play.not_kept", reasons=reasons), {}


@handler()
def big_screen_opened(session: Session, has_opened: bool) -> None:
    if has_opened:
        session.panel, session.toast = None, say("matches.big_screen_opened")
    else:
        session.toast = say("matches.big_screen_blocked")


@handler()
def dismiss(session: Session) -> None:
    session.notices, session.error_details, session.book_news = [], "", ""


@handler()
def turn_picture(session: Session) -> None:
    session.view.quarter_turns = (session.view.quarter_turns + 1) % 4


@handler()
def whole_board(session: Session) -> None:
    session.view.shows_whole_board = not session.view.shows_whole_board


@handler(MATCH)
def save_story(session: Session) -> None:
    session.offer(story_file(session))
