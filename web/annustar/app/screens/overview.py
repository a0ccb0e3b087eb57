"""A match at a glance, with nothing to tap: for the big screen, paper, and a link that has arrived."""

from typing import NamedTuple

from annustar.app.screens import Named
from annustar.app.screens.board import Annustar, annustar_of, sky_now
from annustar.app.screens.cards import Card, CreatureRow, cards, creature_row
from annustar.app.screens.sky import Meter, Sky, Wind, meter_at, wind_of
from annustar.app.screens.turn import Heading, InForceNow, heading, in_force_now, named
from annustar.app.session import Session
from pycore import InForce, Match, Report, Words


class Topic(NamedTuple):
    title: str
    page: str


class Overview(NamedTuple):
    round: int
    holder: Named
    annustar: Annustar
    sky: Sky
    wind: Wind | None
    ceasefire: Meter | None
    in_force: InForceNow
    in_full: tuple[InForce, ...]
    cards: list[Card]
    creatures: list[CreatureRow]
    turn: Heading | None
    question: Words | None
    subject: Topic | None
    names: dict[str, str]
    winners: list[str]
    ending: str | None


class BigScreen(NamedTuple):
    now: Overview | None
    report: Report | None
    is_practice: bool
    sky: str
    headed: str
    """The page of the possibility that the heading has named already."""


def overview(match: Match) -> Overview:
    state, prompt, subject, sky = match.state, match.prompt, match.subject, sky_now(match)
    turn = None if prompt else match.turn()
    return Overview(
        state.round,
        named(match, state.god_token),
        annustar_of(match, sky),
        sky,
        wind_of(state.wind),
        meter_at(state.ceasefire),
        in_force_now(match, sky),
        () if state.over else match.status().in_force,
        cards(match),
        [creature_row(match.tables, each, number) for number, each in enumerate(state.creatures)],
        heading(match, turn, has_room=False) if turn else None,
        (prompt.home_count or prompt).parts if prompt else None,
        Topic(subject.title, subject.page) if prompt and subject else None,
        {colour: match.options.name_of(colour) for colour in match.options.parties},
        state.winners[:],
        match.ending,
    )


def big_screen(session: Session) -> BigScreen:
    now, report = overview(match) if (match := session.shown_match) else None, session.report
    headed = report.page if report else now.subject.page if now and now.subject else ""
    sky = now.sky.look if now and not session.is_night else "stars"
    return BigScreen(now, report, bool(session.practice), sky, headed)
