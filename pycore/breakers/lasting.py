"""How a possibility comes into effect, stays, and goes with all that it brought."""

from pycore.catalogue import BODY_SWAP, EPIDEMIC, GIFT, POSSIBILITIES, SHACKLES, TORNADO, TRUE, Possibility
from pycore.errors import RuleError
from pycore.game import Game
from pycore.prompts import Procedure
from pycore.registry import EFFECTS
from pycore.state import Breaker, Entity, State
from pycore.wording import mention

_CLEARING_UP = {
    **dict.fromkeys((EPIDEMIC.id, SHACKLES.id, GIFT.id), "conditions_end"),
    BODY_SWAP.id: "sheets_return",
    TORNADO.id: "tornado_leaves",
}


def in_effect(possibility: Possibility, state: State) -> Breaker:
    if breaker := state.breaker(possibility.id):
        return breaker
    raise RuleError(f"{possibility.name} isn't in effect.")


def put_in_effect(game: Game, possibility: Possibility) -> Breaker:
    """A new one ends those in effect. Breaker True makes way only for another of its kind."""
    for breaker in game.state.breakers[:]:
        if breaker.id != TRUE.id or possibility is TRUE:
            end(game, breaker, early=True)
    game.state.breakers.append(Breaker(possibility.id, possibility.lasts.nights))
    return game.state.breakers[-1]


def start(game: Game, possibility: Possibility) -> Procedure:
    is_companion = possibility is not TRUE and game.state.breaker(TRUE.id)
    game.tell("companion" if is_companion else "possibility", breaker=possibility.id)
    breaker = put_in_effect(game, possibility)
    game.rule = possibility.page
    yield from EFFECTS[possibility.id](game, breaker) or ()
    if possibility.lasts.instant:
        game.state.breakers.remove(breaker)


def end(game: Game, breaker: Breaker, *, early: bool = False) -> None:
    state = game.state
    state.breakers.remove(breaker)
    game.tell("ends_early" if early else "ends", breaker=breaker.id)
    for creature in [creature for creature in state.creatures if creature.source == breaker.id]:
        state.creatures.remove(creature)
        game.tell("creature_gone", who=mention(creature))
    everyone: list[Entity] = [*(piece for party in state.playing for piece in party.pieces), *state.creatures]
    for entity in everyone:
        entity.conditions = [condition for condition in entity.conditions if condition.source != breaker.id]
    if breaker.id in _CLEARING_UP:
        game.tell(_CLEARING_UP[breaker.id])


def count_down(game: Game) -> None:
    for breaker in game.state.breakers[:]:
        if breaker.nights is not None:
            breaker.nights -= 1
            if breaker.nights == 0:
                end(game, breaker)


def possibility_of(breaker: Breaker) -> Possibility:
    return POSSIBILITIES[breaker.id]
