"""The page is a fixed frame of regions. One is rendered only when what it shows has changed."""

from collections import defaultdict, deque

from annustar.app.rendering import render
from annustar.app.screens import Shown, Wanted, board, book, night, scene
from annustar.app.screens.menu import top_bar
from annustar.app.screens.overview import big_screen
from annustar.app.screens.panels import OF_THE_DEVICE, panel_context
from annustar.app.screens.safety import safety
from annustar.app.screens.story import end
from annustar.app.session import Session
from annustar.app.storage import MemoryStorage
from pycore import Tables

_MOST_KEPT, _LARGEST_KEPT = 32, 10_000
_OF_PLAY = {"board": board.regions, "night": night.regions, "scene": scene.regions}


def before_python(site_book: Tables | None) -> Wanted:
    """What the page holds from the start, as a new device would show it."""
    session = Session(MemoryStorage(), float, site_book)
    return top_bar(session) | {"book": ("book", book.set_up_context(session))}


def _of_the_screen(session: Session, *, is_starting: bool) -> Wanted:
    if session.shown_match is None:
        device, library = session.device, session.library
        is_moving_in = device.get("isInstalled") and not (session.saved or library.entries())
        context = {"can_go_back": bool(session.saved), "is_moving_in": is_moving_in, "safety": safety(session)}
        return {"welcome": ("welcome", context), "book": ("book", book.set_up_context(session))}
    if regions := _OF_PLAY.get(session.screen):
        return regions(session)
    return {"end": ("end", end(session, is_starting=is_starting))}


class Renderings:
    """A table goes through the same few turns, marks and values, so recent renderings are kept."""

    def __init__(self) -> None:
        self._recent: defaultdict[str, deque[tuple[Shown, str]]] = defaultdict(lambda: deque(maxlen=_MOST_KEPT))

    def changed(self, wanted: Wanted, shown: Wanted) -> dict[str, str]:
        return {name: self.html(*each) for name, each in wanted.items() if each != shown.get(name)}

    def html(self, template: str, context: Shown) -> str:
        recent = self._recent[template]
        html = next((html for earlier, html in recent if earlier == context), None)
        if html is None:
            html = render(template, context)
            if len(html) <= _LARGEST_KEPT:
                recent.appendleft((context, html))
        return html


class Regions:
    def __init__(self) -> None:
        self._shown: Wanted = {}
        self._renderings = Renderings()

    def of_the_match(self, session: Session) -> dict[str, str]:
        if session.panel and not session.shown_match and session.panel.name not in OF_THE_DEVICE:
            session.panel = None
        panel = session.panel
        in_panel = (f"panels/{panel.name}", panel_context(session, panel.name, panel.args)) if panel else ("none", {})
        apart = {"panel-body": in_panel, "paper": session.paper or ("none", {})}
        return self._changed({**top_bar(session), **_of_the_screen(session, is_starting=not self._shown), **apart})

    def of_the_big_screen(self, session: Session) -> str | None:
        return self._renderings.html("big_screen", big_screen(session)) if session.device.get("isWatched") else None

    def of_the_notices(self, session: Session) -> dict[str, str]:
        match = session.shown_match
        context = {
            "trouble": session.library.trouble,
            "notices": session.notices[:],
            "book_news": session.book_news,
            "error_details": session.error_details,
            "can_update": session.device.get("updateReady") and not (match and match.prompt),
            "has_unsaved": session.library.has_unsaved_matches,
        }
        return self._changed({"notices": ("notices", context), "toast": ("toast", {"toast": session.toast})})

    def _changed(self, wanted: Wanted) -> dict[str, str]:
        changed = self._renderings.changed(wanted, self._shown)
        self._shown |= wanted
        return changed
