"""Change one older hit, loss or heal, and leave all that came after it standing."""

from typing import Any, NamedTuple

from pycore import checks
from pycore.board import ledger, markers
from pycore.board.ledger import HEAL, HIT, LOSS, Posting
from pycore.engine import UNSAID, About, Game, Procedure, Step, command, number_at
from pycore.errors import RuleError
from pycore.tabletop import kept_hp

_LINES = {HIT: "really_dealt", LOSS: "really_lost", HEAL: "really_gained"}


class _Played(NamedTuple):
    number: int
    step: Step
    posting: Posting | None


def _since(game: Game, target: int) -> list[_Played]:
    """The steps from this one on, and from any earlier one that they amend: before those, what was recorded holds."""
    steps, first, number = list[tuple[int, Step]](), target, game.past.steps
    gaps = game.past.gaps
    while number >= first:
        steps.append((number, step := game.past.step(number)))
        first, number = min(first, ledger.amended_by(number, step, gaps) or first), number - 1
    amendments = ledger.amendments_in(reversed(steps), gaps)
    return [
        _Played(at, ledger.as_read(at, step, gaps), ledger.posting_of(step, amendments.get(at, ())))
        for at, step in reversed(steps)
    ]


def _before(played: list[_Played], key: str, now: Any) -> Any:
    return next((each.step.patch[key][0] for each in played if key in each.step.patch), now)


def _as_it_should_be(game: Game, posting: Posting, amount: object, by: object, party: object) -> Posting:
    if (party if posting.command == HIT else by) is not UNSAID:
        raise RuleError("Name a hit's dealer with “by”, and the party of a loss or a heal with “party”.")
    if amount is by is party is UNSAID:
        raise RuleError("Say what the amount should have been, or whose it was.")
    if amount is not UNSAID:
        posting = posting._replace(amount=checks.number(amount, "The amount", 0))
    if by is None:
        return posting._replace(party=None)
    if (named := party if by is UNSAID else by) is UNSAID or named == posting.party:
        return posting
    colour = checks.one_of(named, "The party", game.options.parties)
    if posting.command != HIT:
        kept_hp(game, game.state.parties[colour])
    return posting._replace(party=colour)


@command("amend", "a changed entry", scope="step", is_event=True)
def amend(
    game: Game, *, step: object, amount: object = UNSAID, by: object = UNSAID, party: object = UNSAID
) -> Procedure:
    if not (past := game.past).steps:
        raise RuleError("The log has no step to change.")
    target = checks.number(step, "The step", 1, past.steps)
    played = _since(game, target)
    at = target - played[0].number
    if (was := played[at].posting) is None:
        raise RuleError("Only a hit, a loss of HP or a heal can be changed alone.")
    now = _as_it_should_be(game, was, amount, by, party)
    if now == was or not (now.amount or was.amount):
        return
    played[at] = played[at]._replace(posting=now)
    game.about = About(at_night=all(each.step.about.at_night for each in played[at:]))
    game.tell("amending", back=number_at(past.gaps, past.steps) + 1 - number_at(past.gaps, target))
    if not now.amount:
        game.tell("never_was")
    elif now.party is None:
        game.tell("really_stray", amount=now.amount)
    else:
        game.tell(_LINES[now.command], party=now.party, amount=now.amount)
    if now.command == HIT:
        yield from _redo_damage(game, played, target)
    else:
        for colour in dict.fromkeys(filter(None, (was.party, now.party))):
            _redo_hp(game, colour, played, target)


def _redo_damage(game: Game, played: list[_Played], target: int) -> Procedure:
    if any(ledger.sets_damage(each.step) for each in played if each.number > target):
        game.tell("damage_set_since")
        return
    damage = recorded = _before(played, "damage", game.state.damage)
    for _, step, posting in played:
        recorded = step.patch.get("damage", [recorded])[-1]
        damage = ledger.damage_after(damage, step, posting, recorded)
    before, game.state.damage = game.state.damage, damage
    if damage != before:
        game.tell("damage_now", total=damage)
        yield from markers.follow_damage(game, before)


def _redo_hp(game: Game, colour: str, played: list[_Played], target: int) -> None:
    party = game.state.parties[colour]
    health = ledger.Health(
        colour, *(_before(played, f"{colour}.{key}", getattr(party, key)) for key in ("hp", "max_hp"))
    )
    set_by = [number for number, step, posting in played if health.take_in(step, posting)]
    if set_by and set_by[-1] >= target:
        game.tell("hp_set_since", party=colour)
    elif health.hp != party.hp:
        party.hp = health.hp
        game.tell("hp_now", party=colour, hp=party.hp)
        if party.hp == 0:
            game.tell("zero_hp", party=colour)
