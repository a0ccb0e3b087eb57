"""Starting, listing and exporting matches, and trying a Breaker on a scratch one."""

from annustar.app.handlers.play import run_command
from annustar.app.handlers.registry import MATCH, handler
from annustar.app.rendering import say
from annustar.app.session import Panel, Session
from annustar.app.storage import books, files, keys
from pycore import TRUST, Match, RuleError, constants

_PRACTICE_PIECES: dict[str, tuple[int | str, ...]] = {
    "green": (5, 19, 31),
    "yellow": (16, 22, "lane2"),
    "blue": (30, 33, 45, 8),
    "red": (41, 2, "home"),
}
_PRACTICE_RING = 52
_PRACTICE_SHEET = {"hp": 20, "max_hp": 30, "luck": 1, "neuroticism": 0, "intelligence": 0, "attack": 1}


@handler(MATCH)
def start_match(
    session: Session, plays: dict[str, bool], names: dict[str, str], order: list[str] | None, **options: object
) -> None:
    given = options.get("seats")
    seats = given if isinstance(given, list) else session.book.geometry.seats
    parties = [colour for colour in order or seats if plays[colour]]
    named = {colour: names[colour] for colour in parties if names[colour].strip()}
    match = Match.start(parties, tables=session.book, identity=keys.new_id(), names=named, **options)
    session.play(session.library.create(match))


@handler()
def new_match(session: Session) -> None:
    session.play(session.saved)
    session.is_setting_up = True


@handler()
def back_to_match(session: Session) -> None:
    session.play(session.saved)


@handler()
def open_match(session: Session, match: str) -> None:
    session.play(session.library.open(match))
    if session.label.set_aside:
        session.library.choose(session.moment.match)
    session.show_what_arrived()
    # On a phone, the board's mark is below the first screen.
    if session.book.own_tables() and not session.library.followers.include(session.label, session.match.tables):
        session.toast = say("book.came_with_another")


@handler()
def rematch(session: Session, match: str | None = None) -> None:
    """By the device's book. After a match with another book it has that too, and ours in place of its stand-ins."""
    library, book = session.library, session.book
    played, label = (library.peek(match), library.label(match)) if match else (session.match, session.label)
    if not library.followers.include(label, played.book):
        book = books.laid_over(played.book, book)
    session.play(library.create(played.rematch(book, keys.new_id())))
    keeps_sheets = any(party.max_hp for party in session.match.state.playing)
    session.toast = say("matches.rematch", keeps_sheets=keeps_sheets, keeps_book=not session.label.follows)


@handler()
def rename_match(session: Session, match: str, name: str) -> None:
    session.library.rename(match, name)
    session.panel = Panel("matches", {})


@handler()
def note_match(session: Session, match: str, note: str) -> None:
    session.library.set_note(match, note)
    session.panel = session.panel.opened_from if session.panel else None


@handler()
def delete_match(session: Session, match: str) -> None:
    session.library.delete(match)
    if session.saved and session.saved.id == match:
        session.saved = None


@handler()
def restore_match(session: Session, match: str) -> None:
    session.library.restore(match)


@handler()
def make_room(session: Session) -> None:
    session.library.make_room()
    session.drop_removed_match()
    session.panel = Panel("matches", {})


@handler()
def export_match(session: Session, match: str | None = None, raw: bool = False, share: bool = False) -> None:
    """Without a `match`, everything."""
    library = session.library
    if match is None:
        session.offer(library.export_all(), share=share, then="backup_made")
    else:
        session.offer(library.export_raw(match) if raw else files.match_file(session.filed(match)), share=share)


@handler(is_background=True)
def backup_made(session: Session) -> None:
    session.library.note_backup()
    session.to_keep_safe = ""


def _fitted(at: int | str, match: Match) -> int | str:
    board = match.options.geometry
    if isinstance(at, int):
        return at * board.ring // _PRACTICE_RING
    return "lane1" if at.startswith("lane") and board.lane_length == 1 else at


@handler()
def try_breaker(session: Session, possibility: int) -> None:
    match = Match.start(constants.COLOURS, tables=session.book, sheets=TRUST)
    for party, places in _PRACTICE_PIECES.items():
        match.do("edit_party", party=party, partner=7 if party == "red" else None, **_PRACTICE_SHEET)
        for piece, at in enumerate(places):
            match.do("place", party=party, piece=piece, at=_fitted(at, match))
    session.practice, session.view.moment = match, []
    run_command(session, "start_breaker", possibility=possibility)


@handler()
def end_practice(session: Session) -> None:
    if session.practice is None:
        raise RuleError(say("matches.no_practice"))
    session.practice, session.panel = None, None
