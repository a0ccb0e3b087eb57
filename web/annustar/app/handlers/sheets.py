"""Editing a party's sheet, also while a question or a result is on screen."""

from typing import Any

from annustar.app.handlers.play import run_command
from annustar.app.handlers.registry import MATCH, handler
from annustar.app.session import Session


@handler(MATCH)
def edit_sheet(session: Session, party: str, looted: str, **figures: Any) -> None:
    """Only what changed is given, so that mending one figure in mid-step doesn't fix the others as they are now."""
    sheet = session.match.snapshot()["parties"][party]
    figures["looted"] = [item.strip() for item in looted.split(",") if item.strip()]
    changed = {field: value for field, value in figures.items() if value != sheet[field]}
    if session.screen == "scene" and [*changed] == ["hp"] and type(changed["hp"]) is type(sheet["hp"]):
        _mend_hp(session, party, changed["hp"] - sheet["hp"])
    elif changed:
        run_command(session, "edit_party", party=party, **changed)


def _mend_hp(session: Session, party: str, by: int) -> None:
    """As a difference, so that going back over the step's own damage doesn't count that twice."""
    if by < 0 and (report := session.report) and party in report.not_updated.hp:
        run_command(session, "hurt_party", party=party, amount=-by)
    else:
        run_command(session, "correct_hp", party=party, by=by)
