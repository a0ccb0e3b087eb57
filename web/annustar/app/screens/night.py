"""The night's question: the weather and the wind at one tap each, and what nightfall has brought."""

from typing import NamedTuple

from annustar.app.screens import Shown, Wanted
from annustar.app.screens.board import under_the_sky
from annustar.app.screens.sky import Meter, Note, Sky, Weathers, Winds, meter_at, sky_of, weathers, wind_of, winds
from annustar.app.session import Session
from pycore import Words, constants


class Question(NamedTuple):
    round: int
    asked: Words


class Answers(NamedTuple):
    has_changes: bool


class Outlook(NamedTuple):
    sky: Sky
    notes: tuple[Note, ...]
    is_breaking: bool


class Lap(NamedTuple):
    meter: Meter
    is_ticked: bool
    is_last: bool


class News(NamedTuple):
    lines: tuple[Words, ...]
    other_business: str
    lap: Lap | None


def weather_choices(session: Session, do: str) -> Weathers:
    """As the night's answer has it so far, or else as it is."""
    return weathers(session.tables, session.view.draft.get("weather", session.match.state.weather), do)


def wind_choices(session: Session, do: str) -> Winds:
    wind = wind_of(session.view.draft.get("wind", session.match.state.wind))
    return winds(session.tables, wind, do, session.view.quarter_turns)


def regions(session: Session) -> Wanted:
    match, draft = session.match, session.view.draft
    state, prompt, so_far = match.state, match.prompt, match.report_so_far()
    assert prompt
    assert so_far
    weather, wind = weather_choices(session, "calendar"), wind_choices(session, "calendar")
    drafted = draft.get("weather", state.weather), wind_of(draft.get("wind", state.wind))
    lap, is_ticked = None, bool(draft.get("lap"))
    if state.ceasefire is not None and (meter := meter_at(state.ceasefire + is_ticked)):
        lap = Lap(meter, is_ticked, state.ceasefire == constants.CEASEFIRE_END - 1)
    sky = sky_of(match.tables, *drafted, session.view.quarter_turns)
    shown: dict[str, Shown] = {
        "question": Question(state.round, prompt.parts),
        "answers": Answers(bool(draft)),
        "weather": weather,
        "wind": wind,
        "outlook": Outlook(sky, weather.notes + wind.notes, match.status().breaker_tonight),
        "news": News(tuple(line.parts for line in so_far.news), prompt.note, lap),
    }
    # The morning's sky is put up behind the night, since leaving the night is the slowest tap of a round.
    return under_the_sky(match, sky) | {f"night-{name}": (f"night/{name}", each) for name, each in shown.items()}
