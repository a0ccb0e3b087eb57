"""The Breaker cycle: the count and the d20, and starting, ending or taking up a Breaker by hand."""

from pycore import checks, pathway
from pycore.breakers import lasting, summonings
from pycore.catalogue import ANGELS, BODY_SWAP, OPHANIM, POSSIBILITIES, TORNADO, TRUE, TWENTY, Possibility
from pycore.errors import RuleError
from pycore.figures import DAMAGE_AFTER_BREAKER
from pycore.game import Game
from pycore.prompts import Procedure
from pycore.registry import command
from pycore.state import State

DIRECTIONS = {"clockwise": 1, "counter-clockwise": -1}


def _named(value: object) -> Possibility:
    return POSSIBILITIES[checks.number(value, "The possibility", 1, len(TWENTY))]


def _any_in_effect(state: State) -> None:
    if not state.breakers:
        raise RuleError("No Breaker is in effect.")


def break_annustar(game: Game, line: str, possibility: Possibility | None = None) -> Procedure:
    state = game.state
    state.breaker_count += 1
    state.damage = DAMAGE_AFTER_BREAKER
    game.tell(line, count=state.breaker_count, total=state.damage)
    if possibility is None:
        game.rule = "annustar"
        face = yield from game.roll_on("breaker", state.god_token, "for the Breaker", keeper=True)
        game.look_up("breaker", face)
        possibility = game.tables.possibility_on(face)
    yield from lasting.start(game, possibility)


@command("Breaker")
def start_breaker(game: Game, *, possibility: object = None) -> Procedure:
    """With a `possibility` (its id), no d20 is rolled."""
    yield from break_annustar(game, "started_by_hand", None if possibility is None else _named(possibility))


@command("ending a Breaker", _any_in_effect)
def end_breaker(game: Game, *, possibility: object = None) -> None:
    """End one possibility, or else all that are in effect. No meteorites fall."""
    state = game.state
    for breaker in state.breakers[:] if possibility is None else [lasting.in_effect(_named(possibility), state)]:
        lasting.end(game, breaker, early=True)


@command("correction")
def correct_breaker(
    game: Game,
    *,
    possibility: object,
    nights: object = None,
    space: object = None,
    chosen: object = None,
    direction: object = "clockwise",
) -> None:
    """Take up a possibility that is already running on the table: nothing is counted, rolled or dealt."""
    which = _named(possibility)
    if which.lasts.instant:
        raise RuleError(f"{which.name} is instant, so it is never left in effect.")
    game.tell("taken_up", breaker=which.id)
    breaker = game.state.breaker(which.id)
    if breaker is None:
        breaker = lasting.put_in_effect(game, which)
        if which in (OPHANIM, ANGELS):
            summonings.summon_unplaced(game, which)
    if nights is not None and which.lasts.nights:
        breaker.nights = checks.number(nights, "The nightfalls left", 1, which.lasts.nights)
    if which is TORNADO:
        breaker.space = pathway.checked_space(space)
    elif which is TRUE:
        breaker.chosen = game.party(chosen).colour
    elif which is BODY_SWAP:
        breaker.swap = DIRECTIONS[checks.one_of(direction, "The swap's direction", DIRECTIONS)]
