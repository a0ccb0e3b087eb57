"""The story of a match: damage by round as a chart, who dealt it, and the log."""

from typing import NamedTuple

from annustar.app.rendering import render, say
from annustar.app.screens import Context
from annustar.app.screens.turn import named
from annustar.app.session import Session
from annustar.app.storage import File, file_name
from pycore import LoggedStep, Match, TakenBack, constants

_LEFT, _WIDTH, _FLOOR, _HEIGHT = 34, 556, 190, 160
_MOST_LABELS = 12


class Bar(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    has_breaker: bool


def story_context(match: Match) -> Context:
    story = match.story()
    first = story.rounds[0].number
    span = story.rounds[-1].number - first + 1
    pitch = _WIDTH / max(span, 8)
    bars = [
        Bar(
            round(_LEFT + (each.number - first) * pitch, 1),
            _FLOOR - (height := _HEIGHT * each.damage / constants.BREAKING_DAMAGE),
            round(max(pitch * 0.8, 1), 2),
            height,
            bool(each.breakers),
        )
        for each in story.rounds
    ]
    labelled = range(0, span, -(-span // _MOST_LABELS))
    return {
        "bars": bars,
        "labels": [(round(_LEFT + (offset + 0.4) * pitch, 1), first + offset) for offset in labelled],
        "rounds": story.rounds,
        "departures": [(each.number, named(match, party)) for each in story.rounds for party in each.left],
        "counted_by_hand": story.counted_by_hand,
        "earlier_breakers": story.earlier_breakers,
        "penalties": [
            (party, match.options.name_of(party), story.penalties[party])
            for party in match.options.parties
            if story.penalties[party]
        ],
        "causes": [(None, cause, amount) for cause, amount in story.causes.most_common()],
        "dealt": [
            (party, match.options.name_of(party) if party else say("play.no_dealer"), amount)
            for party, amount in story.dealt.items()
        ],
    }


def log_entries(match: Match, last: int | None) -> list[LoggedStep | TakenBack]:
    """Newest first, with the app's dice that were taken back in their places."""
    steps = match.log(last)
    first = steps[0].number - 1 if steps else 0
    placed: list[tuple[float, LoggedStep | TakenBack]] = [(step.number, step) for step in steps]
    placed += [(each.after_step + 0.5, each) for each in match.taken_back if each.after_step >= first]
    return [entry for _, entry in sorted(placed, key=lambda pair: pair[0])[::-1]]


def outcome_context(match: Match) -> Context:
    names = {colour: match.options.name_of(colour) for colour in match.options.parties}
    outcome = {"winners": match.state.winners[:], "ending": match.ending, "round": match.state.round}
    return outcome | {"names": names, "story": story_context(match)}


def whole_story(session: Session) -> Context:
    match = session.match
    entries = log_entries(match, None)[::-1]
    return outcome_context(match) | {"over": match.state.over, "entries": entries, "label": session.label}


def story_file(session: Session) -> File:
    context = whole_story(session)
    return File(file_name("story", *context["names"].values(), extension="html"), render("story_file", context))
