"""A link that has arrived. It is only shown until the players take what it holds."""

from annustar.app.handlers.matches import open_match
from annustar.app.handlers.registry import handler
from annustar.app.handlers.tables import offer_sent_tables
from annustar.app.rendering import say
from annustar.app.session import Panel, Session
from annustar.app.storage import kin, links
from annustar.app.storage.labels import SCANNED, SENT
from pycore import RuleError, SaveError, Tables


@handler()
def read_link(session: Session, link: str | None = None) -> None:
    """Without a `link`, the last one again."""
    text = session.last_link if link is None else link
    try:
        if not text.strip():
            raise SaveError(say("links.empty"))
        parcel = links.read_link(text)
    except SaveError as refusal:
        session.panel = Panel("paste_link", {"refusal": str(refusal)})
        return
    session.last_link = links.fragment_in(text)
    arrival = {"link": session.last_link, "without": parcel.without}
    if isinstance(parcel.contents, Tables):
        offer_sent_tables(session, parcel.contents, **arrival)
    else:
        session.panel = Panel("arrival", arrival | {"filed": parcel.contents})


@handler()
def compare_copies(session: Session, match: str) -> None:
    session.panel = Panel("arrival", {"filed": session.library.filed(match)}, Panel("matches", {}))


@handler()
def open_arrival(session: Session, keep: str | None = None) -> None:
    """Where both were played on, `keep` is "ours" or "theirs"."""
    if session.panel is None or session.panel.name != "arrival":
        return
    library, arrival = session.library, session.panel.args
    filed, link = arrival["filed"], arrival.get("link")
    twin, rival = found = library.placed(filed.match, link and links.fingerprint(link))
    if rival and not keep:  # Another tab has played on since, and the panel now asks.
        return
    if not (taken := library.take(filed, found, SCANNED if links.HISTORY in arrival.get("without", ()) else SENT)):
        raise RuleError(say("links.no_room"))
    relation, gain = twin and twin.meeting.relation, twin and kin.gain(twin, filed.match)
    if link and relation != "ahead" and (filed.result is not None or relation != "same"):
        session.results[taken] = filed.result
    chosen = rival.entry.id if rival and keep == "ours" else taken
    if rival:
        library.choose(chosen)
    open_match(session, chosen)
    news = say("links.chosen") if rival else say("links.taken", gain=gain)
    session.toast = f"{news} {session.toast}".strip()
