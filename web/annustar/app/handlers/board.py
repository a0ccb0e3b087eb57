"""Taps on the board. What one does is worked out when it arrives, since it may have waited for the app to start."""

from collections.abc import Callable
from typing import Any

from annustar.app.handlers.display import show
from annustar.app.handlers.play import run_command
from annustar.app.handlers.registry import MATCH, STEP, handler
from annustar.app.handlers.sheets import mend_hp
from annustar.app.rendering import say
from annustar.app.screens import Context
from annustar.app.screens.cards import health_of
from annustar.app.session import HITS, Session
from pycore import RuleError, checks, limits


@handler(MATCH)
def hit(session: Session, amount: Any, at_night: bool = False, cause: str | None = None, by: str | None = None) -> None:
    """Each is a step of its own, and quick ones are given to a party together. A seat says whom it is `by`."""
    match, run = session.match, session.run_of(HITS, still_quick=True)
    arguments = {"by": None if at_night else by or match.state.turn, "at_night": at_night}
    last = match.last_step
    is_alike = not cause and last and last.arguments.items() >= arguments.items() and "cause" not in last.arguments
    if not run_command(session, "damage", amount=amount, **arguments, **({"cause": cause} if cause else {})):
        session.toast = say("play.damage_stops")
    elif match.prompt:
        session.run = None
    elif run and is_alike:
        session.note_run(HITS, run.total + amount, run.steps + 1)
    else:
        session.note_run(HITS, amount)


@handler(MATCH)
def change_damage(session: Session, amount: Any, is_more: bool = True, **details: Any) -> None:
    amount = _amount(amount)
    if is_more:
        hit(session, amount, **details)
    elif not run_command(session, "take_off", amount=amount):
        session.toast = say("board.no_damage")


def _amount(typed: object) -> int:
    return checks.number(typed, "The amount", 1, limits.MAX_FIGURE)


@handler(STEP)
def change_entry(session: Session, step: int, steps: int = 1, **change: Any) -> None:
    """Quick taps on the damage are one hit, so they become one step first."""
    match, run = session.match, session.run_of(HITS)
    if run and steps > 1 and (last := match.last_step):
        checks.number(change.get("amount", 0), "The amount", 0)
        match.go_to(step - steps)
        match.do("damage", **last.arguments | {"amount": run.total})
        step = match.step_count
    run_command(session, "amend", step=step, **change)


def _count(session: Session, counter: str, by: int, command: str, arguments_for: Callable[[int], Context]) -> None:
    """Quick taps one way become one step, made of their number. One the other way is a step of its own."""
    match, counter = session.match, f"{counter} {by}"
    if run := session.run_of(counter, still_quick=True):
        match.revise(**arguments_for(run.total + 1))
        session.note_run(counter, run.total + 1)
    elif match.do(command, **arguments_for(1)):
        session.note_run(counter, 1)


def _start_at_maximum(session: Session, party: str) -> None:
    if (sheet := session.match.state.parties[party]).hp is None and sheet.max_hp:
        run_command(session, "edit_party", party=party, hp=sheet.max_hp)


@handler(MATCH)
def count_hp(session: Session, party: str, by: int) -> None:
    health = health_of(session.match.state.parties[party])
    if session.shows_a_step:
        change_hp(session, party, 1, is_more=by > 0)
    elif health is None or 0 <= health.hp + by <= (health.most or limits.MAX_FIGURE):
        _start_at_maximum(session, party)
        command = "hurt_party" if by < 0 else "heal_party"
        _count(session, f"hp {party}", by, command, lambda taps: {"party": party, "amount": taps})


def _correct_hp(session: Session, party: str, by: int) -> None:
    """What is none of the step's doing must outlast a way back through that."""
    health = health_of(session.match.state.parties[party])
    if health and (hp := max(0, min(health.hp + by, health.most or limits.MAX_FIGURE))) != health.hp:
        mend_hp(session, party, hp - health.hp)


@handler(MATCH)
def change_hp(session: Session, party: str, amount: Any, is_more: bool = False) -> None:
    checked = _amount(amount)
    _start_at_maximum(session, party)
    if session.shows_a_step and not ((report := session.report) and party in report.not_updated.hp):
        _correct_hp(session, party, checked if is_more else -checked)
    elif not run_command(session, "heal_party" if is_more else "hurt_party", party=party, amount=checked):
        session.toast = say("board.hp_stops", name=session.match.options.name_of(party), is_full=is_more)


@handler(MATCH)
def count_creature_hp(session: Session, name: str, by: int) -> None:
    creatures = session.match.state.creatures
    number = next((number for number, each in enumerate(creatures) if each.name == name), None)
    if number is None:
        raise RuleError(say("play.creature_gone", name=name))
    hp, counter = creatures[number].hp + by, f"creature {name}"
    session.hold_creature_order()
    if by < 0:
        _count(session, counter, by, "hurt_creature", lambda taps: {"creature": number, "amount": taps})
    else:
        _count(session, counter, by, "set_creature_hp", lambda _: {"creature": number, "hp": hp})


@handler(MATCH)
def toggle_mark(session: Session, party: str, action: str) -> None:
    is_marked = action in session.match.state.parties[party].marks
    run_command(session, "unmark" if is_marked else "mark", party=party, action=action)


@handler(MATCH)
def use_crown(session: Session, party: str) -> None:
    if session.match.state.parties[party].crown_used:
        show(session, "crown", colour=party)
    else:
        run_command(session, "crown", party=party)


@handler(MATCH)
def weather(session: Session, weather: str) -> None:
    run_command(session, "set_weather", weather=weather)


@handler(MATCH)
def wind(session: Session, wind: dict[str, Any] | None) -> None:
    run_command(session, "set_wind", **wind or dict.fromkeys(("direction", "strength")))


@handler(MATCH)
def correct_board(session: Session, then: str | None = None, **markers: Any) -> None:
    """On the way to another panel, the fields are set first."""
    if session.match.allows("correct") and not session.match.would_change("correct", **markers):
        if not then:
            raise RuleError(say("play.nothing_to_correct"))
    elif session.match.allows("correct") or not then:
        run_command(session, "correct", **markers)
    if then and session.screen == "board":
        show(session, then)


@handler(STEP)
def change_rules(session: Session, order: list[str], **rules: bool) -> None:
    session.match.do("set_rules", **rules)
    run_command(session, "set_order", parties=order)
