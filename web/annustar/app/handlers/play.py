"""Taps that play: commands, answers and dice."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import SystemRandom
from typing import Any

from annustar.app.handlers.registry import STEP, handler
from annustar.app.rendering import say
from annustar.app.screens.panels import STAYS_OPEN
from annustar.app.session import Session
from annustar.app.view import Hand
from pycore import BY_HAND, Chart, Prompt, RuleError, mending_of

# `random`'s own numbers would repeat after every start from a memory snapshot.
_DICE = SystemRandom()


@contextmanager
def playing(session: Session) -> Iterator[None]:
    """Around whatever may open or finish a step: afterwards, show its question or its report."""
    match, view = session.match, session.view
    session.follow_match()
    was_asking, moment = bool(match.prompt), view.moment
    yield
    session.follow_match()
    has_moved_on = view.moment != moment
    if has_moved_on:
        view.shows_report = bool(match.reports())
        if was_asking or match.prompt:
            session.hand = Hand()
    if has_moved_on and session.screen != "board":
        session.panel = None
    elif session.panel and session.panel.name not in STAYS_OPEN:
        session.panel = session.panel.opened_from


def run_command(session: Session, command: str, **arguments: Any) -> bool:
    """False: it changed nothing. A question or a result stays on screen while a sheet or a condition is mended."""
    match, is_mend = session.match, session.shows_a_step and mending_of(command)
    with playing(session):
        has_changed = match.mend(command, **arguments) if is_mend else match.do(command, **arguments)
    if not is_mend:  # A step that is begun anew starts blank. Redo brings back the one that was left.
        session.view.draft = {}
    return has_changed


def open_prompt(session: Session, kind: str | None = None) -> Prompt:
    prompt = session.match.prompt
    if prompt is None or kind not in (None, prompt.kind):
        raise RuleError(say("play.question_closed"))
    return prompt


@handler(STEP)
def answer(session: Session, value: Any = None) -> None:
    with playing(session):
        if value == BY_HAND and session.match.is_at_one_off:
            session.match.back()
        else:
            session.match.answer(value)
            if isinstance(value, dict):  # The match offers it again, less what has been mended since.
                session.view.draft = {}


@handler(STEP)
def answer_draft(session: Session) -> None:
    answer(session, session.view.draft)


@handler(is_background=True)
def type_answer(session: Session, value: dict[str, Any]) -> None:
    prompt = session.shown_match.prompt if session.shown_match else None
    if prompt and (prompt.fields or prompt.home_count):
        session.view.draft = value


@handler(is_background=True)
def tick_winners(session: Session, won: dict[str, bool]) -> None:
    if session.shown_match and (prompt := session.shown_match.prompt) and prompt.kind == "winners":
        session.view.draft = won


@handler(STEP)
def answer_winners(session: Session, won: dict[str, bool]) -> None:
    if not any(won.values()):
        raise RuleError(say("play.tick_a_winner"))
    answer(session, [party for party, has_won in won.items() if has_won])


@handler(STEP)
def roll(session: Session, rest: bool = False) -> None:
    """With `rest`, go on until a result comes, or a question that isn't a die."""
    match, prompt = session.match, open_prompt(session, "roll")
    with playing(session):
        match.answer(_DICE.randint(1, prompt.sides or 0), by_app=True)
        while rest and match.prompt and match.prompt.sides and not match.reports():
            match.answer(_DICE.randint(1, match.prompt.sides), by_app=True)


@handler(STEP)
def work_out(session: Session, scope: int) -> None:
    had_entries = (report := session.report) and report.cards and report.not_updated.what
    with playing(session):
        session.match.work_out(scope)
    if had_entries:
        session.toast = say("play.worked_out")


@handler(STEP)
def roll_aid(session: Session, purpose: str) -> None:
    aids = report.aids if (report := session.report) else []
    rolls = [each.roll for aid in aids for each in (aid, *(aid.rows if isinstance(aid, Chart) else ()))]
    for each in (each for each in rolls if each and each.purpose == purpose):
        total = max(sum(_DICE.randint(1, each.sides) for _ in range(each.number)) + each.plus, 0)
        session.view.rolled = session.view.rolled | {purpose: [*session.view.rolled.get(purpose, ()), total]}


@handler(STEP)
def carry_on(session: Session) -> None:
    session.view.page += 1


@handler(STEP)
def calendar(session: Session, **change: Any) -> None:
    open_prompt(session, "calendar")
    as_it_is = session.match.snapshot() | {"lap": False}
    session.view.draft = {key: value for key, value in (session.view.draft | change).items() if value != as_it_is[key]}
    session.panel = None
