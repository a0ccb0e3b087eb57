"""Editing a party's sheet, also while a question or a result is on screen."""

from typing import Any

from annustar.app.handlers.play import run_command
from annustar.app.handlers.registry import MATCH, handler
from annustar.app.session import Refusal, Session
from pycore import RuleError


@handler(MATCH)
def edit_sheet(session: Session, party: str, looted: str, name: str | None = None, **figures: Any) -> None:
    """Only what changed is given, so that mending one figure in mid-step doesn't fix the others as they are now."""
    sheet = session.match.snapshot()["parties"][party]
    figures["looted"] = [item.strip() for item in looted.split(",") if item.strip()]
    if figures.get("hp", 0) is None and type(figures.get("max_hp")) is int and figures["max_hp"] > 0:
        figures["hp"] = figures["max_hp"]  # A party with only a maximum starts at it.
    changed = {field: value for field, value in figures.items() if value != sheet[field]}
    reasons = _refusals(session, party, changed)
    kept = {field: value for field, value in changed.items() if field not in reasons}
    if session.shows_a_step and [*kept] == ["hp"] and type(kept["hp"]) is type(sheet["hp"]):
        mend_hp(session, party, kept["hp"] - sheet["hp"])
    elif kept:
        run_command(session, "edit_party", party=party, **kept)
    try:
        if name is not None:
            run_command(session, "rename_party", party=party, name=name)
    except RuleError as refusal:
        reasons["name"] = str(refusal)
    typed = figures | {"looted": looted, "name": name}
    session.refused[party] = {field: Refusal(typed[field], reason) for field, reason in reasons.items()}
    session.toast = " ".join(reasons.values())


def _refusals(session: Session, party: str, changed: dict[str, Any]) -> dict[str, str]:
    """Why some figures can't be kept. HP and its maximum may be right only together, so all are tried at once first."""

    def reason_against(figures: dict[str, Any]) -> str:
        try:
            session.match.would_change("edit_party", party=party, **figures)
        except RuleError as refusal:
            return str(refusal)
        return ""

    kept: dict[str, Any] = {}
    reasons: dict[str, str] = {}
    for field in sorted(changed, key="hp".__eq__) if changed and reason_against(changed) else ():
        if reason := reason_against(kept | {field: changed[field]}):
            reasons[field] = reason
        else:
            kept[field] = changed[field]
    return reasons


def mend_hp(session: Session, party: str, by: int) -> None:
    """As a difference, so that going back over the step's own damage doesn't count that twice."""
    if by < 0 and (report := session.report) and party in report.not_updated.hp:
        run_command(session, "hurt_party", party=party, amount=-by)
    elif (sheet := session.match.state.parties[party]).hp in (0, sheet.max_hp):  # A stop there hides the difference.
        run_command(session, "edit_party", party=party, hp=(sheet.hp or 0) + by)
    else:
        run_command(session, "correct_hp", party=party, by=by)
