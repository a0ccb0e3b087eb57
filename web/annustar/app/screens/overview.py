"""A match at a glance, with nothing to tap: for the big screen, paper, and a link that has arrived."""

from typing import NamedTuple

from annustar.app.screens import Named
from annustar.app.screens.board import Annustar, annustar_of, sky_now
from annustar.app.screens.cards import Card, CreatureRow, cards, creature_row
from annustar.app.screens.scene.questions import asked
from annustar.app.screens.scene.telling import Heading as SceneHeading
from annustar.app.screens.scene.telling import Stage, Telling, heading_of, stage_of, told
from annustar.app.screens.sky import Meter, Sky, Wind, meter_at, wind_of
from annustar.app.screens.turn import Heading, InForceNow, Thing, heading, in_force_now, named
from annustar.app.session import Session
from pycore import InForce, Match, Words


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


class Scene(NamedTuple):
    stage: Stage
    heading: SceneHeading
    telling: Telling
    tiles: tuple[Words, ...]


class BigScreen(NamedTuple):
    now: Overview | None
    scene: Scene | None
    is_practice: bool
    sky: str
    breakers: tuple[Thing, ...]
    """Without the one that the scene has named already."""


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
        asked(match, prompt).words if prompt else None,
        Topic(subject.title, subject.page) if prompt and subject else None,
        {colour: match.options.name_of(colour) for colour in match.options.parties},
        state.winners[:],
        match.ending,
    )


def _scene(session: Session) -> Scene | None:
    if not (report := session.on_stage):
        return None
    stage = stage_of(session.match, report)
    # The big screen is drawn anew at each change, which would repeat the entrance.
    stage = stage if report.omen else stage._replace(key="")
    telling = told(report, is_asking=bool(session.question))
    return Scene(stage, heading_of(session.match, report), telling, (*filter(None, report.tiles),))


def big_screen(session: Session) -> BigScreen:
    now, scene = overview(match) if (match := session.shown_match) else None, _scene(session)
    if now and session.report:
        now = now._replace(question=None, turn=None)
    breakers = (
        each for each in (now.in_force.breakers if now else ()) if not (scene and scene.stage.page == each.page)
    )
    sky = now.sky.look if now and not session.is_night else "stars"
    return BigScreen(now, scene, bool(session.practice), sky, (*breakers,))
