"""A roll against a goal: the tornado's two saves, and Breaker True's extra action."""

from typing import Any

from pycore import checks, odds
from pycore.board.sheets import check_sheets
from pycore.figures import MODIFIER_LIMIT
from pycore.game import Game
from pycore.prompts import Asking
from pycore.state import Creature, Party
from pycore.tables.layouts import CREATURE_KINDS
from pycore.wording import Words, signed


def _modifiers(game: Game, whose: Party | Creature, names: tuple[str, ...]) -> Asking[dict[str, int | None] | None]:
    """Each modifier, or None for one that was never entered. None for all: they are on paper."""
    if isinstance(whose, Creature):
        kind = whose.kind.lower()
        row = game.look_up("creatures", kind) if kind in CREATURE_KINDS else {}
        return {name: row.get(name) for name in names}
    if not (yield from check_sheets(game, {whose.colour: names})):
        return None
    return {name: getattr(whose, name) for name in names}


def _modifier_words(modifiers: dict[str, int | None]) -> str:
    entered = [f"{name} {signed(value)}" for name, value in modifiers.items() if value is not None]
    blank = checks.listed(name for name, value in modifiers.items() if value is None)
    return ", ".join([*entered, f"{blank} never entered, so 0"] if blank else entered)


def reaches_goal(
    game: Game,
    name: str,
    whose: Party | Creature,
    parts: Words,
    *,
    sides: int,
    goal: int,
    adding: tuple[str, ...],
    mode: str = "plain",
    **details: Any,
) -> Asking[bool]:
    roller = whose.colour if isinstance(whose, Party) else game.state.god_token
    modifiers = yield from _modifiers(game, whose, adding)
    bonus = sum(value or 0 for value in (modifiers or {}).values())
    needed, faces = goal - bonus, list[int]()
    for _ in range(1 if mode == "plain" else 2):
        chance = odds.chance_of(sides, needed, "plain" if faces else mode)
        if faces and (faces[0] >= needed) == (mode == "advantage"):
            chance = odds.chance_of(1, 1 if faces[0] >= needed else 2)
        note = "" if mode == "plain" else f"Die {len(faces) + 1} of 2, with {mode}. "
        if modifiers is None:
            note += f"Goal {goal}: add {checks.listed(adding)} from your sheet."
        else:
            note += f"Goal {goal}, {_modifier_words(modifiers)}: {odds.need_words(needed, chance)}."
        known = None if modifiers is None else chance
        faces.append((yield from game.roll(name, roller, sides, parts, note=note, chance=known, **details)))
    face = min(faces) if mode == "disadvantage" else max(faces)
    if modifiers is None:
        return (yield from _judge_on_paper(game, roller, face, goal, adding))
    game.tell("goal", bonus=bonus, total=face + bonus, goal=goal)
    return face + bonus >= goal


def _judge_on_paper(game: Game, roller: str, face: int, goal: int, adding: tuple[str, ...]) -> Asking[bool]:
    """The players are asked only if their modifiers could tip it."""
    modifiers, swing = checks.listed(adding), MODIFIER_LIMIT * len(adding)
    game.tell("goal_on_paper", goal=goal, modifiers=modifiers)
    if not face - swing < goal <= face + swing:
        return face >= goal
    parts = game.address(roller, f"does {face} plus your {modifiers} make **{goal} or more**?")
    return (
        yield from game.confirm("goal", roller, parts, ("Yes", "No"), default=face >= goal, subject=f"{face}/{goal}")
    )
