"""The Track-Keeping Board's sections, and the turn bar."""

from typing import Any, NamedTuple

from annustar.app.rendering import say
from annustar.app.screens import Context, parties
from annustar.app.screens.sky import readings, weather_context, wind_context
from annustar.app.session import HITS, Session
from pycore import STAND_IN, Button, Match, Notes, Presence, Status, chance_words


class Control(NamedTuple):
    label: str
    do: str
    args: dict[str, Any]
    is_due: bool = False


def _control(button: Button) -> Control:
    if button.form:
        return Control(button.label, "show", {"panel": "form", "button": button.label}, button.is_due)
    return Control(button.label, button.command, dict(button.arguments), button.is_due)


def _way_back(match: Match) -> str:
    subject = match.subject
    if subject and subject.is_reported and match.reports():
        return say("play.back_to_result")
    return say("play.back_to_question", is_of_night=match.follows_night) if match.can_reopen else ""


def _hits(session: Session) -> Context | None:
    """The damage that "by" would move: the last step's, with any taps that came quickly before it."""
    step, run = session.match.last_step, session.run_of(HITS)
    if step is None or step.command != "damage":
        return None
    steps, amount = (run.steps, run.total) if run else (1, step.arguments["amount"])
    return {"steps": steps, "amount": amount, "by": step.arguments.get("by")}


def _damage(session: Session, state: Context, status: Status) -> Context:
    match = session.match
    return {
        "damage": state["damage"],
        "tonight": status.breaker_tonight,
        "count": state["breaker_count"],
        "names": {colour: match.options.name_of(colour) for colour in match.state.playing_colours},
        "hits": _hits(session),
        "follows_night": match.follows_night,
        "way_back": _way_back(match),
    }


def _possibility(match: Match, status: Status, presence: list[Presence], notes: Notes) -> Context:
    tables, coming = match.tables, match.coming
    faces = [tables.face_of(each.possibility) for each in status.in_force]
    buttons = [*(button for each in presence for button in each.buttons), *match.lasting_buttons()]
    return {
        "in_force": [(each, tables.numbered_name(each.possibility)) for each in status.in_force],
        "controls": [*map(_control, buttons)],
        "notes": notes.possibilities,
        "coming": (coming.page, tables.numbered_name(coming)) if coming else None,
        "stand_in": any(tables.source("breaker", face).standing == STAND_IN for face in faces if face),
        "chance": chance_words(status.chance_of_ending) if status.chance_of_ending else None,
    }


def _turn_bar(match: Match, status: Status, notes: Notes) -> Context:
    turn, subject, name_of = match.turn(), match.subject, match.options.name_of
    assert turn  # The board shows only between questions, and before the end.
    return {
        "player": (turn.player, name_of(turn.player)),
        "playing": (turn.party, name_of(turn.party)) if turn.party != turn.player else None,
        "effects": turn.effects,
        "conditions": [(each.words, notes.conditions.get(each.name)) for each in turn.conditions],
        "reminders": turn.reminders,
        "recap": subject.recap if subject and not match.state.paused else [],
        "later": [*map(name_of, status.later_turns)],
        "is_paused": match.state.paused,
        "tonight": status.breaker_tonight,
    }


def regions(session: Session) -> dict[str, tuple[str, Context]]:
    match = session.match
    state, status, presence, notes = match.snapshot(), match.status(), match.presence(), match.notes()
    weather = weather_context(match.tables, state["weather"], "weather")
    sections: dict[str, Context] = {
        "sky": {"sky": readings(match.tables, state)},
        "wind": {"wind": wind_context(match.tables, state["wind"], "wind", session.view.quarter_turns)},
        "weather": {"weather": weather, "beside": [each.beside_weather for each in presence if each.beside_weather]},
        "ceasefire": {"value": state["ceasefire"]},
        "damage": _damage(session, state, status),
        "possibility": _possibility(match, status, presence, notes),
        "creatures": {"creatures": parties.creature_rows(session, state)},
        "bar": _turn_bar(match, status, notes),
    }
    cards = {f"party-{place}": ("board/party", card) for place, card in enumerate(parties.cards(match, state))}
    return {name: (f"board/{name}", context) for name, context in sections.items()} | cards
