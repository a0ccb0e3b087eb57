"""What a table that keeps its own pieces is asked in place of positions: how many are out, or who was hit."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from pycore import checks
from pycore.book import PIECES_PER_PARTY
from pycore.book.options import PAPER, TABLE
from pycore.engine import (
    NOBODY,
    SOME_PIECE,
    Asking,
    Creature,
    Entity,
    Game,
    Party,
    Piece,
    Procedure,
    Target,
    subject_of,
)
from pycore.errors import RuleError

_HOW_MANY = "**How many pieces** are on the pathway?"
_WHO_ELSE = "**Anyone else?**"


def _may_ask(game: Game) -> bool:
    return game.options.pieces == TABLE and not game.known.is_one_off


def keeps_hp(game: Game, party: Party) -> bool:
    """Whether a rule's damage would change a figure of the app's."""
    return party.hp is not None and game.options.sheets != PAPER and "sheets" not in game.known.given_up


def ask_for_counts(game: Game, parties: Sequence[Party], *, loss: int = 0) -> Asking[dict[str, int]]:
    """How many pieces each has on the pathway, where the players say. `loss` is the HP that each piece costs."""
    if not (parties and _may_ask(game)):
        return {}

    def read(answer: object) -> dict[str, int]:
        given = checks.fields({} if answer is None else answer, "The counts", game.state.playing_colours)
        return {
            colour: checks.number(given[colour], f"The number of {game.name(colour)}'s pieces", 0, PIECES_PER_PARTY)
            for colour in game.state.playing_colours
            if colour in given
        }

    def ask() -> Asking[Any]:
        counts = range(PIECES_PER_PARTY + 1)
        kept = ((each.colour, each.hp) for each in parties if loss and each.hp is not None)
        details: dict[str, Any] = {
            "parties": tuple(each.colour for each in parties),
            "hp_after": {colour: tuple(max(hp - loss * count, 0) for count in counts) for colour, hp in kept},
        }
        return game.ask("counts", "counts", None, game.words(_HOW_MANY), read, shows_result=bool(loss), **details)

    return read((yield from game.afresh(ask)))


class Hits:
    """Asks who was hit, until that is nobody else. `groups` numbers the spaces, if there are several."""

    def __init__(
        self, game: Game, parties: Sequence[Party], creatures: Iterable[Creature], groups: Sequence[int] = (0,)
    ) -> None:
        self._game, self._parties, self._creatures, self._groups = game, parties, [*creatures], groups
        self._hits = Counter[tuple[int, str]]()

    @property
    def are_asked_for(self) -> bool:
        """Only where an answer would change a figure that the app keeps."""
        game = self._game
        return _may_ask(game) and bool(self._creatures or any(keeps_hp(game, each) for each in self._parties))

    def _open_to_a_hit(self) -> Iterator[tuple[Target, Entity]]:
        game = self._game
        for group in self._groups:
            for party in self._parties:
                colour, hp = party.colour, party.hp if keeps_hp(game, party) else None
                if (hits := self._hits[group, colour]) < PIECES_PER_PARTY:
                    answer = [group, colour] if group else colour
                    yield Target(answer, game.name(colour), colour, hp, group, hits), Piece(colour, SOME_PIECE)
            for each in self._creatures:
                if each in game.state.creatures and not self._hits[group, each.name]:
                    yield Target([group, each.name] if group else each.name, each.name, None, each.hp, group), each

    def _ask(self, question: str) -> Asking[tuple[Target, Entity] | str | None]:
        offered = [*self._open_to_a_hit()]

        def check(answer: object) -> None:
            if answer not in (None, NOBODY, *(target.answer for target, _ in offered)):
                raise RuleError("Name one of those who can have been hit, or nobody.")

        targets, parts = tuple(target for target, _ in offered), self._game.words(question)
        choices = (*((each.answer, each.name) for each in targets), (NOBODY, "Nobody"))
        details: dict[str, Any] = {"targets": targets, "choices": choices, "shows_result": True}
        answer = yield from self._game.ask("who_was_hit", "who", None, parts, check, **details)
        return next((each for each in offered if each[0].answer == answer), answer)

    def take(self, question: str, hit: Callable[[Entity, int], Procedure]) -> Asking[bool]:
        """False: that is left to the table."""
        game = self._game
        if not self.are_asked_for:
            return False
        while (found := (yield from game.afresh(lambda: self._ask(_WHO_ELSE if self._hits else question)))) != NOBODY:
            if not isinstance(found, tuple):
                return False
            target, entity = found
            self._hits[target.group, target.party or target.name] += 1
            with game.concerning(subject_of(entity)):
                yield from hit(entity, target.group)
        return True
