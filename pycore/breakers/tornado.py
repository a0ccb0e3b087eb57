"""The Tornado: its wind and spot, fright, strikes and flights."""

from functools import partial

from pycore import checks, pathway
from pycore.board import creatures, markers
from pycore.board.positions import check_pieces, entity_of, give_condition
from pycore.board.sheets import check_sheets, hp_fields
from pycore.breakers import lasting
from pycore.breakers.goals import reaches_goal
from pycore.catalogue import TORNADO
from pycore.figures import FRIGHT_GOAL, FRIGHT_REACH
from pycore.game import Game
from pycore.prompts import Asking, Procedure
from pycore.registry import command, possibility
from pycore.state import Breaker, Creature, Entity, Piece
from pycore.tables.tables import row_words
from pycore.wording import mention

_is_blowing = partial(lasting.in_effect, TORNADO)
_FLIGHT_MODIFIERS = ("intelligence", "neuroticism")
_SOME_PIECE = -1


@possibility(TORNADO)
def tornado(game: Game, breaker: Breaker) -> Procedure:
    state = game.state
    direction = yield from game.result_on("tornado_wind", state.god_token, "for the wind's direction", keeper=True)
    markers.blow(game, [direction, game.tables.tornado_strength])
    breaker.space = spot = yield from game.spot_roll(state.god_token, "the tornado")
    game.tell("tornado", spot=spot)
    behind = [pathway.step(spot, -distance) for distance in range(1, FRIGHT_REACH + 1)]
    question = (
        f"**Is anyone on these {FRIGHT_REACH + 1} spaces**, from {{first:space}} to {{spot:space}}? Facing matters."
    )
    if not (yield from check_pieces(game, question, [spot, *behind], facing=True, first=behind[-1], spot=spot)):
        game.tell("struck_on_table")
        _recite_chart(game)
        game.tell("fright_on_table", die=game.look_up("saving_die")["die"])
        return
    struck = state.standing_on(spot)
    if not struck:
        game.tell("nobody_there", at=spot)
    for entity in struck:
        yield from _strike(game, entity, spot)
    yield from _frighten(game, behind)


def _recite_chart(game: Game) -> None:
    rows = (row_words("tornado_chart", row) for row in game.tables.rows("tornado_chart"))
    game.tell("tornado_chart", rows="; ".join(rows))


def _weight(game: Game, entity: Entity) -> Asking[str | None]:
    if isinstance(entity, Creature) or entity.weight in game.tables.names("tornado_chart"):
        return game.tables.weight(entity.weight)
    party = game.state.parties[entity.party]
    is_checked = yield from check_sheets(game, {party.colour: ("weight", *hp_fields(party))})
    return game.tables.weight(party.weight) if is_checked else None


def _strike(game: Game, entity: Entity, spot: int) -> Procedure:
    who = [*mention(entity)[:2], spot]
    if (weight := (yield from _weight(game, entity))) is None:
        game.tell("struck_on_paper", who=who)
        _recite_chart(game)
        return
    row = game.look_up("tornado_chart", weight)
    roller = entity.party if isinstance(entity, Piece) else game.state.god_token
    purpose = "for the tornado's damage to {who:who}, of {weight} weight"
    amount = yield from game.roll_for("strike", roller, row["die"], purpose, row["dice"], who=who, weight=weight)
    game.tell("struck", who=who, weight=weight, amount=amount)
    entity.at = spot
    yield from creatures.hurt(game, entity, amount)
    if isinstance(entity, Creature) and entity.hp == 0:
        return
    goes_on = isinstance(entity, Piece) and pathway.progress(spot, game.start_of(entity.party)) < row["push"]
    entity.at = pathway.step(spot, row["push"] if goes_on else -row["push"])
    game.tell("pushed_on" if goes_on else "pushed_back", who=who, spaces=row["push"], to=entity.at)


def _frighten(game: Game, behind: list[int]) -> Procedure:
    facing = [
        (distance, entity)
        for distance, space in enumerate(behind, 1)
        for entity in game.state.standing_on(space)
        if isinstance(entity, Piece) and entity.facing == "forward"
    ]
    if not facing:
        game.tell("nobody_faces")
        return
    yield from check_sheets(game, {piece.party: ("neuroticism",) for _, piece in facing})
    for distance, piece in facing:
        ask = f"your piece is {distance} behind the tornado and faces it. Roll **a d{{die}}** to keep its nerve."
        if (yield from _saves(game, "fright", piece, ask, FRIGHT_GOAL - distance, ("neuroticism",), (piece.at,))):
            game.tell("keeps_nerve", who=mention(piece))
        else:
            give_condition(game, piece, "frightened")


def _saves(
    game: Game, name: str, entity: Entity, ask: str, goal: int, adding: tuple[str, ...], spaces: tuple[object, ...]
) -> Asking[bool]:
    is_piece, sides = isinstance(entity, Piece), game.tables.row("saving_die")["die"]
    whose = game.state.parties[entity.party] if isinstance(entity, Piece) else entity
    roller = entity.party if isinstance(entity, Piece) else game.state.god_token
    if is_piece:  # The sheet's line would otherwise take the saving die's source.
        yield from check_sheets(game, {roller: adding})
    game.look_up("saving_die")
    parts = game.address(roller, ask, die=sides, who=mention(entity))
    details = {"table": "saving_die", "spaces": spaces, "subject": str(goal)}
    return (
        yield from reaches_goal(
            game, name, whose, parts, sides=sides, goal=goal, adding=adding, mode="plain", **details
        )
    )


def _reported(game: Game, party: object, piece: object, creature: object) -> tuple[Entity, int]:
    """The piece or creature that the players name, and the tornado's space. An unnamed piece is one of no record."""
    game.rule = TORNADO.page
    spot = _is_blowing(game.state).space or 0
    if party is not None and piece is None and creature is None:
        return Piece(game.party(party).colour, _SOME_PIECE), spot
    return entity_of(game, party, piece, creature), spot


@command("tornado strike", _is_blowing)
def tornado_strike(game: Game, *, party: object = None, piece: object = None, creature: object = None) -> Procedure:
    yield from _strike(game, *_reported(game, party, piece, creature))


@command("flight", _is_blowing)
def tornado_flight(
    game: Game, *, spaces: object, party: object = None, piece: object = None, creature: object = None
) -> Procedure:
    entity, spot = _reported(game, party, piece, creature)
    goal = checks.number(spaces, "The number of spaces that it would run", 1, pathway.RING)
    ask = "roll **a d{die}** for {who:who} to stop before the tornado."
    if (yield from _saves(game, "flight", entity, ask, goal, _FLIGHT_MODIFIERS, (spot,))):
        yield from _stop_short(game, entity, spot)
    else:
        game.tell("flight_fails", who=mention(entity))
        yield from _strike(game, entity, spot)


def _stop_short(game: Game, entity: Entity, spot: int) -> Procedure:
    is_named = isinstance(entity, Creature) or entity.number != _SOME_PIECE
    only = entity.party if isinstance(entity, Piece) else None
    question = "**Where did {who:who} run from?**"
    is_checked = is_named and (yield from check_pieces(game, question, only=only, who=mention(entity)))
    who = mention(entity)
    if is_checked and isinstance(entity.at, int) and entity.at != spot:
        entity.at = pathway.step(spot, 1 if pathway.offset(spot, entity.at) > 0 else -1)
        game.tell("flight_stops", who=who, to=entity.at)
    else:
        game.tell("flight_stops_on_table", who=who)
