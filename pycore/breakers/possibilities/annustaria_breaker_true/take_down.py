"""The Annustaria Take-Down: the chosen ones' first action."""

from collections.abc import Iterable

from pycore.book import add_ruling, chance_of
from pycore.breakers.possibilities.annustaria_breaker_true.constants import (
    LIGHTNING_CHANCE_DIE,
    LIGHTNING_DIE,
    SWORD_DIE,
    TAKE_DOWN_REACH,
)
from pycore.breakers.possibilities.annustaria_breaker_true.definition import BreakerTrue, awake_pieces, chosen_in
from pycore.engine import Asking, Breaker, Creature, Entity, Game, Piece, Procedure, State, mention, subject_of
from pycore.engine.commands import UNSAID, command
from pycore.errors import RuleError
from pycore.tabletop import check_pieces, check_sheets, choose_piece, hp_fields, hurt, is_known, piece_of
from pycore.tabletop.keeping import leave_creatures, leave_everyone, leave_hp, leave_pieces
from pycore.text import Aid, Cell, Chart, ChartRow, Roll, Strip, chance_words
from pycore.text.phrases import Phrase, Surroundings, add_phrases, folded, instruction, warning

_WHO_IS_NEAR = (
    f"The Take-Down reaches {TAKE_DOWN_REACH} spaces each way, ignoring corners and divides."
    " **Who is on the pathway**, and where?"
)


def _is_due(state: State) -> None:
    if state.turn != chosen_in(state).colour:
        raise RuleError("The Take-Down is the chosen ones' action, and it isn't their turn.")
    if BreakerTrue.in_effect(state).taken_down:
        raise RuleError("The chosen ones have made their Take-Down already.")


@command("take_down", "Take-Down", _is_due, scope="turn")
def take_down(game: Game, *, piece: object = UNSAID) -> Procedure:
    """Without `piece`, the players are asked for one. With None, they do it on the table."""
    true, party = BreakerTrue.in_effect(game.state), chosen_in(game.state)
    mover = None if piece is UNSAID or piece is None else piece_of(game, party.colour, piece)
    game.rule, true.taken_down = true.possibility.page, True
    game.turn_to("take_down", is_reported=True)
    if piece is None or not (yield from check_pieces(game, _WHO_IS_NEAR)):
        game.tell("take_down_on_table", party=party.colour)
        game.tell("charge_on_table")
        game.tell("sword_on_table")
        game.episodes.mark(is_on_table=True)
        leave_everyone(game)
        return
    if not (able := awake_pieces(party)):
        true.taken_down, true.is_excused = False, True
        game.tell("no_piece_awake" if party.on_pathway else "no_piece_out", party=party.colour)
        return
    if mover not in able and len(able) > 1:
        parts = game.address(party.colour, "{player}, **which piece** makes the Take-Down?")
        mover = yield from choose_piece(game, "take_down_piece", able, parts)
    yield from _run(game, mover if mover and mover in able else able[0])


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
    for number, target in enumerate(targets, 1):
        if isinstance(target, Creature) and target not in game.state.creatures:
            continue  # The players removed it while a question was open.
        if any(pushed in maybe_gone for pushed in _charge(game, mover, target)):
            game.tell("pushed_if_there")
            leave_pieces(game, game.state.playing)
            leave_creatures(game, game.state.creatures)
        note = f"Target {number} of {len(targets)}. Roll the attack as for any weapon."
        with game.concerning(subject_of(target)):
            if not (yield from _attack(game, mover.party, target, note)) and isinstance(target, Creature):
                maybe_gone.append(target)
    if unplaced := [entity for entity in opponents if isinstance(entity, Creature) and entity.at is None]:
        game.tell("unplaced_targets", creatures=[*map(mention, unplaced)])
        leave_creatures(game, unplaced)


def _charge(game: Game, mover: Piece, target: Entity) -> list[Entity]:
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
    game.tell("charges", who=mover, to=landing, target=target)
    _move(game, mover, offset - forward)
    for entity in pushed:
        game.tell("shoved", who=entity, to=game.geometry.step(_space(entity), -forward))
        _move(game, entity, -forward)
    return pushed


