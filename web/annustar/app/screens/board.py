"""The board, region by region."""

from functools import lru_cache
from typing import NamedTuple

from annustar.app.rendering import say
from annustar.app.screens import Control, Named, Shown, Wanted
from annustar.app.screens.cards import CreatureRow, cards, creature_rows
from annustar.app.screens.sky import Meter, Sky, meter_at, sky_of, wind_of
from annustar.app.screens.turn import InForceNow, heading, in_force_now, named
from annustar.app.session import HITS, Session
from annustar.app.star import Star, star
from pycore import HIT, LAYOUTS, STAND_IN, Button, Line, Match, Tables, Words, constants

_MOST_FOR_LARGE_TYPE = 5
"""Rows of the turn, of which a Breaker takes two."""
_LONGEST_NOTE_IN_A_ROW = 30


class Beside(NamedTuple):
    page: str
    words: str


class SkyBand(NamedTuple):
    sky: Sky
    beside: tuple[Beside, ...]
    ceasefire: Meter | None


class Margin(NamedTuple):
    has_stand_ins: bool
    has_other_book: bool


class Annustar(NamedTuple):
    star: Star
    look: str
    to_go: int
    so_far: str


class LastHit(NamedTuple):
    step: int
    steps: int
    """How many quick taps it took."""
    by: Named | None
    amount: int


class Aftermath(NamedTuple):
    """What the last step leaves at hand."""

    hit: LastHit | None
    way_back: str
    follows_night: bool


class Force(NamedTuple):
    now: InForceNow
    density: str


class Controls(NamedTuple):
    controls: tuple[Control, ...]


class Creatures(NamedTuple):
    rows: tuple[CreatureRow, ...]
    are_to_move: bool


class Recap(NamedTuple):
    words: Words
    tone: str
    standings: tuple[str, ...]


class Go(NamedTuple):
    recap: tuple[Recap, ...]
    is_paused: bool


def count_of(match: Match) -> str:
    count, last = match.state.breaker_count, constants.LAST_COUNT_SPACE
    return str(count) if count < last else f"{last}+"


def annustar_of(match: Match, sky: Sky) -> Annustar:
    damage = match.state.damage
    return Annustar(star(damage), sky.look, constants.BREAKING_DAMAGE - damage, count_of(match))


def sky_now(match: Match, quarter_turns: int = 0) -> Sky:
    return sky_of(match.tables, match.state.weather, wind_of(match.state.wind), quarter_turns)


@lru_cache(maxsize=4)
def _has_stand_ins(tables: Tables) -> bool:
    return tables.has_stand_ins(*(name for name, layout in LAYOUTS.items() if not layout.is_ruling))


def _control(button: Button) -> Control:
    if button.form:
        return Control(button.label, "show", {"panel": "form", "button": button.label}, button.is_due, button.party)
    return Control(button.label, button.command, dict(button.arguments), button.is_due)


def _last_hit(session: Session) -> LastHit | None:
    """With any taps that came quickly before it, or as it has just been changed."""
    match, run = session.match, session.run_of(HITS)
    step = match.logged_step(last.amends) if (last := match.last_step) and last.amends else last
    if not (step and (hit := step.posting) and hit.command == HIT and hit.amount):
        return None
    by = named(match, hit.party) if hit.party else None
    return LastHit(step.number, run.steps if run else 1, by, run.total if run else hit.amount)


def _recap(line: Line) -> Recap:
    is_guessed = any(each.standing == STAND_IN for each in line.sources)
    return Recap(line.parts, line.tone, (*["ruling"] * bool(line.ruling), *[STAND_IN] * is_guessed))


def _last_step(session: Session) -> tuple[Aftermath, Go]:
    match, subject, hit = session.match, session.match.subject, _last_hit(session)
    way_back = ""
    if subject and subject.is_reported and match.reports():
        way_back = say("play.back_to_result")
    elif match.can_reopen:
        way_back = say("play.back_to_question", is_of_night=match.follows_night)
    is_told = not subject or match.state.paused or (hit and hit.step == match.step_count)
    recap = (*map(_recap, subject.recap),) if subject and not is_told else ()
    return Aftermath(hit, way_back, match.follows_night), Go(recap, match.state.paused)


def _density(now: InForceNow, controls: Controls, creatures: Creatures) -> str:
    rows = 2 * len(now.breakers + now.others) + sum(
        1 + (len(each.note) > _LONGEST_NOTE_IN_A_ROW) for each in now.conditions
    )
    below = bool(controls.controls) + (len(creatures.rows) + 1) // 2
    return "calm" if not rows and below < 2 else "roomy" if rows + below <= _MOST_FOR_LARGE_TYPE else "full"


def under_the_sky(match: Match, sky: Sky) -> Wanted:
    """The regions that show the weather."""
    beside = (Beside(each.possibility.page, each.beside_weather) for each in match.presence() if each.beside_weather)
    return {
        "sky": ("board/sky", SkyBand(sky, (*beside,), meter_at(match.state.ceasefire))),
        "annustar": ("board/annustar", annustar_of(match, sky)),
    }


def regions(session: Session) -> Wanted:
    match = session.match
    turn, presence, sky = match.turn(), match.presence(), sky_now(match, session.view.quarter_turns)
    assert turn  # The board shows only between questions, and before the end.
    buttons = (*(button for each in presence for button in each.buttons), *match.lasting_buttons())
    controls, creatures = Controls((*map(_control, buttons),)), Creatures(creature_rows(session), bool(turn.reminders))
    density = _density(now := in_force_now(match, sky), controls, creatures)
    aftermath, go = _last_step(session)
    shown: dict[str, Shown] = {
        "margin": Margin(_has_stand_ins(match.tables), session.has_other_book),
        "aftermath": aftermath,
        "whose": heading(match, turn, has_room=density == "calm"),
        "in-force": Force(now, density),
        "controls": controls,
        "creatures": creatures,
        "go": go,
    }
    wanted = under_the_sky(match, sky) | {name: (f"board/{name}", each) for name, each in shown.items()}
    wanted |= {f"party-{place}": ("none", {}) for place in range(len(constants.COLOURS))}
    seats, parties = session.seats, cards(match)
    if seats:
        parties = [card._replace(seat=seats.state_of(match.state.controller(card.colour))) for card in parties]
    return wanted | {f"party-{place}": ("board/party", card) for place, card in enumerate(parties)}
