"""The night, in its order."""

from functools import partial
from typing import Any

from pycore import checks
from pycore.board import ending, ledger, markers
from pycore.book import BREAKING_DAMAGE, CEASEFIRE_END
from pycore.breakers import cycle, lasting
from pycore.engine import NIGHT, About, Game, Procedure
from pycore.tabletop import end_conditions

_WIND_KEYS = ("direction", "strength")
_OTHER_BUSINESS = "The god token's holder also rolls the wind. By other chapters: ammunition and ambushes."


def play(game: Game) -> Procedure:
    state = game.state
    state.turn = None
    game.label, game.about = ["night", {"round": state.round}], About(at_night=True)
    game.tell("nightfall", round=state.round)
    end_conditions(game, state.playing, lambda each: each.lasts == NIGHT)
    yield from lasting.nightfall(game)
    if (damage := ledger.mended(state.damage)) != state.damage:
        state.damage = damage
        game.tell("mends", total=state.damage)
    pass_token(game)
    yield from _calendar(game)
    if not state.over and state.damage == BREAKING_DAMAGE:
        yield from cycle.break_annustar(game, "breaks")


def pass_token(game: Game) -> None:
    state = game.state
    state.god_token = state.neighbour(state.god_token, -1)
    game.tell("token_passes", party=state.god_token)


def _read_calendar(game: Game, answer: object) -> dict[str, Any]:
    """What changed. The weather or wind in force may be named again, even if the tables no longer list it."""
    given, changes = checks.fields(answer, "The calendar", ("weather", "wind", "lap")), dict[str, Any]()
    if given.get("weather", game.state.weather) != game.state.weather:
        changes["weather"] = markers.checked_weather(game.tables, given["weather"])
    if "wind" in given:
        named = {} if given["wind"] is None else checks.fields(given["wind"], "The wind", _WIND_KEYS, _WIND_KEYS)
        wind = [named.get(key) for key in _WIND_KEYS]
        if (None if wind == [None, None] else wind) != game.state.wind:
            changes["wind"] = markers.checked_wind(game.tables, *wind)
    return changes | {"lap": checks.flag(given.get("lap", False), "Whether the calendar's end was reached")}


def _calendar(game: Game) -> Procedure:
    state, read = game.state, partial(_read_calendar, game)
    game.rule, about_the_night = "night", game.about
    game.turn_to("calendar")
    parts = game.address(
        state.god_token, "{player}, move the god piece on the calendar. **What changes?**", keeper=True
    )
    changes = read(
        (yield from game.ask("calendar", "calendar", state.god_token, parts, read, default={}, note=_OTHER_BUSINESS))
    )
    game.about = about_the_night
    if "weather" in changes:
        markers.set_weather(game, weather=changes["weather"])
    if "wind" in changes:
        markers.blow(game, changes["wind"])
    if changes["lap"] and state.ceasefire is None:
        game.tell("calendar_ends")
    elif changes["lap"] and state.ceasefire is not None:
        state.ceasefire += 1
        game.tell("ceasefire_rises", total=state.ceasefire)
        if state.ceasefire == CEASEFIRE_END:
            yield from ending.ceasefire(game)