def _move(game: Game, entity: Entity, spaces: int) -> None:
    origin, direction = _space(entity), 1 if spaces > 0 else -1
    entity.at = game.geometry.step(origin, spaces)
    if isinstance(entity, Piece) and game.geometry.progress(origin, entity.party) + spaces not in game.geometry.spaces:
        game.tell("lap_at_stake", who=entity)
    entered = [game.geometry.step(origin, direction * (each + 1)) for each in range(abs(spaces))]
    for breaker in Breaker.all_in(game.state):
        breaker.at_forced_move(game, entity, entered)


def _attack(game: Game, colour: str, target: Entity, note: str) -> Asking[bool]:
    """False: it hit for an amount that only the players know."""
    state, who = game.state, mention(target)
    game.rule = "sword"
    question = "{player}, attack {who:entity} with the Annustar Essence Sword. **Does it hit?**"
    details = {"default": True, "note": note, "spaces": (target.at,), "who": who}
    if not (yield from game.confirm("hit", colour, question, ("Hit", "Miss"), **details)):
        game.tell("misses", who=who)
        return True
    wanted = {target.party: hp_fields(state.parties[target.party])} if isinstance(target, Piece) else {}
    yield from check_sheets(game, {colour: ("attack",), **wanted})
    question = "{player}, roll **a d{die}** for the sword's damage."
    amount = yield from game.roll_for("sword", colour, SWORD_DIE, question)
    if is_known(game, colour, "attack"):
        attack = state.parties[colour].attack or 0
        amount = max(amount + attack, 1)
        game.tell("sword", who=who, amount=amount, attack=attack)
        yield from hurt(game, target, amount + (yield from _lightning(game, colour, "lightning")))
        return True
    game.tell("sword_on_paper", who=who, amount=amount)
    yield from _lightning(game, colour, "lightning_on_paper")
    if isinstance(target, Creature):
        leave_creatures(game, [target])
    else:
        leave_hp(game, [state.parties[target.party]])
    return False


def _lightning(game: Game, colour: str, line: str) -> Asking[int]:
    sides = LIGHTNING_CHANCE_DIE
    chance = chance_of(sides, sides)
    question = "{player}, roll **a d{die}** for lightning."
    note = f"You need a {sides} ({chance_words(chance)})."
    if (yield from game.roll_for("lightning", colour, sides, question, note=note, chance=chance)) != sides:
        game.tell("no_lightning")
        return 0
    question = "{player}, roll **a d{die}** for the lightning's damage."
    amount = yield from game.roll_for("lightning_damage", colour, LIGHTNING_DIE, question)
    game.tell(line, amount=amount)
    return amount


def _on_the_table(given: Surroundings) -> Iterable[Aid]:
    cells = (
        Cell("your piece", look=given.facts.get("party", "piece")),
        Cell("pushed here"),
        Cell("you land", is_main=True),
        Cell("the target", look="piece"),
    )
    rolls = (
        ("A hit", " + attack", Roll("the sword's damage", 1, SWORD_DIE)),
        (f"Lightning, on a {LIGHTNING_CHANCE_DIE}", "", Roll("lightning", 1, LIGHTNING_CHANCE_DIE)),
        ("Its damage", "", Roll("the lightning's damage", 1, LIGHTNING_DIE)),
    )
    rows = tuple(ChartRow((what, roll.dice + more), roll) for what, more, roll in rolls)
    return Strip("For each target", cells, "the way that you come"), Chart("The Annustar Essence Sword", (), rows)


