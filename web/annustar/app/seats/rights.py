"""What a seat may do just now. Its screen offers that, and each of its taps is checked against it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from annustar.app.session import Session
from pycore import Button, Prompt

_OF_A_PARTY = {
    "count_hp": ("by",),
    "change_hp": ("amount", "is_more"),
    "edit_party": ("hp", "max_hp"),
    "set_party_condition": ("condition", "on", "pieces", "lasts", "until"),
    "rule_out": ("condition",),
}
"""Each with the arguments that are the seat's to choose. These can be entered beside a question or a result too."""


class Right(NamedTuple):
    do: str
    fixed: dict[str, Any]
    free: tuple[str, ...] = ()

    def covers(self, do: str, args: dict[str, Any]) -> bool:
        return do == self.do and {name: each for name, each in args.items() if name not in self.free} == self.fixed


class Standing(NamedTuple):
    """A phone's part in the match as it stands. A watcher has none."""

    party: str | None = None
    """The one that it plays."""
    has_turn: bool = False
    buttons: tuple[Button, ...] = ()
    question: Prompt | None = None
    """One that it must answer."""
    counts: bool = False
    """All are asked how many pieces they have, and it gives its own number."""


def player_asked(prompt: Prompt) -> str | None:
    """None: it is for the whole table, as a tie that is settled by eye is."""
    return None if prompt.ahead else prompt.player


def standing_of(session: Session, role: str | None) -> Standing:
    if not session.shows_saved_match or (match := session.match).state.over:
        return Standing()
    party = next((each for each in match.state.playing_colours if match.state.controller(each) == role), None)
    if party is None:
        return Standing()
    if prompt := session.question:
        counts = bool(prompt.home_count or prompt.kind == "counts") and party in prompt.parties
        return Standing(party, question=prompt if player_asked(prompt) == role else None, counts=counts)
    if session.screen != "board" or match.state.turn != party or match.state.paused:
        return Standing(party)
    return Standing(party, True, tuple(it for each in match.presence() for it in each.buttons if it.is_due))


def _answers(prompt: Prompt) -> Iterator[Right]:
    if prompt.kind == "calendar":
        yield Right("calendar", {}, ("weather", "wind", "lap"))
        yield Right("answer_draft", {})
        yield from (Right("show", {"panel": panel, "do": "calendar"}) for panel in ("weather", "wind"))
    else:
        yield Right("answer", {}, ("value",))
        yield Right("roll", {})


def _rights(session: Session, standing: Standing) -> Iterator[Right]:
    yield from (Right("close", {}), Right("turn_picture", {}), Right("show", {"panel": "seat"}))
    if (party := standing.party) is None:
        return
    yield from (Right(do, {"party": party}, free) for do, free in _OF_A_PARTY.items())
    yield from (Right("show", {"panel": panel, "colour": party}) for panel in ("hp", "conditions"))
    if session.screen == "board":
        yield from (Right(do, {"party": party}, ("action",)) for do in ("mark", "unmark"))
        yield Right("use_crown", {"party": party})
        yield Right("correct", {"crowns": {party: False}})
        yield from (Right(do, {"by": party}, ("amount", "cause")) for do in ("hit", "change_damage"))
        yield Right("change_damage", {"by": party, "is_more": True}, ("amount",))
        yield Right("show", {"panel": "damage"})
    if standing.has_turn:
        yield Right("end_turn", {})
        yield from (Right(each.command, dict(each.arguments)) for each in standing.buttons)
    if standing.question:
        yield from _answers(standing.question)
    if standing.counts:
        yield Right("count", {"party": party}, ("count",))


def allows(session: Session, standing: Standing, do: str, args: dict[str, Any]) -> bool:
    prompt, value = standing.question, args.get("value")
    if prompt and prompt.fields and isinstance(value, dict) and value.keys() - prompt.fields.keys():
        return False  # The core would take any party's figures with such an answer.
    return any(each.covers(do, args) for each in _rights(session, standing))
