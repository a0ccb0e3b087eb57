"""The panels that take an amount: damage, a party's HP, and what an older entry should have been."""

from typing import NamedTuple

from annustar.app.rendering import say
from annustar.app.screens import Named
from annustar.app.screens.cards import Health, health_of
from annustar.app.screens.turn import named
from annustar.app.session import HITS, Session
from pycore import CAUSES, HIT, LOSS


class Cause(NamedTuple):
    name: str
    amount: int
    note: str


class DamagePad(NamedTuple):
    damage: int
    follows_night: bool
    causes: tuple[Cause, ...]
    can_list: bool
    """The book's list of causes is the match's."""
    dealer: str | None = None
    """A seat's party, which only deals."""


class HpPad(NamedTuple):
    owner: Named
    health: Health | None


class Whose(NamedTuple):
    party: Named | None
    argument: dict[str, str | None]
    is_now: bool


class Entry(NamedTuple):
    title: str
    step: int
    steps: int
    amount: int
    whose_question: str
    choices: tuple[Whose, ...]


class AmendPad(NamedTuple):
    entry: Entry | None
    """None: another tab has taken it back."""


def damage_pad(session: Session) -> DamagePad:
    match = session.match
    causes = (Cause(row["name"], row["amount"], row["note"]) for row in match.tables.written_rows(CAUSES))
    return DamagePad(match.state.damage, match.follows_night, (*causes,), bool(session.follower))


def hp_pad(session: Session, colour: str) -> HpPad:
    return HpPad(named(session.match, colour), health_of(session.match.state.parties[colour]))


def amend_pad(session: Session, step: int, steps: int = 1) -> AmendPad:
    match, run = session.match, session.run_of(HITS)
    if not ((logged := match.logged_step(step)) and (posting := logged.posting)):
        return AmendPad(None)
    amount, steps = (run.total, steps) if run and steps > 1 else (posting.amount, 1)
    is_hit, parties = posting.command == HIT, match.state.parties.values()
    colours = [each.colour for each in parties if each.colour == posting.party or not each.left]
    offered = [*colours, None] if is_hit else [each for each in colours if match.state.parties[each].hp is not None]
    choices = (
        Whose(named(match, each) if each else None, {"by" if is_hit else "party": each}, each == posting.party)
        for each in offered
    )
    name = posting.party and match.options.name_of(posting.party)
    title = say("board.entry", name=name, amount=amount, is_hit=is_hit, is_loss=posting.command == LOSS)
    return AmendPad(Entry(title, step, steps, amount, say("board.whose", is_hit=is_hit), (*choices,)))
