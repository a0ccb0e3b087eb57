"""The roll for an extra action, and the shards that come with one."""

from pycore import checks
from pycore.book import add_ruling
from pycore.breakers.possibilities.annustaria_breaker_true.constants import (
    EXTRA_ACTION_DIE,
    EXTRA_ACTION_GOAL,
    ROLL_MODES,
    SHARD_DAMAGE,
)
from pycore.breakers.possibilities.annustaria_breaker_true.definition import BreakerTrue
from pycore.engine import Game, Procedure, State, command
from pycore.errors import RuleError
from pycore.tabletop import (
    Attempt,
    ask_for_counts,
    check_pieces,
    check_sheets,
    hp_fields,
    hurt_party,
    keeps_hp,
    leave_hp,
    reaches_goal,
    wound,
)
from pycore.text import Phrase, add_phrases, aside, folded, instruction

_SPARED = "tank"


def may_roll(state: State) -> None:
    true = BreakerTrue.in_effect(state)
    if state.turn in true.rolled:
        raise RuleError("The roll for an extra action comes once a turn, and this party has made it.")
    if state.turn == true.chosen and true.taken_down:
        raise RuleError("The roll for an extra action comes before the Take-Down.")


@command("roll_extra_action", "extra action", may_roll, scope="turn")
def roll_extra_action(game: Game, *, mode: object = "plain") -> Procedure:
    state, true, party = game.state, BreakerTrue.in_effect(game.state), game.party(game.state.turn)
    how = checks.one_of(mode, "The way of rolling", ROLL_MODES)
    if how != "plain" and party.colour != true.chosen:
        raise RuleError(f"Only the chosen ones may roll with {how}.")
    game.rule = true.possibility.page
    game.turn_to("extra_action")
    true.rolled.append(party.colour)
    sides, goal = EXTRA_ACTION_DIE, EXTRA_ACTION_GOAL
    parts = game.address(party.colour, "{player}, roll **{dice}** for an extra action.", dice=f"a d{sides}")
    if not (yield from reaches_goal(game, Attempt("extra_action", party, parts, sides, goal, ("luck",), how))):
        game.tell("no_extra_action", party=party.colour)
        return
    game.turn_to("shards", is_reported=True)
    true.extra_action.append(party.colour)
    game.tell("extra_action", party=party.colour, actions=state.actions_of(party.colour))
    yield from _shards(game)


def _shards(game: Game) -> Procedure:
    game.tell("shards")
    if (yield from check_pieces(game, "Shards hit every piece that is out. **Who is on the pathway?**")):
        yield from _hurt_parties(game, {party.colour: len(party.on_pathway) for party in game.state.playing})
        _hurt_creatures(game)
        return
    game.tell("shards_on_table")
    _hurt_creatures(game)
    kept = [party for party in game.state.playing if keeps_hp(game, party)]
    counts = yield from ask_for_counts(game, kept, loss=SHARD_DAMAGE)
    yield from _hurt_parties(game, counts)
    leave_hp(game, (party for party in game.state.playing if party.colour not in counts))


def _hurt_parties(game: Game, counts: dict[str, int]) -> Procedure:
    hit = [game.state.parties[colour] for colour, count in counts.items() if count]
    yield from check_sheets(game, {party.colour: hp_fields(party) for party in hit})
    for party in hit:
        yield from hurt_party(game, party, SHARD_DAMAGE * counts[party.colour])


def _hurt_creatures(game: Game) -> None:
    for creature in game.state.creatures[:]:
        if creature.kind.lower() == _SPARED:
            game.tell("tank_is_spared", who=creature)
        else:
            wound(game, creature, SHARD_DAMAGE)


add_phrases(
    extra_action=Phrase(
        "{party} wins an extra action, and has **{actions} actions** this turn.",
        "party actions",
        steps=("{party} has **{actions} actions** this turn.",),
    ),
    no_extra_action=aside("{party} wins no extra action.", "party"),
    shards=Phrase(
        f"**Shards fall.** Each structure, tanks excepted, takes {SHARD_DAMAGE} pure natural damage.",
        steps=(
            (
                f"**{SHARD_DAMAGE} pure natural damage** per piece on the pathway, and to each creature and"
                " structure. Tanks are spared."
            ),
        ),
    ),
    shards_on_table=instruction(
        f"Each party takes **{SHARD_DAMAGE} per piece** that it has on the pathway, and each creature that can"
        f" be damaged takes {SHARD_DAMAGE}.",
        is_folded=True,
    ),
    tank_is_spared=folded("The shards spare {who}.", "who", "tank-creature"),
)
add_ruling(
    "tank-creature",
    "annustaria-breaker-true",
    "Shards spare a creature whose kind is “tank”.",
    "The book spares tanks without saying whether they are structures or creatures.",
)
