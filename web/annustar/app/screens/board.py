"""The Track-Keeping Board's sections, and the strip that shows the last step."""

from typing import Any, NamedTuple

from annustar.app.screens import Context
from pycore import STAND_IN, Button, Match, Presence, Status, Tables, chance_words

_MOST_WEATHERS, _MOST_DIRECTIONS, _MOST_STRENGTHS = 6, 4, 3
_LONGEST_NAME, _LONGEST_WIND_NAME = 12, 10


class Control(NamedTuple):
    label: str
    do: str
    args: dict[str, Any]
    is_due: bool = False
    spoken: str = ""


def _notes(tables: Tables, **names: str) -> dict[str, str]:
    return {name: note for table, name in names.items() if (note := tables.note_on(table, name))}


def weather_context(tables: Tables, current: str, do: str) -> Context:
    names = tables.names("weathers")
    fits = len(names) <= _MOST_WEATHERS and current in names and max(map(len, names)) <= _LONGEST_NAME
    return {
        "names": names,
        "current": current,
        "fits": fits,
        "do": do,
        "stand_in": tables.has_stand_ins("weathers"),
        "notes": _notes(tables, weathers=current),
    }


def wind_context(tables: Tables, current: dict[str, str] | None, do: str) -> Context:
    directions, strengths = tables.names("directions"), tables.names("strengths")
    is_listed = not current or (current["direction"] in directions and current["strength"] in strengths)
    is_short = max(map(len, (*directions, *strengths))) <= _LONGEST_WIND_NAME
    return {
        "directions": directions,
        "strengths": strengths,
        "current": current,
        "fits": len(directions) <= _MOST_DIRECTIONS and len(strengths) <= _MOST_STRENGTHS and is_listed and is_short,
        "do": do,
        "stand_in": tables.has_stand_ins("directions", "strengths"),
        "notes": _notes(tables, strengths=current["strength"], directions=current["direction"]) if current else {},
    }


def _control(button: Button) -> Control:
    if button.form:
        return Control(button.label, "show", {"panel": "form", "button": button.label}, button.is_due)
    return Control(button.label, button.command, dict(button.arguments), button.is_due)


def _controls(presence: Presence, state: Context) -> list[Control]:
    controls = [*map(_control, presence.buttons)]
    for number in presence.creatures:
        label = "{name}, {hp} HP".format_map(state["creatures"][number])
        controls.append(Control(label, "show", {"panel": "hurt", "creature": number}, spoken=f"Hurt {label}"))
    return controls


def sections(match: Match, status: Status) -> dict[str, Context]:
    tables, state, presence = match.tables, match.snapshot(), match.presence()
    parties = {colour: party for colour, party in state["parties"].items() if not party["left"]}
    names = {colour: match.options.name_of(colour) for colour in parties}
    notes, coming = match.notes(), match.coming
    faces = [tables.face_of(each.possibility) for each in status.in_force]
    in_force = [
        {"is": each, "title": tables.numbered_name(each.possibility), "controls": _controls(shown, state)}
        for each, shown in zip(status.in_force, presence, strict=True)
    ]
    return {
        "wind": {"wind": wind_context(tables, state["wind"], "wind")},
        "weather": {
            "weather": weather_context(tables, state["weather"], "weather"),
            "beside": [each.beside_weather for each in presence if each.beside_weather],
        },
        "ceasefire": {"value": state["ceasefire"]},
        "damage": {"damage": state["damage"], "by": state["turn"], "tonight": status.breaker_tonight},
        "possibility": {
            "in_force": in_force,
            "notes": notes.possibilities | notes.conditions | notes.creatures,
            "coming": (coming.page, tables.numbered_name(coming)) if coming else None,
            "stand_in": any(tables.source("breaker", face).standing == STAND_IN for face in faces if face),
        },
        "actions": {
            "names": names,
            "marks": {colour: party["marks"] for colour, party in parties.items()},
            "controls": [*map(_control, match.lasting_buttons())],
        },
        "crowns": {"names": names, "used": {colour: party["crown_used"] for colour, party in parties.items()}},
        "count": {
            "count": state["breaker_count"],
            "chance": chance_words(status.chance_of_ending) if status.chance_of_ending else None,
        },
        "last": _last_step(match, names),
    }


def _last_step(match: Match, names: dict[str, str]) -> Context:
    step, subject = match.last_step, match.subject
    return {
        "lines": subject.recap if subject else [],
        "names": names,
        "is_damage": bool(step and step.command == "damage"),
        "by": step.arguments.get("by") if step else None,
        "has_night": bool(subject and subject.at_night),
        "way_back": "Show the result"
        if subject and subject.is_reported and match.reports()
        else "Back" * match.can_reopen,
    }
