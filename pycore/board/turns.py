"""Turns and rounds, pausing, and a party's leaving."""

from pycore.board import ending, night
from pycore.board.markers import clear_marks
from pycore.book import YARD
from pycore.breakers import lasting
from pycore.engine import TURN, Breaker, Game, Procedure, State, command, mention, not_paused
from pycore.errors import RuleError
from pycore.tabletop import end_conditions


def _is_paused(state: State) -> None:
    if not state.paused:
        raise RuleError("The match isn't paused.")


def _close_turn(game: Game) -> None:
    state = game.state
    if state.turn:
        lasting.turns_end(game, [state.turn])
    for party in state.playing:
        clear_marks(game, party, "running_punch")
    if state.turn:
        end_conditions(game, [state.parties[state.turn]], lambda each: each.lasts == TURN)


def _open_turn(game: Game, colour: str) -> None:
    game.state.turn = colour
    clear_marks(game, game.state.parties[colour], "dodge", "sneak")


def _next_turn(game: Game) -> Procedure:
    state = game.state
    _close_turn(game)
    if later := state.later_turns:
        _open_turn(game, later[0])
        return
    yield from night.play(game)
    if not state.over:
        state.round += 1
        game.tell("round_begins", round=state.round, party=state.playing_colours[0])
        _open_turn(game, state.playing_colours[0])


@command("end_turn", "end of turn", not_paused, scope="turn")
def end_turn(game: Game) -> Procedure:
    game.tell("turn_ends", party=game.state.turn)
    yield from _next_turn(game)


@command("skip_turn", "skipped turn", not_paused, scope="turn")
def skip_turn(game: Game) -> Procedure:
    game.tell("turn_skipped", party=game.state.turn)
    yield from _next_turn(game)


@command("end_round", "end of round", not_paused, scope="turn")
def end_round(game: Game) -> Procedure:
    game.tell("round_ended")
    for _ in range(len(game.state.later_turns) + 1):
        yield from _next_turn(game)


@command("pause", "pause", not_paused)
def pause(game: Game) -> None:
    game.state.paused = True
    game.tell("paused")


@command("resume", "resuming", _is_paused)
def resume(game: Game) -> None:
    game.state.paused = False
    game.tell("resumed")


@command("leave", "leaving")
def leave(game: Game, *, party: object) -> Procedure:
    state, leaver = game.state, game.party(party)
    if state.turn == leaver.colour:
        not_paused(state)
    leaver.left, leaver.marks, leaver.conditions = True, [], []
    for piece in leaver.pieces:
        piece.move_to(YARD)
    game.tell("leaves", party=leaver.colour)
    if theirs := [mention(each) for each in state.creatures if leaver.colour in (each.owner, each.named_for)]:
        game.tell("creatures_stay", creatures=theirs)
    for breaker in Breaker.all_in(state):
        breaker.at_leaving(game, leaver.colour)
    if state.god_token == leaver.colour:
        night.pass_token(game)
    if len(state.playing) == 1:
        yield from ending.ask_for_winners(game, "Only one party is left. **Who wins?**")
    elif state.turn == leaver.colour:
        yield from _next_turn(game)
