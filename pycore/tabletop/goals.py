"""A roll against a goal, with modifiers from a sheet or a creature's row."""

from typing import Any, NamedTuple

from pycore import checks
from pycore.book import CREATURES, MODIFIER_LIMIT, chance_of
from pycore.engine import Asking, Creature, Game, Party
from pycore.tabletop.sheets import check_sheets, is_known
from pycore.text import Words, chance_words
from pycore.text.sheets import modifier_words


def roller_of(game: Game, whose: Party | Creature) -> str:
    return whose.colour if isinstance(whose, Party) else game.state.god_token


def _modifiers(game: Game, whose: Party | Creature, names: tuple[str, ...]) -> dict[str, int | None] | None:
    """Each modifier, or None for one that was never entered. None for all: they are on paper."""
    if isinstance(whose, Creature):
        kind = whose.kind.lower()
        row = game.look_up(CREATURES, kind) if game.tables.creature(kind) else {}
        return {name: row.get(name) for name in names}
    if not all(is_known(game, whose.colour, name) for name in names):
        return None
    return {name: getattr(whose, name) for name in names}


class Attempt(NamedTuple):
    name: str
    whose: Party | Creature
    parts: Words
    sides: int
    goal: int
    adding: tuple[str, ...]
    mode: str = "plain"


def reaches_goal(game: Game, attempt: Attempt, **details: Any) -> Asking[bool]:
    if isinstance(attempt.whose, Party):
        yield from check_sheets(game, {attempt.whose.colour: attempt.adding})
    return (yield from game.afresh(lambda: _try_for(game, attempt, details)))


def _try_for(game: Game, attempt: Attempt, details: dict[str, Any]) -> Asking[bool]:
    roller, goal = roller_of(game, attempt.whose), attempt.goal
    modifiers = _modifiers(game, attempt.whose, attempt.adding)
    bonus = sum(value or 0 for value in (modifiers or {}).values())
    if modifiers is not None and not 1 < goal - bonus <= attempt.sides:
        game.tell("goal_is_sure" if goal - bonus <= 1 else "goal_is_beyond", bonus=bonus, goal=goal)
        return goal - bonus <= 1
    faces = yield from _roll_dice(game, attempt, modifiers, goal - bonus, details)
    face = min(faces) if attempt.mode == "disadvantage" else max(faces)
    if modifiers is None:
        return (yield from _judge_on_paper(game, roller, face, goal, attempt.adding))
    game.tell("goal", bonus=bonus, total=face + bonus, goal=goal)
    return face + bonus >= goal


def _roll_dice(
    game: Game, attempt: Attempt, modifiers: dict[str, int | None] | None, needed: int, details: dict[str, Any]
) -> Asking[list[int]]:
    name, whose, parts, sides, goal, adding, mode = attempt
    faces, swing = list[int](), MODIFIER_LIMIT * len(adding) if modifiers is None else 0
    for _ in range(1 if mode == "plain" else 2):
        if faces and (faces[0] - swing >= needed if mode == "advantage" else faces[0] + swing < needed):
            break
        chance = chance_of(sides, needed, "plain" if faces else mode)
        notes = [] if mode == "plain" else [f"Die {len(faces) + 1} of 2, with {mode}."]
        if modifiers is None:
            notes.append(f"Goal {goal}: add {checks.listed(adding)} from your sheet.")
        else:
            need = f"you need {needed} or more ({chance_words(chance)})"
            notes.append(f"Goal {goal}, {modifier_words(modifiers)}: {need}.")
        asked = details | {"note": " ".join(notes), "chance": None if modifiers is None else chance}
        faces.append((yield from game.roll(name, roller_of(game, whose), sides, parts, **asked)))
    return faces


def _judge_on_paper(game: Game, roller: str, face: int, goal: int, adding: tuple[str, ...]) -> Asking[bool]:
    """The players are asked only if their modifiers could tip it."""
    modifiers, swing = list(adding), MODIFIER_LIMIT * len(adding)
    game.tell("goal_on_paper", goal=goal, modifiers=modifiers)
    if not face - swing < goal <= face + swing:
        return face >= goal
    question = "{player}, does {face} plus your {modifiers} make **{goal} or more**?"
    details = {"face": face, "modifiers": modifiers, "goal": goal, "default": face >= goal, "terms": f"{face}/{goal}"}
    return (yield from game.confirm("goal", roller, question, ("Yes", "No"), **details))
