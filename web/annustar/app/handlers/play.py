"""Taps that play: commands, answers, dice and undo."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import SystemRandom
from typing import Any

from annustar.app.handlers.registry import MATCH, STEP, handler
from annustar.app.screens.panels import STAYS_OPEN
from annustar.app.session import Session
from annustar.app.view import Hand
from pycore import Prompt, RuleError

# `random`'s own numbers would repeat after every start from a memory snapshot.
_DICE = SystemRandom()


@contextmanager
def playing(session: Session) -> Iterator[None]:
    """Around whatever may open or finish a step: afterwards, show its question or its report."""
    match = session.match
    lines_read, was_asking = len(match.open_lines()), bool(match.prompt)
    yield
    session.follow_match()
    session.lines_read = lines_read
    session.view.shows_report = not match.prompt and bool(match.subject and match.subject.is_reported)
    if was_asking or match.prompt:
        session.hand = Hand()
    if session.screen != "board":
        session.panel = None
    elif session.panel and session.panel.name not in STAYS_OPEN:
        session.panel = session.panel.opened_from


def run_command(session: Session, command: str, **arguments: Any) -> None:
    with playing(session):
        session.match.do(command, **arguments)


def open_prompt(session: Session, kind: str | None = None) -> Prompt:
    prompt = session.match.prompt
    if prompt is None or kind not in (None, prompt.kind):
        raise RuleError("That question is no longer open.")
    return prompt


@handler(STEP)
def answer(session: Session, value: Any = None) -> None:
    with playing(session):
        session.match.answer(value)


@handler(STEP)
def answer_draft(session: Session) -> None:
    answer(session, session.view.draft)


@handler(STEP)
def answer_winners(session: Session, won: dict[str, bool]) -> None:
    answer(session, [party for party, has_won in won.items() if has_won])


@handler(STEP)
def roll(session: Session, rest: bool = False) -> None:
    """With `rest`, go on until a question comes that isn't a die."""
    match, prompt = session.match, open_prompt(session, "roll")
    with playing(session):
        match.answer(_DICE.randint(1, prompt.sides or 0), by_app=True)
        while rest and match.prompt and match.prompt.sides:
            match.answer(_DICE.randint(1, match.prompt.sides), by_app=True)


@handler(STEP)
def back(session: Session) -> None:
    with playing(session):
        session.match.back()


@handler(STEP)
def undo(session: Session) -> None:
    session.match.undo()
    session.hand = Hand()


@handler(STEP)
def redo(session: Session) -> None:
    with playing(session):
        session.match.redo()


@handler(STEP)
def carry_on(session: Session) -> None:
    session.view.shows_report = False


@handler(STEP)
def give_damage(session: Session, by: str | None) -> None:
    session.match.revise(by=by)


@handler(STEP)
def calendar(session: Session, **change: Any) -> None:
    open_prompt(session, "calendar")
    as_it_is = session.match.snapshot() | {"lap": False}
    session.view.draft = {key: value for key, value in (session.view.draft | change).items() if value != as_it_is[key]}
    session.panel = None


@handler(MATCH)
def weather(session: Session, weather: str) -> None:
    run_command(session, "set_weather", weather=weather)


@handler(MATCH)
def wind(session: Session, wind: dict[str, Any] | None) -> None:
    run_command(session, "set_wind", **wind or dict.fromkeys(("direction", "strength")))


@handler(MATCH)
def edit_sheet(session: Session, looted: str, **sheet: Any) -> None:
    run_command(session, "edit_party", looted=[item for item in looted.split(",") if item.strip()], **sheet)
