"""The page is a fixed frame of regions. One is rendered only when its context has changed."""

from pycore import Match
from web.app.rendering import render
from web.app.screens import Context, board, scene
from web.app.screens.panels import OF_THE_DEVICE, panel_context
from web.app.screens.story import outcome_context
from web.app.session import Session

Wanted = dict[str, tuple[str, Context]]
"""For each element's id, its template and context."""


def _top(session: Session) -> Context:
    context = {"offline": session.device.get("offline"), "is_practice": bool(session.practice), "round": None}
    if (match := session.shown_match) is None:
        return context
    holder = match.state.god_token
    return context | {
        "round": match.state.round,
        "holder": (holder, match.options.name_of(holder)),
        "undo": match.undo_label,
        "redo": match.redo_label,
    }


def _turn_bar(match: Match) -> Context:
    status, turn = match.status(), match.state.turn or ""
    return {
        "turn": (turn, match.options.name_of(turn)),
        "notes": status.turn_notes,
        "later": [match.options.name_of(colour) for colour in status.later_turns],
        "is_paused": match.state.paused,
        "tonight": status.breaker_tonight,
    }


def _of_the_screen(session: Session) -> Wanted:
    if (match := session.shown_match) is None:
        context = {"can_go_back": bool(session.saved), "is_ios_browser": session.device.get("isIosBrowser")}
        return {"welcome": ("welcome", context)}
    if session.screen == "board":
        sections = {name: (f"board/{name}", each) for name, each in board.sections(match, match.snapshot()).items()}
        return sections | {"bar": ("board/bar", _turn_bar(match))}
    if session.screen == "scene":
        parts = {name: (f"scene/{name}", context) for name, context in scene.regions(session).items()}
        return parts | {"bar": ("scene/bar", scene.answers_bar(session))}
    return {"end": ("end", outcome_context(match) | {"is_practice": bool(session.practice)})}


class Regions:
    def __init__(self) -> None:
        self._shown: Wanted = {}

    def of_the_match(self, session: Session) -> dict[str, str]:
        if session.panel and not session.shown_match and session.panel.name not in OF_THE_DEVICE:
            session.panel = None
        panel = session.panel
        in_panel = (f"panels/{panel.name}", panel_context(session, *panel)) if panel else ("panels/none", {})
        return self._changed({"top": ("top", _top(session)), **_of_the_screen(session), "panel-body": in_panel})

    def of_the_notices(self, session: Session) -> dict[str, str]:
        match = session.shown_match
        context = {
            "trouble": session.library.trouble,
            "notices": session.notices[:],
            "error_details": session.error_details,
            "can_update": session.device.get("updateReady") and not (match and match.prompt),
            "has_unsaved": session.library.has_unsaved_matches,
        }
        return self._changed({"notices": ("notices", context), "toast": ("toast", {"toast": session.toast})})

    def _changed(self, wanted: Wanted) -> dict[str, str]:
        changed = {name: render(*each) for name, each in wanted.items() if each != self._shown.get(name)}
        self._shown |= wanted
        return changed
