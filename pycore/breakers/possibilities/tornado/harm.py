"""What the tornado does to a piece or creature: the strike, the push and the fright."""

from typing import Any

from pycore.book import WEIGHTS, Place, Row
from pycore.breakers.possibilities.tornado.constants import FRIGHT_GOAL
from pycore.engine import Asking, Creature, Entity, Game, Party, Piece, Procedure, mention_moved, subject_of
from pycore.tabletop import check_sheets, give_condition, hp_fields, hurt, is_known, leave_hp, leave_pieces
from pycore.tabletop.goals import Attempt, reaches_goal, roller_of


def recite_chart(game: Game) -> None:
    if all(kind != "tornado_chart" for kind, *_ in game.lines):
        game.tell("tornado_chart", rows=game.rows_of(WEIGHTS))


def _sheet_of(game: Game, entity: Entity) -> Party | Creature:
    return game.state.parties[entity.party] if isinstance(entity, Piece) else entity


def _weight(game: Game, entity: Entity) -> str | None:
    """None: it is on paper."""
    if isinstance(entity, Creature) or entity.weight in game.tables.weights:
        return game.tables.weight(entity.weight)
    party = game.state.parties[entity.party]
    return game.tables.weight(party.weight) if is_known(game, party.colour, "weight") else None


def _roll_damage(game: Game, entity: Entity, who: list[Any]) -> Asking[tuple[Row, int]]:
    weight = _weight(game, entity) or game.tables.weight()
    row, roller = game.look_up(WEIGHTS, weight), roller_of(game, _sheet_of(game, entity))
    question = "{player}, roll **{dice}** for the tornado's damage to {who}, of {weight} weight."
    rolled = yield from game.roll_for("strike", roller, row["die"], question, row["dice"], who=who, weight=weight)
    return row, max(rolled + row.get("plus", 0), 0)


def strike(game: Game, entity: Entity, spot: int) -> Asking[bool]:
    """False: it is left to the players, so the app doesn't know where the piece ends up."""
    who, sheet = mention_moved(entity), _sheet_of(game, entity)
    who[2] = spot
    if isinstance(sheet, Party) and entity.weight not in game.tables.weights:
        yield from check_sheets(game, {sheet.colour: ("weight", *hp_fields(sheet))})
    if isinstance(sheet, Party) and _weight(game, entity) is None:
        game.tell("struck_on_paper", who=who)
        recite_chart(game)
        leave_hp(game, [sheet])
        leave_pieces(game, [sheet])
        return False
    with game.concerning(subject_of(entity)):
        row, amount = yield from game.afresh(lambda: _roll_damage(game, entity, who))
    game.tell("struck", who=who, weight=row["weight"], amount=amount)
    entity.at = spot
    if amount:
        yield from hurt(game, entity, amount)
    if isinstance(entity, Creature) and entity.hp == 0:
        return True
    if row["push"]:
        goes_on = isinstance(entity, Piece) and game.geometry.progress(spot, entity.party) < row["push"]
        entity.at = game.geometry.step(spot, row["push"] if goes_on else -row["push"])
        game.tell("pushed_on" if goes_on else "pushed_back", who=who, spaces=row["push"], to=entity.at)
    else:
        game.tell("not_pushed", who=who)
    return True


def frighten(game: Game, behind: list[int], struck: list[Entity], unmoved: list[Entity]) -> Procedure:
    """`unmoved` were struck on paper: only the players know where those stand now."""
    facing = [
        (distance, entity)
        for distance, space in enumerate(behind, 1)
        for entity in game.state.standing_on(space)
        if isinstance(entity, Piece) and entity.facing == "forward"
    ]
    in_doubt = {each.party: each for each in unmoved if isinstance(each, Piece) and each.facing == "forward"}
    if not facing and not in_doubt:
        game.tell("nobody_faces")
    elif game.options.rulings["thrown_piece_saves"]:
        for piece in in_doubt.values():
            game.tell("fright_on_paper", who=piece, die=game.look_up("saving_die")["die"])
    elif in_doubt or any(piece in struck for _, piece in facing):
        game.tell("thrown_is_spared")
        facing = [(distance, piece) for distance, piece in facing if piece not in struck]
    yield from check_sheets(game, {piece.party: ("neuroticism",) for _, piece in facing})
    question = (
        "{player}, your piece is {distance} behind the tornado and faces it. Roll **{dice}** to save against fright."
    )
    for distance, piece in facing:
        goal = FRIGHT_GOAL - distance
        if (yield from saves(game, "fright", piece, question, goal, ("neuroticism",), piece.at, distance=distance)):
            game.tell("keeps_nerve", who=piece)
        else:
            give_condition(game, piece, "frightened")


def saves(
    game: Game, name: str, entity: Entity, question: str, goal: int, adding: tuple[str, ...], at: Place, **facts: Any
) -> Asking[bool]:
    whose = _sheet_of(game, entity)
    if isinstance(whose, Party):  # The sheet's line would otherwise take the saving die's source.
        yield from check_sheets(game, {whose.colour: adding})
    sides = game.look_up("saving_die")["die"]
    parts = game.address(roller_of(game, whose), question, dice=f"a d{sides}", who=entity, **facts)
    details: dict[str, Any] = {"table": "saving_die", "spaces": (at,), "terms": str(goal)}
    with game.concerning(subject_of(entity)):
        return (yield from reaches_goal(game, Attempt(name, whose, parts, sides, goal, adding), **details))
