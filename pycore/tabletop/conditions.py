"""Giving and clearing conditions, and ending those whose time is up."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from pycore import checks
from pycore.book import MAX_CONDITIONS, PIECES_PER_PARTY, possibility_to_start, read_name
from pycore.engine import DEFINITIONS, LASTS, Condition, Creature, Entity, Game, Party, afflict, command, cure, mention
from pycore.engine.state import condition_names
from pycore.errors import RuleError
from pycore.tabletop.pieces import TARGET, entity_of


def give_condition(game: Game, entity: Entity, name: str, source: int | None = None) -> None:
    afflict(entity, name, source)
    game.tell("condition_by_hand" if game.is_aside and source is None else "condition", who=entity, condition=name)


def give_to_those_out(game: Game, name: str, source: int | None = None) -> None:
    """Where the app keeps no pieces, each party has it, for whichever of its pieces are on the pathway."""
    if game.state.follows_pieces:
        return
    given = Condition(name, source, is_unsure=True)
    for party in game.state.playing:
        party.conditions = [*(each for each in party.conditions if each != given), given]
    game.tell("those_out_have", condition=name)
    if source is None:
        game.tell("until_cleared")


@command("rule_out", "clearing a condition", mends="fact")
def rule_out(game: Game, *, party: object, condition: object) -> None:
    """The party had no piece on the pathway, so a condition that was given to those is none of its own."""
    holder, name = game.party(party), read_name(condition, "The condition")
    holder.conditions = [each for each in holder.conditions if not (each.is_unsure and each.name == name)]
    game.tell("ruled_out", party=holder.colour, condition=name)


@command("set_condition", "condition", more=TARGET, mends="fact")
def set_condition(game: Game, *, condition: object, on: object = True, until: object = None, **target: object) -> None:
    entity, name = entity_of(game, **target), read_name(condition, "The condition")
    if not checks.flag(on, "Whether the condition holds"):
        cure(entity, name)
        game.tell("cured", who=entity, condition=name)
    else:
        _check_room(entity)
        give_condition(game, entity, name, _source(game, until))


@command("set_party_condition", "condition", mends="fact")
def set_party_condition(
    game: Game,
    *,
    party: object,
    condition: object,
    on: object = True,
    until: object = None,
    pieces: object = None,
    lasts: object = None,
) -> None:
    """It takes the place of the party's condition of that name. Clearing it clears its pieces too."""
    holder, name = game.party(party), read_name(condition, "The condition")
    if not checks.flag(on, "Whether the condition holds"):
        cure(holder, name)
        for piece in holder.pieces:
            cure(piece, name)
        game.tell("party_cured", party=holder.colour, condition=name)
        return
    if lasts is not None and until is not None:
        raise RuleError("A condition has one end: give “lasts” or “until”, and not both.")
    count = checks.optional_number(pieces, "The number of pieces", 1, PIECES_PER_PARTY) or 0
    end = None if lasts is None else checks.one_of(lasts, "How long it lasts", LASTS)
    given, held = Condition(name, _source(game, until), count, end), holder.conditions
    if name not in condition_names(holder):
        _check_room(holder)
    holder.conditions = [*dict.fromkeys(given if each.name == name else each for each in (*held, given))]
    game.tell("party_condition", party=holder.colour, condition=name)
    if count:
        game.tell("on_pieces", count=count)
    if end:
        game.tell(f"lasts_the_{end}")
    elif given.source:
        game.tell("lasts_with", breaker=given.source)


def _source(game: Game, until: object) -> int | None:
    return None if until is None else DEFINITIONS[possibility_to_start(until).id].in_effect(game.state).id


def _check_room(holder: Entity | Party) -> None:
    if len(holder.conditions) >= MAX_CONDITIONS:
        raise RuleError(f"The app keeps {MAX_CONDITIONS} conditions at most on one party, piece or creature.")


def end_conditions(game: Game, holders: Iterable[Entity | Party], is_over: Callable[[Condition], bool]) -> None:
    parties, creatures = defaultdict[str, dict[str, None]](dict), defaultdict[str, list[Creature]](list)
    for holder in (each for each in holders if each.conditions):
        before = condition_names(holder)
        holder.conditions = [each for each in holder.conditions if not is_over(each)]
        for name in (each for each in before if each not in condition_names(holder)):
            if isinstance(holder, Creature):
                creatures[name].append(holder)
            else:
                parties[name][holder.colour if isinstance(holder, Party) else holder.party] = None
    for name, colours in parties.items():
        game.tell("condition_ends", condition=name, parties=[*colours])
    for name, freed in creatures.items():
        game.tell("creatures_condition_ends", condition=name, creatures=[*map(mention, freed)])
