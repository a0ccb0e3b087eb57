"""How a possibility comes into effect, stays, and goes with all that it brought."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager

from pycore.book import Possibility
from pycore.engine import DEFINITIONS, About, Breaker, Entity, Game, Procedure
from pycore.tabletop import end_conditions


def put_in_effect(game: Game, definition: type[Breaker]) -> Breaker:
    """A new one ends those in effect. One that takes a companion makes way only for another such."""
    for breaker in Breaker.all_in(game.state):
        if definition.takes_companion or not breaker.takes_companion:
            end(game, breaker, early=True)
    game.state.breakers.append(started := definition(definition.possibility.lasts.nights))
    return started


def turn_to(game: Game, possibility: Possibility, brought_by: int | None = None) -> None:
    game.rule = possibility.page
    game.about = About("", possibility.id, brought_by, game.about.at_night, is_reported=True)
    game.begin_episode()


def announce(game: Game, possibility: Possibility, line: str = "possibility") -> None:
    turn_to(game, possibility, brought_by=game.about.possibility)
    game.tell(line, breaker=possibility.id)


def start(game: Game, possibility: Possibility) -> Procedure:
    definition = DEFINITIONS[possibility.id]
    is_companion = not definition.takes_companion and any(each.takes_companion for each in Breaker.all_in(game.state))
    announce(game, possibility, "companion" if is_companion else "possibility")
    breaker = put_in_effect(game, definition)
    yield from breaker.start(game) or ()
    if possibility.lasts.instant:
        game.state.breakers.remove(breaker)


def end(game: Game, breaker: Breaker, *, early: bool = False) -> None:
    state = game.state
    state.breakers.remove(breaker)
    game.tell("ends_early" if early else "ends", breaker=breaker.id)
    for creature in breaker.creatures_in(state):
        state.creatures.remove(creature)
        game.tell("creature_gone", who=creature)
    breaker.at_end(game)
    end_conditions(game, state.everyone(), lambda each: each.source == breaker.id)


def turns_end(game: Game, colours: Iterable[str]) -> None:
    for colour in colours:
        for breaker in Breaker.all_in(game.state):
            breaker.at_turn_end(game, colour)


@contextmanager
def reordering_turns(game: Game) -> Iterator[None]:
    """Around a correction that may leave a party without its turn in this round."""
    state = game.state
    due = [state.turn, *state.later_turns]
    yield
    turns_end(game, [each for each in due if each and each not in (state.turn, *state.later_turns)])


def after_forced_moves(game: Game, entered: Mapping[Entity, list[int]] | None) -> Procedure:
    for breaker in Breaker.all_in(game.state):
        yield from breaker.after_forced_moves(game, entered) or ()


def nightfall(game: Game) -> Procedure:
    for breaker in Breaker.all_in(game.state):
        if breaker in game.state.breakers:  # One's nightfall can be the end of another.
            yield from breaker.at_nightfall(game) or ()
            game.episodes.end()
    for breaker in Breaker.all_in(game.state):
        if breaker.nights is not None:
            breaker.nights -= 1
            if breaker.nights == 0:
                end(game, breaker)
