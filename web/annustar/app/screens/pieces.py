"""The Main Board as something to place pieces on, in a question or in its own panel."""

from typing import Any

from annustar.app.rendering import say
from annustar.app.screens import Context
from annustar.app.screens.conditions import known_conditions
from annustar.app.session import Session
from pycore import Marker, Match, places


def is_drafting(session: Session) -> bool:
    prompt = session.match.prompt
    return bool(prompt and prompt.kind == "pieces" and not prompt.home_count and not session.view.shows_report)


def drafted_snapshot(session: Session) -> Context:
    """The match as it would be with the answer so far."""
    state, draft = session.match.snapshot(), session.view.draft if is_drafting(session) else {}
    for colour, party in state["parties"].items():
        for piece, entry in zip(party["pieces"], draft.get(colour, ()), strict=False):
            piece.update(entry)
    for creature, at in zip(state["creatures"], draft.get("creatures", ()), strict=False):
        creature["at"] = at
    return state


def markers(match: Match) -> list[Marker]:
    return [each.marker for each in match.presence() if each.marker]


def target_of(who: str) -> dict[str, Any]:
    """A token's name as a command's arguments."""
    owner, number = who.split(".")
    return {"creature": int(number)} if owner == "creature" else {"party": owner, "piece": int(number)}


def look_up(state: Context, who: str) -> Context:
    """Empty, for a creature that has gone."""
    owner, number = who.split(".")
    holders = state["creatures"] if owner == "creature" else state["parties"][owner]["pieces"]
    return dict(holders[int(number)]) if int(number) < len(holders) else {}


def describe(session: Session, state: Context, who: str) -> str:
    entity, options = look_up(state, who), session.match.options
    name = entity.get("name") or say("pieces.piece_of", name=options.name_of(who.split(".")[0]))
    return places.name_and_place(name, entity["at"], options.geometry)


def creature_rows(session: Session, state: Context) -> list[Context]:
    return [
        creature
        | {"who": f"creature.{number}", "number": number, "label": describe(session, state, f"creature.{number}")}
        for number, creature in enumerate(state["creatures"])
    ]


def _selection(session: Session, state: Context) -> Context | None:
    who = session.hand.selected
    if not who or not (entity := look_up(state, who)):
        return None
    at, geometry = entity["at"], session.match.options.geometry
    return entity | {
        "who": who,
        "target": target_of(who),
        "name": describe(session, state, who),
        "is_piece": "kind" not in entity,
        "can_turn": "facing" in entity and ("kind" not in entity or not is_drafting(session)),
        "nudges": (geometry.step(at, -1), geometry.step(at, 1)) if isinstance(at, int) else None,
        "known_conditions": known_conditions(session.match, *entity["conditions"]),
    }


def tools(session: Session, state: Context, colours: tuple[str, ...] | list[str]) -> Context:
    return {
        "names": {colour: session.match.options.name_of(colour) for colour in colours},
        "colour": session.hand.colour,
        "is_held": session.hand.is_held,
        "selection": _selection(session, state),
    }
