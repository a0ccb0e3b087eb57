"""The Breaker cycle: the count and the d20, and starting, ending or taking up a Breaker by hand."""

from typing import Any

from pycore import checks
from pycore.book import BREAKERS, DAMAGE_AFTER_BREAKER, POSSIBILITIES, Possibility, possibility_to_start
from pycore.breakers import lasting
from pycore.engine import DEFINITIONS, TAKE_UP_ARGUMENTS, Asking, Breaker, Game, Procedure, State, command
from pycore.errors import RuleError


def _any_in_effect(state: State) -> None:
    if not state.breakers:
        raise RuleError("No Breaker is in effect.")


def _roll(game: Game, trips: int) -> Asking[int]:
    game.rule = "annustar"
    question = "{player}, roll **{dice}** for the Breaker."
    note = "".join(each.at_stake(trips) for each in DEFINITIONS.values())
    return game.roll_on(BREAKERS, game.state.god_token, question, keeper=True, is_decisive=True, note=note)


def roll_ahead(game: Game) -> Procedure:
    """The face is kept and not its result, so that a table corrected before the night still holds."""
    game.turn_to("coming", is_reported=True)
    game.state.coming = yield from _roll(game, game.state.trips + 1)
    game.tell("coming", breaker=game.look_up(BREAKERS, game.state.coming)["result"])


def break_annustar(game: Game, line: str, possibility: Possibility | None = None) -> Procedure:
    state = game.state
    game.known.next_scope()
    state.breaker_count += 1
    rolled, state.coming, state.damage = state.coming, None, DAMAGE_AFTER_BREAKER
    game.tell(line, count=state.breaker_count, total=state.damage)
    if possibility is None:
        game.turn_to("breaking")
        face = rolled or (yield from _roll(game, state.trips))
        possibility = POSSIBILITIES[game.look_up(BREAKERS, face)["result"]]
    yield from lasting.start(game, possibility)


@command("start_breaker", "Breaker")
def start_breaker(game: Game, *, possibility: object = None) -> Procedure:
    """With a `possibility` (its id), no d20 is rolled."""
    yield from break_annustar(
        game, "started_by_hand", None if possibility is None else possibility_to_start(possibility)
    )


@command("end_breaker", "ending a Breaker", _any_in_effect)
def end_breaker(game: Game, *, possibility: object = None) -> None:
    """End one possibility, or else all that are in effect. What they do at nightfall is left undone."""
    state = game.state
    named = None if possibility is None else DEFINITIONS[possibility_to_start(possibility).id]
    for breaker in [named.in_effect(state)] if named else Breaker.all_in(state):
        lasting.end(game, breaker, early=True)


@command("correct_breaker", "correction", more=TAKE_UP_ARGUMENTS)
def correct_breaker(game: Game, *, possibility: object, nights: object = None, **given: Any) -> None:
    """Take up a possibility that is already running on the table: nothing is counted, rolled or dealt."""
    which = possibility_to_start(possibility)
    if which.lasts.instant:
        raise RuleError(f"{which.name} is instant, so it is never left in effect.")
    game.tell("taken_up", breaker=which.id)
    definition = DEFINITIONS[which.id]
    breaker = definition.find(game.state) or lasting.put_in_effect(game, definition)
    if nights is not None and which.lasts.nights:
        breaker.nights = checks.number(nights, "The nightfalls left", 1, which.lasts.nights)
    breaker.take_up(game, given)
