"""Creatures, whether a Breaker or another chapter brought them, and damage to anything on the pathway."""

from pycore import checks
from pycore.book import CREATURES, FACINGS, MAX_CREATURES, MAX_FIGURE
from pycore.engine import DEFINITIONS, Creature, Entity, Game, Procedure, command
from pycore.errors import RuleError
from pycore.tabletop.pieces import checked_weight, creature_of, put_creature
from pycore.tabletop.sheets import hurt_party


def can_be_damaged(game: Game, creature: Creature) -> bool:
    row = game.tables.creature(creature.kind)
    return row is None or bool(row["damageable"])


def dismiss(game: Game, creature: Creature) -> None:
    state = game.state
    if creature not in state.creatures:  # The players removed it while a question was open.
        return
    state.creatures.remove(creature)
    game.tell("creature_gone", who=creature)
    if creature.source and (brought_by := DEFINITIONS[creature.source].find(state)):
        brought_by.at_creature_gone(game)


def wound(game: Game, creature: Creature, amount: int) -> None:
    if not can_be_damaged(game, creature):
        game.look_up(CREATURES, creature.kind.lower())
        game.tell("creature_unharmed", who=creature)
        return
    creature.hp = max(creature.hp - amount, 0)
    game.tell("creature_hurt", who=creature, amount=amount, hp=creature.hp)
    if creature.hp == 0:
        dismiss(game, creature)


def hurt(game: Game, entity: Entity, amount: int) -> Procedure:
    if isinstance(entity, Creature):
        wound(game, entity, amount)
    else:
        yield from hurt_party(game, game.state.parties[entity.party], amount)


@command("add_creature", "adding a creature")
def add_creature(
    game: Game, *, kind: object, at: object, hp: object = None, owner: object = None, weight: object = None
) -> None:
    """Without `hp`, it has that of its kind in the players' book."""
    if len(game.state.creatures) >= MAX_CREATURES:
        raise RuleError(f"The app keeps {MAX_CREATURES} creatures at most.")
    name = checks.text(kind, "The creature's name")
    if hp is None and (row := game.tables.creature(name)):
        hp = row["hp"]
    creature = Creature(
        name,
        game.geometry.optional_space(at),
        checks.number(hp, "The creature's HP", 1, MAX_FIGURE),
        owner=None if owner is None else game.party(owner).colour,
        weight=checked_weight(game, weight),
    )
    creature.named_for = creature.owner
    game.state.add_creature(creature)
    game.tell("creature_added", who=creature, hp=creature.hp)


@command("hurt_creature", "hurting a creature", scope="step", mends="loss")
def hurt_creature(game: Game, *, creature: object, amount: object) -> None:
    target = creature_of(game, creature)
    if not can_be_damaged(game, target):
        raise RuleError(f"{target.name} can't be damaged, by your tables.")
    wound(game, target, checks.number(amount, "Damage", 1))


@command("set_creature_hp", "a creature's HP", mends="loss")
def set_creature_hp(game: Game, *, creature: object, hp: object) -> None:
    target = creature_of(game, creature)
    target.hp = checks.number(hp, "The creature's HP", 1, MAX_FIGURE)
    game.tell("creature_hp", who=target, hp=target.hp)


@command("move_creature", "moving a creature", mends="move")
def move_creature(game: Game, *, creature: object, at: object, facing: object = None) -> None:
    moved, space = creature_of(game, creature), game.geometry.optional_space(at)
    moved.facing = moved.facing if facing is None else checks.one_of(facing, "The facing", FACINGS)
    put_creature(game, moved, space)


@command("remove_creature", "removing a creature", scope="step", mends="loss")
def remove_creature(game: Game, *, creature: object) -> None:
    dismiss(game, creature_of(game, creature))
