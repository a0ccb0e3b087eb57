"""From format 2 to format 3. The defaults here are frozen: they never follow the state's."""

from collections.abc import Iterable
from typing import Any

from pycore import checks
from pycore.engine import ANY_RESULT, UNNAMED, Flat, difference, digest

_PIECE: Flat = {"at": "yard", "facing": "forward", "conditions": [], "weight": None}
_CREATURE = ("kind", "at", "hp", "conditions", "owner", "weight", "source", "named_for", "number", "facing")
_DEFAULTS = {"marks": [], "crown_used": False, "left": False, "looted": [], "conditions": [], "penalties": 0}


def flat(old: Flat) -> Flat:
    """A piece was one list, and so were all the creatures. What is in format 3 already stays as it is."""
    new: Flat = {}
    for key, value in old.items():
        fields: Iterable[tuple[str, Any, Any]] = [(key, value, _DEFAULTS.get(key.partition(".")[2]))]
        if key == "creatures":
            cells = ((at, *cell) for at, each in enumerate(value) for cell in zip(_CREATURE, each, strict=False))
            fields = ((f"creature.{at}.{name}", cell, _DEFAULTS.get(name)) for at, name, cell in cells)
        elif key[-1].isdigit():
            fields = ((f"{key}.{name}", cell, _PIECE[name]) for name, cell in zip(_PIECE, value, strict=True))
        new |= {name: cell for name, cell, default in fields if cell != default or "." not in name}
    return new


def _given(old: list[Any] | None, owed_to: str = "") -> list[Any]:
    """A question was one text, and an entry's was "@" and its command."""
    new = []
    for question, value, by_app in old or ():
        name, party, sides, terms = (*question.split(":", 3), "", "", "")[:4]
        answer = [[name, party or None, int(sides) if sides else None, terms], value, by_app]
        new.append([name[1:], value, "", owed_to] if name.startswith("@") else answer)
    return new


def _draft(old: dict[str, Any]) -> dict[str, Any]:
    rest = {key: value for key, value in old.items() if key != "answers"}
    ahead = _given(old.get("ahead"), ANY_RESULT if old.get("worked_out") else "")
    return rest | {"given": _given(old["answers"]), "ahead": ahead}


def _waiting(old: dict[str, Any]) -> list[Any]:
    """Entries that were undone waited in a dropped step, under the first one's command."""
    after_step, label, dropped = old.get("dropped") or (-1, None, dict[str, Any]())
    if after_step < old["position"]:
        return []
    if not any(each[0] == f"@{dropped['command']}" for each in dropped.get("ahead", [])[:1]):
        return [[after_step, False, label, {"draft": _draft(dropped)}]]
    is_inside = bool(old["open"]) and after_step == old["position"]
    return [[after_step, is_inside, [each[0], {}], {"entry": each}] for each in _given(dropped["ahead"])[::-1]]


def head(old: dict[str, Any]) -> dict[str, Any]:
    """Two copies of an old save are known as one match only while they stand alike."""
    return {key: value for key, value in old.items() if key != "dropped"} | {
        "identity": ("" if old["step_count"] else UNNAMED) + digest(checks.canonical(old)),
        "marks": [["0", 0, old["position"]]],
        "state": flat(old["state"]),
        "open": old["open"] and _draft(old["open"]),
        "waiting": _waiting(old),
    }


def step(old: list[Any]) -> list[Any]:
    *start, patch, lines, answers, about = old
    before, after = (flat({key: pair[side] for key, pair in patch.items()}) for side in (0, 1))
    return [*start, difference(before, after), lines, _given(answers), about]
