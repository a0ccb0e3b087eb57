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
from pycore.tabletop import Attempt, check_pieces, check_sheets, hp_fields, hurt_party, leave_hp, reaches_goal, wound
from pycore.text import Phrase, add_phrases, instruction


def _may_roll(state: State) -> None:
    true = BreakerTrue.in_effect(state)
    if state.turn in true.rolled:
        raise RuleError("The roll for an extra action comes once a turn, and this party has made it.")
    if state.turn == true.chosen and true.taken_down:
        raise RuleError("The roll for an extra action comes before the Take-Down.")


@command("roll_extra_action", "extra action", _may_roll, scope="turn")
def roll_extra_action(game: Game, *, mode: object = "plain") -> Procedure:
    state, true, party = game.state, BreakerTrue.in_effect(game.state), game.party(game.state.turn)
    how = checks.one_of(mode, "The way of rolling", ROLL_MODES)
    if how != "plain" and party.colour != true.chosen:
        raise RuleError(f"Only the chosen ones may roll with {how}.")
    game.rule = true.possibility.page
    game.turn_to("extra_action")
    true.rolled.append(party.colour)
    sides, goal = EXTRA_ACTION_DIE, EXTRA_ACTION_GOAL
    parts = game.address(party.colour, "{player}, roll **a d{die}** for an extra action.", die=sides)
    if not (yield from reaches_goal(game, Attempt("extra_action", party, parts, sides, goal, ("luck",), how))):
        game.tell("no_extra_action", party=party.colour)
        return
    game.turn_to("extra_action", is_reported=True)
    true.extra_action.append(party.colour)
    game.tell("extra_action", party=party.colour, actions=state.actions_of(party.colour))
    yield from _shards(game)


def _shards(game: Game) -> Procedure:
    game.tell("shards")
    if (yield from check_pieces(game, "Shards hit every piece that is out. **Who is on the pathway?**")):
        hit = [party for party in game.state.playing if party.on_pathway]
        yield from check_sheets(game, {party.colour: hp_fields(party) for party in hit})
        for party in hit:
            yield from hurt_party(game, party, SHARD_DAMAGE * len(party.on_pathway))
    else:
        game.tell("shards_on_table")
        leave_hp(game, game.state.playing)
    for creature in game.state.creatures[:]:
        wound(game, creature, SHARD_DAMAGE)


add_phrases(
    extra_action=Phrase("{party} wins an extra action, and has **{actions} actions** this turn.", "party actions"),
    no_extra_action=Phrase("{party} wins no extra action.", "party"),
    shards=Phrase(f"**Shards fall.** Each structure, tanks excepted, takes {SHARD_DAMAGE} pure natural damage."),
    shards_on_table=instruction(
        f"Each party takes **{SHARD_DAMAGE} per piece** that it has on the pathway, and each creature that can"
        f" be damaged takes {SHARD_DAMAGE}.",
        shows_pathway=True,
    ),
)

add_ruling(
    "chosen-decline",
    "annustaria-breaker-true",
    "The chosen ones may decline the roll for an extra action, and beginning their Take-Down declines it.",
    "The roll is optional for everyone else, and comes before the first action.",
)
