"""A link that has arrived. It is only shown until the players take what it holds."""

from annustar.app.handlers.matches import open_match
from annustar.app.handlers.registry import handler
from annustar.app.handlers.tables import offer_sent_tables
from annustar.app.rendering import say
from annustar.app.session import Panel, Session
from annustar.app.storage import links
from annustar.app.storage.labels import SCANNED, SENT, Label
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
def open_arrival(session: Session) -> None:
    if session.panel is None or session.panel.name != "arrival":
        return
    library, filed = session.library, session.panel.args["filed"]
    fingerprint = links.fingerprint(session.panel.args["link"])
    if same := library.find_same(filed.match, fingerprint):
        ids = [same.id]
    else:
        source = SCANNED if links.HISTORY in session.panel.args["without"] else SENT
        ids, _ = library.add([filed], Label(source=source, arrived_as=fingerprint))
    if not ids:
        raise RuleError(say("links.no_room"))
    open_match(session, ids[0])
