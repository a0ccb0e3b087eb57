"""The possibilities that give a condition to those on the pathway."""

from pycore import catalogue, pathway
from pycore.board.positions import check_pieces, choose_piece, give_condition
from pycore.game import Game
from pycore.prompts import Procedure
from pycore.registry import possibility
from pycore.state import Breaker, Entity, Party, afflict
from pycore.tables.layouts import NO_CONDITION
from pycore.wording import mention

_WHO_IS_OUT = "**Who is on the pathway**, and where?"
_CONDITIONS = {catalogue.SHACKLES.id: "restrained", catalogue.GIFT.id: "airborne"}


@possibility(catalogue.NUKE)
def nuke(game: Game, _: Breaker) -> Procedure:
    if not (yield from check_pieces(game, "**Where is every piece?** Yards and lanes matter too.", off_pathway=True)):
        game.tell("nuke_on_table")
        game.tell("rescue_on_table")
        return
    pieces = [piece for party in game.state.playing for piece in party.on_pathway]
    for piece in pieces:
        give_condition(game, piece, "unconscious")
    if not pieces:
        game.tell("nobody_out")
    for party in game.state.playing:
        if party.on_pathway and all(isinstance(piece.at, int) or piece.at == pathway.HOME for piece in party.pieces):
            yield from _rescue(game, party)


def _rescue(game: Game, party: Party) -> Procedure:
    parts = game.address(party.colour, "all your pieces in play are unconscious. **Send one to your yard?**")
    if piece := (yield from choose_piece(game, "rescue", party.on_pathway, parts, declined="Leave them all")):
        game.tell("rescued", who=mention(piece))
        piece.move_to(pathway.YARD)
    else:
        game.tell("no_rescue", party=party.colour)


@possibility(catalogue.SHACKLES, catalogue.GIFT)
def afflict_everyone(game: Game, breaker: Breaker) -> Procedure:
    condition = _CONDITIONS[breaker.id]
    if not (yield from check_pieces(game, _WHO_IS_OUT)):
        game.tell("all_afflicted", condition=condition)
        for creature in game.state.creatures:
            afflict(creature, condition, breaker.id)
    elif entities := game.state.entities():
        for entity in entities:
            give_condition(game, entity, condition, breaker.id)
    else:
        game.tell("nobody_out")
        return
    game.tell("until_nightfall")


@possibility(catalogue.EPIDEMIC)
def epidemic(game: Game, breaker: Breaker) -> Procedure:
    state = game.state
    if not (yield from check_pieces(game, _WHO_IS_OUT)):
        game.tell("epidemic_on_table", die=game.tables.die("epidemic"), holder=state.god_token)
        rows = (f"{row['faces']} {row['result']}" for row in game.tables.rows("epidemic"))
        game.tell("epidemic_table", rows=", ".join(rows))
        return
    for party in state.playing:
        start = game.start_of(party.colour)
        for piece in sorted(party.on_pathway, key=lambda piece: pathway.progress(piece.at, start)):
            yield from _infect(game, breaker, piece, party.colour)
    for creature in sorted(state.creatures, key=lambda each: pathway.RING if each.at is None else each.at):
        yield from _infect(game, breaker, creature, state.god_token)
    game.tell("until_nightfall" if state.entities() else "nobody_out")


def _infect(game: Game, breaker: Breaker, entity: Entity, roller: str) -> Procedure:
    condition = yield from game.result_on("epidemic", roller, "for {who:entity}", who=mention(entity))
    if condition == NO_CONDITION:
        game.tell("spared", who=mention(entity))
    else:
        give_condition(game, entity, condition, breaker.id)
