"""The two possibilities that bind the players themselves, and their penalties."""

from pycore.board.turns import not_paused
from pycore.breakers.cycle import DIRECTIONS
from pycore.catalogue import BODY_SWAP, SILENCE
from pycore.errors import RuleError
from pycore.figures import BODY_SWAP_DIE
from pycore.game import Game
from pycore.prompts import Procedure
from pycore.registry import command, possibility
from pycore.state import Breaker, State


@possibility(BODY_SWAP)
def body_swap(game: Game, breaker: Breaker) -> Procedure:
    state, direction = game.state, "clockwise"
    if len(state.playing) > 2:
        purpose = "for the swap: even goes clockwise, odd counter-clockwise"
        if (yield from game.roll_for("swap", state.god_token, BODY_SWAP_DIE, purpose)) % 2:
            direction = "counter-clockwise"
        game.tell("swap_direction", direction=direction)
    breaker.swap = DIRECTIONS[direction]
    for colour in state.playing_colours:
        game.tell("controls", player=colour, party=state.neighbour(colour, breaker.swap, game.options.seats))
    game.tell("swap_limits", limits=". ".join(BODY_SWAP.effects))
    game.tell("swap_foul" if game.options.fouls else "swap_penalty")


@possibility(SILENCE)
def silence(game: Game, _: Breaker) -> None:
    game.tell("silence")


def _binds_players(state: State) -> None:
    if not state.breaker(SILENCE.id) and not state.breaker(BODY_SWAP.id):
        raise RuleError(f"Only {SILENCE.name} and {BODY_SWAP.name} bring penalties, and neither is in effect.")


@command("penalty", _binds_players, not_paused)
def penalty(game: Game, *, party: object) -> None:
    """`party` is the offending player's own: one who talked, or who harmed the sheet that they were lent."""
    offender = game.party(party).colour
    if swap := game.state.breaker(BODY_SWAP.id):
        victim = game.state.neighbour(offender, swap.swap, game.options.seats)
        game.tell("sheet_foul" if game.options.fouls else "sheet_penalty", party=offender, victim=victim)
    else:
        game.tell("talked", party=offender)
