"""A long match of ordinary play, and a browser's storage that holds it."""

import random
from functools import lru_cache

from annustar.app.storage import Library, MemoryStorage
from pycore import Match
from pycore.book.constants import COLOURS, MARKS
from pycore.engine import MOST_MARKS

USUAL, LONG = 500, 5000


def long_match(steps, tables=None, hp=None):
    """Four parties. About half of the steps end a turn, and a Breaker comes every six or seven rounds."""
    return Match.from_parts(*_played(steps, tables, hp))


@lru_cache(maxsize=16)
def _played(steps, tables, hp):
    dice, match = random.Random(1), Match.start(COLOURS, tables=tables)
    match.do("correct", breaker_count=6)  # So that no Alternate Form cuts it short.
    for party in COLOURS:
        if hp:
            match.do("edit_party", party=party, hp=hp, max_hp=hp)
        for piece in range(2):
            match.do("place", party=party, piece=piece, at=dice.randrange(52))
    while match.step_count < steps:
        # One writer is quicker. The last changes have one each, so that the head is as long as it gets.
        turn, match.writer = match.state.turn, "page" if match.step_count < steps - MOST_MARKS else None
        command, arguments = dice.choice(
            [
                *[("end_turn", {})] * 4,
                *[("damage", {"amount": dice.randint(1, 3), "by": turn})] * 2,
                ("mark", {"party": turn, "action": dice.choice(list(MARKS))}),
                ("set_weather", {"weather": dice.choice(match.tables.names("weathers"))}),
            ]
        )
        match.do(command, **arguments)
        while prompt := match.prompt:
            match.answer(dice.randint(1, prompt.sides) if prompt.sides else prompt.default, by_app=True)
    head, book, history = match.parts()
    return head, book, tuple(history)


def stored(match):
    storage = MemoryStorage()
    Library(storage, lambda: 1_790_000_000).create(match)
    return storage
