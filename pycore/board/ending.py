"""The ends of a match that no Breaker brings."""

from pycore.engine import Game, Procedure, command
from pycore.tabletop.winners import checked_winners, close_match, name_winners


def ceasefire(game: Game) -> Procedure:
    game.known.next_scope()
    game.rule = "ceasefire"
    game.turn_to("ceasefire")
    game.tell("ceasefire")
    note = "Another chapter says who. Ranking the parties as the Alternate Form does is our idea, not the book's."
    yield from name_winners(game, "**Who wins** the ceasefire?", offer_ranking=True, note=note)


def ask_for_winners(game: Game, question: str) -> Procedure:
    game.rule = "night"
    game.turn_to("ending")
    yield from name_winners(game, question)


@command("end_match", "end of the match")
def end_match(game: Game, *, winners: object = None) -> Procedure:
    if winners is None:
        yield from ask_for_winners(game, "The match ends here. **Who wins?**")
    else:
        close_match(game, checked_winners(game, winners))
