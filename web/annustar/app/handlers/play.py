"""Taps that play: commands, answers and dice."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import SystemRandom
from typing import Any

from annustar.app.handlers.registry import STEP, handler
from annustar.app.rendering import say
from annustar.app.screens.panels import STAYS_OPEN
from annustar.app.screens.scene.questions import counts_so_far, ticked
from annustar.app.session import Session
from annustar.app.view import Hand
from pycore import BY_HAND, Chart, Match, Prompt, RuleError, checks, constants, mending_of

# `random`'s own numbers would repeat after every start from a memory snapshot.
_DICE = SystemRandom()


def first_unseen(session: Session) -> int:
    """A result that stood beside its last question isn't shown a second time."""
    return sum(report.was_seen for report in session.match.reports()[:1])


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
        view.page = first_unseen(session)
        view.shows_report = view.page < len(match.reports())
        if was_asking or match.prompt:
            session.hand = Hand()
    if has_moved_on and session.screen != "board":
        session.panel = None
    elif session.panel and session.panel.name not in STAYS_OPEN:
        session.panel = session.panel.opened_from


def run_command(session: Session, command: str, **arguments: Any) -> bool:
    """False: it changed nothing. A question or a result stays on screen while a sheet or a condition is mended."""
    match, is_mend = session.match, session.shows_a_step and mending_of(command)
    creatures = match.state.creatures[:]
    with playing(session):
        has_changed = match.mend(command, **arguments) if is_mend else match.do(command, **arguments)
    if not is_mend:  # A step that is begun anew starts blank. Redo brings back the one that was left.
        session.view.draft = {}
    elif spaces := session.view.draft.get("creatures"):  # They go by their places in the list.
        kept = [at for each, at in zip(creatures, spaces, strict=False) if each in match.state.creatures]
        session.view.draft = session.view.draft | {"creatures": kept}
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
    if session.hand.bound_for is not None:
        raise RuleError(say("play.say_which_piece"))
    answer(session, session.view.draft)


@handler(is_background=True)
def type_answer(session: Session, value: dict[str, Any]) -> None:
    prompt = session.shown_match.prompt if session.shown_match else None
    if prompt and prompt.fields:
        session.view.draft = value


@handler(STEP)
def count(session: Session, party: str, count: int) -> None:
    prompt = open_prompt(session)
    counts = counts_so_far(session, prompt) | {party: checks.number(count, "The count", 0, constants.PIECES_PER_PARTY)}
    session.view.draft = {"home": counts} if prompt.home_count else counts


@handler(STEP)
def answer_counts(session: Session) -> None:
    """A party that was left blank beside others has none, as its unchanged HP has shown."""
    counts = counts_so_far(session, prompt := open_prompt(session))
    counts = dict.fromkeys(prompt.parties if counts else (), 0) | counts
    answer(session, {"home": counts} if prompt.home_count else counts)


@handler(STEP)
def tick_ahead(session: Session, party: str) -> None:
    ahead = ticked(session, open_prompt(session))
    session.view.draft = dict.fromkeys(ahead, True) | {party: party not in ahead}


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
    """All the dice of a sum. With `rest`, go on until a result or a reveal comes, or a question that isn't a die."""
    match, prompt = session.match, open_prompt(session, "roll")
    with playing(session):
        match.answer(_DICE.randint(1, prompt.sides or 0), by_app=True)
        while (due := match.prompt) and due.sides and (due.is_later_die or (rest and not _has_news(match))):
            match.answer(_DICE.randint(1, due.sides), by_app=True)


def _has_news(match: Match) -> bool:
    return bool(match.reports() or ((so_far := match.report_so_far()) and so_far.omen))


@handler(STEP)
def work_out(session: Session, scope: int) -> None:
    had_entries = (report := session.on_stage) and report.cards and report.not_updated.what
    with playing(session):
        session.match.work_out(scope)
    if had_entries:
        session.toast = say("play.worked_out")


@handler(STEP)
def roll_aid(session: Session, purpose: str) -> None:
    aids = report.aids if (report := session.on_stage) else []
    rolls = [each.roll for aid in aids for each in (aid, *(aid.rows if isinstance(aid, Chart) else ()))]
    for each in (each for each in rolls if each and each.purpose == purpose):
        total = max(sum(_DICE.randint(1, each.sides) for _ in range(each.number)) + each.plus, 0)
        session.view.rolled = session.view.rolled | {purpose: [*session.view.rolled.get(purpose, ()), total]}


@handler(STEP)
def carry_on(session: Session) -> None:
    session.view.page += 1
    session.view.is_dealt_with = False


@handler(STEP)
def all_entered(session: Session) -> None:
    session.view.is_dealt_with, session.panel = True, None


@handler(STEP)
def calendar(session: Session, **change: Any) -> None:
    open_prompt(session, "calendar").check(change)
    as_it_is = session.match.snapshot() | {"lap": False}
    session.view.draft = {key: value for key, value in (session.view.draft | change).items() if value != as_it_is[key]}
    session.panel = None
