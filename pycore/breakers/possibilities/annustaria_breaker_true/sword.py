"""The Annustar Essence Sword, and its lightning."""

from pycore.book import chance_of
from pycore.breakers.possibilities.annustaria_breaker_true.constants import (
    LIGHTNING_CHANCE_DIE,
    LIGHTNING_DIE,
    SWORD_DIE,
    SWORD_STATS,
)
from pycore.engine import Asking, Creature, Entity, Game, Piece, mention
from pycore.tabletop import check_sheets, hp_fields, hurt, is_known, leave_creatures, leave_hp


def attack(game: Game, colour: str, target: Entity, note: str) -> Asking[bool]:
    """False: it hit for an amount that only the players know."""
    game.rule, who = "sword", mention(target)
    question = "{player}, attack {who:entity} with the Annustar Essence Sword. **Does it hit?**"
    note = f"{note} Roll the attack as for any weapon. {SWORD_STATS}"
    details = {"default": True, "note": note, "spaces": (target.at,), "who": who}
    if not (yield from game.confirm("hit", colour, question, ("Hit", "Miss"), **details)):
        game.tell("misses", who=who)
        return True
    return (yield from wound_with_sword(game, colour, target))


def wound_with_sword(game: Game, colour: str, target: Entity) -> Asking[bool]:
    """False: only the players know the amount."""
    state, who = game.state, mention(target)
    wanted = {target.party: hp_fields(state.parties[target.party])} if isinstance(target, Piece) else {}
    yield from check_sheets(game, {colour: ("attack",), **wanted})
    question = "{player}, roll **{dice}** for the sword's damage."
    amount = yield from game.roll_for("sword", colour, SWORD_DIE, question)
    if is_known(game, colour, "attack"):
        bonus = state.parties[colour].attack or 0
        amount = max(amount + bonus, 1)
        game.tell("sword", who=who, amount=amount, attack=bonus)
        yield from hurt(game, target, amount + (yield from _lightning(game, colour, "lightning")))
        return True
    game.tell("sword_on_paper", who=who, amount=amount)
    yield from _lightning(game, colour, "lightning_on_paper")
    if isinstance(target, Creature):
        leave_creatures(game, [target])
    else:
        leave_hp(game, [state.parties[target.party]])
    return False


def _lightning(game: Game, colour: str, line: str) -> Asking[int]:
    sides = LIGHTNING_CHANCE_DIE
    chance, choices = chance_of(sides, sides), ((sides, "lightning"),)
    question = "{player}, roll **{dice}** for lightning."
    if (yield from game.roll_for("lightning", colour, sides, question, chance=chance, choices=choices)) != sides:
        game.tell("no_lightning")
        return 0
    question = "{player}, roll **{dice}** for the lightning's normal attack damage."
    amount = yield from game.roll_for("lightning_damage", colour, LIGHTNING_DIE, question)
    game.tell(line, amount=amount)
    return amount
