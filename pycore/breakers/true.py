"""Annustaria Breaker True: the chosen ones, the companion or Alternate Form, extra actions and meteorites."""

from functools import partial

from pycore import checks, figures
from pycore.board import creatures, ending
from pycore.board.positions import check_pieces, piece_of
from pycore.board.sheets import check_sheets, hp_fields, hurt_party
from pycore.breakers import lasting
from pycore.breakers.goals import reaches_goal
from pycore.catalogue import ALTERNATE_FORM, TIME_HASTE, TRUE
from pycore.errors import RuleError
from pycore.game import Game
from pycore.pathway import YARD
from pycore.prompts import Procedure
from pycore.registry import command, possibility
from pycore.state import Breaker, Party, Piece, State, condition_names, cure

true_in = partial(lasting.in_effect, TRUE)


def actions_of(state: State, colour: str) -> int:
    true = state.breaker(TRUE.id)
    return 1 + bool(state.breaker(TIME_HASTE.id)) + bool(true and colour in true.extra_action)


def chosen_in(state: State) -> Party:
    if (chosen := true_in(state).chosen) is None:
        raise RuleError("The chosen ones have left the match.")
    return state.parties[chosen]


@possibility(TRUE)
def breaker_true(game: Game, breaker: Breaker) -> Procedure:
    state = game.state
    roll_colour = partial(game.result_on, "meteorite", state.god_token, "for the meteorite's colour")
    while (chosen := (yield from roll_colour())) not in state.playing_colours:
        game.tell("colour_absent", colour=chosen)
    breaker.chosen = chosen
    game.tell("chosen", colour=chosen, party=chosen)
    face = yield from game.roll_on("breaker", chosen, "for the possibility that comes with it")
    game.look_up("breaker", face)
    companion = game.tables.possibility_on(face)
    yield from _alternate_form(game) if companion is TRUE else lasting.start(game, companion)
    if not state.over:
        game.rule = TRUE.page
        yield from _offer_a_piece(game, state.parties[chosen])
        game.tell("true_round", party=chosen)


def _alternate_form(game: Game) -> Procedure:
    count = game.state.breaker_count
    game.tell("possibility", breaker=ALTERNATE_FORM.id)
    if count > figures.LAST_FATAL_BREAKER:
        game.tell("too_late", count=count)
    else:
        game.tell("fatal", count=count)
        yield from ending.rank(game)


def _offer_a_piece(game: Game, party: Party) -> Procedure:
    colour, question = party.colour, "**Which of {party:party}'s pieces are on the pathway?**"
    if not (yield from check_pieces(game, question, only=colour, party=colour)):
        game.tell("enter_on_table", party=colour)
    elif not party.on_pathway and any(piece.at == YARD for piece in party.pieces):
        parts = game.address(colour, "you have no piece on the pathway. **Put one on your start?**")
        spaces = (game.start_of(colour),)
        if (
            yield from game.confirm("enter", colour, parts, ("Enter a piece", "Not now"), default=False, spaces=spaces)
        ):
            enter_piece(game)
    elif len(party.on_pathway) == 1 and "unconscious" in condition_names(party.on_pathway[0]):
        parts = game.address(colour, "your only piece on the pathway is unconscious. **Does it get up?**")
        if (yield from game.confirm("get_up", colour, parts, ("It gets up", "Not now"), default=False)):
            get_up(game)


@command("entering a piece", chosen_in)
def enter_piece(game: Game, *, piece: object = None) -> None:
    """The players' word that the chosen ones have no piece out is taken, whatever the app believes."""
    party = chosen_in(game.state)
    waiting = [each for each in party.pieces if each.at == YARD]
    for entering in waiting[:1] if piece is None else [piece_of(game, party.colour, piece)]:
        entering.move_to(YARD)
        entering.move_to(game.start_of(party.colour))
    game.tell("enters", party=party.colour)


@command("getting up", chosen_in)
def get_up(game: Game, *, piece: object = None) -> None:
    party = chosen_in(game.state)
    lying = [each for each in party.on_pathway if "unconscious" in condition_names(each)]
    if piece is not None or len(lying) == 1:
        cure(lying[0] if piece is None else piece_of(game, party.colour, piece), "unconscious")
    game.tell("gets_up", party=party.colour)


def _may_roll(state: State) -> None:
    true = true_in(state)
    if state.turn in true.rolled:
        raise RuleError("The roll for an extra action comes once a turn, and this party has made it.")
    if state.turn == true.chosen and true.taken_down:
        raise RuleError("The roll for an extra action comes before the Take-Down.")


@command("extra action", _may_roll)
def roll_extra_action(game: Game, *, mode: object = "plain") -> Procedure:
    state, true, party = game.state, true_in(game.state), game.party(game.state.turn)
    how = checks.one_of(mode, "The way of rolling", figures.ROLL_MODES)
    if how != "plain" and party.colour != true.chosen:
        raise RuleError(f"Only the chosen ones may roll with {how}.")
    game.rule = TRUE.page
    true.rolled.append(party.colour)
    sides, goal = figures.EXTRA_ACTION_DIE, figures.EXTRA_ACTION_GOAL
    parts = game.address(party.colour, f"roll **a d{sides}** for an extra action.")
    if not (
        yield from reaches_goal(game, "extra_action", party, parts, sides=sides, goal=goal, adding=("luck",), mode=how)
    ):
        game.tell("no_extra_action", party=party.colour)
        return
    true.extra_action.append(party.colour)
    game.tell("extra_action", party=party.colour, actions=actions_of(state, party.colour))
    yield from _shards(game)


def _shards(game: Game) -> Procedure:
    game.tell("shards")
    if (yield from check_pieces(game, "Shards hit every piece that is out. **Who is on the pathway?**")):
        hit = [party for party in game.state.playing if party.on_pathway]
        yield from check_sheets(game, {party.colour: hp_fields(party) for party in hit})
        for party in hit:
            yield from hurt_party(game, party, figures.SHARD_DAMAGE * len(party.on_pathway))
    else:
        game.tell("shards_on_table")
    for creature in game.state.creatures[:]:
        creatures.wound(game, creature, figures.SHARD_DAMAGE)


def meteorites(game: Game) -> Procedure:
    state = game.state
    if (true := state.breaker(TRUE.id)) is None:
        return
    game.rule = TRUE.page
    roller = true.chosen or state.god_token
    for number in range(1, figures.METEORITES + 1):
        spot = yield from game.spot_roll(roller, f"meteorite {number} of {figures.METEORITES}")
        game.tell("meteorite", number=number, spot=spot)
        if not (yield from check_pieces(game, "**Is anyone standing {spot:on}?**", [spot], spot=spot)):
            game.tell("meteorite_on_table")
        elif victims := state.standing_on(spot):
            dice, sides = figures.METEORITE_DICE, figures.METEORITE_DIE
            amount = yield from game.roll_for("meteorite_damage", roller, sides, "for the meteorite's damage", dice)
            game.tell("meteorite_hits", amount=amount)
            parties = (state.parties[victim.party] for victim in victims if isinstance(victim, Piece))
            yield from check_sheets(game, {party.colour: hp_fields(party) for party in parties})
            for victim in victims:
                yield from creatures.hurt(game, victim, amount)
        else:
            game.tell("nobody_there", at=spot)
