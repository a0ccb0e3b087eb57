"""Taps that go back, and forward again."""

from annustar.app.handlers.play import first_unseen, playing
from annustar.app.handlers.registry import STEP, handler
from annustar.app.rendering import say
from annustar.app.session import Session
from annustar.app.view import Hand


@handler(STEP)
def back(session: Session) -> None:
    """To the result that was on screen before this, or else to the question."""
    view = session.view
    if (earlier := view.page if view.shows_report else len(session.match.reports())) > first_unseen(session):
        view.page, view.shows_report = earlier - 1, True
        return
    match, is_at_result = session.match, session.match.is_at_one_off
    with playing(session):
        if match.answer_count or is_at_result:
            match.back()
        elif match.prompt:
            match.undo(keep_entries=True)
        elif match.can_reopen:
            match.reopen()
        else:
            match.go_to(max(match.step_count - 1, 0))
        while match.prompt and match.prompt.is_later_die:  # A sum is rolled, and taken back, as one.
            match.back()
    view.shows_report = is_at_result and view.shows_report


@handler(STEP)
def reopen(session: Session) -> None:
    """From the board, back to the last step's result or its last question."""
    if session.match.reports():
        session.view.shows_report, session.view.page = True, 0
    else:
        with playing(session):
            session.match.reopen()
        session.view.shows_report = False


@handler(STEP)
def go_to(session: Session, step: int) -> None:
    gone = session.match.step_count - step
    session.match.go_to(step)
    session.panel, session.hand = None, Hand()
    if gone > 0:
        session.toast = say("play.steps_undone")


@handler(STEP)
def undo(session: Session) -> None:
    session.match.undo()
    session.hand = Hand()


@handler(STEP)
def redo(session: Session) -> None:
    with playing(session):
        session.match.redo()
