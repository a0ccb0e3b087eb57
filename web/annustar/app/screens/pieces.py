"""The Main Board as something to place pieces on, in a question or in its own panel."""

from typing import Any

from annustar.app.screens import Context
from annustar.app.session import Session
from pycore import pathway
from pycore.figures import CONDITIONS
from pycore.wording import creature_name, whereabouts


def is_drafting(session: Session) -> bool:
    prompt = session.match.prompt
    return bool(prompt and prompt.kind == "pieces")


def drafted_snapshot(session: Session) -> Context:
    """The match as it would be with the answer so far."""
    state, draft = session.match.snapshot(), session.view.draft if is_drafting(session) else {}
    for colour, party in state["parties"].items():
        for piece, entry in zip(party["pieces"], draft.get(colour, ()), strict=False):
            piece.update(entry)
    for creature, at in zip(state["creatures"], draft.get("creatures", ()), strict=False):
        creature["at"] = at
    return state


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
    name = creature_name(entity["kind"]) if "kind" in entity else f"{options.name_of(who.split('.')[0])}'s piece"
    where = "not placed" if entity["at"] is None else whereabouts(entity["at"], options.seats)
    return f"{name[:1].upper()}{name[1:]}, {where}"


def creature_rows(session: Session, state: Context) -> list[Context]:
    return [
        creature
        | {"who": f"creature.{number}", "number": number, "name": describe(session, state, f"creature.{number}")}
        for number, creature in enumerate(state["creatures"])
    ]


def _selection(session: Session, state: Context) -> Context | None:
    who = session.hand.selected
    if not who or not (entity := look_up(state, who)):
        return None
    at = entity["at"]
    return entity | {
        "who": who,
        "target": target_of(who),
        "name": describe(session, state, who),
        "is_piece": "facing" in entity,
        "nudges": (pathway.step(at, -1), pathway.step(at, 1)) if isinstance(at, int) else None,
        "known_conditions": list(dict.fromkeys((*CONDITIONS, *entity["conditions"]))),
    }


def tools(session: Session, state: Context, colours: tuple[str, ...] | list[str]) -> Context:
    return {
        "names": {colour: session.match.options.name_of(colour) for colour in colours},
        "colour": session.hand.colour,
        "is_held": session.hand.is_held,
        "selection": _selection(session, state),
    }
