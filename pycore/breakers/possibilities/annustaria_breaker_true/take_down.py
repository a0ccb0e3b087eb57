"""The Annustaria Take-Down: the chosen ones' first action."""

from pycore.breakers import lasting
from pycore.breakers.possibilities.annustaria_breaker_true.constants import (
    EXTRA_ACTION_DIE,
    ROLL_MODES,
    TAKE_DOWN_REACH,
)
from pycore.breakers.possibilities.annustaria_breaker_true.definition import BreakerTrue, awake_pieces, chosen_in
from pycore.breakers.possibilities.annustaria_breaker_true.extra_action import may_roll, roll_extra_action
from pycore.breakers.possibilities.annustaria_breaker_true.sword import attack, wound_with_sword
from pycore.engine import Creature, Entity, Game, Party, Piece, Procedure, State, mention, mention_moved, subject_of
from pycore.engine.commands import UNSAID, command
from pycore.errors import RuleError
from pycore.tabletop import Hits, check_pieces, check_sheets, choose_piece, piece_of
from pycore.tabletop.keeping import leave_creatures, leave_everyone, leave_pieces

_WHO_IS_NEAR = (
    f"The Take-Down reaches {TAKE_DOWN_REACH} spaces each way, ignoring corners and divides."
    " **Who is on the pathway**, and where?"
)


def _is_due(state: State) -> None:
    if state.turn != chosen_in(state).colour:
        raise RuleError("The Take-Down is the chosen ones' action, and it isn't their turn.")
    if BreakerTrue.in_effect(state).taken_down:
        raise RuleError("The chosen ones have made their Take-Down already.")


@command("roll_and_take_down", "Take-Down", _is_due, may_roll, scope="turn")
def roll_and_take_down(game: Game) -> Procedure:
    """The chosen ones' action phase opens with both, in this order."""
    game.rule, colour = BreakerTrue.possibility.page, chosen_in(game.state).colour
    game.turn_to("extra_action")
    question = f"{{player}}, **how** do you roll the d{EXTRA_ACTION_DIE}?"
    mode = yield from game.choose("mode", colour, question, ROLL_MODES)
    yield from check_sheets(game, {colour: ("luck", "attack")})  # One question, where two would follow.
    yield from roll_extra_action(game, mode=mode)
    game.known.next_scope()
    yield from take_down(game)


@command("take_down", "Take-Down", _is_due, scope="turn")
def take_down(game: Game, *, piece: object = UNSAID) -> Procedure:
    """Without `piece`, the players are asked for one. With None, they do it on the table."""
    true, party = BreakerTrue.in_effect(game.state), chosen_in(game.state)
    mover = None if piece is UNSAID or piece is None else piece_of(game, party.colour, piece)
    game.rule, true.taken_down = true.possibility.page, True
    game.turn_to("take_down", is_reported=True)
    if piece is None or not (yield from check_pieces(game, _WHO_IS_NEAR)):
        yield from _on_the_table(game, party, may_ask=piece is not None)
        return
    if not (able := awake_pieces(party)):
        true.taken_down, true.is_excused = False, True
        game.tell("no_piece_awake" if party.on_pathway else "no_piece_out", party=party.colour)
        return
    if mover not in able and len(able) > 1:
        parts = game.address(party.colour, "{player}, **which piece** makes the Take-Down?")
        mover = yield from choose_piece(game, "take_down_piece", able, parts)
    yield from _run(game, mover if mover and mover in able else able[0])


def _on_the_table(game: Game, party: Party, *, may_ask: bool) -> Procedure:
    state, colour = game.state, party.colour
    game.tell("take_down_on_table", party=colour)
    game.tell("charge_on_table")
    game.tell("sword_on_table")
    game.episodes.mark(is_on_table=True)
    yield from lasting.after_forced_moves(game, None)

    def hit(target: Entity, _: int) -> Procedure:
        yield from wound_with_sword(game, colour, target)

    game.rule, opponents = "sword", [each for each in state.playing if each is not party]
    hits = Hits(game, opponents, (each for each in state.creatures if each.owner != colour))
    if not (may_ask and (yield from hits.take("**Whom does it hit?**", hit))):
        leave_everyone(game)


def _space(entity: Entity) -> int:
    assert isinstance(entity.at, int)  # The mover and its targets are picked from those on the pathway.
    return entity.at


def _run(game: Game, mover: Piece) -> Procedure:
    opponents = [
        entity
        for entity in game.state.entities()
        if (entity.party if isinstance(entity, Piece) else entity.owner) != mover.party
    ]
    placed = (entity for entity in opponents if entity.at is not None)
    offsets = {entity: game.geometry.offset(_space(mover), _space(entity)) for entity in placed}
    in_reach = (entity for entity, offset in offsets.items() if abs(offset) <= TAKE_DOWN_REACH)
    targets = sorted(in_reach, key=lambda entity: (abs(offsets[entity]), offsets[entity] < 0))
    game.tell("take_down", who=mover, targets=len(targets))
    if not targets:
        game.tell("no_targets", who=mover)
    maybe_gone: list[Entity] = []
    entered: dict[Entity, list[int]] = {mover: []}
    for number, target in enumerate(targets, 1):
        if isinstance(target, Creature) and target not in game.state.creatures:
            continue  # The players removed it while a question was open.
        if any(pushed in maybe_gone for pushed in _charge(game, mover, target, entered)):
            game.tell("pushed_if_there")
            leave_pieces(game, game.state.playing)
            leave_creatures(game, game.state.creatures)
        note = f"Target {number} of {len(targets)}."
        with game.concerning(subject_of(target)):
            if not (yield from attack(game, mover.party, target, note)) and isinstance(target, Creature):
                maybe_gone.append(target)
    if unplaced := [entity for entity in opponents if isinstance(entity, Creature) and entity.at is None]:
        game.tell("unplaced_targets", creatures=[*map(mention, unplaced)])
        leave_creatures(game, unplaced)
    yield from lasting.after_forced_moves(game, entered)


def _charge(game: Game, mover: Piece, target: Entity, entered: dict[Entity, list[int]]) -> list[Entity]:
    """Gives those whom it pushes."""
    offset = game.geometry.offset(_space(mover), _space(target))
    if abs(offset) <= 1:
        game.tell("stays", who=mover, target=target)
        return []
    forward = 1 if offset > 0 else -1
    landing = space = game.geometry.step(_space(target), -forward)
    pushed: list[Entity] = []
    while game.geometry.step(space, -forward) != target.at:
        standing = [entity for entity in game.state.standing_on(space) if entity is not mover]
        if not standing:
            break
        pushed += standing
        space = game.geometry.step(space, -forward)
    game.tell("charges", who=mention_moved(mover), to=landing, target=target)
    _move(game, mover, offset - forward, entered)
    for entity in pushed:
        game.tell("shoved", who=mention_moved(entity), to=game.geometry.step(_space(entity), -forward))
        _move(game, entity, -forward, entered)
    return pushed


def _move(game: Game, entity: Entity, spaces: int, entered: dict[Entity, list[int]]) -> None:
    origin, direction = _space(entity), 1 if spaces > 0 else -1
    entity.at = game.geometry.step(origin, spaces)
    if isinstance(entity, Piece) and game.geometry.progress(origin, entity.party) + spaces not in game.geometry.spaces:
        game.tell("lap_at_stake", who=entity)
    passed = (game.geometry.step(origin, direction * (each + 1)) for each in range(abs(spaces)))
    entered.setdefault(entity, []).extend(passed)
