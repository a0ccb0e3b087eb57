"""Taps on the board. What one does is worked out when it arrives, since it may have waited for the app to start."""

from collections.abc import Callable
from typing import Any

from annustar.app.handlers.display import show
from annustar.app.handlers.play import run_command
from annustar.app.handlers.registry import MATCH, STEP, handler
from annustar.app.rendering import say
from annustar.app.session import HITS, Session
from pycore import RuleError, limits


@handler(MATCH)
def hit(session: Session, amount: Any, at_night: bool = False) -> None:
    """Each is a step of its own, and quick ones are given to a party together."""
    match, run = session.match, session.run_of(HITS, still_quick=True)
    arguments = {"by": None if at_night else match.state.turn, "at_night": at_night}
    is_alike = match.last_step and match.last_step.arguments.items() >= arguments.items()
    if not run_command(session, "damage", amount=amount, **arguments):
        session.toast = say("play.damage_stops")
    elif match.prompt:
        session.run = None
    elif run and is_alike:
        session.note_run(HITS, run.total + amount, run.steps + 1)
    else:
        session.note_run(HITS, amount)


@handler(STEP)
def give_damage(session: Session, by: str | None, steps: int = 1) -> None:
    step, run = session.match.last_step, session.run_of(HITS)
    if step and step.command == "damage" and step.arguments.get("by") != by:
        session.match.revise(steps, by=by)
        if run:
            session.note_run(HITS, run.total, run.steps, is_over=True)


def _count(session: Session, counter: str, by: int, command_for: Callable[[int], tuple[str, dict[str, Any]]]) -> None:
    """Quick taps become one step, which `command_for` makes of their sum."""
    run = session.run_of(counter, still_quick=True)
    match, total = session.match, by + (run.total if run else 0)
    command, arguments = command_for(total)
    if run:
        match.undo()
    try:
        if total and match.do(command, **arguments):
            session.note_run(counter, total)
        else:
            session.run = None
    except RuleError:
        if run:
            match.redo()
        raise


@handler(MATCH)
def count_hp(session: Session, party: str, by: int) -> None:
    def command_for(total: int) -> tuple[str, dict[str, Any]]:
        return "hurt_party" if total < 0 else "heal_party", {"party": party, "amount": abs(total)}

    sheet = session.match.state.parties[party]
    if sheet.hp is None or 0 <= sheet.hp + by <= (sheet.max_hp or limits.MAX_FIGURE):
        _count(session, f"hp {party}", by, command_for)


@handler(MATCH)
def count_creature_hp(session: Session, name: str, by: int) -> None:
    creatures = session.match.state.creatures
    number = next((number for number, each in enumerate(creatures) if each.name == name), None)
    if number is None:
        raise RuleError(say("play.creature_gone", name=name))
    hp = creatures[number].hp + by

    def command_for(total: int) -> tuple[str, dict[str, Any]]:
        if total < 0:
            return "hurt_creature", {"creature": number, "amount": -total}
        return "set_creature_hp", {"creature": number, "hp": hp}

    session.hold_creature_order()
    _count(session, f"creature {name}", by, command_for)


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
