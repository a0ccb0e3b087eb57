"""The bar beneath a scene: the way back, how the dice got there, and the ways on."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from annustar.app.rendering import say
from annustar.app.screens import pieces
from annustar.app.screens.scene.questions import LEAD, ticked
from annustar.app.session import Session
from pycore import ASK, BY_HAND, NOBODY, Prompt, Report


class Offer(NamedTuple):
    label: str
    do: str = ""
    """Empty: it submits the question's form."""
    args: dict[str, Any] | None = None
    key: str = ""
    leads: bool = False
    is_previous: bool = False


class Bar(NamedTuple):
    stand_ins: dict[str, Any] | None
    """The panel that checks the stand-in rows that were read."""
    offers: tuple[Offer, ...]


def _offer(label: str, do: str = "", *, leads: bool = False, **args: Any) -> Offer:
    return Offer(label, do, args, LEAD * leads, leads)


def _by_hand(label: str, prompt: Prompt, *, leads: bool) -> Offer:
    return _offer(label, "answer", value=BY_HAND, leads=leads)._replace(is_previous=prompt.previous == BY_HAND)


def _about_pieces(session: Session, prompt: Prompt) -> Iterator[Offer]:
    match, state = session.match, pieces.drafted_snapshot(session)
    standing = [piece for colour in prompt.parties for piece in state["parties"][colour]["pieces"]]
    standing += state["creatures"] if prompt.parties[1:] else []
    is_empty = all(each["at"] not in prompt.spaces for each in standing)
    knows_none = match.options.pieces == ASK and not (match.state.follows_pieces or session.view.draft)
    prefers_table = knows_none and pieces.is_about_all(session, prompt)
    yield _by_hand(say("play.on_the_table"), prompt, leads=prefers_table)
    yield _offer(say("pieces.nobody") if is_empty else say("play.as_shown"), "answer_draft", leads=not prefers_table)


def _about_sheets(session: Session, prompt: Prompt) -> Iterator[Offer]:
    """Blank fields would otherwise be confirmed as "nobody has one" by a table that keeps partners on paper."""
    parties = session.match.state.parties
    prefers_paper = not session.view.draft and all(
        fields == ("partner",) and not parties[each].partner for each, fields in prompt.fields.items()
    )
    yield _by_hand(say("play.on_paper"), prompt, leads=prefers_paper)
    yield _offer(say("play.is_right"), leads=not prefers_paper)


def _about_winners(prompt: Prompt) -> Iterator[Offer]:
    yield _offer(say("play.cancel"), "undo")
    yield from (Offer(label, "answer", {"value": value}) for value, label in prompt.choices)
    yield _offer(say("play.no_winner"), "answer", value=[])
    yield Offer(say("play.end_the_match"), leads=True)


def _choices(prompt: Prompt) -> Iterator[Offer]:
    """Those that aren't keys, with the default last."""
    offered = (each for each in prompt.choices if prompt.kind == "confirm" or each[0] is None)
    for value, label in sorted(offered, key=lambda each: each[0] == prompt.default):
        leads, is_previous = value == prompt.default, value is not None and value == prompt.previous
        yield Offer(label, "answer", {"value": value}, LEAD * leads, leads, is_previous)


def _offers(session: Session, report: Report) -> Iterator[Offer]:
    prompt = session.question
    if report.scope_to_work_out is not None and (not prompt or prompt.is_in_place_of_positions):
        yield _offer(say("play.work_out"), "work_out", scope=report.scope_to_work_out)
    if not prompt:
        yield _offer(say("play.carry_on"), "carry_on", leads=True)
    elif prompt.home_count or prompt.kind == "counts":
        yield _offer(say("play.carry_on"), "answer_counts", leads=True)
    elif prompt.kind == "who":
        yield _offer(say("play.carry_on"), "answer", value=NOBODY, leads=True)
    elif prompt.ahead:
        ahead = ticked(session, prompt)
        yield _offer(
            say("play.carry_on") if ahead else say("play.level"),
            "answer",
            value=ahead or [*prompt.ahead.parties],
            leads=True,
        )
    elif prompt.sides:
        yield from [_offer(say("play.roll_rest"), "roll", rest=True)._replace(key="a")] * (not prompt.is_decisive)
        yield _offer(say("play.roll"), "roll", leads=True)
    elif prompt.kind == "pieces":
        yield from _about_pieces(session, prompt)
    elif prompt.kind == "sheets":
        yield from _about_sheets(session, prompt)
    else:
        yield from _about_winners(prompt) if prompt.kind == "winners" else _choices(prompt)


def bar_of(session: Session, report: Report) -> Bar:
    panel: dict[str, Any] | None = None
    if sources := report.stand_ins:
        only = {"panel": "source", "table": sources[0].table, "row": sources[0].row}
        panel = {"panel": "stand_ins"} if sources[1:] else only
    return Bar(panel, (*_offers(session, report),))
