"""Taps on the Main Board. They go into the answer of an open question about pieces, or else are commands."""

from typing import Any

from annustar.app.handlers.play import answer, run_command
from annustar.app.handlers.registry import STEP, handler
from annustar.app.rendering import say
from annustar.app.screens.pieces import drafted_snapshot, is_drafting, look_up, target_of
from annustar.app.session import Session
from annustar.app.view import Hand
from pycore import HOME, YARD, Place, RuleError


def _move(session: Session, who: str, at: Place | None, facing: str | None = None) -> None:
    owner, number = who.split(".")[0], int(who.split(".")[1])
    if owner == "creature" and isinstance(at, str):
        raise RuleError(say("pieces.creature_off_pathway"))
    if is_drafting(session):
        _draft(session, owner, number, at, facing)
    elif owner == "creature":
        run_command(session, "move_creature", creature=number, at=at, facing=facing)
    else:
        run_command(session, "place", **target_of(who), at=at, facing=facing)
    session.hand.selected, session.hand.is_held = who, False


def _draft(session: Session, owner: str, number: int, at: Place | None, facing: str | None) -> None:
    state = drafted_snapshot(session)
    entries: list[Any]
    if owner == "creature":
        owner, entries = "creatures", [creature["at"] for creature in state["creatures"]]
        entries[number] = at
    else:
        entries = [{"at": piece["at"], "facing": piece["facing"]} for piece in state["parties"][owner]["pieces"]]
        entries[number] = {"at": at, "facing": "forward" if at == YARD else facing or entries[number]["facing"]}
    session.view.draft = session.view.draft | {owner: entries}


def _likeliest_piece(session: Session, colour: str, at: Place) -> str:
    """Real pieces carry no numbers: take one from the yard, or else the nearest that could have walked there."""
    geometry = session.match.options.geometry
    goal = geometry.progress(at, colour)
    pieces = drafted_snapshot(session)["parties"][colour]["pieces"]

    def unlikeliness(number: int) -> tuple[bool, bool, bool, int]:
        place = pieces[number]["at"]
        walked = goal - geometry.progress(place, colour)
        return place == at, place != YARD, walked < 0 or place == HOME, abs(walked)

    return f"{colour}.{min(range(len(pieces)), key=unlikeliness)}"


@handler(STEP)
def board_colour(session: Session, colour: str) -> None:
    prompt = session.match.prompt
    if is_drafting(session) and prompt and len(prompt.spaces) == 1:
        session.hand, space = Hand(), prompt.spaces[0]
        places = [piece["at"] for piece in drafted_snapshot(session)["parties"][colour]["pieces"]]
        is_confirming = space in places and colour not in session.view.draft
        who = f"{colour}.{places.index(space)}" if is_confirming else _likeliest_piece(session, colour, space)
        _move(session, who, space)
    else:
        session.hand = Hand(None if session.hand == Hand(colour) else colour)  # After placing one, it means "another".


@handler(STEP)
def board_place(session: Session, at: Place, party: str | None = None) -> None:
    """`party` owns the yard, lane or home that was tapped."""
    hand, prompt = session.hand, session.match.prompt
    if prompt and prompt.kind == "place" and not session.panel:
        if party not in (None, prompt.party):
            raise RuleError(say("pieces.cannot_be_there"))
        answer(session, at)
        return
    colour = hand.colour or (None if hand.is_held else party)
    who = _likeliest_piece(session, colour, at) if colour else hand.selected
    if who is None:
        raise RuleError(say("pieces.pick_first"))
    if party and not who.startswith((party, "creature")):
        raise RuleError(say("pieces.cannot_enter"))
    _move(session, who, at)


def _has_one_to_bring_home(session: Session, colour: str) -> bool:
    return any(piece["at"] != HOME for piece in drafted_snapshot(session)["parties"][colour]["pieces"])


@handler(STEP)
def board_pick(session: Session, who: str) -> None:
    hand, at = session.hand, look_up(drafted_snapshot(session), who)["at"]
    owner = who.split(".")[0]
    if at == HOME and (hand.selected != who or not hand.is_held) and _has_one_to_bring_home(session, owner):
        # Those at home fill it, so a tap that is meant for the home lands on one of them.
        session.hand = hand if hand.is_held or hand.colour == owner else Hand()
        board_place(session, HOME, owner)
        return
    joins = (hand.is_held and hand.selected != who) or (hand.colour and not who.startswith(hand.colour))
    if joins and isinstance(at, int):
        board_place(session, at)
    else:
        session.hand = Hand() if hand.is_held and hand.selected == who else Hand(None, who, is_held=True)


@handler(STEP)
def board_move(session: Session, who: str, at: Place, facing: str | None = None) -> None:
    """After a piece is taken out of its home, the next one there is selected, since a tap there would add one."""
    owner, was_home = who.split(".")[0], look_up(drafted_snapshot(session), who).get("at") == HOME
    _move(session, who, at, facing)
    for number, piece in enumerate(drafted_snapshot(session)["parties"][owner]["pieces"] if was_home else ()):
        if piece["at"] == HOME:
            session.hand.selected = f"{owner}.{number}"


@handler(STEP)
def board_clear(session: Session) -> None:
    """Start an answer afresh, when the app's pieces are far from the truth."""
    before = session.view.draft
    for colour in session.match.prompt.parties if session.match.prompt else ():
        for number, piece in enumerate(drafted_snapshot(session)["parties"][colour]["pieces"]):
            if isinstance(piece["at"], int):
                _move(session, f"{colour}.{number}", YARD)
    session.hand = Hand(before_clearing=before)


@handler(STEP)
def board_restore(session: Session) -> None:
    if session.hand.before_clearing is not None:
        session.view.draft, session.hand = session.hand.before_clearing, Hand()
