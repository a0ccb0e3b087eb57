"""Safari clears a site after seven days of use without a visit, unless it is installed or its storage is persistent."""

from typing import NamedTuple

from annustar.app.session import Panel, Session

BOOK, WHOLE_BOOK, MATCH = "book", "walk", "match"


class Safety(NamedTuple):
    after: str
    """What has just been entered, if that led here."""
    is_at_risk: bool
    is_ios: bool
    last_backup: int | None
    can_share: bool


def is_at_risk(session: Session) -> bool:
    return bool(session.device.get("isSafari")) and not session.device.get("isPersisted")


def safety(session: Session, after: str = "") -> Safety:
    is_ios, can_share = (bool(session.device.get(fact)) for fact in ("isIosBrowser", "canShare"))
    return Safety(after, is_at_risk(session), is_ios, session.library.last_backup, can_share)


def lead_to_safety(session: Session) -> None:
    """Once the players are through with the tables, or have read the match's last result."""
    after, panel = session.to_keep_safe, session.panel
    if session.shows_a_step or (panel and not (after == WHOLE_BOOK and panel.name == "tables")):
        return
    session.to_keep_safe = ""
    if is_at_risk(session) and (after != MATCH or session.screen == "end"):
        session.panel = Panel("keep_safe", {"after": after}, panel)