add_phrases(
    take_down=Phrase(
        "{who:entity} begins the **Annustaria Take-Down**, with {targets:#target}.",
        "who targets",
        "take-down-targets",
        needs_board=True,
        aside="Each move is from where the piece began to where it ends up.",
    ),
    take_down_on_table=instruction(
        "{party} picks a piece on the pathway for the **Annustaria Take-Down**. Its targets are all opposing"
        f" pieces and creatures **within {TAKE_DOWN_REACH} spaces**, either way round, ignoring corners and divides:"
        " nearest first, and on a tie the one ahead.",
        "party",
        "take-down-targets",
        steps=(
            "{party} picks a piece on the pathway that is awake.",
            (
                f"Its targets: every opposing piece and creature **within {TAKE_DOWN_REACH} spaces**, ignoring"
                " corners and divides. Nearest first; on a tie, the one ahead."
            ),
        ),
        aids=_on_the_table,
    ),
    charge_on_table=instruction(
        "For each target, move next to it, on the side that you come from. Whoever stood there is pushed one space back"
        " that way, and so on down a row.",
        ruling="take-down-moves",
        steps=("**Move next to each** in turn, pushing whoever stood there back one, and so on down a row.",),
    ),
    sword_on_table=instruction(
        f"Then attack with the Annustar Essence Sword. A hit deals **1d{SWORD_DIE} plus attack**, at least 1."
        f" After a hit roll a d{LIGHTNING_CHANCE_DIE}: on a {LIGHTNING_CHANCE_DIE}, lightning adds"
        f" **1d{LIGHTNING_DIE}** normal attack damage.",
        ruling="sword-minimum",
        steps=("**Attack** as with any weapon. A hit deals at least 1, and may bring lightning.",),
    ),
    no_targets=Phrase(
        f"By the pieces entered, **nobody is within {TAKE_DOWN_REACH} spaces** of {{who:entity}}.", "who"
    ),
    unplaced_targets=instruction(
        f"The app has no space for {{creatures}}. Attack any within {TAKE_DOWN_REACH} spaces too.", "creatures"
    ),
    # Only format 1 has this one.
    unplaced_target=instruction(
        f"The app doesn't know where {{who}} stands. Within {TAKE_DOWN_REACH} spaces, attack it too.", "who"
    ),
    no_piece_out=Phrase("{party} has no piece on the pathway, so it acts as usual.", "party", "take-down-missed"),
    no_piece_awake=Phrase(
        "{party} has no piece awake on the pathway, so it acts as usual, unless one gets up.",
        "party",
        "take-down-missed",
    ),
    charges=folded("Move {who} to **{to}**, next to {target}.", "who to target", "take-down-moves"),
    stays=folded("{who} can reach {target} from where it stands.", "who target", "take-down-moves"),
    shoved=folded("Push {who:entity} to **{to}**.", "who to"),
    pushed_if_there=warning("A creature that the sword has eliminated isn't pushed, and passes no push on."),
    lap_at_stake=warning(
        "That takes {who} across its own start: **a lap is at stake**.",
        "who",
        "take-down-moves",
        warning="On the way, {who} crosses its own start: **a lap is at stake**.",
    ),
    misses=Phrase("The attack on {who} **misses**.", "who", tally=("miss", "misses")),
    sword=Phrase(
        "The sword hits {who} for **{amount}**, with attack {attack}.",
        "who amount attack",
        "sword-minimum",
        tally=("hit", "hits"),
    ),
    sword_on_paper=Phrase(
        "The sword hits {who} for **{amount} plus attack**, at least 1.",
        "who amount",
        "sword-minimum",
        card="Lose **{amount} + the attacker's attack**, at least 1.",
    ),
    no_lightning=folded("No lightning follows."),
    lightning=Phrase(
        "**Lightning** adds {amount} normal attack damage.", "amount", tally=("lightning strike", "lightning strikes")
    ),
    lightning_on_paper=Phrase(
        "**Lightning** adds {amount} normal attack damage to that.",
        "amount",
        card="Lose **{amount}** more, to lightning.",
    ),
)

add_ruling(
    "take-down-targets",
    "annustaria-breaker-true sword",
    "The Take-Down's reach is counted along the ring, both ways. Its targets and their order are fixed before the"
    " piece moves, and at equal distance the one ahead goes first.",
    "The book gives a range and an order, but no direction and no tie-break.",
)
add_ruling(
    "take-down-missed",
    "annustaria-breaker-true",
    "An unconscious piece can't make the Take-Down, and with no piece that can, the chosen ones act as usual."
    " Otherwise, ending their turn without it gets a warning, not a refusal.",
    "The action needs a piece, and the app can't see the table.",
)
add_ruling(
    "take-down-moves",
    "annustaria-breaker-true",
    "The piece arrives on the side from which it comes, and stays put if it is already next to the target or on"
    " its space. A push passes on down a row of occupied spaces, but never round to the target. Where a move or"
    " push crosses a piece's own start, the app makes it and warns that a lap is at stake.",
    "The book's sentence on this move is garbled, and covers only one pushed piece.",
)
add_ruling(
    "sword-minimum",
    "sword",
    "A hit with the sword adds the party's attack modifier, and deals at least 1 damage.",
    "The book gives only the sword's die, and leaves weapon attacks to another chapter. A negative modifier could"
    " otherwise turn a hit into nothing, or into healing.",
)
