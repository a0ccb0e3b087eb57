"""The Track-Keeping Board's sections, and the strip that shows the last step."""

from typing import Any, NamedTuple

from annustar.app.screens import Context
from pycore import Match, Tables, catalogue
from pycore.odds import chance_words
from pycore.status import InForce
from pycore.tables.tables import STAND_IN
from pycore.wording import creature_name

_MOST_WEATHERS, _MOST_DIRECTIONS, _MOST_STRENGTHS = 6, 4, 3
_LONGEST_NAME = 12
QUIET_LINES = ("turn_ends", "round_ended", "round_begins", "nightfall", "unmarked")


class Control(NamedTuple):
    label: str
    do: str
    args: dict[str, Any]
    is_due: bool = False


def weather_context(tables: Tables, current: str, do: str) -> Context:
    names = tables.names("weathers")
    fits = len(names) <= _MOST_WEATHERS and current in names and max(map(len, names)) <= _LONGEST_NAME
    return {"names": names, "current": current, "fits": fits, "do": do, "stand_in": tables.has_stand_ins("weathers")}


def wind_context(tables: Tables, current: dict[str, str] | None, do: str) -> Context:
    directions, strengths = tables.names("directions"), tables.names("strengths")
    is_listed = not current or (current["direction"] in directions and current["strength"] in strengths)
    return {
        "directions": directions,
        "strengths": strengths,
        "current": current,
        "fits": len(directions) <= _MOST_DIRECTIONS and len(strengths) <= _MOST_STRENGTHS and is_listed,
        "do": do,
        "stand_in": tables.has_stand_ins("directions", "strengths"),
    }


def _panel(label: str, panel: str, **args: Any) -> Control:
    return Control(label, "show", {"panel": panel, **args})


def _true_controls(match: Match, state: Context) -> list[Control]:
    is_chosen = state["turn"] == state["chosen"]
    extra_action = (
        _panel("Extra action…", "extra_action") if is_chosen else Control("Extra action", "roll_extra_action", {})
    )
    offered = {
        "roll_extra_action": extra_action,
        "take_down": Control("Take-Down", "take_down", {}, is_due=True),
        "enter_piece": Control("Enter a piece", "enter_piece", {}),
        "get_up": Control("Get up", "get_up", {}),
    }
    return [control for command, control in offered.items() if match.allows(command)]


def _controls(match: Match, state: Context, in_force: InForce) -> list[Control]:
    possibility = in_force.possibility
    if possibility is catalogue.TRUE:
        return _true_controls(match, state)
    if possibility is catalogue.TORNADO:
        return [_panel("Report a strike", "strike"), _panel("Report a flight", "flight")]
    if possibility in (catalogue.SILENCE, catalogue.BODY_SWAP):
        penalty = [_panel("Log a penalty", "penalty")] * match.allows("penalty")
        return penalty + [Control("Pause", "pause", {})] * (possibility is catalogue.SILENCE and match.allows("pause"))
    brought = [(number, each) for number, each in enumerate(match.state.creatures) if each.source == possibility.id]
    return [
        _panel(
            f"Hurt {f'#{count}' if len(brought) > 1 else f'the {creature_name(each.kind)}'} ({each.hp} HP)",
            "hurt",
            creature=number,
        )
        for count, (number, each) in enumerate(brought, 1)
    ]


def sections(match: Match, state: Context) -> dict[str, Context]:
    tables, status = match.tables, match.status()
    parties = {colour: party for colour, party in state["parties"].items() if not party["left"]}
    names = {colour: match.options.name_of(colour) for colour in parties}
    faces = [tables.face_of(each.possibility) for each in status.in_force]
    in_force = [
        {"is": each, "face": face, "controls": _controls(match, state, each)}
        for each, face in zip(status.in_force, faces, strict=True)
    ]
    return {
        "wind": {"wind": wind_context(tables, state["wind"], "wind")},
        "weather": {
            "weather": weather_context(tables, state["weather"], "weather"),
            "tornado": state["tornado"] is not None,
        },
        "ceasefire": {"value": state["ceasefire"]},
        "damage": {"damage": state["damage"], "by": state["turn"], "tonight": status.breaker_tonight},
        "possibility": {
            "in_force": in_force,
            "stand_in": any(tables.source("breaker", face).standing == STAND_IN for face in faces),
        },
        "actions": {"names": names, "marks": {colour: party["marks"] for colour, party in parties.items()}},
        "crowns": {"names": names, "used": {colour: party["crown_used"] for colour, party in parties.items()}},
        "count": {
            "count": state["breaker_count"],
            "chance": chance_words(status.chance_of_ending) if status.chance_of_ending else None,
        },
        "last": _last_step(match, names),
    }


def _last_step(match: Match, names: dict[str, str]) -> Context:
    step = match.last_step
    lines = step.lines if step else []
    is_damage = bool(step and step.command == "damage")
    has_night = any(line.kind in ("nightfall", "night_damage") for line in lines)
    if step and is_damage:
        lines = lines[:1]
    elif any(line.kind in ("possibility", "meteorite") for line in lines):  # The report has told the rest.
        lines = [line for line in lines if line.kind in ("token_passes", "possibility", "companion", "ends")]
    elif step and step.command == "roll_extra_action":
        lines = [line for line in lines if line.dice or line.kind in ("extra_action", "no_extra_action")]
    elif step and step.command in ("take_down", "tornado_strike", "tornado_flight"):
        lines = []
    return {
        "lines": [line for line in lines if line.kind not in QUIET_LINES],
        "names": names,
        "is_damage": is_damage,
        "by": step.arguments.get("by") if step else None,
        "has_night": has_night,
    }
