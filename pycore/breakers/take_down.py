"""The Annustaria Take-Down: the chosen ones' first action under Breaker True."""

from pycore import figures, pathway
from pycore.board import creatures
from pycore.board.positions import check_pieces, choose_piece, piece_of
from pycore.board.sheets import check_sheets, hp_fields
from pycore.breakers.true import chosen_in, true_in
from pycore.catalogue import TORNADO, TRUE
from pycore.errors import RuleError
from pycore.game import Game
from pycore.odds import chance_of, chance_words
from pycore.prompts import Asking, Procedure
from pycore.registry import UNSAID, command
from pycore.state import Entity, Piece, State
from pycore.wording import mention

_WHO_IS_NEAR = f"The Take-Down reaches {figures.TAKE_DOWN_REACH} spaces each way. **Who is on the pathway**, and where?"


def _is_due(state: State) -> None:
    if state.turn != chosen_in(state).colour:
        raise RuleError("The Take-Down is the chosen ones' action, and it isn't their turn.")
    if true_in(state).taken_down:
        raise RuleError("The chosen ones have made their Take-Down already.")


@command("Take-Down", _is_due)
def take_down(game: Game, *, piece: object = UNSAID) -> Procedure:
    """Without `piece`, the players are asked for one. With None, they do it on the table."""
    true, party = true_in(game.state), chosen_in(game.state)
    mover = None if piece is UNSAID or piece is None else piece_of(game, party.colour, piece)
    game.rule, true.taken_down = TRUE.page, True
    if piece is None or not (yield from check_pieces(game, _WHO_IS_NEAR)):
        game.tell("take_down_on_table", party=party.colour)
        game.tell("charge_on_table")
        game.tell("sword_on_table")
        return
    if not party.on_pathway:
        true.taken_down = False
        game.tell("no_piece_out", party=party.colour)
        return
    if mover not in party.on_pathway and len(party.on_pathway) > 1:
        parts = game.address(party.colour, "**which piece** makes the Take-Down?")
        mover = yield from choose_piece(game, "take_down_piece", party.on_pathway, parts)
    yield from _run(game, mover if mover and mover in party.on_pathway else party.on_pathway[0])


def _space(entity: Entity) -> int:
    return pathway.checked_space(entity.at)


def _run(game: Game, mover: Piece) -> Procedure:
    opponents = [
        entity
        for entity in game.state.entities()
        if (entity.party if isinstance(entity, Piece) else entity.owner) != mover.party
    ]
    offsets = {entity: pathway.offset(_space(mover), _space(entity)) for entity in opponents if entity.at is not None}
    in_reach = (entity for entity, offset in offsets.items() if abs(offset) <= figures.TAKE_DOWN_REACH)
    targets = sorted(in_reach, key=lambda entity: (abs(offsets[entity]), offsets[entity] < 0))
    game.tell("take_down", who=mention(mover), targets=len(targets))
    for number, target in enumerate(targets, 1):
        _charge(game, mover, target)
        yield from _attack(game, mover.party, target, f"Target {number} of {len(targets)}.")
    for entity in opponents:
        if entity.at is None:
            game.tell("unplaced_target", who=mention(entity))


def _charge(game: Game, mover: Piece, target: Entity) -> None:
    offset = pathway.offset(_space(mover), _space(target))
    if abs(offset) <= 1:
        game.tell("stays", who=mention(mover), target=mention(target))
        return
    forward = 1 if offset > 0 else -1
    landing = space = pathway.step(_space(target), -forward)
    pushed: list[Entity] = []
    while pathway.step(space, -forward) != target.at:
        standing = [entity for entity in game.state.standing_on(space) if entity is not mover]
        if not standing:
            break
        pushed += standing
        space = pathway.step(space, -forward)
    game.tell("charges", who=mention(mover), to=landing, target=mention(target))
    _move(game, mover, offset - forward)
    for entity in pushed:
        game.tell("shoved", who=mention(entity), to=pathway.step(_space(entity), -forward))
        _move(game, entity, -forward)


def _move(game: Game, entity: Entity, spaces: int) -> None:
    origin, direction = _space(entity), 1 if spaces > 0 else -1
    entity.at = pathway.step(origin, spaces)
    if (
        isinstance(entity, Piece)
        and not 0 <= pathway.progress(origin, game.start_of(entity.party)) + spaces < pathway.RING
    ):
        game.tell("lap_at_stake", who=mention(entity))
    tornado = game.state.breaker(TORNADO.id)
    if tornado and tornado.space in [pathway.step(origin, direction * (each + 1)) for each in range(abs(spaces))]:
        game.tell("enters_tornado", who=mention(entity))


def _attack(game: Game, colour: str, target: Entity, note: str) -> Procedure:
    state, who = game.state, mention(target)
    game.rule = "sword"
    parts = game.address(colour, "attack {who:entity} with the Annustar Essence Sword. **Does it hit?**", who=who)
    note += " Roll the attack as for any weapon."
    if not (
        yield from game.confirm("hit", colour, parts, ("Hit", "Miss"), default=True, note=note, spaces=(target.at,))
    ):
        game.tell("misses", who=who)
        return
    wanted = {target.party: hp_fields(state.parties[target.party])} if isinstance(target, Piece) else {}
    is_checked = yield from check_sheets(game, {colour: ("attack",), **wanted})
    attack = state.parties[colour].attack or 0
    amount = yield from game.roll_for("sword", colour, figures.SWORD_DIE, "for the sword's damage")
    if is_checked:
        amount = max(amount + attack, 1)
        game.tell("sword", who=who, amount=amount, attack=attack)
    else:
        game.tell("sword_on_paper", who=who, amount=amount)
    amount += yield from _lightning(game, colour)
    if is_checked:
        yield from creatures.hurt(game, target, amount)


def _lightning(game: Game, colour: str) -> Asking[int]:
    sides = figures.LIGHTNING_CHANCE_DIE
    chance = chance_of(sides, sides)
    parts, note = (
        game.address(colour, f"roll **a d{sides}** for lightning."),
        f"You need a {sides} ({chance_words(chance)}).",
    )
    if (yield from game.roll("lightning", colour, sides, parts, note=note, chance=chance)) != sides:
        game.tell("no_lightning")
        return 0
    amount = yield from game.roll_for("lightning_damage", colour, figures.LIGHTNING_DIE, "for the lightning's damage")
    game.tell("lightning", amount=amount)
    return amount
