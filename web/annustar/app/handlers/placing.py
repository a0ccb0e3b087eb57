"""Taps on the Main Board. They go into the answer of an open question about pieces, or else are commands.

Nothing moves but what was picked, or a piece from the yard where the screen has said so.
"""

from dataclasses import replace
from typing import Any

from annustar.app.handlers.play import run_command
from annustar.app.handlers.registry import STEP, handler
from annustar.app.rendering import say
from annustar.app.screens import pieces
from annustar.app.screens.pieces import CREATURE, candidates, drafted_snapshot, is_drafting, look_up, owner_and_number
from annustar.app.session import Session
from annustar.app.view import Hand
from pycore import HOME, YARD, Place, RuleError


def _take(session: Session, hand: Hand) -> None:
    session.hand = replace(hand, zoom=session.hand.zoom)


def _draft(session: Session, who: str, at: Place, facing: str | None = None) -> None:
    (owner, number), state = owner_and_number(who), drafted_snapshot(session)
    entries: list[Any]
    if owner == CREATURE:
        owner, entries = "creatures", [creature["at"] for creature in state["creatures"]]
        entries[number] = at
    else:
        entries = [{"at": piece["at"], "facing": piece["facing"]} for piece in state["parties"][owner]["pieces"]]
        entries[number] = {"at": at, "facing": "forward" if at in (YARD, HOME) else facing or entries[number]["facing"]}
    session.view.draft = session.view.draft | {owner: entries}


@handler(STEP)
def board_pick(session: Session, who: str) -> None:
    is_in_hand = session.hand.is_held and session.hand.selected == who
    _take(session, Hand() if is_in_hand else Hand(who, is_held=True, is_followed=True))


@handler(STEP)
def board_let_go(session: Session) -> None:
    _take(session, Hand())


@handler(STEP)
def board_colour(session: Session, colour: str) -> None:
    state, space = drafted_snapshot(session), pieces.only_space(session)
    places = [piece["at"] for piece in state["parties"][colour]["pieces"]]
    has_none_out = all(at in (YARD, HOME, space) for at in places)
    if space is None:
        is_in_hand = session.hand.is_held and session.hand.colour == colour
        is_adding = has_none_out and YARD in places
        _take(session, Hand() if is_in_hand else Hand(colour=colour, is_held=True, is_adding=is_adding))
    elif space in places and colour not in session.view.draft:  # The first tap confirms the piece that is shown.
        board_move(session, f"{colour}.{places.index(space)}", space)
    else:
        _send(session, colour, space, is_adding=has_none_out)


def _send(session: Session, colour: str, at: Place, *, is_adding: bool) -> None:
    """Real pieces carry no numbers, so unless one is being added, the player says where it comes from."""
    state = drafted_snapshot(session)
    able = [who for who in candidates(state, colour, at) if not is_adding or look_up(state, who)["at"] == YARD]
    if not able:
        raise RuleError(say("pieces.none_to_send", name=session.match.options.name_of(colour)))
    if is_adding:
        board_move(session, able[0], at)
    else:
        _take(session, Hand(colour=colour, bound_for=at))


@handler(STEP)
def board_place(session: Session, at: Place, party: str | None = None) -> None:
    """`party` owns the yard, lane or home that was tapped."""
    hand = session.hand
    if (owner := pieces.owner_in_hand(hand)) is None:
        raise RuleError(say("pieces.pick_first"))
    if party not in (None, owner):
        raise RuleError(say("pieces.creature_off_pathway") if owner == CREATURE else say("pieces.cannot_enter"))
    if hand.colour:
        _send(session, hand.colour, at, is_adding=hand.is_adding)
    elif hand.selected:
        board_move(session, hand.selected, at)


@handler(STEP)
def board_move(session: Session, who: str, at: Place, facing: str | None = None) -> None:
    """After a colour's piece has come from the yard, the next one there is ready to follow it."""
    hand, (owner, number) = session.hand, owner_and_number(who)
    is_from_yard = look_up(drafted_snapshot(session), who).get("at") == YARD
    if is_drafting(session):
        _draft(session, who, at, facing)
    elif owner == CREATURE:
        run_command(session, "move_creature", creature=number, at=at, facing=facing)
    else:
        run_command(session, "place", party=owner, piece=number, at=at, facing=facing)
    goes_on = (
        hand.colour == owner
        and (is_from_yard or hand.is_adding)
        and pieces.only_space(session) is None
        and any(piece["at"] == YARD for piece in drafted_snapshot(session)["parties"][owner]["pieces"])
    )
    session.hand = Hand(who, owner if goes_on else None, is_adding=goes_on, zoom=hand.zoom)


@handler(STEP)
def board_edit(session: Session, who: str, command: str, **arguments: Any) -> None:
    """Change something other than its place. That empties the hand, so that the next tap can pick another."""
    (owner, number), count = owner_and_number(who), len(session.match.state.creatures)
    target = {"creature": number} if owner == CREATURE else {"party": owner, "piece": number}
    run_command(session, command, **target, **arguments)
    has_gone = len(session.match.state.creatures) < count  # Those after it have moved up a number.
    _take(session, Hand() if has_gone else Hand(who, is_followed=session.hand.is_followed))


@handler()
def board_zoom(session: Session, to: str) -> None:
    session.hand = replace(session.hand, zoom=to, is_followed=False)


@handler(STEP)
def board_clear(session: Session) -> None:
    """Start an answer afresh, when the app's pieces are far from the truth."""
    before = session.view.draft
    for colour in session.match.prompt.parties if session.match.prompt else ():
        for number, piece in enumerate(drafted_snapshot(session)["parties"][colour]["pieces"]):
            if isinstance(piece["at"], int):
                _draft(session, f"{colour}.{number}", YARD)
    _take(session, Hand(before_clearing=before))


@handler(STEP)
def board_restore(session: Session) -> None:
    if session.hand.before_clearing is not None:
        session.view.draft = session.hand.before_clearing
        _take(session, Hand())
